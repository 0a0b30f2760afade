//! Breadth-first search: the Rust listing of the Program view, line for line. The lines with `log` record it.

use std::collections::VecDeque;

use super::record::Outcome;
use super::recorder::Recorder;
use crate::puzzle::{Code, CodeMap, CodeSet, Puzzle};

/// Returns the fewest turns, and the path.
pub fn search(puzzle: &Puzzle, log: &mut Recorder) -> (Outcome, Vec<Code>) {
    let lock = puzzle.lock();
    let start = puzzle.start();
    let target = puzzle.target();
    let deadends = puzzle.deadend_set();

    if deadends.contains(start) && start != target {
        return (Outcome::StuckStart, vec![]);
    }
    let mut queue = VecDeque::new();
    queue.push_back((start, 0));
    log.root(start);
    let mut visited = CodeSet::of(lock, [start]);
    let mut parent = CodeMap::new(lock);
    parent.insert(start, None);
    while let Some((mut code, distance)) = queue.pop_front() {
        log.dequeue_front();
        if code == target {
            let mut path = vec![code];
            while let Some(back) = parent.get(code).flatten() {
                code = back;
                path.push(code);
            }
            // The listing inserts each code at the front, which is too slow for the long path of a maze.
            path.reverse();
            return (Outcome::Opened(distance), path);
        }
        for neighbour in lock.neighbours(code) {
            if deadends.contains(neighbour) {
                log.deadend();
                continue;
            }
            if visited.contains(neighbour) {
                log.visited();
                continue;
            }
            visited.insert(neighbour);
            parent.insert(neighbour, Some(code));
            queue.push_back((neighbour, distance + 1));
            log.enqueue(neighbour);
        }
    }
    (Outcome::Exhausted, vec![])
}
