//! The puzzles that a solution is tried on. All keep to the judge's limits: four wheels, a start of 0000,
//! 1 to 500 deadends, and a target that is not one of them.

use crate::puzzle::{Code, Lock, Pattern, Puzzle, Turn};
use crate::search::{SplitMix64, fewest_turns};

/// Why the judge's function cannot be asked about `puzzle`.
pub fn why_unfit(puzzle: &Puzzle) -> Option<&'static str> {
    match () {
        () if puzzle.lock() != Lock::default() => Some("the judge's lock has four wheels of ten digits"),
        () if puzzle.start() != code(0) => Some("the judge always starts at 0000"),
        () if puzzle.is_deadend(puzzle.target()) => Some("the judge's target is never a deadend"),
        () => None,
    }
}

pub fn code(number: usize) -> Code {
    Code::from_number(number, Lock::default().wheels())
}

/// With no deadends it gets one that is out of the way, since the judge always has one.
pub fn puzzle(target: Code, deadends: impl IntoIterator<Item = Code>) -> Puzzle {
    let mut deadends: Vec<Pattern> = deadends.into_iter().filter(|&code| code != target).map(Pattern::from).collect();
    if deadends.is_empty() {
        deadends.push(code(if target == code(8888) { 4444 } else { 8888 }).into());
    }
    let mut puzzle = Puzzle::unblocked(Lock::default(), code(0), target);
    puzzle.set_deadends(&deadends, true);
    puzzle
}

pub fn open(target: usize) -> Puzzle {
    puzzle(code(target), [])
}

pub fn around(code: Code) -> impl Iterator<Item = Code> {
    Lock::default().neighbours(code)
}

/// Every turn from the start is a deadend.
pub fn sealed(target: usize) -> Puzzle {
    puzzle(code(target), around(code(0)))
}

/// Walls in `codes`, of which the last is the target.
fn enclosed(codes: &[Code]) -> Puzzle {
    puzzle(codes[codes.len() - 1], codes.iter().flat_map(|&code| around(code)).filter(|code| !codes.contains(code)))
}

/// One way only, by these turns. No order of the queue can matter in it.
fn corridor(turns: &[Turn]) -> Puzzle {
    let mut codes = vec![code(0)];
    for &turn in turns {
        codes.push(Lock::default().turn(codes[codes.len() - 1], turn));
    }
    enclosed(&codes)
}

/// For each wheel and each way, a corridor that only turns that way.
pub fn straight_corridors(length: usize) -> Vec<Puzzle> {
    Lock::default().turns().map(|turn| corridor(&vec![turn; length])).collect()
}

/// Between them, these need every turn of every digit of every wheel.
pub fn long_corridors() -> Vec<Puzzle> {
    let hook = |turn: Turn| {
        let (back, aside) = (Turn { up: !turn.up, ..turn }, Turn { wheel: (turn.wheel + 1) % 4, up: true });
        corridor(&[back, back, aside, aside, turn, turn])
    };
    Lock::default().turns().map(hook).chain(straight_corridors(8)).collect()
}

/// 28 forks in a row, each of which joins again: 85 codes, but 268 million shortest paths.
pub fn forks() -> Puzzle {
    let (lock, mut codes) = (Lock::default(), vec![code(0)]);
    for (wheel, up, forks) in [(0, true, 8), (2, true, 8), (0, false, 8), (2, false, 4)] {
        for _ in 0..forks {
            let (from, [one, other]) = (codes[codes.len() - 1], [wheel, wheel + 1].map(|wheel| Turn { wheel, up }));
            codes.extend([lock.turn(from, one), lock.turn(from, other), lock.turn(lock.turn(from, one), other)]);
        }
    }
    enclosed(&codes)
}

/// Mazes in which a dead end looks as good as the right way, and comes to one of its codes first. An A* that
/// marks on joining fails in one of the two, unless it takes equals in the order in which they joined.
fn decoys() -> Vec<Puzzle> {
    const MAZES: [&[usize]; 2] = [
        &[0, 10, 9000, 9010, 9001, 9101, 9011, 101, 111],
        &[0, 1000, 1001, 1101, 101, 1111, 111, 1110, 110, 1119, 1129, 129],
    ];
    // A heap's own order among equals depends on the order of the neighbours, so each is turned round and mirrored.
    let turned = |maze: &[usize], way: usize| {
        let digit = |from: Code, wheel: usize| from.digit((wheel + way) % 4) * if way < 4 { 1 } else { 9 } % 10;
        enclosed(
            &maze
                .iter()
                .map(|&from| Code::from_digits((0..4).map(|wheel| digit(code(from), wheel))))
                .collect::<Vec<_>>(),
        )
    };
    MAZES.iter().flat_map(|maze| (0..8).map(|way| turned(maze, way))).collect()
}

/// Near targets with nothing in the way.
pub fn open_puzzles() -> Vec<Puzzle> {
    [2, 8, 11, 99, 200, 1010, 1090, 8000, 9001, 990, 9900, 123, 9990, 1111, 9999].map(open).into()
}

/// Each tests one rule, and the cheap ones come first. The two checks on the start come after the ordinary
/// puzzles, so that they fail only for their own sake.
pub fn for_the_rules() -> Vec<Puzzle> {
    let one_turn = around(code(0)).map(|target| puzzle(target, []));
    let start = [open(0), sealed(0), puzzle(code(1), [code(0)]), puzzle(code(1111), [code(0), code(1234)])];
    let classic = puzzle(code(202), [201, 101, 102, 1212, 2002].map(code));
    let mut dice = SplitMix64(0);
    let scattered: Vec<Code> = (0..490).map(|_| code(1 + dice.below(9999))).collect();
    let walled = |more: &[Code]| puzzle(code(8888), around(code(8888)).chain(more.iter().copied()));
    let whole_lock = [open(5555), walled(&[]), forks(), walled(&scattered), puzzle(code(4646), [code(9999)])];
    let corridors = [straight_corridors(1), straight_corridors(3), long_corridors()].concat();
    let cheap = one_turn.chain(open_puzzles()).chain(corridors).chain([sealed(2), sealed(555)]);
    cheap.chain(decoys()).chain(start).chain([classic]).chain(whole_lock).collect()
}

/// Most have deadends crowded between the start and a near target, where a clever search goes wrong.
pub fn random(count: usize) -> Vec<Puzzle> {
    let mut dice = SplitMix64(752);
    let mut nth = |nth: usize| match nth % 25 {
        24 => {
            let (target, deadends) = (code(dice.below(10_000)), 1 + dice.below(500));
            puzzle(target, (0..deadends).map(|_| code(dice.below(10_000))))
        }
        _ => std::iter::repeat_with(|| crowded(&mut dice)).flatten().next().unwrap_or_else(|| open(1)),
    };
    (0..count).map(&mut nth).collect()
}

/// `None` unless the deadends force a short detour.
fn crowded(dice: &mut SplitMix64) -> Option<Puzzle> {
    let (lock, start) = (Lock::default(), code(0));
    let turns = 2 + dice.below(4);
    let target = (0..turns).fold(start, |code, _| lock.turn(code, Turn::nth(dice.below(8))));
    let direct = lock.distance(start, target);
    let percent = 25 + dice.below(45);
    let mut between = vec![start];
    let is_between = |code: Code| lock.distance(start, code) + lock.distance(code, target) <= direct + 4;
    for index in 0.. {
        let Some(&code) = between.get(index) else { break };
        let new: Vec<Code> = around(code).filter(|&near| is_between(near) && !between.contains(&near)).collect();
        between.extend(new);
    }
    let puzzle = puzzle(target, between.into_iter().skip(1).filter(|_| dice.below(100) < percent).take(500));
    fewest_turns(&puzzle).filter(|&turns| turns > direct && turns <= 9).map(|_| puzzle)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::search::Trace;

    #[test]
    fn every_probe_keeps_to_the_judges_limits() {
        for puzzle in [for_the_rules(), random(100)].concat() {
            assert!(why_unfit(&puzzle).is_none() && (1..=500).contains(&puzzle.deadends().count()), "{puzzle:?}");
        }
    }

    #[test]
    fn the_corridors_need_all_eighty_turns() {
        let mut needed = BTreeSet::new();
        for trace in long_corridors().iter().map(Trace::record) {
            assert!(trace.layer_sizes().all(|size| size == 1));
            for pair in trace.path().windows(2) {
                let turn = Lock::default().turn_between(pair[0], pair[1]).unwrap();
                needed.insert((turn.wheel, turn.up, pair[0].digit(turn.wheel)));
            }
        }
        assert_eq!(needed.len(), 80);
    }

    /// A* with marks made on joining. Of codes that look equally good, it takes the least by `tie`.
    fn hasty_a_star(puzzle: &Puzzle, tie: fn(u32, usize, Code) -> i64) -> Option<u32> {
        let (lock, mut marked) = (puzzle.lock(), puzzle.deadend_set().clone());
        let mut heap = BTreeSet::from([(0, 0, puzzle.start(), 0)]);
        marked.insert(puzzle.start());
        while let Some((.., code, turns)) = heap.pop_first() {
            if code == puzzle.target() {
                return Some(turns);
            }
            for near in lock.neighbours(code).collect::<Vec<_>>() {
                if !marked.contains(near) {
                    marked.insert(near);
                    heap.insert((
                        turns + 1 + lock.distance(near, puzzle.target()),
                        tie(turns, marked.len(), near),
                        near,
                        turns + 1,
                    ));
                }
            }
        }
        None
    }

    #[test]
    fn an_a_star_that_marks_on_joining_is_caught() {
        let ties: [fn(u32, usize, Code) -> i64; 4] = [
            |turns, _, _| -i64::from(turns),
            |_, nth, _| -(nth as i64),
            |_, _, code| code.number() as i64,
            |_, _, code| -(code.number() as i64),
        ];
        for tie in ties {
            assert!(decoys().iter().any(|puzzle| hasty_a_star(puzzle, tie) != fewest_turns(puzzle)));
        }
    }

    #[test]
    fn the_forks_have_no_shortcut() {
        let trace = Trace::record(&forks());
        assert_eq!((trace.turns(), trace.enqueues()), (Some(56), 85));
    }
}
