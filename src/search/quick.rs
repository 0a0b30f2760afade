//! The answer alone, with no trace.
//!
//! Most puzzles fall to a short walk that only moves closer. The rest are searched from both ends,
//! a whole layer at a time. A layer is a bit set with one word a block, so shifts and masks turn the
//! last two wheels of a hundred codes at once, and the other wheels move a word to another block.

use crate::puzzle::{BLOCK, Code, Lock, Puzzle, Turn};

/// The fewest turns that open the lock, or `None` if it cannot be opened.
///
/// It gives the same answer as [`Trace::turns`](crate::Trace::turns), far sooner.
pub fn fewest_turns(puzzle: &Puzzle) -> Option<u32> {
    let start = puzzle.start();
    let target = puzzle.target();
    if start == target {
        return Some(0);
    }
    if puzzle.is_deadend(start) || puzzle.is_deadend(target) {
        return None;
    }
    let distance = puzzle.lock().distance(start, target);
    let mut patience = 2 * distance;
    if walks_straight(puzzle, start, &mut patience) { Some(distance) } else { meet_in_the_middle(puzzle) }
}

/// Whether it finds, in `patience` steps, a path on which every turn moves closer.
fn walks_straight(puzzle: &Puzzle, code: Code, patience: &mut u32) -> bool {
    let lock = puzzle.lock();
    let target = puzzle.target();
    code == target
        || (0..lock.wheels()).any(|wheel| {
            let from = code.digit(wheel);
            let to = target.digit(wheel);
            if from == to || *patience == 0 {
                return false;
            }
            let up = (from < to) == (2 * from.abs_diff(to) <= lock.slots());
            let near = lock.turn(code, Turn { wheel, up });
            !puzzle.is_deadend(near) && {
                *patience -= 1;
                walks_straight(puzzle, near, patience)
            }
        })
}

/// The codes of one block: any code in it, and a bit for each member.
type Cells = (Code, u128);

fn meet_in_the_middle(puzzle: &Puzzle) -> Option<u32> {
    let lock = puzzle.lock();
    let wheels = [InnerWheel::new(lock, 1, 10), InnerWheel::new(lock, 10, 1)];
    let inner = &wheels[..lock.wheels().min(2)];
    let outer = 2 * lock.wheels().saturating_sub(2);
    let mut closed = puzzle.deadend_set().blocks().to_vec();
    let mut reached = vec![0_u128; closed.len()];
    let [mut near, mut far]: [Vec<Cells>; 2] = [puzzle.start(), puzzle.target()].map(|end| {
        let (block, cell) = end.block_and_cell();
        closed[block] |= 1 << cell;
        vec![(end, 1 << cell)]
    });
    let mut touched: Vec<Code> = Vec::with_capacity(BLOCK);
    for turns in 1.. {
        if near.len() > far.len() {
            std::mem::swap(&mut near, &mut far);
        }
        let mut reach = |code: Code, cells: u128| {
            let block = &mut reached[code.block_and_cell().0];
            if *block == 0 {
                touched.push(code);
            }
            *block |= cells;
        };
        for (code, cells) in near.drain(..) {
            reach(code, inner.iter().fold(0, |turned, wheel| turned | wheel.both_ways(cells)));
            lock.neighbours(code).take(outer).for_each(|other| reach(other, cells));
        }
        if far.iter().any(|&(code, cells)| reached[code.block_and_cell().0] & cells != 0) {
            return Some(turns);
        }
        for code in touched.drain(..) {
            let block = code.block_and_cell().0;
            let new = std::mem::take(&mut reached[block]) & !closed[block];
            if new != 0 {
                closed[block] |= new;
                near.push((code, new));
            }
        }
        if near.is_empty() {
            break;
        }
    }
    None
}

/// One of the last two wheels, which move a code within its block.
struct InnerWheel {
    /// How many bits one turn moves a code, and how many the wrap from the last slot to 0 does.
    step: u32,
    wrap: u32,
    /// The cells in which this wheel shows 0, and those in which it shows its last slot.
    first: u128,
    last: u128,
}

impl InnerWheel {
    fn new(lock: Lock, step: u32, other_step: u32) -> Self {
        let wrap = step * u32::from(lock.slots() - 1);
        let first = (0..10).fold(0, |cells, digit| cells | 1 << (digit * other_step));
        Self { step, wrap, first, last: first << wrap }
    }

    fn both_ways(&self, cells: u128) -> u128 {
        let up = (cells & !self.last) << self.step | (cells & self.last) >> self.wrap;
        let down = (cells & !self.first) >> self.step | (cells & self.first) << self.wrap;
        up | down
    }
}
