//! The ways to read a text, in the order in which they are tried.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// The input must hold whole puzzles.
    Whole,
    /// There are no labels at all, so lists of codes and single codes can mean only one thing.
    Unnamed,
    /// `--target` stands in for a missing target, and bare codes are deadends.
    TargetGiven,
}
