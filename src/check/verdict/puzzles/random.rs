//! Seeded random puzzles, for the bugs that no rule foresees.

use std::collections::BTreeSet;

use super::shapes::{around, case, code};
use crate::check::case::Case;
use crate::puzzle::{Code, Lock, Turn};
use crate::search::SplitMix64;

/// One puzzle in this many has its target and its deadends anywhere on the lock.
const SCATTERED_EVERY: usize = 50;

/// Most have deadends crowded between the start and a near target, where a clever search goes wrong. The shortest
/// of those come first, so that a slow solution still answers many of them in its time.
pub fn random(count: usize) -> Vec<Case> {
    let mut rng = SplitMix64(752);
    let scattered_count = count / SCATTERED_EVERY;
    let mut cases: Vec<Case> =
        std::iter::repeat_with(|| crowded(&mut rng)).flatten().take(count - scattered_count).collect();
    cases.sort_by_cached_key(Case::answer);
    for nth in 1..=scattered_count {
        cases.insert(nth * SCATTERED_EVERY - 1, scattered(&mut rng));
    }
    cases
}

fn scattered(rng: &mut SplitMix64) -> Case {
    let target = code(rng.below(10_000));
    let count = 1 + rng.below(500);
    case(target, (0..count).map(|_| code(rng.below(10_000))))
}

/// `None` unless the deadends force a short detour.
fn crowded(rng: &mut SplitMix64) -> Option<Case> {
    let lock = Lock::default();
    let start = code(0);
    let turns = 2 + rng.below(4);
    let target = (0..turns).fold(start, |code, _| lock.turn(code, Turn::nth(rng.below(8))));
    let percent = 25 + rng.below(45);
    let case = case(target, between(target, 4).into_iter().filter(|_| rng.below(100) < percent).take(500));
    (i64::from(lock.distance(start, target)) + 1..=9).contains(&case.answer()).then_some(case)
}

/// The codes on the paths to `target` that are at most `extra` turns longer than the shortest, without the two ends.
pub fn between(target: Code, extra: u32) -> Vec<Code> {
    let lock = Lock::default();
    let start = code(0);
    let longest = lock.distance(start, target) + extra;
    let is_between = |code: Code| lock.distance(start, code) + lock.distance(code, target) <= longest;
    let mut visited = BTreeSet::from([start]);
    let mut codes = vec![start];
    let mut next = 0;
    while let Some(&code) = codes.get(next) {
        codes.extend(around(code).filter(|&neighbour| is_between(neighbour) && visited.insert(neighbour)));
        next += 1;
    }
    codes.retain(|&code| code != start && code != target);
    codes
}
