//! Breadth-first search with every decision open to a [`Mistake`].

use std::collections::VecDeque;

use super::mistake::{Mistake, Mistakes};
use super::record::Outcome;
use super::recorder::Recorder;
use crate::puzzle::{Code, CodeSet, Lock, Puzzle, Turn};

/// How many enqueues a run may make before it gives up, like LeetCode's time limit.
fn budget(lock: Lock) -> usize {
    500_000.max(2 * lock.size())
}

pub fn search(puzzle: &Puzzle, mistakes: Mistakes, log: &mut Recorder) -> Outcome {
    let makes = |mistake: Mistake| mistakes.has(mistake);
    let lock = puzzle.lock();
    let start = puzzle.start();
    let target = puzzle.target();
    let is_deadend = |neighbour: Code| !makes(Mistake::IgnoreDeadends) && puzzle.is_deadend(neighbour);
    let marks_when_adding = !makes(Mistake::MarkLate) && !makes(Mistake::NoMarks);
    let budget = budget(lock);

    if !makes(Mistake::SkipStartCheck) && puzzle.is_stuck() {
        return Outcome::StuckStart;
    }
    let mut queue = VecDeque::from([log.root(start)]);
    let mut visited = CodeSet::of(lock, marks_when_adding.then_some(start));
    while let Some(entry) = if makes(Mistake::Stack) { queue.pop_back() } else { queue.pop_front() } {
        let taken_before = log.dequeues() as u32;
        let code = log.dequeue(entry).code;
        if makes(Mistake::MarkLate) {
            visited.insert(code);
        }
        if code == target {
            let right = log.found(entry);
            return if makes(Mistake::CountDequeues) { Outcome::Opened(taken_before) } else { right };
        }
        for neighbour in lock.turns().map(|turn| turned(lock, code, turn, mistakes)) {
            if is_deadend(neighbour) {
                log.deadend();
            } else if visited.contains(neighbour) {
                log.visited();
            } else if log.enqueues() == budget {
                return Outcome::GaveUp;
            } else {
                visited.set(neighbour, marks_when_adding);
                queue.push_back(log.enqueue(neighbour));
            }
        }
    }
    Outcome::Exhausted
}

/// Where a search that makes `mistakes` believes that `turn` leads.
pub fn turned(lock: Lock, code: Code, turn: Turn, mistakes: Mistakes) -> Code {
    let right = lock.turn(code, turn);
    let wraps = || lock.wraps(code, turn);
    if mistakes.has(Mistake::NoWrap) && wraps() {
        code
    } else if mistakes.has(Mistake::Carry) && wraps() && turn.wheel > 0 {
        turned(lock, right, Turn { wheel: turn.wheel - 1, ..turn }, mistakes)
    } else {
        right
    }
}
