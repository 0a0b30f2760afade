//! Kinds of puzzle: open locks, corridors and mazes.

use crate::check::case::Case;
use crate::puzzle::{Code, Lock, Puzzle, Turn};
use crate::search::{SplitMix64, WaveBox};

pub const MOST_DEADENDS: usize = 500;

pub fn code(number: usize) -> Code {
    Code::from_number(number, Lock::default().wheels())
}

/// With no deadends it gets one that is out of the way, since LeetCode always has one.
pub fn case(target: Code, deadends: impl IntoIterator<Item = Code>) -> Case {
    let mut deadends: Vec<Code> = deadends.into_iter().filter(|&code| code != target).collect();
    if deadends.is_empty() {
        deadends.push(code(if target == code(8888) { 4444 } else { 8888 }));
    }
    Case::new(target, in_some_order(deadends, target))
}

/// LeetCode promises neither an order nor distinct deadends, so ours come sorted either way, shuffled, or with repeats.
fn in_some_order(mut deadends: Vec<Code>, target: Code) -> Vec<Code> {
    deadends.sort();
    deadends.dedup();
    let mut rng = SplitMix64((target.number() * MOST_DEADENDS + deadends.len()) as u64);
    match rng.below(4) {
        0 => return deadends,
        1 => return deadends.into_iter().rev().collect(),
        2 => {}
        _ => {
            let repeats = (deadends.len() / 10).min(MOST_DEADENDS.saturating_sub(deadends.len()));
            for _ in 0..repeats {
                deadends.push(deadends[rng.below(deadends.len())]);
            }
        }
    }
    for last in (1..deadends.len()).rev() {
        deadends.swap(last, rng.below(last + 1));
    }
    deadends
}

pub fn open(target: usize) -> Case {
    case(code(target), [])
}

pub fn around(code: Code) -> impl Iterator<Item = Code> {
    Lock::default().neighbours(code)
}

/// Every turn from the start is a deadend.
pub fn sealed(target: usize) -> Case {
    case(code(target), around(code(0)))
}

/// The start is shut in with one neighbour, so a search that forgets where it has been never ends.
pub fn pocket(target: usize) -> Case {
    Case::new(code(target), enclosed(&[code(0), code(1)]).deadends().to_vec())
}

/// Walls in `codes`, of which the last is the target.
pub fn enclosed(codes: &[Code]) -> Case {
    case(codes[codes.len() - 1], codes.iter().flat_map(|&code| around(code)).filter(|code| !codes.contains(code)))
}

/// Walls in `codes`, of which the first is the target, but leaves the last one open to the rest of the lock.
pub fn tunnel(codes: &[Code]) -> Case {
    let inside = &codes[..codes.len() - 1];
    case(codes[0], inside.iter().flat_map(|&code| around(code)).filter(|code| !codes.contains(code)))
}

/// A code, and how many of its turns from the start lead towards the target and away from it, as in the wave.
#[derive(Clone, Copy)]
pub struct Boxed {
    pub code: Code,
    pub across: i32,
    pub up: i32,
}

/// The codes that are at most `height` rows above the direct paths to `target`, without the two ends.
pub fn between(target: Code, height: i32) -> Vec<Boxed> {
    let lock = Lock::default();
    let start = lock.zeros();
    let mut all = vec![Boxed { code: start, across: 0, up: 0 }];
    // Each wheel adds its own part to both counts.
    for wheel in 0..lock.wheels() {
        let one_wheel = Puzzle::unblocked(lock, start, start.with_digit(wheel, target.digit(wheel)));
        let mut longer = Vec::new();
        for digit in 0..lock.slots() {
            let part = WaveBox::of(start.with_digit(wheel, digit), &one_wheel);
            let up = part.up as i32;
            longer.extend(all.iter().filter(|boxed| boxed.up + up <= height).map(|boxed| Boxed {
                code: boxed.code.with_digit(wheel, digit),
                across: boxed.across + part.across as i32,
                up: boxed.up + up,
            }));
        }
        all = longer;
    }
    all.retain(|boxed| boxed.code != start && boxed.code != target);
    all
}

/// One way only, by these turns. No order of the queue can matter in it.
pub fn corridor(turns: &[Turn]) -> Case {
    let mut codes = vec![code(0)];
    for &turn in turns {
        codes.push(Lock::default().turn(codes[codes.len() - 1], turn));
    }
    enclosed(&codes)
}

/// If only one wheel has to turn, a single deadend beside the start forces a detour.
pub fn detour(turn: Turn) -> Case {
    let deadend = Lock::default().turn(code(0), turn);
    case(Lock::default().turn(deadend, turn), [deadend])
}

/// For each wheel and each way, a corridor that only turns that way.
pub fn straight_corridors(length: usize) -> Vec<Case> {
    Lock::default().turns().map(|turn| corridor(&vec![turn; length])).collect()
}

/// A corridor that goes two turns the other way, then aside, and then comes back with `turn`.
fn hook(turn: Turn) -> Case {
    let back = Turn { up: !turn.up, ..turn };
    let aside = Turn { wheel: (turn.wheel + 1) % 4, up: true };
    corridor(&[back, back, aside, aside, turn, turn])
}

/// Between them, these need every turn of every digit of every wheel.
pub fn long_corridors() -> Vec<Case> {
    Lock::default().turns().map(hook).chain(straight_corridors(8)).collect()
}

/// 28 forks in a row, each of which joins again: 85 codes, but 268 million shortest paths.
pub fn forks() -> Case {
    let lock = Lock::default();
    let mut codes = vec![code(0)];
    for (wheel, up, forks) in [(0, true, 8), (2, true, 8), (0, false, 8), (2, false, 4)] {
        for _ in 0..forks {
            let from = codes[codes.len() - 1];
            let [one, other] = [wheel, wheel + 1].map(|wheel| Turn { wheel, up });
            codes.extend([lock.turn(from, one), lock.turn(from, other), lock.turn(lock.turn(from, one), other)]);
        }
    }
    enclosed(&codes)
}

/// A winding corridor of 173 turns, which has exactly 500 walls. Each digit is a turn, as [`Turn::nth`] counts them.
/// It was found by a beam search for the next turn that adds the fewest walls.
const WINDING: &str = "7346156037520407436162047172560275165037174040656261315603413570431750721470066526251373152241730\
    7040256335122712640747351226134620003033472217331151242020641340757531464165";

/// The first `length` turns of the winding corridor.
pub fn winding_corridor(length: usize) -> Case {
    let turns: Vec<Turn> = WINDING.bytes().take(length).map(|digit| Turn::nth(usize::from(digit - b'0'))).collect();
    corridor(&turns)
}

pub fn longest_path() -> Case {
    winding_corridor(WINDING.len())
}

/// The same puzzle with its wheels in another order, and with some of them turning the other way. A heap's choice
/// between equally good codes depends on both, so a bug may show in only a few of a puzzle's images.
#[derive(Clone, Copy)]
pub struct Symmetry {
    pub wheels: [usize; 4],
    /// One bit for each wheel.
    pub mirrored: usize,
}

impl Symmetry {
    pub fn image_of(self, number: usize) -> Code {
        Code::from_digits(self.wheels.map(|wheel| {
            let digit = code(number).digit(wheel);
            if self.mirrored >> wheel & 1 == 1 { (10 - digit) % 10 } else { digit }
        }))
    }
}

/// Mazes in which a dead end looks as good as the right path, and reaches one of its codes first. An A* that never
/// replaces a path with a shorter one fails in one of the two, unless it takes equals in the order of adding.
pub fn decoys() -> Vec<Case> {
    const MAZES: [&[usize]; 2] = [
        &[0, 10, 9000, 9010, 9001, 9101, 9011, 101, 111],
        &[0, 1000, 1001, 1101, 101, 1111, 111, 1110, 110, 1119, 1129, 129],
    ];
    let image = |maze: &[usize], nth: usize| {
        let symmetry = Symmetry { wheels: [0, 1, 2, 3].map(|wheel| (wheel + nth) % 4), mirrored: nth / 4 * 0b1111 };
        enclosed(&maze.iter().map(|&number| symmetry.image_of(number)).collect::<Vec<_>>())
    };
    MAZES.iter().flat_map(|maze| (0..8).map(|nth| image(maze, nth))).collect()
}
