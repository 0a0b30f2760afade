//! The search as a student would write it, in each language and with each mistake.

mod asset;
mod fold;
mod forms;
mod rows;

pub use fold::folded;
pub use forms::{program, solution, starter};
pub use rows::{Listing, Row};
