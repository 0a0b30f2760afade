//! Puzzles that each test one rule of the search.

use super::shapes::{self, around, case, code, open};
use super::topics::Topic;
use crate::check::case::Case;
use crate::puzzle::Lock;
use crate::search::SplitMix64;

/// The cheap ones come first. The checks on the start come after the ordinary puzzles, so that they fail only for
/// their own sake.
pub fn for_the_rules() -> Vec<Case> {
    [
        around(code(0)).map(|target| case(target, [])).collect(),
        Topic::Turns.cases(),
        Topic::WrapAround.cases(),
        shapes::straight_corridors(1),
        shapes::straight_corridors(3),
        shapes::long_corridors(),
        vec![open(123)],
        Topic::NoPath.cases(),
        one_deadend_in_the_way(),
        shapes::decoys(),
        Topic::Start.cases(),
        orders_and_repeats(),
        Topic::ShortestPath.cases(),
        whole_lock(),
        Topic::Speed.cases(),
        vec![shapes::winding_corridor(75), shapes::longest_path()],
    ]
    .concat()
}

fn listed(target: usize, deadends: &[usize]) -> Case {
    Case::new(code(target), deadends.iter().copied().map(code).collect())
}

fn one_deadend_in_the_way() -> Vec<Case> {
    Lock::default().turns().map(shapes::detour).chain([listed(30, &[20]), listed(700, &[900])]).collect()
}

/// The deadend that matters is first, in the middle, last, or there more than once.
fn orders_and_repeats() -> Vec<Case> {
    vec![
        listed(1111, &[0, 1234]),
        listed(1111, &[1234, 0]),
        listed(1111, &[4321, 0, 1234]),
        listed(1111, &[0, 0]),
        listed(2, &[1, 7777, 5555]),
        listed(2, &[7777, 1, 5555]),
        listed(2, &[7777, 5555, 1]),
        listed(2, &[1, 1]),
        listed(11, &[1; 8]),
    ]
}

/// These make a search visit nearly every code, or follow very many paths.
fn whole_lock() -> Vec<Case> {
    let mut rng = SplitMix64(0);
    let scattered = (0..490).map(|_| code(1 + rng.below(9999)));
    vec![
        open(5555),
        case(code(8888), around(code(8888))),
        shapes::forks(),
        case(code(8888), around(code(8888)).chain(scattered)),
    ]
}
