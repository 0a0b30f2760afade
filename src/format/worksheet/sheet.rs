//! What one page says, whichever format it is written in.

use std::ops::RangeInclusive;

use crate::format::answer_key;
use crate::format::handout::Handout;
use crate::puzzle::{Code, Puzzle};
use crate::search::{ShortestPaths, Trace, answer, reasons_for};
use crate::text::{counted, excerpt, grouped, joined, listed};

pub const DEQUEUES: RangeInclusive<usize> = 8..=15;

/// A longer title would push the name off its line, and a longer list would push the table off the page.
const TITLE_WIDTH: usize = 32;
const MOST_LISTED: usize = 16;

pub struct Sheet {
    pub title: String,
    pub puzzle: Puzzle,
    /// The search that fills it in, if it is a page of the key.
    pub key: Option<Trace>,
}

impl Sheet {
    /// An `Err` says why the puzzle does not fit a page.
    pub fn new(Handout { puzzle, title, .. }: Handout, is_key: bool) -> Result<Self, String> {
        let wheels = puzzle.lock().wheels();
        if wheels != 2 {
            return Err(format!("it has {}, and a page can draw only a lock with 2", counted(wheels, "wheel")));
        }
        if puzzle.is_stuck() {
            return Err("its start is a deadend, so its search has no steps to write down".into());
        }
        let trace = Trace::record(&puzzle);
        if trace.dequeues() > *DEQUEUES.end() {
            return Err(format!(
                "its search has {} steps, and a page has rows for {}. Use fewer slots, add deadends, or move the \
                 target closer",
                grouped(trace.dequeues()),
                DEQUEUES.end()
            ));
        }
        Ok(Self { key: is_key.then_some(trace), puzzle, title: excerpt(&title, TITLE_WIDTH) })
    }

    /// Two paragraphs. `strong` and `emphasised` put a word in bold and in italics.
    pub fn instructions(&self, strong: fn(&str) -> String, emphasised: fn(&str) -> String) -> [String; 2] {
        let start = self.puzzle.start();
        let top = self.puzzle.lock().slots() - 1;
        let [from, to] = [start, self.puzzle.target()].map(|code| strong(&code.to_string()));
        let [visited, new] = ["visited", "new"].map(emphasised);
        let deadends = match &Vec::from_iter(self.puzzle.deadends())[..] {
            [] => "This lock has no deadends".into(),
            many if many.len() > MOST_LISTED => "The deadends (×) jam the lock".into(),
            few => format!("These deadends (×) jam the lock: {}", listed(few, MOST_LISTED)),
        };
        [
            format!(
                "Open the lock from {from} to {to} in the fewest turns, by breadth-first search. A turn moves one \
                 wheel by one digit, and {top} is next to 0. {deadends}."
            ),
            format!(
                "At first the queue holds only {start}, which is visited and has distance 0. At each step, take the code \
                 at the front. Write its parent (the code that added it), and its distance (1 more than its \
                 parent's). Stop if it is the target. If not, write each of its neighbours, followed by × if it is a \
                 deadend, {visited} if it has been in the queue, or {new}. Add each new code to the back. If the \
                 queue becomes empty, the answer is -1."
            ),
        ]
    }

    pub fn headings(&self) -> Vec<String> {
        let turns = self.puzzle.lock().turns().map(|turn| turn.to_string());
        ["step", "code", "distance", "parent"]
            .map(String::from)
            .into_iter()
            .chain(turns)
            .chain(["the queue afterwards".into()])
            .collect()
    }

    /// A blank table has as many rows as the longest search, so that it gives nothing away.
    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        (1..=self.key.as_ref().map_or(*DEQUEUES.end(), Trace::dequeues)).map(|step| self.row(step))
    }

    fn row(&self, step: usize) -> Vec<String> {
        let mut cells = vec![step.to_string()];
        if let Some((key, taken)) = self.key.as_ref().and_then(|key| Some((key, key.taken(step)?))) {
            let shorter = |cell: &String| cell.replace("deadend", "×").replace("the ", "");
            let parent = key.parent(taken).map_or("none".into(), |parent| parent.code.to_string());
            cells.extend([taken.code.to_string(), taken.depth.to_string(), parent]);
            cells.extend(answer_key::verdicts(key, step).iter().map(shorter));
            cells.push(joined(key.entries()[step..key.enqueues_after(step)].iter().map(|entry| entry.code), " "));
        }
        cells.resize(self.headings().len(), String::new());
        cells
    }

    /// The questions under the table. Each has its answer on a page of the key.
    pub fn questions(&self) -> [(&'static str, Option<String>); 4] {
        let answered = |answer: fn(&Trace) -> String| self.key.as_ref().map(answer);
        [
            ("Fewest turns:", answered(|key| answer(key.turns()).to_string())),
            ("The path, found from the parents:", answered(|key| in_words(key.path()))),
            ("Another shortest path, if there is one:", answered(|key| in_words(&another_path(key)))),
            ("Which deadends, if taken away alone, would give a shorter path?", answered(blocking)),
        ]
    }
}

fn in_words(path: &[Code]) -> String {
    if path.is_empty() { "there is none".into() } else { joined(path, " → ") }
}

/// It is empty if the search's own path is the only one.
fn another_path(key: &Trace) -> Vec<Code> {
    let Some(paths) = ShortestPaths::of(key) else { return Vec::new() };
    let other_code = paths.layers.iter().find_map(|codes| codes.get(1));
    other_code.map(|&code| paths.bent_through(key.path(), code)).unwrap_or_default()
}

fn blocking(key: &Trace) -> String {
    let mut deadends: Vec<Code> = reasons_for(key).blocking.iter().map(|blocking| blocking.deadend).collect();
    deadends.sort();
    listed(&deadends, usize::MAX)
}
