//! The text of a program that is not one of the listings, and its syntax colours.

mod colours;
mod file;
mod syntax;

pub use colours::ColouredSource;
pub use file::Source;
pub use syntax::{Node, SyntaxTree};
