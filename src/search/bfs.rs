//! Breadth-first search: the listing of the Code view, line for line.

use std::collections::VecDeque;

use super::record::Outcome;
use super::recorder::Recorder;
use crate::puzzle::{CodeSet, Puzzle};

/// The recorder keeps each code's parent and turns, and walks the parents back in `found`.
pub fn search(puzzle: &Puzzle, log: &mut Recorder) -> Outcome {
    let (lock, start, target) = (puzzle.lock(), puzzle.start(), puzzle.target());
    let dead = puzzle.deadend_set();

    if dead.contains(start) && start != target {
        return Outcome::StuckStart;
    }
    let mut queue = VecDeque::from([log.root(start)]);
    let mut marked = CodeSet::of(lock, [start]);
    while let Some(entry) = queue.pop_front() {
        let code = log.dequeue(entry).code;
        if code == target {
            return log.found(entry);
        }
        for near in lock.neighbours(code) {
            if dead.contains(near) {
                log.deadend();
            } else if marked.contains(near) {
                log.seen();
            } else {
                marked.insert(near);
                queue.push_back(log.enqueue(near));
            }
        }
    }
    Outcome::Exhausted
}
