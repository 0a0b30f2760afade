//! Why a check ended without trying every puzzle.

use std::io;

use crate::check::message::Message;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The problem is with this computer, so nothing is known about the file. The text may have several lines.
    #[error("{0}")]
    Machine(String),
    #[error("interrupted")]
    Interrupted,
    /// The file does not compile or load. That is a verdict, and never leaves `check` as an error.
    #[error("the solution is broken")]
    Broken(Message),
    /// The same, for a file that never finishes loading.
    #[error("the solution does not load")]
    NeverLoads,
    #[error(transparent)]
    Io(#[from] io::Error),
}
