//! A puzzle exactly as a solution receives it.

use crate::format::Found;
use crate::puzzle::{Code, Lock, Pattern, Puzzle};
use crate::search::{answer, fewest_turns};

/// A [`Puzzle`] has a set of deadends, but a solution gets a list, and a bug may depend on its order or its repeats.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    puzzle: Puzzle,
    deadends: Vec<Code>,
}

impl Case {
    /// On LeetCode's lock, from its start.
    pub fn new(target: Code, deadends: Vec<Code>) -> Self {
        let lock = Lock::default();
        let mut puzzle = Puzzle::unblocked(lock, lock.zeros(), target);
        let patterns: Vec<Pattern> = deadends.iter().copied().map(Pattern::from).collect();
        puzzle.set_deadends(&patterns, true);
        Self { puzzle, deadends }
    }

    pub fn as_written(found: &Found) -> Self {
        Self { puzzle: found.puzzle(), deadends: found.deadends_as_written() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn target(&self) -> Code {
        self.puzzle.target()
    }

    pub fn deadends(&self) -> &[Code] {
        &self.deadends
    }

    /// What a correct solution returns.
    pub fn answer(&self) -> i64 {
        answer(fewest_turns(&self.puzzle))
    }
}

/// With the deadends in ascending order, as the app lists them.
impl From<Puzzle> for Case {
    fn from(puzzle: Puzzle) -> Self {
        Self { deadends: puzzle.deadends().collect(), puzzle }
    }
}

/// Why LeetCode's function cannot be asked about `puzzle`.
pub fn why_unfit(puzzle: &Puzzle) -> Option<&'static str> {
    if puzzle.lock() != Lock::default() {
        Some("LeetCode's lock has four wheels of ten digits")
    } else if puzzle.start() != puzzle.lock().zeros() {
        Some("LeetCode always starts at 0000")
    } else if puzzle.is_deadend(puzzle.target()) {
        Some("LeetCode's target is never a deadend")
    } else {
        None
    }
}
