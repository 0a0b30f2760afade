//! The record of one whole search.
//!
//! It stores decisions, not lines: 16 bytes an enqueue, 8 a dequeue and 4 a code. An event for each
//! line of the listing would take ten times that, and lines can be derived (see `beat`).

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::recorder::Recorder;
use super::{Algorithm, astar, bfs, bidirectional, mistaken};
use crate::puzzle::{Code, CodeSet, Puzzle, Turn};

/// The `left` of an entry that is still in the queue when the search ends.
pub(super) const NEVER: u32 = u32::MAX;

/// The longest queue so far is stored once in this many dequeues, and recounted in between.
const PEAK_EVERY: usize = 256;

/// A finished breadth-first search: its answer, its path, and every layer on the way.
#[derive(Clone)]
pub struct Trace {
    pub(super) puzzle: Puzzle,
    pub(super) algorithm: Algorithm,
    /// In order of joining. A code that joins twice is two entries.
    pub(super) entries: Vec<Entry>,
    pub(super) dequeues: Vec<Dequeue>,
    /// By [`Code::number`]: one more than the index of its first entry, or 0.
    pub(super) first_entry: Vec<u32>,
    pub(super) layers: Vec<Layer>,
    pub(super) peaks: Vec<u32>,
    pub(super) outcome: Outcome,
    pub(super) path: Vec<Code>,
    pub(super) path_counts: OnceLock<Vec<u128>>,
}

/// One stay of a code in the queue. Times are dequeue numbers, which count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub code: Code,
    pub depth: u32,
    /// The dequeue that found it, or 0 for a root.
    pub(super) joined: u32,
    pub(super) left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dequeue {
    pub entry: u32,
    /// Two bits for each neighbour, the first lowest; 0 for one that was not looked at.
    pub verdicts: u32,
}

/// After `dequeues` dequeues, the queue holds exactly this layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layer {
    pub dequeues: u32,
    pub size: u32,
    pub tally: Tally,
}

/// What a search made of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    New = 1,
    Seen = 2,
    Deadend = 3,
}

/// One look at one neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub turn: Turn,
    pub code: Code,
    pub verdict: Verdict,
}

/// What became of the turns from one layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub new: u32,
    pub seen: u32,
    pub deadends: u32,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It reached the target, and returned this many turns.
    Opened(u32),
    StuckStart,
    /// The queue ran empty.
    Exhausted,
    /// It used up its budget of enqueues.
    GaveUp,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Seen => "seen",
            Self::Deadend => "deadend",
        }
    }
}

impl Trace {
    /// Runs breadth-first search on `puzzle`.
    ///
    /// A code is marked when it joins the queue, and compared with the target when it leaves.
    /// Neighbours come leftmost wheel first, +1 before -1.
    pub fn record(puzzle: &Puzzle) -> Self {
        Self::of(puzzle, Algorithm::Bfs)
    }

    /// The fewest turns that open the lock, or `None` if it cannot be opened.
    pub fn turns(&self) -> Option<u32> {
        match self.outcome {
            Outcome::Opened(turns) => Some(turns),
            Outcome::StuckStart | Outcome::Exhausted | Outcome::GaveUp => None,
        }
    }

    /// A shortest path, start and target included. Empty if there is none.
    pub fn path(&self) -> &[Code] {
        &self.path
    }

    /// The sizes of the layers from 0 to the target's, or of all layers if there is no path.
    pub fn layer_sizes(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.layers.iter().map(|layer| layer.size as usize)
    }

    /// The codes exactly `turns` turns from the start, in queue order. Empty past the last layer.
    pub fn layer(&self, turns: usize) -> impl ExactSizeIterator<Item = Code> + '_ {
        self.entries[self.layer_range(turns)].iter().map(|entry| entry.code)
    }

    /// How many codes joined the queue, the start included.
    pub fn enqueues(&self) -> usize {
        self.entries.len()
    }

    /// How many codes left the queue, the target included.
    pub fn dequeues(&self) -> usize {
        self.dequeues.len()
    }
}

impl Trace {
    pub(crate) fn of(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        Recorder::record(puzzle, algorithm, |log| match algorithm {
            Algorithm::Bfs => bfs::search(puzzle, log),
            Algorithm::Bidirectional => bidirectional::search(puzzle, log),
            Algorithm::AStar => astar::search(puzzle, log),
            Algorithm::Dfs | Algorithm::Mistaken(_) => mistaken::search(puzzle, algorithm.mistake(), log),
        })
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Where a layer lies in [`Self::entries`]. Entry `i` leaves the queue at dequeue `i + 1`.
    pub(crate) fn layer_range(&self, layer: usize) -> Range<usize> {
        self.layers.get(layer).map_or(0..0, |layer| layer.dequeues as usize..(layer.dequeues + layer.size) as usize)
    }

    pub(crate) fn tally(&self, layer: usize) -> Tally {
        self.layers[layer].tally
    }

    /// Where `code` first comes in [`Self::entries`].
    pub(crate) fn index_of(&self, code: Code) -> Option<usize> {
        (self.first_entry[code.number()] as usize).checked_sub(1)
    }

    pub(crate) fn entry_of(&self, code: Code) -> Option<Entry> {
        self.index_of(code).map(|index| self.entries[index])
    }

    /// The entry that left the queue at dequeue `number`.
    pub(crate) fn taken(&self, number: usize) -> Option<Entry> {
        self.dequeue(number).map(|dequeue| self.entries[dequeue.entry as usize])
    }

    /// The neighbours that dequeue `number` looked at, in order.
    pub(crate) fn looks(&self, number: usize) -> impl Iterator<Item = Look> + '_ {
        let (lock, mistake) = (self.puzzle.lock(), self.algorithm.mistake());
        let (from, verdicts) = (self.taken(number), self.dequeue(number).map_or(0, |it| it.verdicts));
        lock.turns().enumerate().map_while(move |(index, turn)| {
            let all = [None, Some(Verdict::New), Some(Verdict::Seen), Some(Verdict::Deadend)];
            let verdict = all[verdicts as usize >> (2 * index) & 3]?;
            Some(Look { turn, code: mistaken::turned(lock, from?.code, turn, mistake), verdict })
        })
    }

    /// The deadends that these dequeues of a correct search ran into.
    pub(crate) fn deadends_hit(&self, numbers: Range<usize>) -> CodeSet {
        let lock = self.puzzle.lock();
        let mut hit = CodeSet::new(lock);
        for dequeue in numbers.filter_map(|number| self.dequeue(number)) {
            // A layer can be 100,000 dequeues, so go straight to the verdicts with both bits set.
            let mut deadends = dequeue.verdicts & dequeue.verdicts >> 1 & 0x55_5555;
            while deadends != 0 {
                let turn = Turn::nth(deadends.trailing_zeros() as usize / 2);
                hit.insert(lock.turn(self.entries[dequeue.entry as usize].code, turn));
                deadends &= deadends - 1;
            }
        }
        hit
    }

    pub(crate) fn parent(&self, entry: Entry) -> Option<Entry> {
        self.taken(entry.joined as usize)
    }

    /// The entry that first found `code`.
    pub(crate) fn parent_of(&self, code: Code) -> Option<Entry> {
        self.parent(self.entry_of(code)?)
    }

    pub(crate) fn path_to(&self, entry: Entry) -> Vec<Code> {
        let lineage = std::iter::successors(Some(entry), |&entry| self.parent(entry));
        let mut path: Vec<Code> = lineage.map(|entry| entry.code).collect();
        path.reverse();
        path
    }

    /// How many entries had joined when `dequeues` dequeues were finished.
    pub(crate) fn enqueues_after(&self, dequeues: usize) -> usize {
        self.entries.partition_point(|entry| entry.joined as usize <= dequeues)
    }

    /// The longest that the queue had been when `dequeues` dequeues were finished.
    pub(super) fn longest_queue_after(&self, dequeues: usize) -> usize {
        let block = dequeues / PEAK_EVERY;
        let since = self.queue_lengths(block * PEAK_EVERY..dequeues + 1);
        since.fold(self.peaks[block] as usize, usize::max)
    }

    pub(super) fn mark_peaks(&mut self) {
        let longest = self.queue_lengths(0..self.dequeues() + 1).scan(0, |longest, length| {
            *longest = length.max(*longest);
            Some(*longest as u32)
        });
        self.peaks = longest.step_by(PEAK_EVERY).collect();
    }

    fn queue_lengths(&self, after: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let mut joined = self.enqueues_after(after.start);
        after.map(move |dequeues| {
            joined += self.entries[joined..].iter().take_while(|entry| entry.joined as usize <= dequeues).count();
            joined - dequeues
        })
    }

    fn dequeue(&self, number: usize) -> Option<&Dequeue> {
        self.dequeues.get(number.checked_sub(1)?)
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trace").field("turns", &self.turns()).field("path", &self.path).finish_non_exhaustive()
    }
}
