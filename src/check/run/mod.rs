//! Builds a solution with its harness, and asks it puzzles. One process answers many of them.

mod allowance;
mod channel;
pub mod machine;
mod reply;
mod runner;
mod setups;
mod submission;

pub use allowance::Allowance;
#[cfg(test)]
pub use channel::Line;
pub use channel::Use;
pub use reply::{FileVerdict, Reply, Solver};
pub use runner::{LOAD_LIMIT, Limits, Run, Runner};
pub use setups::Setups;
pub use submission::{Mode, Submission};
