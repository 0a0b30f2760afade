//! Reads a learner's file with tree-sitter, and prepares the text that is run.
//!
//! A file often holds more than would be submitted to LeetCode: tests, a `main`, imports of the learner's other
//! files. `outline` lists the parts of the file, `selection` decides which of them to leave out, and `prepared`
//! removes those without moving any other line.

mod markers;
pub mod names;
pub mod outline;
mod prepared;
mod role;
mod selection;

pub use prepared::Prepared;
pub use role::Role;
