//! Breadth-first search with every decision open to a [`Mistake`].

use std::collections::VecDeque;

use super::mistake::{Mistake, Mistakes};
use super::record::Outcome;
use super::recorder::Recorder;
use crate::puzzle::{Code, CodeSet, Lock, Puzzle, Turn};

/// How many enqueues a run may make before it gives up, like a judge's time limit.
fn budget(lock: Lock) -> usize {
    500_000.max(2 * lock.size())
}

pub fn search(puzzle: &Puzzle, mistakes: Mistakes, log: &mut Recorder) -> Outcome {
    let makes = |mistake: Mistake| mistakes.has(mistake);
    let lock = puzzle.lock();
    let start = puzzle.start();
    let target = puzzle.target();
    let is_dead = |near: Code| !makes(Mistake::IgnoreDeadends) && puzzle.is_deadend(near);
    let marks_on_joining = !makes(Mistake::MarkLate) && !makes(Mistake::NoMarks);
    let budget = budget(lock);

    if !makes(Mistake::SkipStartCheck) && puzzle.is_stuck() {
        return Outcome::StuckStart;
    }
    let mut queue = VecDeque::from([log.root(start)]);
    let mut marked = CodeSet::of(lock, marks_on_joining.then_some(start));
    while let Some(entry) = if makes(Mistake::Stack) { queue.pop_back() } else { queue.pop_front() } {
        let taken_before = log.dequeues() as u32;
        let code = log.dequeue(entry).code;
        if makes(Mistake::MarkLate) {
            marked.insert(code);
        }
        if code == target {
            let right = log.found(entry);
            return if makes(Mistake::CountDequeues) { Outcome::Opened(taken_before) } else { right };
        }
        for near in lock.turns().map(|turn| turned(lock, code, turn, mistakes)) {
            if is_dead(near) {
                log.deadend();
            } else if marked.contains(near) {
                log.seen();
            } else if log.enqueues() == budget {
                return Outcome::GaveUp;
            } else {
                marked.set(near, marks_on_joining);
                queue.push_back(log.enqueue(near));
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
