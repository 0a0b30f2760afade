//! Why a puzzle has the answer that it has.

use crate::puzzle::Code;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reasons {
    /// The fewest turns with no deadends.
    pub direct: u32,
    /// The deadends that make a difference. Those that make the most come first.
    pub blocking: Vec<Blocking>,
    /// If the answer is not `direct`, the deadends that lie on the routes of that length.
    pub on_direct_routes: Vec<Code>,
    /// If there is no path although neither end is a deadend, the end that can reach fewer codes.
    pub shut_in: Option<ShutIn>,
}

/// A deadend that makes a difference: taking it alone away shortens the answer, or opens a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocking {
    pub deadend: Code,
    /// The answer without it.
    pub turns: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShutIn {
    /// The start or the target.
    pub end: Code,
    /// How many codes can be reached from it, counting itself.
    pub codes: usize,
    /// The deadends around those codes.
    pub wall: Vec<Code>,
}
