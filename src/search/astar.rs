//! A*: take next the code with the least turns so far plus turns still needed on an empty lock.
//!
//! A code is not final when it is added, since a shorter path to it may turn up. It is then added
//! again, and its older entry is skipped when it is taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::record::Outcome;
use super::recorder::Recorder;
use crate::puzzle::{Code, Puzzle};

pub fn search(puzzle: &Puzzle, log: &mut Recorder) -> Outcome {
    let lock = puzzle.lock();
    let start = puzzle.start();
    let target = puzzle.target();
    if puzzle.is_stuck() {
        return Outcome::StuckStart;
    }
    // Among equal estimates, the code nearer the target goes first.
    let priority = |code: Code, turns: u32| {
        let ahead = lock.distance(code, target);
        (turns + ahead, ahead)
    };
    let mut fewest = vec![u32::MAX; lock.table_len()];
    fewest[start.number()] = 0;
    let mut heap = BinaryHeap::from([Reverse((priority(start, 0), log.root(start)))]);
    while let Some(Reverse((_, entry))) = heap.pop() {
        let taken = log.dequeue(entry);
        if taken.code == target {
            return log.found(entry);
        }
        if taken.depth > fewest[taken.code.number()] {
            continue;
        }
        let turns = taken.depth + 1;
        for neighbour in lock.neighbours(taken.code) {
            if puzzle.is_deadend(neighbour) {
                log.deadend();
            } else if fewest[neighbour.number()] <= turns {
                log.visited();
            } else {
                fewest[neighbour.number()] = turns;
                heap.push(Reverse((priority(neighbour, turns), log.enqueue(neighbour))));
            }
        }
    }
    Outcome::Exhausted
}
