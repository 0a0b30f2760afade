//! Random puzzles. A seed is homework, so it must give the same puzzle in every release.
//!
//! That is why the generator is written out here: a crate may change its sequence.

use super::trace::Trace;
use crate::puzzle::{Code, Lock, Puzzle};

/// A solvable puzzle on the usual lock, whose deadends force a detour.
pub fn random_puzzle(seed: u64) -> Puzzle {
    let mut dice = SplitMix64(seed);
    loop {
        if let Some(puzzle) = try_for_a_detour(&mut dice) {
            return puzzle;
        }
    }
}

/// Blocks a code of the shortest path, again and again, until that path is longer than it was.
fn try_for_a_detour(dice: &mut SplitMix64) -> Option<Puzzle> {
    let lock = Lock::default();
    let target = Code::from_number(dice.below(lock.size()), lock.wheels());
    let direct = lock.distance(lock.zeros(), target);
    if !(4..=8).contains(&direct) {
        return None;
    }
    let mut puzzle = Puzzle::unblocked(lock, lock.zeros(), target);
    loop {
        let trace = Trace::record(&puzzle);
        if trace.turns()? > direct {
            return Some(puzzle);
        }
        let blocked = trace.path()[1 + dice.below(direct as usize - 1)];
        puzzle.set_deadends(&[blocked.into()], true);
    }
}

/// Steele, Lea and Flood's generator.
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}
