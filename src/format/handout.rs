//! A puzzle with its title and its question.

use std::collections::BTreeSet;

use crate::puzzle::{Code, DeadendList, Lock, Pattern, Puzzle};
use crate::text::{counted, listed};

/// A puzzle as it is handed out. The title and the question may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub puzzle: Puzzle,
    /// The deadends of `puzzle`, as they were written.
    pub deadends: DeadendList,
    pub title: String,
    pub question: String,
}

impl Handout {
    /// `target 0202 and 5 deadends`, with the start and the slots if they are unusual.
    pub fn summary(&self) -> String {
        let puzzle = &self.puzzle;
        let lock = self.puzzle.lock();
        let start = if puzzle.start() == lock.zeros() { String::new() } else { format!("start {}, ", puzzle.start()) };
        let slots =
            if lock.slots() == Lock::default().slots() { String::new() } else { format!(", {} slots", lock.slots()) };
        format!("{start}target {}{slots} and {}", puzzle.target(), counted(puzzle.deadend_set().len(), "deadend"))
    }

    /// The whole puzzle in a sentence or two.
    pub fn statement(&self) -> String {
        const MOST_LISTED: usize = 60;
        let Self { puzzle, title, .. } = self;
        let title = if title.is_empty() { String::new() } else { format!("{title}. ") };
        let start = puzzle.start();
        let target = puzzle.target();
        let slots = puzzle.lock().slots();
        let deadends = listed(&Vec::from_iter(puzzle.deadends()), MOST_LISTED);
        format!("{title}From {start} to {target}, on wheels of {slots} slots. Deadends: {deadends}.")
    }

    pub fn random(seed: u64) -> Self {
        Self {
            title: format!("Random puzzle {seed}"),
            question: "Every direct path is blocked. How long is the shortest path?".into(),
            ..crate::search::random_puzzle(seed).into()
        }
    }

    /// For a save that leaves a file's own title and question as they are.
    pub fn without_words(&self) -> Self {
        Self { title: String::new(), question: String::new(), ..self.clone() }
    }

    /// Makes the edits that led from `base` to `edited` here too. It also says whether one of them overrode a change
    /// that was made here, as a different target does.
    pub fn with_edits(&self, base: &Self, edited: &Self) -> (Self, bool) {
        let lock = self.puzzle.lock();
        if base.puzzle.lock() != lock || edited.puzzle.lock() != lock {
            return (edited.without_words(), true);
        }
        let mut has_overridden = false;
        let mut merged = |part: fn(&Puzzle) -> Code| {
            let [theirs, old, ours] = [self, base, edited].map(|handout| part(&handout.puzzle));
            has_overridden |= ours != old && theirs != old && ours != theirs;
            if ours == old { theirs } else { ours }
        };
        let start = merged(Puzzle::start);
        let target = merged(Puzzle::target);
        let [old, ours] = [base, edited].map(|handout| BTreeSet::from_iter(handout.deadends.entries()));
        let kept = self.deadends.entries().iter().filter(|entry| ours.contains(entry) || !old.contains(entry));
        let added = edited.deadends.entries().iter().filter(|entry| !old.contains(entry));
        let deadends = DeadendList::new(lock, kept.chain(added).copied());
        let puzzle = Puzzle::blocking(lock, start, target, deadends.entries());
        (Self { puzzle, deadends, ..self.clone() }, has_overridden)
    }

    pub fn with_deadends(&self, deadends: DeadendList) -> Self {
        let puzzle = Puzzle::blocking(deadends.lock(), self.puzzle.start(), self.puzzle.target(), deadends.entries());
        Self { puzzle, deadends, title: self.title.clone(), question: self.question.clone() }
    }
}

impl From<Puzzle> for Handout {
    fn from(puzzle: Puzzle) -> Self {
        let deadends = DeadendList::new(puzzle.lock(), puzzle.deadends().map(Pattern::from));
        Self { puzzle, deadends, title: String::new(), question: String::new() }
    }
}
