//! A search that is known only by what it did with its queue. It has its own neighbours, order and steps.

use super::moment::Moment;
use super::record::Outcome;
use super::recorder::{EntryId, Recorder};
use crate::puzzle::{Code, Puzzle};

/// The first is always `AddStart`. Entries are numbered from 0, in the order in which they were added.
#[derive(Clone, Copy, Debug)]
pub enum QueueEvent {
    AddStart,
    Add { code: Code, parent: usize },
    Take { entry: usize },
}

#[derive(Clone, Default)]
pub struct Steps {
    /// `None` is a step that did not use the queue.
    events: Vec<Option<QueueEvent>>,
    /// For each dequeue, the index of its first step. Dequeue 0 is what happens before the loop.
    first_steps: Vec<usize>,
}

impl Steps {
    pub(super) fn new(events: Vec<Option<QueueEvent>>) -> Self {
        let takes = (0..events.len()).filter(|&index| matches!(events[index], Some(QueueEvent::Take { .. })));
        Self { first_steps: [0].into_iter().chain(takes).collect(), events }
    }

    pub(super) fn record(&self, puzzle: &Puzzle, outcome: Outcome, log: &mut Recorder) -> Outcome {
        let mut entries: Vec<EntryId> = Vec::new();
        for &event in self.events.iter().flatten() {
            match event {
                QueueEvent::AddStart => entries.push(log.root(puzzle.start())),
                QueueEvent::Add { code, parent } => entries.push(log.add(code, entries[parent])),
                QueueEvent::Take { entry } => _ = log.dequeue(entries[entry]),
            }
        }
        if let (Outcome::Opened(_), Some(target)) = (outcome, log.first_entry_of(puzzle.target())) {
            log.found(target);
        }
        outcome
    }

    pub(super) fn of_dequeue(&self, dequeue: usize) -> &[Option<QueueEvent>] {
        &self.events[self.first_of(dequeue)..self.first_of(dequeue + 1)]
    }

    fn first_of(&self, dequeue: usize) -> usize {
        self.first_steps.get(dequeue).copied().unwrap_or(self.events.len())
    }

    /// The index of the step that has just been made at `moment`.
    pub fn index_at(&self, moment: Moment) -> Option<usize> {
        let Moment::Searching { dequeue, line } = moment else { return self.events.len().checked_sub(1) };
        let last = self.of_dequeue(dequeue).len().checked_sub(1)?;
        Some(self.first_of(dequeue) + line.min(last))
    }

    /// The moment just after the step with this index.
    pub fn moment_of(&self, index: usize) -> Moment {
        let dequeue = self.first_steps.partition_point(|&first| first <= index) - 1;
        Moment::Searching { dequeue, line: index - self.first_steps[dequeue] }
    }

    /// The moment just after the queue's event with this number, counted from 0.
    pub fn moment_of_event(&self, number: usize) -> Option<Moment> {
        let mut events = (0..self.events.len()).filter(|&index| self.events[index].is_some());
        Some(self.moment_of(events.nth(number)?))
    }
}
