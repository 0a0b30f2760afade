//! Puzzles that each test one rule of the search.

use std::sync::LazyLock;

use super::shapes::{self, around, case, code, open, pocket, sealed};
use crate::check::case::Case;
use crate::puzzle::Lock;
use crate::search::SplitMix64;

/// The cheap ones come first. The checks on the start come after the ordinary puzzles, so that they fail only for
/// their own sake.
pub fn for_the_rules() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        [
            around(code(0)).map(|target| case(target, [])).collect(),
            [2, 11, 200, 1010, 3000, 1111].map(open).into(),
            [8, 99, 8000, 1090, 9001, 9999].map(open).into(),
            shapes::straight_corridors(1),
            shapes::straight_corridors(3),
            shapes::long_corridors(),
            vec![open(123)],
            vec![sealed(2), sealed(11), sealed(555), pocket(555)],
            one_deadend_in_the_way(),
            shapes::decoys(),
            vec![open(0), sealed(0), listed(1, &[0]), listed(11, &[0, 1234])],
            orders_and_repeats(),
            vec![listed(11, &[1, 10]), listed(3, &[2]), listed(202, &[201, 101, 102, 1212, 2002])],
            whole_lock(),
            vec![shapes::winding_corridor(75), shapes::longest_path()],
        ]
        .concat()
    });
    &CASES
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
        // The target can be reached only from 5555, which is the farthest code from the start.
        shapes::tunnel(&[code(5554), code(5555)]),
        // The target is close, but the only path to it first goes far away.
        shapes::tunnel(&[11, 21, 31, 41, 51, 61, 62, 63, 64, 65, 66, 166, 266, 366, 1366].map(code)),
        shapes::forks(),
        case(code(8888), around(code(8888)).chain(scattered)),
    ]
}
