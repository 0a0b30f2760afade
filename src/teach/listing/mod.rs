//! The search as a student would write it, in each language and with each mistake.

mod asset;
mod blanks;
mod fold;
mod forms;
mod language;
mod rows;

pub use blanks::{BLANKS, Blank, BuiltProgram};
pub use fold::{Kept, folded};
pub use forms::{is_exercise, maze_starter, program, solution, starter, word_ladder_starter};
pub use language::Language;
pub use rows::{ChangedLine, Listing, Row};
