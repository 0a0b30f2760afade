//! Breadth-first search: the Rust listing of the Code view, line for line. The lines with `log` record it.

use std::collections::VecDeque;

use super::record::Outcome;
use super::recorder::Recorder;
use crate::puzzle::{Code, CodeMap, Puzzle};

/// Returns the fewest turns, and the path.
pub fn search(puzzle: &Puzzle, log: &mut Recorder) -> (Outcome, Vec<Code>) {
    let (lock, start, target, dead) = (puzzle.lock(), puzzle.start(), puzzle.target(), puzzle.deadend_set());

    if dead.contains(start) && start != target {
        return (Outcome::StuckStart, vec![]);
    }
    let mut queue = VecDeque::new();
    queue.push_back((start, 0));
    log.root(start);
    let mut parent = CodeMap::new(lock); // The marks.
    parent.insert(start, None);
    while let Some((mut code, turns)) = queue.pop_front() {
        log.dequeue_oldest();
        if code == target {
            let mut path = vec![code];
            while let Some(up) = parent.get(code).flatten() {
                code = up;
                path.push(code);
            }
            path.reverse(); // The listing inserts at the front, which a maze's path is too long for.
            return (Outcome::Opened(turns), path);
        }
        for near in lock.neighbours(code) {
            if dead.contains(near) {
                log.deadend();
                continue;
            }
            if parent.contains_key(near) {
                log.seen();
                continue;
            }
            parent.insert(near, Some(code));
            queue.push_back((near, turns + 1));
            log.enqueue(near);
        }
    }
    (Outcome::Exhausted, vec![])
}
