//! Builds a solution with its harness, and asks it puzzles. One process answers many of them.

mod channel;
mod program;
mod reply;
mod runner;
mod toolbox;

#[cfg(test)]
pub use channel::Line;
pub use channel::Use;
pub use program::{Mode, Recipe};
pub use reply::{IsEnough, Reply, Solver, Verdict};
pub use runner::{LOAD_LIMIT, Runner};
pub use toolbox::Toolbox;
