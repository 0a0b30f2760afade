//! A queue's log as a tree: which code found which, and at what distance.
//!
//! This is the only place that works out a learner's parents. The rules read it, and the views get it as a trace.

use std::collections::HashMap;

use crate::check::record::{Operation, OperationKind, QueueLog};
use crate::puzzle::{Code, Puzzle};
use crate::search::QueueEvent;

/// A step of the replay, and its line in the learner's file. The start is added at step 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    pub step: usize,
    pub line: u32,
    /// How many executions had been recorded before it.
    pub executed: usize,
}

/// One item that was added to the queue. A code that is added twice has two entries.
#[derive(Clone, Debug)]
pub struct QueueEntry {
    pub item: String,
    /// `None` if the item is not a code of this lock.
    pub code: Option<Code>,
    /// An index into the entries.
    pub parent: Option<usize>,
    pub distance: u32,
    /// It is not one turn from any code that had been taken from the queue.
    pub is_jump: bool,
    pub has_children: bool,
    pub added: When,
    pub taken: Option<When>,
}

#[derive(Clone, Debug)]
pub struct Replay {
    puzzle: Puzzle,
    /// In the order in which they were added.
    pub entries: Vec<QueueEntry>,
    /// These three are as in its [`QueueLog`].
    pub has_stalled: bool,
    pub is_partial: bool,
    pub has_numbers: bool,
    /// The entry that was taken last.
    current: usize,
    /// Some code was added later than its parent's turn.
    pub has_late_additions: bool,
    by_item: HashMap<String, Vec<usize>>,
    first_taken: HashMap<Code, usize>,
    /// The events before the first item that is not a code, since a trace can hold only codes.
    events: Vec<(QueueEvent, When)>,
    first_non_code: Option<String>,
}

impl Replay {
    /// `None` if something was taken that was never seen to be added, since part of the run was then missed.
    pub fn new(puzzle: &Puzzle, log: &QueueLog) -> Option<Self> {
        // A queue may be created with the start in it, so the start is known from the first item that is taken.
        let first_take = log.operations.iter().position(|operation| operation.kind == OperationKind::Take)?;
        let mut replay = Self {
            puzzle: puzzle.clone(),
            entries: Vec::new(),
            has_stalled: log.has_stalled,
            is_partial: log.is_partial,
            has_numbers: log.has_numbers,
            current: 0,
            has_late_additions: false,
            by_item: HashMap::new(),
            first_taken: HashMap::new(),
            events: Vec::new(),
            first_non_code: None,
        };
        let Operation { line, executed, .. } = log.operations[0];
        replay.add(&log.operations[first_take].item, When { step: 0, line, executed });
        for (step, operation) in (1..).zip(&log.operations[first_take..]) {
            let when = When { step, line: operation.line, executed: operation.executed };
            match operation.kind {
                OperationKind::Add => replay.add(&operation.item, when),
                OperationKind::Take => replay.take(&operation.item, when)?,
            }
        }
        (replay.entries[0].code == Some(puzzle.start())).then_some(replay)
    }

    fn add(&mut self, item: &str, added: When) {
        let code = item.parse().ok().filter(|&code| self.puzzle.lock().fits(code));
        let current = (!self.entries.is_empty()).then_some(self.current);
        let neighbour = code.and_then(|code| self.taken_neighbour_of(code));
        let parent = neighbour.or(current);
        // A wheel that stays where it is has lost a turn. It has not jumped.
        let is_same_code = current.is_some_and(|current| self.entries[current].item == item);
        self.has_late_additions |= parent != current && !is_same_code;
        if let Some(parent) = parent {
            self.entries[parent].has_children = true;
        }
        match (code, parent) {
            (Some(code), Some(parent)) => self.note(QueueEvent::Add { code, parent }, added),
            (Some(_), None) => self.note(QueueEvent::AddStart, added),
            (None, _) => _ = self.first_non_code.get_or_insert(item.into()),
        }
        self.by_item.entry(item.into()).or_default().push(self.entries.len());
        self.entries.push(QueueEntry {
            item: item.into(),
            code,
            parent,
            distance: parent.map_or(0, |parent| self.entries[parent].distance + 1),
            is_jump: current.is_some() && neighbour.is_none() && !is_same_code,
            has_children: false,
            added,
            taken: None,
        });
    }

    /// That is usually the code that was taken last. But a whole layer may be added long after its parents were taken,
    /// which shows when a parent that added nothing in its own turn gets its first child.
    fn taken_neighbour_of(&self, code: Code) -> Option<usize> {
        let lock = self.puzzle.lock();
        match self.entries.get(self.current)?.code {
            Some(current) if lock.turn_between(current, code).is_some() => Some(self.current),
            _ => {
                let earlier = lock.neighbours(code).filter_map(|neighbour| self.first_taken.get(&neighbour).copied());
                earlier.filter(|&parent| self.has_late_additions || !self.entries[parent].has_children).min()
            }
        }
    }

    /// Of several copies of an item, this takes the one that was added first.
    fn take(&mut self, item: &str, when: When) -> Option<()> {
        let copies = self.by_item.get(item)?;
        self.current = *copies.get(copies.partition_point(|&index| self.entries[index].taken.is_some()))?;
        let entry = &mut self.entries[self.current];
        entry.taken = Some(when);
        if let Some(code) = entry.code {
            self.first_taken.entry(code).or_insert(self.current);
        }
        self.note(QueueEvent::Take { entry: self.current }, when);
        Some(())
    }

    fn note(&mut self, event: QueueEvent, when: When) {
        if self.first_non_code.is_none() {
            self.events.push((event, when));
        }
    }

    /// The run up to [`Self::first_non_code`]. It is empty if whole layers were added at once, since stepping through
    /// that would not show what each code found.
    pub fn events(&self) -> &[(QueueEvent, When)] {
        let adds_whole_layers = self.has_late_additions && !self.entries.iter().any(|entry| entry.is_jump);
        if adds_whole_layers { &[] } else { &self.events }
    }

    /// The entry at which the search reached the target. A search may return as soon as it makes the target, which is
    /// then never added, so this may be the target's parent.
    pub fn end_of_path(&self) -> Option<&QueueEntry> {
        let target = self.puzzle.target();
        let last = self.last_taken();
        let is_beside_target = last.code.is_some_and(|code| self.puzzle.lock().turn_between(code, target).is_some());
        self.first_entry_of(target).or(is_beside_target.then_some(last))
    }

    pub fn distance_to_target(&self) -> Option<u32> {
        self.end_of_path().map(|end| end.distance + u32::from(end.code != Some(self.puzzle.target())))
    }

    pub fn first_non_code(&self) -> Option<&str> {
        self.first_non_code.as_deref()
    }

    pub fn last_taken(&self) -> &QueueEntry {
        &self.entries[self.current]
    }

    pub fn first_entry_of(&self, code: Code) -> Option<&QueueEntry> {
        Some(&self.entries[*self.by_item.get(code.to_string().as_str())?.first()?])
    }

    pub fn parent(&self, entry: &QueueEntry) -> Option<&QueueEntry> {
        Some(&self.entries[entry.parent?])
    }

    /// `entry`, and then its parents back to the start.
    pub fn path_back<'a>(&'a self, entry: &'a QueueEntry) -> impl Iterator<Item = &'a QueueEntry> {
        std::iter::successors(Some(entry), |entry| self.parent(entry))
    }

    /// The codes that were never taken. Deadends do not count, since a search may add them and then drop them.
    pub fn waiting(&self) -> impl Iterator<Item = &QueueEntry> {
        let is_waiting = |code: Code| !self.puzzle.is_deadend(code) && !self.first_taken.contains_key(&code);
        self.entries.iter().filter(move |entry| entry.code.is_some_and(is_waiting))
    }
}

impl QueueEntry {
    pub fn is_waiting_at(&self, when: When) -> bool {
        self.added < when && self.taken.is_none_or(|taken| taken > when)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::check::record::Steps;
    use crate::check::testing::log_of;
    use crate::search::{Algorithm, Moment, Snapshot, Trace};
    use crate::testing::{any_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_watched_search_has_the_queue_of_the_search_that_was_watched(puzzle in any_puzzle(200), is_dfs: bool) {
            let trace = Trace::of(&puzzle, if is_dfs { Algorithm::Dfs } else { Algorithm::Bfs });
            prop_assume!(trace.dequeues() > 0);
            let replay = Replay::new(&puzzle, &log_of(&trace)).unwrap();
            let watched = Steps::new(&puzzle, Some(&replay), None, trace.outcome(), None).trace;
            prop_assert_eq!(watched.path(), trace.path());
            for moment in (0..=trace.dequeues()).map(Moment::after) {
                prop_assert!(Snapshot::new(&watched, moment).queue().eq(Snapshot::new(&trace, moment).queue()));
            }
        }

        #[test]
        fn the_trace_has_the_parents_that_the_rules_see(puzzle in any_puzzle(200)) {
            let carry = Trace::of(&puzzle, Algorithm::named("carry").unwrap());
            let Some(replay) = Replay::new(&puzzle, &log_of(&carry)) else { return Ok(()) };
            let trace = Steps::new(&puzzle, Some(&replay), None, carry.outcome(), None).trace;
            for (&shown, entry) in trace.entries().iter().zip(&replay.entries) {
                let parent = replay.parent(entry).and_then(|parent| parent.code);
                prop_assert_eq!((trace.parent(shown).map(|parent| parent.code), shown.depth), (parent, entry.distance));
            }
        }
    }
}
