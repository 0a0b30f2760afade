//! Exploring: stepping through the search, selecting and blocking codes, and comparing.

mod activity;
mod comparing;
mod every_path;
mod mouse;
pub mod selecting;
pub mod words;

pub use activity::Explore;
pub use comparing::compare_with;
pub use mouse::Mouse;
pub use words::{sentence, status};
