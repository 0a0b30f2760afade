//! A search as it stood at one moment. It tells nothing that the search did not yet know.

use std::ops::Range;

use super::beat::{Beat, lines_for};
use super::{Entry, Line, Look, Moment, Outcome, Timeline, Trace, Verdict};
use crate::puzzle::{Code, CodeSet, Puzzle, TILE};

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub trace: &'a Trace,
    pub moment: Moment,
    /// How many codes have left the queue.
    pub dequeues: usize,
    /// How many codes have joined it.
    pub enqueues: usize,
    /// The number of the dequeue whose lines are running.
    number: usize,
    beat: Beat,
}

/// How far the search has got with a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unseen,
    Queued { depth: u32 },
    Done { depth: u32 },
}

impl Trace {
    pub(crate) fn at(&self, moment: Moment) -> Snapshot<'_> {
        let moment = self.clamp(moment);
        let (number, index) = match moment {
            Moment::Searching { dequeue, beat } => (dequeue, beat),
            Moment::Turning(_) => (self.dequeues(), usize::MAX),
        };
        let index = index.min(self.beat_count(number) - 1);
        let beat = self.beat(number, index);
        let dequeues = if index == 0 { number.saturating_sub(1) } else { number };
        let mut now = Snapshot { trace: self, moment, dequeues, enqueues: 0, number, beat };
        now.enqueues = match number {
            0 if index == 0 => 0,
            0 => self.enqueues_after(0),
            _ => {
                let new = now.judged().filter(|look| look.verdict == Verdict::New).count();
                let still_to_join = now.look().is_some_and(|look| look.verdict == Verdict::New)
                    && matches!(beat.line, Line::CheckMarked | Line::Mark);
                self.enqueues_after(number - 1) + new - usize::from(still_to_join)
            }
        };
        now
    }
}

impl<'a> Snapshot<'a> {
    pub fn puzzle(&self) -> &'a Puzzle {
        self.trace.puzzle()
    }

    /// The line that has just run.
    pub fn line(&self) -> Line {
        self.beat.line
    }

    /// The last whole frontier reached.
    pub fn layer(&self) -> usize {
        self.trace.layer_at(self.moment)
    }

    /// Whether the queue holds exactly one whole layer.
    pub fn is_at_frontier(&self) -> bool {
        self.queue_len() > 0 && self.moment == self.trace.frontier(self.layer())
    }

    pub fn is_finished(&self) -> bool {
        self.moment >= self.trace.finish()
    }

    /// How the search ends, from the moment at which that is plain to see.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.moment >= self.trace.end()).then_some(self.trace.outcome())
    }

    /// The path, from the moment at which it is plain to see.
    pub fn path(&self) -> &'a [Code] {
        if self.outcome().is_some() { self.trace.path() } else { &[] }
    }

    /// As much of the path as the listing has rebuilt from parents.
    pub fn rebuilt_path(&self) -> &'a [Code] {
        let path = self.trace.path();
        let rebuilt = match self.beat.line {
            Line::BeginPath | Line::ExtendPath => self.beat.count + 1,
            Line::FollowParent | Line::ReturnPath => self.beat.count,
            _ => 0,
        };
        &path[path.len() - rebuilt..]
    }

    /// The entry that left the queue last.
    pub fn current(&self) -> Option<Entry> {
        self.trace.taken(self.dequeues)
    }

    /// The entry that leaves the queue next.
    pub fn head(&self) -> Option<Entry> {
        self.trace.taken(self.dequeues + 1).filter(|_| self.queue_len() > 0)
    }

    /// The neighbour that the running line is about.
    pub fn look(&self) -> Option<Look> {
        let is_about_one = lines_for(Verdict::New).contains(&self.beat.line);
        is_about_one.then(|| self.trace.looks(self.number).nth(self.beat.count - 1))?
    }

    /// The current code's neighbours whose verdicts are in.
    pub fn judged(&self) -> impl Iterator<Item = Look> + use<'a> {
        let undecided = self.look().is_some_and(|look| match self.beat.line {
            Line::NextNeighbour => true,
            Line::CheckDeadend => look.verdict != Verdict::Deadend,
            _ => false,
        });
        self.trace.looks(self.number).take(self.beat.count - usize::from(undecided))
    }

    pub fn queue_len(&self) -> usize {
        self.enqueues - self.dequeues
    }

    pub fn longest_queue(&self) -> usize {
        let before = self.number.checked_sub(1).map_or(0, |done| self.trace.longest_queue_after(done));
        before.max(self.queue_len())
    }

    /// The waiting entries, oldest first.
    pub fn queue(&self) -> impl DoubleEndedIterator<Item = Entry> + use<'a> {
        let dequeues = self.dequeues;
        let oldest = if self.trace.algorithm().is_fifo() { dequeues } else { 0 };
        let joined = self.trace.entries()[oldest..self.enqueues].iter().copied();
        joined.filter(move |entry| entry.left as usize > dequeues)
    }

    /// Two short stretches of the queue, in order: one counted from its oldest entry, one from its newest.
    pub fn queue_ends(&self, oldest: Range<usize>, newest: Range<usize>) -> (Vec<Entry>, Vec<Entry>) {
        if self.trace.algorithm().is_fifo() {
            let waiting = &self.trace.entries()[self.dequeues..self.enqueues];
            return (
                waiting[oldest].to_vec(),
                waiting[waiting.len() - newest.end..waiting.len() - newest.start].to_vec(),
            );
        }
        let mut last: Vec<Entry> = self.queue().rev().skip(newest.start).take(newest.len()).collect();
        last.reverse();
        (self.queue().skip(oldest.start).take(oldest.len()).collect(), last)
    }

    /// Where the layer after [`Self::layer`] lies in the trace's entries, as far as it has grown.
    pub fn growing_layer(&self) -> Range<usize> {
        self.trace.layer_range(self.layer()).end.min(self.enqueues)..self.enqueues
    }

    /// The first entry of `code`, if it has joined the queue.
    pub fn entry_of(&self, code: Code) -> Option<Entry> {
        let index = self.trace.index_of(code).filter(|&index| index < self.enqueues)?;
        Some(self.trace.entries()[index])
    }

    pub fn progress(&self, code: Code) -> Progress {
        match self.entry_of(code) {
            None => Progress::Unseen,
            Some(entry) if entry.left as usize > self.dequeues => Progress::Queued { depth: entry.depth },
            Some(entry) => Progress::Done { depth: entry.depth },
        }
    }

    /// Of the tile that holds `code`: how many codes are in the queue, and how many have been found.
    /// An overview asks this of every tile in every frame, so it reads the table directly.
    pub fn census(&self, code: Code) -> (usize, usize) {
        let tile = self.trace.first_entry.chunks(TILE).nth(code.tile_and_cell().0).unwrap_or_default();
        let found = tile.iter().map(|&first| (first as usize).wrapping_sub(1)).filter(|&index| index < self.enqueues);
        found.fold((0, 0), |(queued, found), index| {
            (queued + usize::from(self.trace.entries[index].left as usize > self.dequeues), found + 1)
        })
    }

    /// Whether `from` has already been expanded as far as its neighbour `to`.
    pub fn has_looked(&self, from: Entry, to: Code) -> bool {
        let left = from.left as usize;
        left < self.number || left == self.number && self.judged().any(|look| look.code == to)
    }

    /// The deadends that the layer being expanded, or the one that built this frontier, ran into.
    pub fn just_hit(&self) -> CodeSet {
        let first = self.current().map_or(0, |current| self.trace.layer_range(current.depth as usize).start) + 1;
        let mut hit = self.trace.deadends_hit(first..self.number);
        self.judged().filter(|look| look.verdict == Verdict::Deadend).for_each(|look| hit.insert(look.code));
        hit
    }
}
