//! Someone else's search, recorded from what its queue was seen to do. It has its own neighbours and order.

use std::collections::{HashMap, VecDeque};

use super::record::Outcome;
use super::recorder::{EntryId, Recorder};
use crate::puzzle::{Code, Puzzle};

#[derive(Clone, Copy, Debug)]
pub enum QueueEvent {
    Joins(Code),
    Leaves(Code),
}

/// The start has joined before the first event. Of several copies of a code, the oldest is taken to leave.
pub fn search(puzzle: &Puzzle, events: &[QueueEvent], outcome: Outcome, log: &mut Recorder) -> Outcome {
    let mut waiting: HashMap<Code, VecDeque<EntryId>> = HashMap::new();
    let root = log.root(puzzle.start());
    let mut target = (puzzle.start() == puzzle.target()).then_some(root);
    waiting.insert(puzzle.start(), [root].into());
    for &event in events {
        match event {
            QueueEvent::Joins(code) => {
                let entry = log.add(code);
                target = target.or((code == puzzle.target()).then_some(entry));
                waiting.entry(code).or_default().push_back(entry);
            }
            QueueEvent::Leaves(code) => {
                _ = waiting.get_mut(&code).and_then(VecDeque::pop_front).map(|it| log.dequeue(it))
            }
        }
    }
    if let (Outcome::Opened(_), Some(target)) = (outcome, target) {
        log.found(target);
    }
    outcome
}
