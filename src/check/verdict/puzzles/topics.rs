//! Seven groups of puzzles. Every puzzle belongs to one. A topic describes its puzzles, and claims nothing about a
//! program.

use crate::check::case::Case;
use crate::search::{Algorithm, Mistake, Trace};

/// A search is long if it explores this many codes, or if the path has more turns than any direct one.
const MOST_OF_THE_LOCK: usize = 8000;
const LONGEST_DIRECT_PATH: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Turns,
    WrapAround,
    Deadends,
    Start,
    NoPath,
    ShortestPath,
    Speed,
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Turns, Self::WrapAround, Self::Deadends, Self::Start, Self::NoPath, Self::ShortestPath, Self::Speed];

    /// It is promised to programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::WrapAround => "wrap-around",
            Self::Deadends => "deadends",
            Self::Start => "the start",
            Self::NoPath => "no path",
            Self::ShortestPath => "shortest path",
            Self::Speed => "speed",
        }
    }

    /// What its puzzles have in common.
    pub fn description(self) -> &'static str {
        match self {
            Self::Turns => "no deadend is in the way",
            Self::WrapAround => "a wheel turns from 0 to 9",
            Self::Deadends => "one deadend is in the way",
            Self::Start => "0000 is the target or a deadend",
            Self::NoPath => "the target cannot be reached",
            Self::ShortestPath => "the path winds among deadends",
            Self::Speed => "long searches",
        }
    }

    /// Each topic needs as little as it can of what the others are about.
    pub fn of(case: &Case) -> Self {
        let puzzle = case.puzzle();
        let trace = Trace::record(puzzle);
        if puzzle.start() == puzzle.target() || puzzle.is_deadend(puzzle.start()) {
            return Self::Start;
        }
        if trace.dequeues() >= MOST_OF_THE_LOCK || case.answer() > LONGEST_DIRECT_PATH {
            return Self::Speed;
        }
        if case.answer() < 0 {
            return Self::NoPath;
        }
        let deadends_met = trace.deadends_hit(1..trace.dequeues() + 1).len();
        let must_wrap = Trace::of(puzzle, Algorithm::Mistaken(Mistake::NoWrap)).turns() != trace.turns();
        match (deadends_met, must_wrap) {
            (0, false) => Self::Turns,
            (0, true) => Self::WrapAround,
            (1, false) => Self::Deadends,
            _ => Self::ShortestPath,
        }
    }
}
