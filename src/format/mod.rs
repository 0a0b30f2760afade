//! Puzzles read from text and written to it; searches as tables, JSON and DOT.

pub mod answer_key;
pub mod dot;
mod draft;
mod error;
mod fingerprint;
pub mod json;
pub mod presets;
mod read;
pub mod saved;
pub mod table;
pub mod text;

pub use draft::{Claim, Found, Overrides};
pub use error::{ReadError, line_of};
pub use fingerprint::Fingerprint;
pub use read::{MAX_INPUT, Reading, decode, fold_char, read, read_code, read_code_for, read_list, read_list_for};

use crate::puzzle::Puzzle;

/// A puzzle as it is handed out. The title and the question may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub puzzle: Puzzle,
    pub title: String,
    pub question: String,
}

impl Sheet {
    pub fn random(seed: u64) -> Self {
        Self {
            puzzle: crate::search::random_puzzle(seed),
            title: format!("Random puzzle {seed}"),
            question: "Every direct way is blocked. How long is the detour?".into(),
        }
    }
}

impl From<Puzzle> for Sheet {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, title: String::new(), question: String::new() }
    }
}
