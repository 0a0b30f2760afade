//! Seeded random puzzles of every kind and size, for the bugs that no rule foresees.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::shapes::{self, Boxed, around, case, code};
use crate::check::case::Case;
use crate::puzzle::{Code, Lock, Turn};
use crate::search::{SplitMix64, Trace};

struct Kind {
    /// Makes a puzzle for this target, or gives up.
    make: fn(Code, &mut SplitMix64) -> Option<Case>,
    /// The greatest direct distance of its targets.
    furthest: usize,
    /// Its part of a solution's time, and of the puzzles.
    share: usize,
}

const KINDS: [Kind; 8] = [
    Kind { make: few_in_the_way, furthest: 7, share: 3 },
    Kind { make: low_wall, furthest: 20, share: 8 },
    Kind { make: high_wall, furthest: 20, share: 2 },
    Kind { make: one_direct_path, furthest: 20, share: 2 },
    Kind { make: crowded, furthest: 5, share: 3 },
    Kind { make: tunnel, furthest: 6, share: 2 },
    Kind { make: maze, furthest: 1, share: 1 },
    Kind { make: scattered, furthest: 20, share: 1 },
];

const PUZZLES_A_SHARE: usize = 120;

/// Every target up to this distance comes first, with no deadend in the way.
const NEAR: u32 = 3;

/// Asking a puzzle costs about as much as exploring this many codes.
const ONE_PUZZLE: usize = 50;

/// Answers up to each of these count as one size, and so do all that are longer.
const SIZES: [usize; 3] = [4, 6, 9];

/// A search that takes its time answers only the first few hundred, and one that heads for the target thousands.
pub fn random() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(in_order);
    &CASES
}

/// The puzzles of one kind and size, whose targets turn as many wheels, are a group. The groups take turns, so that
/// each gets its kind's share of the time that BFS would need. So cheap puzzles come first, but not all of them.
fn in_order() -> Vec<Case> {
    let layers: Vec<usize> = Trace::record(shapes::open(5555).puzzle()).layer_sizes().collect();
    let mut rng = SplitMix64(752);
    let near =
        Lock::default().codes().filter(|&target| (2..=NEAR).contains(&Lock::default().distance(code(0), target)));
    let mut cases: Vec<(usize, Case)> = near.map(|target| (0, case(target, []))).collect();
    for Kind { make, furthest, share } in KINDS {
        let attempts = std::iter::repeat_with(|| make(target(furthest, &mut rng), &mut rng));
        let within_limits = attempts.flatten().filter(|case| case.deadends().len() <= shapes::MOST_DEADENDS);
        let mut spent: BTreeMap<(usize, usize), usize> = BTreeMap::new();
        for case in within_limits.take(share * PUZZLES_A_SHARE) {
            let depth = usize::try_from(case.answer()).unwrap_or(layers.len());
            let size = SIZES.partition_point(|&most| most < depth);
            let wheels = case.target().digits().filter(|&digit| digit != 0).count();
            let spent = spent.entry((size, wheels)).or_default();
            *spent += ONE_PUZZLE + layers.iter().take(depth + 1).sum::<usize>();
            cases.push((*spent / share, case));
        }
    }
    cases.sort_by_key(|&(turn, _)| turn);
    cases.into_iter().map(|(_, case)| case).collect()
}

/// Every direct distance is about as likely as another, and so is every number of wheels that can reach it.
fn target(furthest: usize, rng: &mut SplitMix64) -> Code {
    const HALF_TURN: usize = 5;
    let lock = Lock::default();
    let distance = 1 + rng.below(furthest);
    let wheels = (1 + rng.below(lock.wheels())).max(distance.div_ceil(HALF_TURN));
    let mut turns: Vec<Turn> = (0..lock.wheels()).map(|wheel| Turn { wheel, up: rng.below(2) == 0 }).collect();
    keep_some(&mut turns, wheels, rng);
    let mut turns = turns.repeat(HALF_TURN);
    keep_some(&mut turns, distance, rng);
    turns.into_iter().fold(lock.zeros(), |code, turn| lock.turn(code, turn))
}

pub fn keep_some<T>(items: &mut Vec<T>, count: usize, rng: &mut SplitMix64) {
    while items.len() > count {
        items.swap_remove(rng.below(items.len()));
    }
}

fn is_a_detour(case: &Case) -> bool {
    case.answer() > i64::from(Lock::default().distance(code(0), case.target()))
}

/// One, two or three deadends on the direct paths. Few of those force a detour, so they get many chances to.
fn few_in_the_way(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    let mut deadends: Vec<Code> = shapes::between(target, 0).iter().map(|boxed| boxed.code).collect();
    keep_some(&mut deadends, 1 + rng.below(3), rng);
    let case = case(target, deadends);
    (is_a_detour(&case) || rng.below(4) == 0).then_some(case)
}

/// Blocks every direct path. Half of these walls stand beside the start or the target, where they need few deadends.
fn low_wall(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    let distance = Lock::default().distance(code(0), target) as usize;
    let place = [1, distance - 1, rng.below(distance), rng.below(distance)][rng.below(4)];
    let wall = shapes::between(target, 0).into_iter().filter(|boxed| boxed.across == place as i32);
    Some(case(target, wall.map(|boxed| boxed.code))).filter(is_a_detour)
}

/// It stands upright, or leans over the start or the target, and may have a gap.
fn high_wall(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    const HIGHEST: usize = 6;
    let distance = Lock::default().distance(code(0), target) as usize;
    let place = rng.below(distance) as i32;
    let lean = rng.below(3) as i32 - 1;
    let mut wall = shapes::between(target, rng.below(HIGHEST) as i32);
    wall.retain(|&Boxed { across, up, .. }| across + lean * up == place);
    let count = wall.len().checked_sub(rng.below(2))?;
    keep_some(&mut wall, count, rng);
    (place > 0).then(|| case(target, wall.iter().map(|boxed| boxed.code)))
}

/// Every direct path but one is blocked just before it would join that one.
fn one_direct_path(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    let lock = Lock::default();
    let mut deadends = Vec::new();
    let mut here = target;
    while here != code(0) {
        let is_closer = |&other: &Code| lock.distance(code(0), other) < lock.distance(code(0), here);
        let mut closer: Vec<Code> = around(here).filter(is_closer).collect();
        here = closer.swap_remove(rng.below(closer.len()));
        deadends.extend(closer);
    }
    (!deadends.is_empty()).then(|| case(target, deadends))
}

/// Much of the space between the start and the target is deadends.
fn crowded(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    let percent = 25 + rng.below(45);
    let boxed = shapes::between(target, 2).into_iter().filter(|_| rng.below(100) < percent);
    Some(case(target, boxed.map(|boxed| boxed.code))).filter(is_a_detour)
}

/// The target is at the end of a corridor, whose entrance may be anywhere on the lock.
fn tunnel(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    let lock = Lock::default();
    let mut codes = vec![target];
    for _ in 0..1 + rng.below(16) {
        let last = codes[codes.len() - 1];
        let is_further = |&next: &Code| lock.distance(target, next) > lock.distance(target, last);
        let further: Vec<Code> = around(last).filter(is_further).collect();
        codes.push(further[rng.below(further.len())]);
    }
    Some(shapes::tunnel(&codes)).filter(is_a_detour)
}

/// Winding corridors that branch, and sometimes meet again. It chooses a target of its own.
fn maze(_: Code, rng: &mut SplitMix64) -> Option<Case> {
    let lock = Lock::default();
    let mut codes = vec![code(0)];
    for _ in 0..20 + rng.below(100) {
        let from = if rng.below(6) == 0 { rng.below(codes.len()) } else { codes.len() - 1 };
        codes.push(lock.turn(codes[from], Turn::nth(rng.below(lock.turns().len()))));
    }
    Some(shapes::enclosed(&codes)).filter(is_a_detour)
}

fn scattered(target: Code, rng: &mut SplitMix64) -> Option<Case> {
    let count = 1 + rng.below(shapes::MOST_DEADENDS);
    Some(case(target, (0..count).map(|_| code(rng.below(Lock::default().size())))))
}
