//! A puzzle with its title and its question.

use crate::puzzle::Puzzle;

/// A puzzle as it is handed out. The title and the question may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub puzzle: Puzzle,
    pub title: String,
    pub question: String,
}

impl Handout {
    pub fn random(seed: u64) -> Self {
        Self {
            puzzle: crate::search::random_puzzle(seed),
            title: format!("Random puzzle {seed}"),
            question: "Every direct way is blocked. How long is the detour?".into(),
        }
    }
}

impl From<Puzzle> for Handout {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, title: String::new(), question: String::new() }
    }
}
