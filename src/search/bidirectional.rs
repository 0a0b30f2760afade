//! Breadth-first search from both ends: a whole layer at a time, the smaller side first.
//!
//! Because layers are whole, a code of the other side that a turn reaches is in that side's last
//! layer. So the first meeting is a shortest path.

use super::record::Outcome;
use super::recorder::{EntryId, Recorder};
use crate::puzzle::{CodeSet, Puzzle};

struct HalfSearch {
    layer: Vec<EntryId>,
    visited: CodeSet,
}

pub fn search(puzzle: &Puzzle, log: &mut Recorder) -> Outcome {
    let lock = puzzle.lock();
    let start = puzzle.start();
    let target = puzzle.target();
    if puzzle.is_stuck() {
        return Outcome::StuckStart;
    }
    if start == target {
        let entry = log.root(start);
        log.dequeue(entry);
        return log.found(entry);
    }
    if puzzle.is_deadend(target) {
        return Outcome::Exhausted;
    }
    let [mut forward, mut backward] =
        [start, target].map(|end| HalfSearch { layer: vec![log.root(end)], visited: CodeSet::of(lock, [end]) });
    while !forward.layer.is_empty() && !backward.layer.is_empty() {
        let (side, other) = if forward.layer.len() <= backward.layer.len() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        for entry in std::mem::take(&mut side.layer) {
            for neighbour in lock.neighbours(log.dequeue(entry).code) {
                if puzzle.is_deadend(neighbour) {
                    log.deadend();
                } else if other.visited.contains(neighbour) {
                    log.visited();
                    return log.ends_meet(entry, neighbour);
                } else if side.visited.contains(neighbour) {
                    log.visited();
                } else {
                    side.visited.insert(neighbour);
                    side.layer.push(log.enqueue(neighbour));
                }
            }
        }
    }
    Outcome::Exhausted
}
