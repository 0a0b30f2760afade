//! The puzzles that a solution is tried on. They are the same on every run.
//!
//! All keep to LeetCode's limits: four wheels, a start of 0000, 1 to 500 deadends, and a target that is not one of
//! them.

mod random;
mod rules;
pub mod shapes;
pub mod small;
#[cfg(test)]
mod tests;
mod topics;

pub use random::random;
pub use rules::for_the_rules;
pub use topics::Topic;
