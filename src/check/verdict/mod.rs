//! Decides whether a solution is right, by running it. How it is written does not count.

pub mod deadend_list;
pub mod puzzles;
pub mod shrink;
pub mod topics;
pub mod tryout;
