//! Shorthand and generators for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::{Code, Lock, Pattern, Puzzle};

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// From zeros, on wheels of ten slots. `deadends` has spaces between its patterns.
pub fn puzzle(target: &str, deadends: &str) -> Puzzle {
    let lock = Lock::new(target.len(), 10).unwrap();
    let patterns: Vec<Pattern> = deadends.split_whitespace().map(|text| text.parse().unwrap()).collect();
    let mut puzzle = Puzzle::unblocked(lock, lock.zeros(), code(target));
    puzzle.set_deadends(&patterns, true);
    puzzle
}

/// A puzzle whose `walls` have `gaps`.
pub fn walled(target: &str, walls: &str, gaps: &[&str]) -> Puzzle {
    let mut puzzle = puzzle(target, walls);
    puzzle.set_deadends(&gaps.iter().map(|gap| code(gap).into()).collect::<Vec<_>>(), false);
    puzzle
}

pub fn classic() -> Puzzle {
    puzzle("0202", "0201 0101 0102 1212 2002")
}

pub fn all_codes(lock: Lock) -> Vec<Code> {
    lock.codes().collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(752), failure_persistence: None, ..Default::default() }
}

/// Any lock of at most `most` codes, any start and target, and from none to 80% deadends.
pub fn any_puzzle(most: usize) -> impl Strategy<Value = Puzzle> {
    let locks = (1..=6).flat_map(|wheels| (2..=10).map(move |slots| Lock::new(wheels, slots).unwrap()));
    let locks: Vec<Lock> = locks.filter(|lock| lock.size() <= most).collect();
    (prop::sample::select(locks), 0..80_u32, any::<bool>()).prop_perturb(|(lock, percent, free_ends), mut rng| {
        let codes = all_codes(lock);
        let [start, target] = [(); 2].map(|()| codes[rng.next_u32() as usize % codes.len()]);
        let may_block = |code: &Code| !(free_ends && [start, target].contains(code));
        let deadends = codes.iter().copied().filter(|code| may_block(code) && rng.next_u32() % 100 < percent);
        Puzzle::new(lock, start, target, deadends).unwrap()
    })
}
