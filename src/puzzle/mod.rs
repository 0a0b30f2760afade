//! The rules: locks, codes, turns and puzzles.

mod code;
mod code_map;
mod code_set;
mod deadend_list;
mod error;
mod lock;
mod pattern;

pub use code::{Code, MAX_WHEELS};
pub use code_map::CodeMap;
pub use code_set::{BLOCK, CodeSet};
pub use deadend_list::{Change, DeadendList};
pub use error::PuzzleError;
pub use lock::{Lock, Turn};
pub use pattern::Pattern;

/// A lock, a start, a target and a set of deadends. Every code in it fits the lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    lock: Lock,
    start: Code,
    target: Code,
    deadends: CodeSet,
}

impl Puzzle {
    /// Makes a puzzle. Repeated deadends count once.
    ///
    /// # Errors
    ///
    /// If a code has the wrong number of digits for `lock`, or a digit that its wheels lack.
    pub fn new(
        lock: Lock,
        start: Code,
        target: Code,
        deadends: impl IntoIterator<Item = Code>,
    ) -> Result<Self, PuzzleError> {
        let mut puzzle = Self::unblocked(lock, lock.check(start)?, lock.check(target)?);
        for code in deadends {
            puzzle.deadends.insert(lock.check(code)?);
        }
        Ok(puzzle)
    }

    /// The lock.
    pub fn lock(&self) -> Lock {
        self.lock
    }

    /// The code that the lock shows at first.
    pub fn start(&self) -> Code {
        self.start
    }

    /// The code that opens the lock.
    pub fn target(&self) -> Code {
        self.target
    }

    /// The fewest turns from the start to the target, if there were no deadends.
    pub(crate) fn direct_distance(&self) -> u32 {
        self.lock().distance(self.start(), self.target())
    }

    /// The deadends, in ascending order.
    pub fn deadends(&self) -> impl Iterator<Item = Code> + '_ {
        self.deadends.iter()
    }

    /// Whether `code` jams the lock.
    pub fn is_deadend(&self, code: Code) -> bool {
        code.wheels() == self.lock.wheels() && self.deadends.contains(code)
    }
}

/// Editing. These take codes that the caller has checked against the lock.
impl Puzzle {
    pub(crate) fn unblocked(lock: Lock, start: Code, target: Code) -> Self {
        Self { lock, start, target, deadends: CodeSet::new(lock) }
    }

    pub(crate) fn deadend_set(&self) -> &CodeSet {
        &self.deadends
    }

    /// A start that is the target needs no turn, so it cannot be stuck.
    pub(crate) fn is_stuck(&self) -> bool {
        self.deadends.contains(self.start) && self.start != self.target
    }

    pub(crate) fn with_start(&self, start: Code) -> Self {
        Self { start, ..self.clone() }
    }

    pub(crate) fn with_target(&self, target: Code) -> Self {
        Self { target, ..self.clone() }
    }

    /// Blocks or frees every code that `patterns` stand for.
    pub(crate) fn set_deadends(&mut self, patterns: &[Pattern], blocked: bool) {
        for &pattern in patterns {
            self.deadends.set_matching(self.lock, pattern, blocked);
        }
    }

    pub(crate) fn blocking(lock: Lock, start: Code, target: Code, deadends: &[Pattern]) -> Self {
        Self { lock, start, target, deadends: CodeSet::matching(lock, deadends) }
    }
}

impl Default for Puzzle {
    /// The usual lock, already open: start and target 0000, and no deadends.
    fn default() -> Self {
        let lock = Lock::default();
        Self::unblocked(lock, lock.zeros(), lock.zeros())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{code, puzzle};

    #[test]
    fn the_default_is_the_usual_lock_already_open() {
        assert_eq!(Puzzle::default(), Puzzle::new(Lock::new(4, 10).unwrap(), code("0000"), code("0000"), []).unwrap());
    }

    #[test]
    fn deadends_come_out_sorted_and_distinct() {
        let deadends: Vec<_> = puzzle("0202", "9000 0101 9000").deadends().collect();
        assert_eq!(deadends, [code("0101"), code("9000")]);
    }

    #[test]
    fn a_pattern_blocks_exactly_its_codes() {
        for (text, slots) in [("?", 7), ("?1", 10), ("?2?", 3), ("1?3?0?", 4)] {
            let lock = Lock::new(text.len(), slots).unwrap();
            let pattern = text.parse::<Pattern>().unwrap();
            let mut puzzle = Puzzle::unblocked(lock, lock.zeros(), lock.zeros());
            puzzle.set_deadends(&[pattern], true);
            assert!(puzzle.deadends().eq(pattern.codes(lock)), "{text}");
        }
    }

    #[test]
    fn codes_must_fit_the_lock() {
        let lock = Lock::new(2, 6).unwrap();
        let refusal = |deadend| Puzzle::new(lock, code("00"), code("12"), [code(deadend)]);
        assert_eq!(refusal("123").unwrap_err().to_string(), "123 has 3 digits; expected 2, one for each wheel");
        assert_eq!(refusal("16").unwrap_err().to_string(), "16 does not fit wheels of 6 slots; expected digits 0 to 5");
    }

    #[test]
    fn a_code_of_another_lock_is_no_deadend() {
        let puzzle = puzzle("02", "01");
        assert!(!puzzle.is_deadend(code("0001")) && !puzzle.is_deadend(code("999999")));
    }
}
