//! Why a check ended without trying every puzzle.

use std::io;

use crate::check::message::Message;

const NO_LONGER_STARTS: &str = "it started at first, but not when lockstep ran it again. The cause is not known";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The problem is with this computer, so nothing is known about the file. The text may have several lines.
    #[error("{0}")]
    Machine(String),
    #[error("interrupted")]
    Interrupted,
    /// The file does not compile or load. That is a verdict, so it leaves `check` as an error only if the file had
    /// loaded before. The computer may then be the cause.
    #[error("{NO_LONGER_STARTS}")]
    Broken(Message),
    /// The same, for a file that never finishes loading.
    #[error("{NO_LONGER_STARTS}")]
    NeverLoads,
    #[error(transparent)]
    Io(#[from] io::Error),
}
