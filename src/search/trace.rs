//! The record of one whole search.
//!
//! It stores decisions, not lines: 20 bytes an enqueue, 8 a dequeue and 4 a code. An event for each
//! line of the listing would take ten times that, and lines can be derived (see `lines`).

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::algorithm::Algorithm;
use super::events::{QueueEvent, Steps};
use super::lines::{Lines, OPENING, Statement};
use super::mistake::{Mistake, Mistakes};
use super::moment::{LAST, Moment};
use super::reasons::Reasons;
use super::record::{Dequeue, Entry, Layer, Neighbour, Outcome, Tally, Verdict};
use super::recorder::Recorder;
use super::wave::Wave;
use super::{astar, bfs, bidirectional, mistaken};
use crate::puzzle::{Code, CodeSet, Puzzle, Turn};

/// The longest queue so far is stored once in this many dequeues, and recounted in between.
const PEAK_EVERY: usize = 256;

/// A finished breadth-first search: its answer, its path, and every layer on the way.
#[derive(Clone)]
pub struct Trace {
    puzzle: Puzzle,
    /// `None` if it was made from events.
    algorithm: Option<Algorithm>,
    /// In the order in which they were added. A code that is added twice has two entries.
    pub(super) entries: Vec<Entry>,
    pub(super) dequeues: Vec<Dequeue>,
    /// By [`Code::number`]: one more than the index of its first entry, or 0.
    pub(super) first_entry: Vec<u32>,
    /// The indices of the entries whose codes had been added before.
    pub(super) repeats: Vec<u32>,
    /// The indices of the entries that are more than one turn from their parents. Only events can add such entries.
    pub(super) jumps: Vec<u32>,
    /// Empty unless it was made from events.
    steps: Steps,
    is_fifo: bool,
    is_stack: bool,
    pub(super) layers: Vec<Layer>,
    peaks: Vec<u32>,
    outcome: Outcome,
    path: Vec<Code>,
    /// These are filled when they are first asked for.
    pub(super) path_counts: OnceLock<Vec<u128>>,
    pub(super) shortest_paths: OnceLock<(Vec<Vec<Code>>, Vec<u128>)>,
    pub(super) reasons: OnceLock<Reasons>,
    wave: OnceLock<Wave>,
}

impl Trace {
    /// Runs breadth-first search on `puzzle`.
    ///
    /// A code is marked as visited when it is added, and compared with the target when it is taken.
    /// Neighbours come leftmost wheel first, +1 before -1.
    pub fn record(puzzle: &Puzzle) -> Self {
        Self::of(puzzle, Algorithm::Bfs)
    }

    /// The fewest turns that open the lock, or `None` if it cannot be opened.
    pub fn turns(&self) -> Option<u32> {
        match self.outcome {
            Outcome::Opened(turns) => Some(turns),
            Outcome::StuckStart | Outcome::Exhausted | Outcome::GaveUp | Outcome::Unanswered => None,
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

    /// How many codes were added to the queue, the start included.
    pub fn enqueues(&self) -> usize {
        self.entries.len()
    }

    /// How many codes were taken from the queue, the target included.
    pub fn dequeues(&self) -> usize {
        self.dequeues.len()
    }
}

impl Trace {
    pub(crate) fn of(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        Self::recorded(puzzle, Some(algorithm), |log| match algorithm {
            Algorithm::Bfs => {
                let (outcome, path) = bfs::search(puzzle, log);
                log.path = path;
                outcome
            }
            Algorithm::Bidirectional => bidirectional::search(puzzle, log),
            Algorithm::AStar => astar::search(puzzle, log),
            Algorithm::Dfs | Algorithm::Mistaken(_) | Algorithm::Built(_) => {
                mistaken::search(puzzle, algorithm.mistakes(), log)
            }
        })
    }

    /// A search that was run elsewhere. Each of its steps has the event that it caused, or `None`.
    pub(crate) fn of_events(puzzle: &Puzzle, events: Vec<Option<QueueEvent>>, outcome: Outcome) -> Self {
        let steps = Steps::new(events);
        let trace = Self::recorded(puzzle, None, |log| steps.record(puzzle, outcome, log));
        let is_jump =
            |entry: Entry| trace.parent(entry).is_some_and(|from| puzzle.lock().distance(from.code, entry.code) > 1);
        let jumps = (0..).zip(&trace.entries).filter(|&(_, &entry)| is_jump(entry)).map(|(index, _)| index).collect();
        Self { jumps, steps, ..trace }
    }

    fn recorded(puzzle: &Puzzle, algorithm: Option<Algorithm>, search: impl FnOnce(&mut Recorder) -> Outcome) -> Self {
        let mut recorder = Recorder::new(puzzle.lock());
        let outcome = search(&mut recorder);
        let Recorder { entries, dequeues, first_entry, repeats, layers, path, .. } = recorder;
        let puzzle = puzzle.clone();
        let peaks = Vec::new();
        let is_in_order = || (0..).zip(&dequeues).all(|(index, dequeue)| dequeue.entry == index);
        let is_fifo = algorithm.map_or_else(is_in_order, Algorithm::is_fifo);
        let is_stack = match algorithm {
            Some(algorithm) => algorithm.mistakes().has(Mistake::Stack),
            None => !is_fifo && always_takes_the_last(&entries, &dequeues),
        };
        let mut trace = Self {
            is_fifo,
            is_stack,
            jumps: Vec::new(),
            steps: Steps::default(),
            puzzle,
            algorithm,
            entries,
            dequeues,
            first_entry,
            repeats,
            layers,
            peaks,
            outcome,
            path,
            path_counts: OnceLock::new(),
            shortest_paths: OnceLock::new(),
            reasons: OnceLock::new(),
            wave: OnceLock::new(),
        };
        trace.mark_peaks();
        if trace.path.first().is_some_and(|&first| first != trace.puzzle.start()) {
            trace.path.reverse();
        }
        trace
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn algorithm(&self) -> Option<Algorithm> {
        self.algorithm
    }

    pub(crate) fn is_bfs(&self) -> bool {
        self.algorithm == Some(Algorithm::Bfs)
    }

    /// The changes to breadth-first search that it is known to have.
    pub(crate) fn mistakes(&self) -> Mistakes {
        self.algorithm.map_or(Mistakes::NONE, Algorithm::mistakes)
    }

    pub(crate) fn is_mistaken(&self) -> bool {
        !self.mistakes().is_empty()
    }

    pub(crate) fn is_from_events(&self) -> bool {
        self.algorithm.is_none()
    }

    pub(crate) fn steps(&self) -> &Steps {
        &self.steps
    }

    /// Whether it always takes the code that was added last.
    pub(crate) fn is_stack(&self) -> bool {
        self.is_stack
    }

    /// What an entry's depth is called. Only in a correct search is it sure to be the fewest turns from the start.
    pub(crate) fn depth_name(&self) -> &'static str {
        if self.is_bfs() { "distance" } else { "depth" }
    }

    /// What the waiting codes are kept in, as a word.
    pub(crate) fn container(&self) -> &'static str {
        if self.is_stack { "stack" } else { "queue" }
    }

    /// Whether codes were taken from the queue in the order in which they were added.
    pub(crate) fn is_fifo(&self) -> bool {
        self.is_fifo
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Where a layer lies in [`Self::entries`]. Entry `i` is taken from the queue at dequeue `i + 1`.
    pub(crate) fn layer_range(&self, layer: usize) -> Range<usize> {
        self.layers.get(layer).map_or(0..0, |layer| layer.dequeues as usize..(layer.dequeues + layer.size) as usize)
    }

    pub(crate) fn tally(&self, layer: usize) -> Tally {
        self.layers[layer].tally
    }

    pub(crate) fn wave(&self) -> &Wave {
        self.wave.get_or_init(|| Wave::new(&self.puzzle, &self.entries, &self.dequeues))
    }

    /// When the target has been taken from the queue, and so many of its parents have been followed.
    pub(crate) fn after_parents(&self, parents: usize) -> Moment {
        // Each parent takes two lines, after the one that begins the path.
        let line = if parents == 0 { OPENING.len() - 1 } else { OPENING.len() + 2 * parents };
        self.clamp(Moment::Searching { dequeue: self.dequeues(), line })
    }

    /// The search's last line.
    pub(crate) fn finish(&self) -> Moment {
        Moment::after(self.dequeues())
    }

    /// When the queue holds exactly `layer`. Past the last layer, the search's last line.
    pub(crate) fn frontier(&self, layer: usize) -> Moment {
        self.layers.get(layer).map_or(self.finish(), |layer| Moment::after(layer.dequeues as usize))
    }

    /// The last whole frontier reached at `moment`.
    pub(crate) fn layer_at(&self, moment: Moment) -> usize {
        let reached = self.layers.partition_point(|layer| Moment::after(layer.dequeues as usize) <= moment);
        reached.saturating_sub(1)
    }

    /// The nearest moment that this search has, in its one spelling.
    pub(crate) fn clamp(&self, moment: Moment) -> Moment {
        match moment {
            Moment::Turning(turns) if !self.path.is_empty() => Moment::Turning(turns.min(self.path.len() - 1)),
            Moment::Searching { dequeue, line } if dequeue <= self.dequeues() => {
                let is_last = line == LAST || line + 1 >= self.lines(dequeue).len();
                if is_last { Moment::after(dequeue) } else { moment }
            }
            _ => self.finish(),
        }
    }

    /// The frontier that holds the target, or else the search's last line.
    pub(crate) fn end(&self) -> Moment {
        match self.turns() {
            Some(_) if self.algorithm.is_some_and(Algorithm::is_fifo) => self.frontier(self.layers.len() - 1),
            _ => self.finish(),
        }
    }

    /// The lines that dequeue `number` ran. Dequeue 0 is the lines before the loop.
    pub(super) fn lines(&self, number: usize) -> Lines {
        use Statement::{CheckStart, MakeQueue, MarkStart, ReturnNoPath, WhileQueue};
        if self.is_from_events() {
            return Lines::of_events(self.steps.of_dequeue(number), number == self.dequeues());
        }
        if self.finds_target(number) {
            return Lines::WalkBack(self.path.len());
        }
        let before: &[Statement] = match (number, self.outcome) {
            (0, Outcome::StuckStart) => &[CheckStart],
            (0, _) => &[CheckStart, MakeQueue, MarkStart],
            _ => &OPENING,
        };
        let runs_empty = number == self.dequeues() && self.outcome == Outcome::Exhausted;
        let after: &[Statement] = if runs_empty { &[WhileQueue, ReturnNoPath] } else { &[] };
        Lines::listed(before, self.neighbours(number).map(|neighbour| neighbour.verdict), after)
    }

    /// Whether dequeue `number` takes the target, and so goes on to build the path.
    pub(super) fn finds_target(&self, number: usize) -> bool {
        number == self.dequeues()
            && self.turns().is_some()
            && !self.is_from_events()
            && self.neighbours(number).next().is_none()
    }

    /// Where `code` first comes in [`Self::entries`].
    pub(crate) fn index_of(&self, code: Code) -> Option<usize> {
        (self.first_entry[code.number()] as usize).checked_sub(1)
    }

    pub(crate) fn entry_of(&self, code: Code) -> Option<Entry> {
        self.index_of(code).map(|index| self.entries[index])
    }

    /// The entry that was taken from the queue at dequeue `number`.
    pub(crate) fn taken(&self, number: usize) -> Option<Entry> {
        self.dequeue(number).map(|dequeue| self.entries[dequeue.entry as usize])
    }

    /// The neighbours that dequeue `number` looked at, in order.
    pub(crate) fn neighbours(&self, number: usize) -> impl Iterator<Item = Neighbour> + '_ {
        let lock = self.puzzle.lock();
        let mistakes = self.mistakes();
        let from = self.taken(number);
        let verdicts = self.dequeue(number).map_or(0, |dequeue| dequeue.verdicts);
        let judged = lock.turns().enumerate().map_while(move |(index, turn)| {
            let all = [None, Some(Verdict::New), Some(Verdict::Visited), Some(Verdict::Deadend)];
            let verdict = all[verdicts as usize >> (2 * index) & 3]?;
            Some(Neighbour { turn, code: mistaken::turned(lock, from?.code, turn, mistakes), verdict })
        });
        // A search that is made from events has no verdicts: all that is known is what was added.
        let is_own = self.is_from_events() && from.is_some();
        let added_at = if is_own { self.enqueues_after(number - 1)..self.enqueues_after(number) } else { 0..0 };
        judged.chain(self.entries[added_at].iter().map(move |&Entry { code, .. }| {
            let turn = from.and_then(|from| lock.turn_between(from.code, code)).unwrap_or(Turn::nth(0));
            Neighbour { turn, code, verdict: Verdict::New }
        }))
    }

    /// The neighbours that `entry` looks at once it is taken from the queue.
    pub(crate) fn neighbours_of(&self, entry: Entry) -> impl Iterator<Item = Neighbour> + '_ {
        self.neighbours(entry.taken_at as usize)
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
        self.entries.get(entry.parent as usize).copied()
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

    /// How many entries had been added when `dequeues` dequeues were finished.
    pub(crate) fn enqueues_after(&self, dequeues: usize) -> usize {
        self.entries.partition_point(|entry| entry.added_at as usize <= dequeues)
    }

    /// The longest that the queue had been when `dequeues` dequeues were finished.
    pub(super) fn longest_queue_after(&self, dequeues: usize) -> usize {
        let block = dequeues / PEAK_EVERY;
        let since = self.queue_lengths(block * PEAK_EVERY..dequeues + 1);
        since.fold(self.peaks[block] as usize, usize::max)
    }

    fn mark_peaks(&mut self) {
        let longest = self.queue_lengths(0..self.dequeues() + 1).scan(0, |longest, length| {
            *longest = length.max(*longest);
            Some(*longest as u32)
        });
        self.peaks = longest.step_by(PEAK_EVERY).collect();
    }

    fn queue_lengths(&self, after: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let mut added_at = self.enqueues_after(after.start);
        after.map(move |dequeues| {
            added_at += self.entries[added_at..].iter().take_while(|entry| entry.added_at as usize <= dequeues).count();
            added_at - dequeues
        })
    }

    fn dequeue(&self, number: usize) -> Option<&Dequeue> {
        self.dequeues.get(number.checked_sub(1)?)
    }
}

fn always_takes_the_last(entries: &[Entry], dequeues: &[Dequeue]) -> bool {
    let mut stack: Vec<u32> = Vec::new();
    let mut entries = (0..).zip(entries).peekable();
    (0..).zip(dequeues).all(|(taken_before, dequeue)| {
        while let Some((index, _)) = entries.next_if(|(_, entry)| entry.added_at <= taken_before) {
            stack.push(index);
        }
        stack.pop() == Some(dequeue.entry)
    })
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trace").field("turns", &self.turns()).field("path", &self.path).finish_non_exhaustive()
    }
}
