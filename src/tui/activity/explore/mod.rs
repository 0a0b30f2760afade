//! Exploring: stepping through the search, selecting and blocking codes, and comparing.

mod activity;
mod comparing;
mod mouse;
pub mod selecting;

pub use activity::Explore;
pub use comparing::compare_with;
pub use mouse::Mouse;
