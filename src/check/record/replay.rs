//! A queue's log as a tree: which code found which, and at what distance.
//!
//! This is the only place that works out a learner's parents. The rules read it, and the views get it as a trace.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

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
    /// For a search from the target, the two ends have changed places.
    pub puzzle: Puzzle,
    is_backwards: bool,
    /// In the order in which they were added.
    pub entries: Vec<QueueEntry>,
    /// These three are as in its [`QueueLog`].
    pub has_stalled: bool,
    pub is_partial: bool,
    pub has_numbers: bool,
    /// Every item that was taken was the newest one in the queue.
    pub is_a_stack: bool,
    /// The entry that was taken last, and those that have not been taken.
    current: usize,
    queue: BTreeSet<usize>,
    /// Some code was added later than its parent's turn.
    has_late_additions: bool,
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
            puzzle: if log.is_backwards {
                puzzle.with_start(puzzle.target()).with_target(puzzle.start())
            } else {
                puzzle.clone()
            },
            is_backwards: log.is_backwards,
            entries: Vec::new(),
            has_stalled: log.has_stalled,
            is_partial: log.is_partial,
            has_numbers: log.has_numbers,
            is_a_stack: true,
            current: 0,
            queue: BTreeSet::new(),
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
        (replay.entries[0].code == Some(replay.puzzle.start())).then_some(replay)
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
        self.queue.insert(self.entries.len());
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

    /// Of several copies of an item, a queue gives its front, a stack its back, and a heap the closest.
    fn take(&mut self, item: &str, when: When) -> Option<()> {
        let newest = *self.queue.last()?;
        let front = *self.queue.first()?;
        let ends = if self.is_a_stack { [newest, front] } else { [front, newest] };
        let waiting = self.by_item.get(item)?.iter().copied().filter(|index| self.queue.contains(index));
        let at_an_end = ends.into_iter().find(|&index| self.entries[index].item == item);
        self.current = at_an_end.or_else(|| waiting.min_by_key(|&index| self.entries[index].distance))?;
        self.is_a_stack &= self.entries[newest].item == item;
        self.queue.remove(&self.current);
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
    /// that would not show what each code found, and for a search from the target, which the views cannot draw.
    pub fn events(&self) -> &[(QueueEvent, When)] {
        if self.adds_whole_layers() || self.is_backwards { &[] } else { &self.events }
    }

    pub fn first_non_code(&self) -> Option<&str> {
        self.first_non_code.as_deref()
    }

    pub fn last_taken(&self) -> &QueueEntry {
        &self.entries[self.current]
    }

    pub fn entries_of(&self, code: Code) -> impl Iterator<Item = &QueueEntry> {
        self.by_item.get(code.to_string().as_str()).into_iter().flatten().map(|&index| &self.entries[index])
    }

    /// The entry of a code that was taken first, or else its closest one.
    pub fn entry_of(&self, code: Code) -> Option<&QueueEntry> {
        let taken = self.first_taken.get(&code).map(|&index| &self.entries[index]);
        taken.or_else(|| self.entries_of(code).min_by_key(|entry| entry.distance))
    }

    /// The executions from when an entry was taken until the next one was. It is empty if it never was.
    pub fn exploration_of(&self, entry: &QueueEntry) -> Range<usize> {
        let Some(taken) = entry.taken else { return 0..0 };
        taken.executed..self.next_take_after(taken).map_or(usize::MAX, |next| next.executed)
    }

    pub fn parent(&self, entry: &QueueEntry) -> Option<&QueueEntry> {
        Some(&self.entries[entry.parent?])
    }

    /// What was added while an entry was being explored. That is not known if whole layers were added at once.
    pub fn added_after(&self, entry: &QueueEntry) -> Option<Vec<&QueueEntry>> {
        let taken = entry.taken.filter(|_| !self.adds_whole_layers())?;
        let next = self.next_take_after(taken);
        let is_its_own = |other: &&QueueEntry| other.added > taken && next.is_none_or(|next| other.added < next);
        Some(self.entries.iter().filter(is_its_own).collect())
    }

    fn next_take_after(&self, when: When) -> Option<When> {
        self.entries.iter().filter_map(|other| other.taken).filter(|&other| other > when).min()
    }

    fn adds_whole_layers(&self) -> bool {
        self.has_late_additions && !self.entries.iter().any(|entry| entry.is_jump)
    }

    /// The entries from the start to this one.
    pub fn path_to<'a>(&'a self, entry: &'a QueueEntry) -> Vec<&'a QueueEntry> {
        let mut path: Vec<&QueueEntry> = std::iter::successors(Some(entry), |entry| self.parent(entry)).collect();
        path.reverse();
        path
    }

    /// The codes that were never taken. Deadends do not count, since a search may add them and then drop them.
    pub fn waiting(&self) -> impl Iterator<Item = &QueueEntry> {
        let is_waiting = |code: Code| !self.puzzle.is_deadend(code) && !self.first_taken.contains_key(&code);
        self.entries.iter().filter(move |entry| entry.code.is_some_and(is_waiting))
    }
}

impl QueueEntry {
    pub fn is_waiting_at(&self, when: Option<When>) -> bool {
        when.is_some_and(|when| self.added < when && self.taken.is_none_or(|taken| taken > when))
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
