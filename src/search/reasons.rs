//! Why a puzzle has the answer that it has.

use std::collections::BTreeSet;

use super::wave::WaveBox;
use crate::puzzle::Code;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reasons {
    /// The fewest turns with no deadends.
    pub direct: u32,
    /// The deadends that make a difference. Those that make the most come first.
    pub blocking: Vec<Blocking>,
    /// If there is no path although neither end is a deadend, each end that can reach at most half of the codes that
    /// are not deadends. That is one end, or both.
    pub shut_in: Vec<ShutIn>,
    /// The deadends to point at, and their boxes in the wave.
    pub blamed: Vec<Code>,
    pub blamed_boxes: BTreeSet<WaveBox>,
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
