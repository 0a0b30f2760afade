//! One sentence as it was said: the words in its holes, and the searches that it was said about.

use super::facts::Facts;
use crate::puzzle::Code;
use crate::search::{Entry, Snapshot, Trace, Verdict};

pub struct Said<'a> {
    pub holes: Vec<&'a str>,
    pub facts: &'a Facts,
    /// The search that the view shows.
    pub now: Snapshot<'a>,
    pub bfs: &'a Trace,
    pub other: &'a Trace,
}

pub fn number(text: &str) -> usize {
    text.replace(',', "").parse().unwrap()
}

pub fn sorted(mut codes: Vec<Code>) -> Vec<Code> {
    codes.sort();
    codes
}

impl Said<'_> {
    pub fn number(&self, hole: usize) -> usize {
        number(self.holes[hole])
    }

    pub fn code(&self, hole: usize) -> Code {
        self.holes[hole].parse().unwrap()
    }

    /// The codes that a list names, without its "and 7 more".
    pub fn codes(&self, hole: usize) -> Vec<Code> {
        let items = self.holes[hole].split(", ").flat_map(|part| part.split(" and "));
        items.filter_map(|item| item.parse().ok()).collect()
    }

    pub fn start(&self) -> Code {
        self.facts.puzzle.start()
    }

    pub fn target(&self) -> Code {
        self.facts.puzzle.target()
    }

    pub fn is_deadend(&self, code: Code) -> bool {
        self.facts.puzzle.is_deadend(code)
    }

    pub fn apart(&self, one: Code, other: Code) -> usize {
        self.facts.puzzle.lock().distance(one, other) as usize
    }

    /// How many codes can be reached from the start or from the target.
    pub fn side(&self, end: Code) -> usize {
        if end == self.start() { self.facts.from_start.len() } else { self.facts.from_target.len() }
    }

    pub fn layer(&self) -> Vec<Code> {
        self.facts.layer(self.now.layer())
    }

    pub fn are_last_sizes(&self) -> bool {
        [self.number(0), self.number(1)] == [self.facts.layer(self.now.layer() - 1).len(), self.layer().len()]
    }

    pub fn queue(&self) -> Vec<Code> {
        self.now.queue().map(|entry| entry.code).collect()
    }

    pub fn is_container(&self, hole: usize) -> bool {
        self.holes[hole] == if self.now.trace.is_stack() { "stack" } else { "queue" }
    }

    pub fn current(&self) -> Entry {
        self.now.trace.taken(self.now.dequeues).unwrap()
    }

    /// The code that the last line was about.
    pub fn newest_code(&self) -> Code {
        let code = self.now.current().map_or(self.start(), |entry| entry.code);
        self.now.neighbour().map_or(code, |neighbour| neighbour.code)
    }

    pub fn was_added(&self, code: Code) -> bool {
        self.now.entry_of(code).is_some()
    }

    /// In the whole search.
    pub fn times_added(&self, code: Code) -> usize {
        self.now.trace.entries().iter().filter(|entry| entry.code == code).take(2).count()
    }

    pub fn is_parent(&self, parent: Code, child: Code) -> bool {
        self.now.trace.parent_of(child).is_some_and(|entry| entry.code == parent)
    }

    pub fn is_on_path(&self, before: Code, after: Code) -> bool {
        self.now.trace.path().windows(2).any(|pair| pair == [before, after])
    }

    pub fn is_ahead(&self, one: Code, other: Code) -> bool {
        self.bfs.index_of(one).unwrap() < self.bfs.index_of(other).unwrap()
    }

    fn neighbours(&self, verdict: Verdict) -> Vec<Code> {
        let neighbours = self.now.trace.neighbours(self.now.dequeues);
        neighbours.filter(|neighbour| neighbour.verdict == verdict).map(|neighbour| neighbour.code).collect()
    }

    pub fn judged(&self, verdict: Verdict, code: Code) -> bool {
        self.neighbours(verdict).contains(&code)
    }

    pub fn lists_all(&self, verdict: Verdict) -> bool {
        let more = self.holes[0].strip_suffix(" more").map_or(0, |list| number(list.rsplit(' ').next().unwrap()));
        let all = self.neighbours(verdict);
        all.starts_with(&self.codes(0)) && all.len() == self.codes(0).len() + more
    }

    pub fn taken_by_each(&self) -> [Code; 2] {
        [self.bfs, self.other].map(|trace| trace.taken(self.now.dequeues).unwrap().code)
    }

    pub fn agree_before_this_step(&self) -> bool {
        (1..self.now.dequeues).all(|step| self.bfs.neighbours(step).eq(self.other.neighbours(step)))
    }

    pub fn right_answer(&self) -> String {
        self.facts.answer.map_or("-1".into(), |turns| turns.to_string())
    }

    pub fn other_answer(&self) -> String {
        self.other.turns().map_or("-1".into(), |turns| turns.to_string())
    }

    pub fn both_return(&self, hole: usize) -> bool {
        self.holes[hole] == self.right_answer() && self.holes[hole] == self.other_answer()
    }
}
