//! A search as it stood at one moment. It tells nothing that the search did not yet know.

use std::ops::Range;

use super::algorithm::Algorithm;
use super::lines::{LineRun, Statement, lines_for};
use super::moment::Moment;
use super::record::{Entry, Neighbour, Outcome, Verdict};
use super::trace::Trace;
use super::wave::{BoxCounts, WaveBox};
use crate::puzzle::{Code, CodeSet, Puzzle};

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub trace: &'a Trace,
    pub moment: Moment,
    /// How many codes have been taken from the queue.
    pub dequeues: usize,
    /// How many codes have been added to it.
    pub enqueues: usize,
    /// The number of the dequeue whose lines are running.
    number: usize,
    line: LineRun,
    /// How many codes of the path are known, counting from the target.
    known: usize,
}

/// How far the search has got with a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeProgress {
    Unvisited,
    Queued { depth: u32 },
    Done { depth: u32 },
}

impl<'a> Snapshot<'a> {
    pub fn new(trace: &'a Trace, moment: Moment) -> Self {
        let moment = trace.clamp(moment);
        let (number, index) = match moment {
            Moment::Searching { dequeue, line } => (dequeue, line),
            Moment::Turning(_) => (trace.dequeues(), usize::MAX),
        };
        let lines = trace.lines(number);
        let index = index.min(lines.len() - 1);
        let line = lines.get(index);
        let dequeues = if index == 0 && line.statement == Statement::WhileQueue { number - 1 } else { number };
        let mut now = Self { trace, moment, dequeues, enqueues: 0, number, line, known: 0 };
        now.enqueues = match number {
            0 if line.statement == Statement::CheckStart => 0,
            0 => trace.enqueues_after(0),
            _ => {
                let new = now.judged().filter(|neighbour| neighbour.verdict == Verdict::New).count();
                let is_still_to_be_added = now.neighbour().is_some_and(|neighbour| neighbour.verdict == Verdict::New)
                    && matches!(line.statement, Statement::CheckVisited | Statement::Mark);
                trace.enqueues_after(number - 1) + new - usize::from(is_still_to_be_added)
            }
        };
        // A search from both ends is not seen to follow its parents.
        let is_walking_back =
            dequeues == number && trace.finds_target(number) && trace.algorithm() != Some(Algorithm::Bidirectional);
        now.known = match trace.path().len() {
            all if now.is_finished() => all,
            all if is_walking_back => all.min(line.count + 1),
            _ => 0,
        };
        now
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.trace.puzzle()
    }

    /// The line that has just run.
    pub fn statement(&self) -> Statement {
        self.line.statement
    }

    /// The last whole frontier reached.
    pub fn layer(&self) -> usize {
        self.trace.layer_at(self.moment)
    }

    /// Whether the queue holds exactly one whole layer.
    pub fn is_at_frontier(&self) -> bool {
        let has_layers = self.trace.is_fifo() && !self.trace.is_from_events();
        has_layers && self.queue_len() > 0 && self.moment == self.trace.frontier(self.layer())
    }

    pub fn is_finished(&self) -> bool {
        self.moment >= self.trace.finish()
    }

    /// How the search ends, from the moment at which that is plain to see.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.moment >= self.trace.end()).then_some(self.trace.outcome())
    }

    /// The whole path. It is empty until the parents have led back to the start.
    pub fn path(&self) -> &'a [Code] {
        if self.known == self.trace.path().len() { self.trace.path() } else { &[] }
    }

    /// As much of the path as the listing has rebuilt from parents.
    pub fn rebuilt_path(&self) -> &'a [Code] {
        let path = self.trace.path();
        let rebuilt = match self.line.statement {
            Statement::BeginPath | Statement::ExtendPath => self.line.count + 1,
            Statement::FollowParent | Statement::ReturnPath => self.line.count,
            _ => 0,
        };
        &path[path.len() - rebuilt..]
    }

    /// The end of the path, from the last parent that the listing has looked up. Empty until the target is taken.
    pub fn walked_back(&self) -> &'a [Code] {
        let path = self.trace.path();
        &path[path.len() - self.known..]
    }

    pub fn in_box(&self, place: WaveBox) -> BoxCounts {
        self.trace.wave().counts(place, self.enqueues, self.dequeues)
    }

    /// The code whose neighbours are being tried, or were by the last step of one code.
    pub fn exploring(&self) -> Option<Code> {
        let is_between = self.statement() == Statement::WhileQueue || self.is_at_frontier() || self.is_finished();
        if is_between { None } else { Some(self.current()?.code) }
    }

    /// The neighbours that the last step was about: one after a line, and all of them after a whole code.
    pub fn tried(&self) -> Vec<Neighbour> {
        match self.exploring() {
            None => Vec::new(),
            Some(_) if self.moment == Moment::after(self.dequeues) => self.judged().collect(),
            Some(_) => self.neighbour().into_iter().collect(),
        }
    }

    /// How many codes have been found so far by way of `entry`. Only a search that takes them in order can tell.
    pub fn found_under(&self, entry: Entry) -> usize {
        if !self.trace.is_fifo() {
            return 0;
        }
        // What a stretch of the queue finds is again one stretch, so each layer is two binary searches.
        let found_by = |stretch: &Range<usize>| {
            let [first, end] =
                [stretch.start, stretch.end].map(|taken| self.trace.enqueues_after(taken).min(self.enqueues));
            Some(first..end).filter(|found| !found.is_empty())
        };
        let own = self.trace.index_of(entry.code).map(|index| index..index + 1);
        std::iter::successors(own, found_by).skip(1).map(|stretch| stretch.len()).sum()
    }

    /// The codes that have been added to the queue again, once for each time.
    pub fn repeats(&self) -> impl ExactSizeIterator<Item = Code> + use<'a> {
        self.added_so_far(&self.trace.repeats)
    }

    /// The codes that have been added by a move that is no turn.
    pub fn jumps(&self) -> impl ExactSizeIterator<Item = Code> + use<'a> {
        self.added_so_far(&self.trace.jumps)
    }

    fn added_so_far(&self, indices: &'a [u32]) -> impl ExactSizeIterator<Item = Code> + use<'a> {
        let trace = self.trace;
        let so_far = indices.partition_point(|&index| (index as usize) < self.enqueues);
        indices[..so_far].iter().map(|&index| trace.entries[index as usize].code)
    }

    /// The entry that was taken from the queue last.
    pub fn current(&self) -> Option<Entry> {
        self.trace.taken(self.dequeues)
    }

    /// The entry that is taken from the queue next.
    pub fn front(&self) -> Option<Entry> {
        if self.queue_len() > 0 { self.trace.taken(self.dequeues + 1) } else { None }
    }

    /// The neighbour that the running line is about.
    pub fn neighbour(&self) -> Option<Neighbour> {
        let is_about_one = lines_for(Verdict::New).contains(&self.line.statement);
        is_about_one.then(|| self.trace.neighbours(self.number).nth(self.line.count - 1))?
    }

    /// The current code's neighbours whose verdicts are in.
    pub fn judged(&self) -> impl Iterator<Item = Neighbour> + use<'a> {
        let undecided = self.neighbour().is_some_and(|neighbour| match self.line.statement {
            Statement::NextNeighbour => true,
            Statement::CheckDeadend => neighbour.verdict != Verdict::Deadend,
            _ => false,
        });
        self.trace.neighbours(self.number).take(self.line.count - usize::from(undecided))
    }

    pub fn queue_len(&self) -> usize {
        self.enqueues - self.dequeues
    }

    pub fn longest_queue(&self) -> usize {
        let before = self.number.checked_sub(1).map_or(0, |done| self.trace.longest_queue_after(done));
        before.max(self.queue_len())
    }

    /// The waiting entries, from the front to the back.
    pub fn queue(&self) -> impl DoubleEndedIterator<Item = Entry> + use<'a> {
        let dequeues = self.dequeues;
        let first = if self.trace.is_fifo() { dequeues } else { 0 };
        let added = self.trace.entries()[first..self.enqueues].iter().copied();
        added.filter(move |entry| entry.taken_at as usize > dequeues)
    }

    /// Two short stretches of the queue, in order: one counted from its front, and one from its back.
    pub fn queue_ends(&self, from_front: Range<usize>, from_back: Range<usize>) -> (Vec<Entry>, Vec<Entry>) {
        if self.trace.is_fifo() {
            let waiting = &self.trace.entries()[self.dequeues..self.enqueues];
            return (
                waiting[from_front].to_vec(),
                waiting[waiting.len() - from_back.end..waiting.len() - from_back.start].to_vec(),
            );
        }
        let mut last: Vec<Entry> = self.queue().rev().skip(from_back.start).take(from_back.len()).collect();
        last.reverse();
        (self.queue().skip(from_front.start).take(from_front.len()).collect(), last)
    }

    /// Where the layer after [`Self::layer`] lies in the trace's entries, as far as it has grown.
    pub fn growing_layer(&self) -> Range<usize> {
        self.trace.layer_range(self.layer()).end.min(self.enqueues)..self.enqueues
    }

    /// The first entry of `code`, if it has been added to the queue.
    pub fn entry_of(&self, code: Code) -> Option<Entry> {
        let index = self.trace.index_of(code).filter(|&index| index < self.enqueues)?;
        Some(self.trace.entries()[index])
    }

    pub fn progress(&self, code: Code) -> CodeProgress {
        match self.entry_of(code) {
            None => CodeProgress::Unvisited,
            Some(entry) if entry.taken_at as usize > self.dequeues => CodeProgress::Queued { depth: entry.depth },
            Some(entry) => CodeProgress::Done { depth: entry.depth },
        }
    }

    /// Whether `from` has already been explored as far as its neighbour `to`.
    pub fn has_looked(&self, from: Entry, to: Code) -> bool {
        let taken_at = from.taken_at as usize;
        taken_at < self.number || taken_at == self.number && self.judged().any(|neighbour| neighbour.code == to)
    }

    /// The deadends that the layer being explored, or the one that built this frontier, ran into.
    pub fn just_hit(&self) -> CodeSet {
        let first = self.current().map_or(0, |current| self.trace.layer_range(current.depth as usize).start) + 1;
        let mut hit = self.trace.deadends_hit(first..self.number);
        self.judged()
            .filter(|neighbour| neighbour.verdict == Verdict::Deadend)
            .for_each(|neighbour| hit.insert(neighbour.code));
        hit
    }
}
