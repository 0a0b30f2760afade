//! Random puzzles. A seed is homework, so it must give the same puzzle in every release.
//!
//! That is why the generator is written out here: a crate may change its sequence.

use std::ops::RangeInclusive;

use super::record::Verdict;
use super::trace::Trace;
use crate::puzzle::{Code, Lock, Puzzle};

/// A solvable puzzle on the usual lock, whose deadends force a detour.
pub fn random_puzzle(seed: u64) -> Puzzle {
    let mut rng = SplitMix64(seed);
    loop {
        if let Some(puzzle) = try_for_a_detour(Lock::default(), 4..=8, &mut rng) {
            return puzzle;
        }
    }
}

/// The same on any lock. The very smallest have no room for a detour, and get only a target.
pub fn random_puzzle_on(lock: Lock, rng: &mut SplitMix64) -> Puzzle {
    const TRIES: usize = 200;
    (0..TRIES).find_map(|_| try_for_a_detour(lock, 2..=8, rng)).unwrap_or_else(|| {
        let target = lock.nth_code(1 + rng.below(lock.size() - 1));
        Puzzle::unblocked(lock, lock.zeros(), target)
    })
}

/// One to trace by hand, on two wheels of five slots. It has a detour, and a code that is reached again while it waits.
pub fn small_puzzle(dequeues: RangeInclusive<usize>, rng: &mut SplitMix64) -> Puzzle {
    let lock = Lock::new(2, 5).unwrap_or_default();
    loop {
        let target = lock.nth_code(rng.below(lock.size()));
        let mut puzzle = Puzzle::unblocked(lock, lock.zeros(), target);
        for code in lock.codes().skip(1).filter(|&code| code != target) {
            puzzle.set_deadends(&[code.into()], rng.below(10) < 3);
        }
        let trace = Trace::record(&puzzle);
        let meets_a_waiting_code = |number: usize| {
            let is_waiting = |code: Code| trace.index_of(code).is_some_and(|index| index >= number);
            trace
                .neighbours(number)
                .any(|neighbour| neighbour.verdict == Verdict::Visited && is_waiting(neighbour.code))
        };
        if trace.turns() > Some(lock.distance(lock.zeros(), target))
            && dequeues.contains(&trace.dequeues())
            && (1..trace.dequeues()).any(meets_a_waiting_code)
        {
            return puzzle;
        }
    }
}

/// Blocks a code of the shortest path, again and again, until that path is longer than it was.
fn try_for_a_detour(lock: Lock, distances: RangeInclusive<u32>, rng: &mut SplitMix64) -> Option<Puzzle> {
    let target = lock.nth_code(rng.below(lock.size()));
    let direct = lock.distance(lock.zeros(), target);
    if !distances.contains(&direct) {
        return None;
    }
    let mut puzzle = Puzzle::unblocked(lock, lock.zeros(), target);
    loop {
        let trace = Trace::record(&puzzle);
        if trace.turns()? > direct {
            return Some(puzzle);
        }
        let blocked = trace.path()[1 + rng.below(direct as usize - 1)];
        puzzle.set_deadends(&[blocked.into()], true);
    }
}

/// Steele, Lea and Flood's generator.
#[derive(Clone)]
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::fewest_turns;

    #[test]
    fn every_small_lock_gets_a_puzzle_and_a_detour_if_it_has_room() {
        let locks = (1..=6).flat_map(|wheels| (2..=10).map(move |slots| Lock::new(wheels, slots).unwrap()));
        for (lock, seed) in locks.filter(|lock| lock.size() < 10_000).zip(0..) {
            let puzzle = random_puzzle_on(lock, &mut SplitMix64(seed));
            let turns = fewest_turns(&puzzle).unwrap();
            let direct = lock.distance(puzzle.start(), puzzle.target());
            assert!(puzzle.lock() == lock && turns > 0 && (turns > direct) == (lock.size() > 4), "{puzzle:?}");
        }
    }
}
