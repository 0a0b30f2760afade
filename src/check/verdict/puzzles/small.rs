//! Puzzles with very few deadends, on which a search that heads for the target is still likely to go wrong.

use std::collections::BTreeSet;

use super::random::keep_some;
use super::shapes::{Symmetry, between, code};
use crate::check::case::Case;
use crate::puzzle::{Code, Lock};
use crate::search::SplitMix64;

const MOST_DEADENDS: usize = 6;

/// Targets and their deadends. They are the smallest that a random search found for greedy search, for an A* that
/// weights its guess, and for an A* that keeps its first path to a code, each with several ways to break ties.
const TRAPS: [(usize, &[usize]); 13] = [
    (2, &[1]),
    (13, &[12]),
    (14, &[13]),
    (24, &[23]),
    (121, &[21, 111]),
    (4, &[1, 5]),
    (24, &[23, 2]),
    (24, &[13, 23]),
    (114, &[102, 113]),
    (23, &[1, 10, 22]),
    (114, &[13, 103, 113]),
    (23, &[22, 1, 20, 10]),
    (114, &[3, 102, 103, 113]),
];

/// A trap on two wheels has this many images. One on three has more, of which this many are tried.
const IMAGES: usize = 48;

/// How many random puzzles are tried for each number of deadends.
const RANDOM: usize = 100;

/// Those with the fewest deadends come first.
pub fn with_fewer_deadends_than(count: usize) -> Vec<Case> {
    let mut rng = SplitMix64(1);
    let mut cases = Vec::new();
    for size in 1..count.min(MOST_DEADENDS + 1) {
        for (target, deadends) in TRAPS.into_iter().filter(|(_, deadends)| deadends.len() == size) {
            cases.extend(images(target, deadends, &mut rng));
        }
        cases.extend(std::iter::repeat_with(|| near_the_target(size, &mut rng)).flatten().take(RANDOM));
    }
    cases
}

fn images(target: usize, deadends: &[usize], rng: &mut SplitMix64) -> Vec<Case> {
    let orders = (0..256).map(|bits: usize| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
    let orders = orders.filter(|wheels| BTreeSet::from(*wheels).len() == 4);
    let symmetries = orders.flat_map(|wheels| (0..16).map(move |mirrored| Symmetry { wheels, mirrored }));
    let image = |symmetry: Symmetry| {
        (symmetry.image_of(target), deadends.iter().map(|&number| symmetry.image_of(number)).collect())
    };
    let distinct: BTreeSet<(Code, Vec<Code>)> = symmetries.map(image).collect();
    let mut images = Vec::from_iter(distinct);
    keep_some(&mut images, IMAGES, rng);
    images.into_iter().map(|(target, deadends)| Case::new(target, deadends)).collect()
}

/// The deadends are on the shortest paths, at most two turns before the target.
fn near_the_target(size: usize, rng: &mut SplitMix64) -> Option<Case> {
    let lock = Lock::default();
    let target = code(rng.below(10_000));
    if lock.distance(code(0), target) > 7 {
        return None;
    }
    let mut deadends: Vec<Code> = between(target, 0).iter().map(|boxed| boxed.code).collect();
    deadends.retain(|&code| lock.distance(code, target) <= 2);
    keep_some(&mut deadends, size, rng);
    (deadends.len() == size).then(|| Case::new(target, deadends))
}
