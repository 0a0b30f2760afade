//! Breadth-first search on the "Open the Lock" puzzle.

mod format;
mod puzzle;
mod search;
mod teach;
#[cfg(test)]
mod testing;

pub use puzzle::{Code, Lock, Puzzle, PuzzleError};
pub use search::{Trace, fewest_turns};
