//! What a running search writes to.

use std::sync::OnceLock;

use super::trace::{Dequeue, Entry, Layer, NEVER};
use super::{Algorithm, Outcome, Tally, Trace, Verdict};
use crate::puzzle::{Code, Puzzle};

/// What a search keeps in its queue: a ticket for one enqueue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(u32);

/// After a `dequeue`, a search reports on each neighbour in order: `enqueue`, `seen` or `deadend`.
pub struct Recorder {
    trace: Trace,
    depth: u32,
    looked_at: u32,
}

impl Recorder {
    pub fn record(puzzle: &Puzzle, algorithm: Algorithm, search: impl FnOnce(&mut Self) -> Outcome) -> Trace {
        // Reserved memory costs nothing until it is written, and regrowing would hold it twice.
        let room = puzzle.lock().size();
        let trace = Trace {
            puzzle: puzzle.clone(),
            algorithm,
            entries: Vec::with_capacity(room),
            dequeues: Vec::with_capacity(room),
            first_entry: vec![0; puzzle.lock().table_len()],
            layers: Vec::new(),
            peaks: Vec::new(),
            outcome: Outcome::Exhausted,
            path: Vec::new(),
            path_counts: OnceLock::new(),
        };
        let mut log = Self { trace, depth: 0, looked_at: 0 };
        log.trace.outcome = search(&mut log);
        log.trace.mark_peaks();
        log.trace
    }

    pub fn enqueues(&self) -> usize {
        self.trace.entries.len()
    }

    pub fn dequeues(&self) -> usize {
        self.trace.dequeues.len()
    }

    /// A code joins the queue with no parent. Roots come before the first dequeue.
    pub fn root(&mut self, code: Code) -> EntryId {
        self.join(code, 0)
    }

    pub fn dequeue(&mut self, EntryId(id): EntryId) -> Entry {
        let (taken, joined) = (self.dequeues() as u32, self.enqueues() as u32);
        let entry = &mut self.trace.entries[id as usize];
        entry.left = taken + 1;
        if entry.depth as usize == self.trace.layers.len() {
            self.trace.layers.push(Layer { dequeues: taken, size: joined - taken, tally: Tally::default() });
        }
        self.trace.dequeues.push(Dequeue { entry: id, verdicts: 0 });
        (self.depth, self.looked_at) = (entry.depth, 0);
        *entry
    }

    pub fn enqueue(&mut self, code: Code) -> EntryId {
        self.judge(Verdict::New);
        self.join(code, self.depth + 1)
    }

    pub fn seen(&mut self) {
        self.judge(Verdict::Seen);
    }

    pub fn deadend(&mut self) {
        self.judge(Verdict::Deadend);
    }

    /// `entry` is the target: its parents give the path.
    pub fn found(&mut self, EntryId(id): EntryId) -> Outcome {
        let entry = self.trace.entries[id as usize];
        self.trace.path = self.trace.path_to(entry);
        Outcome::Opened(entry.depth)
    }

    /// `entry` is next to `other`, which the search from the other end has reached.
    pub fn met(&mut self, entry: EntryId, other: Code) -> Outcome {
        self.found(entry);
        let other_half = self.trace.entry_of(other).map(|entry| self.trace.path_to(entry));
        let path = &mut self.trace.path;
        path.extend(other_half.into_iter().flatten().rev());
        if path[0] != self.trace.puzzle.start() {
            path.reverse();
        }
        Outcome::Opened(path.len() as u32 - 1)
    }

    fn join(&mut self, code: Code, depth: u32) -> EntryId {
        let id = self.enqueues() as u32;
        self.trace.entries.push(Entry { code, depth, joined: self.dequeues() as u32, left: NEVER });
        let first = &mut self.trace.first_entry[code.number()];
        if *first == 0 {
            *first = id + 1;
        }
        EntryId(id)
    }

    fn judge(&mut self, verdict: Verdict) {
        if let Some(dequeue) = self.trace.dequeues.last_mut() {
            dequeue.verdicts |= (verdict as u32) << (2 * self.looked_at);
            self.looked_at += 1;
        }
        let tally = &mut self.trace.layers[self.depth as usize].tally;
        match verdict {
            Verdict::New => tally.new += 1,
            Verdict::Seen => tally.seen += 1,
            Verdict::Deadend => tally.deadends += 1,
        }
    }
}
