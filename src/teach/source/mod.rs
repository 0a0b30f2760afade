//! The text of a program, and its syntax colours.

mod colours;
mod file;
mod syntax;

pub use colours::{ColouredSource, LineKinds, SyntaxKind, kinds_by_line};
pub use file::Source;
pub use syntax::{Node, SyntaxTree};
