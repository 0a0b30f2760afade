//! Decides whether a solution is right, by its answers and its time alone.

pub mod puzzles;
pub mod shrink;
pub mod topics;
pub mod tryout;
