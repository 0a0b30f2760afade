//! What a running search writes to.

use super::record::{Dequeue, Entry, Layer, NEVER, Outcome, Tally, Verdict};
use crate::puzzle::{Code, Lock};

/// What a search keeps in its queue: the index of one entry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(u32);

/// After a `dequeue`, a search reports on each neighbour in order: `enqueue`, `visited` or `deadend`.
pub struct Recorder {
    pub(super) entries: Vec<Entry>,
    pub(super) dequeues: Vec<Dequeue>,
    pub(super) first_entry: Vec<u32>,
    pub(super) repeats: Vec<u32>,
    pub(super) layers: Vec<Layer>,
    pub(super) path: Vec<Code>,
    /// The entry that was taken last, its depth, and how many of its neighbours have been looked at.
    current: u32,
    depth: u32,
    looked_at: u32,
}

impl Recorder {
    pub fn new(lock: Lock) -> Self {
        Self {
            // Reserved memory costs nothing until it is written, and regrowing would hold it twice.
            entries: Vec::with_capacity(lock.size()),
            dequeues: Vec::with_capacity(lock.size()),
            first_entry: vec![0; lock.table_len()],
            repeats: Vec::new(),
            layers: Vec::new(),
            path: Vec::new(),
            current: 0,
            depth: 0,
            looked_at: 0,
        }
    }

    pub fn enqueues(&self) -> usize {
        self.entries.len()
    }

    pub fn dequeues(&self) -> usize {
        self.dequeues.len()
    }

    /// Adds a code that has no parent. Roots come before the first dequeue.
    pub fn root(&mut self, code: Code) -> EntryId {
        self.push_entry(code, 0, NEVER)
    }

    pub fn dequeue(&mut self, EntryId(id): EntryId) -> Entry {
        let taken = self.dequeues() as u32;
        let added = self.enqueues() as u32;
        let entry = &mut self.entries[id as usize];
        entry.taken_at = taken + 1;
        if entry.depth as usize == self.layers.len() {
            self.layers.push(Layer { dequeues: taken, size: added - taken, tally: Tally::default() });
        }
        self.dequeues.push(Dequeue { entry: id, verdicts: 0 });
        self.current = id;
        self.depth = entry.depth;
        self.looked_at = 0;
        *entry
    }

    /// For a search that takes its codes in the order in which they were added, and so keeps no `EntryId`.
    pub fn dequeue_front(&mut self) {
        self.dequeue(EntryId(self.dequeues() as u32));
    }

    pub fn enqueue(&mut self, code: Code) -> EntryId {
        self.judge(Verdict::New);
        self.push_entry(code, self.depth + 1, self.current)
    }

    /// For a search that is made from events, in which only the neighbours that are added are known.
    pub fn add(&mut self, code: Code, EntryId(parent): EntryId) -> EntryId {
        self.push_entry(code, self.entries[parent as usize].depth + 1, parent)
    }

    pub fn first_entry_of(&self, code: Code) -> Option<EntryId> {
        self.first_entry[code.number()].checked_sub(1).map(EntryId)
    }

    pub fn visited(&mut self) {
        self.judge(Verdict::Visited);
    }

    pub fn deadend(&mut self) {
        self.judge(Verdict::Deadend);
    }

    /// `entry` is the target: its parents give the path.
    pub fn found(&mut self, EntryId(id): EntryId) -> Outcome {
        let entry = self.entries[id as usize];
        self.path = self.lineage(entry).collect();
        self.path.reverse();
        Outcome::Opened(entry.depth)
    }

    /// `entry` is next to `other`, which the search from the other end has reached.
    pub fn ends_meet(&mut self, EntryId(id): EntryId, other: Code) -> Outcome {
        let entry = self.entries[id as usize];
        let other = self.entries[self.first_entry[other.number()] as usize - 1];
        self.found(EntryId(id));
        self.path.extend(self.lineage(other).collect::<Vec<_>>());
        Outcome::Opened(entry.depth + 1 + other.depth)
    }

    /// From `entry` back to its root.
    fn lineage(&self, entry: Entry) -> impl Iterator<Item = Code> + '_ {
        let parent = |entry: &Entry| self.entries.get(entry.parent as usize).copied();
        std::iter::successors(Some(entry), parent).map(|entry| entry.code)
    }

    fn push_entry(&mut self, code: Code, depth: u32, parent: u32) -> EntryId {
        let id = self.enqueues() as u32;
        self.entries.push(Entry { code, depth, parent, added_at: self.dequeues() as u32, taken_at: NEVER });
        let first = &mut self.first_entry[code.number()];
        if *first == 0 {
            *first = id + 1;
        } else {
            self.repeats.push(id);
        }
        EntryId(id)
    }

    fn judge(&mut self, verdict: Verdict) {
        if let Some(dequeue) = self.dequeues.last_mut() {
            dequeue.verdicts |= (verdict as u32) << (2 * self.looked_at);
            self.looked_at += 1;
        }
        let tally = &mut self.layers[self.depth as usize].tally;
        match verdict {
            Verdict::New => tally.new += 1,
            Verdict::Visited => tally.visited += 1,
            Verdict::Deadend => tally.deadends += 1,
        }
    }
}
