//! The account of one input: the puzzles that it gave, and what was left over or guessed.

use super::leftovers::Leftovers;
use super::reading::Reading;
use crate::format::draft::Draft;
use crate::format::error::Problem;
use crate::format::{Found, Overrides, ReadError};
use crate::text::{excerpt, grouped, regex};

/// These keep any input within 1 GiB of memory.
const MOST_PUZZLES: usize = 2_000_000;
pub const MOST_CODES: usize = 1 << 24;

const MOST_GUESSES: usize = 3;

pub struct Account<'a> {
    text: &'a str,
    pub overrides: &'a Overrides,
    pub puzzles: Vec<Found>,
    pub leftovers: Leftovers,
    codes: usize,
    notes: Vec<ReadError>,
}

impl<'a> Account<'a> {
    pub fn new(text: &'a str, overrides: &'a Overrides) -> Self {
        Self { text, overrides, puzzles: Vec::new(), leftovers: Leftovers::default(), codes: 0, notes: Vec::new() }
    }

    pub fn add(&mut self, draft: Draft) -> Result<(), Problem> {
        self.codes += draft.deadends.len();
        self.keep(draft.at, draft.resolve(self.overrides)?)
    }

    /// Takes in what was read from the part of the input that begins `at`.
    pub fn add_reading(&mut self, at: usize, reading: Reading) -> Result<(), Problem> {
        let room = (MOST_GUESSES + 1).saturating_sub(self.notes.len());
        self.notes.extend(reading.notes.into_iter().take(room).map(|note| note.within(self.text, at)));
        reading.puzzles.into_iter().try_for_each(|found| self.keep(at, found))
    }

    fn keep(&mut self, at: usize, found: Found) -> Result<(), Problem> {
        self.puzzles.push(found);
        within_limit(at, self.puzzles.len(), MOST_PUZZLES, "puzzles")?;
        within_limit(at, self.codes, MOST_CODES, "codes")
    }

    pub fn guess(&mut self, at: usize, what: impl FnOnce() -> String) {
        if self.notes.len() <= MOST_GUESSES {
            self.notes.push(Problem::at(at, what()).locate(self.text));
        }
    }

    /// `0200 - 0204` is two codes, but may have been meant as five.
    fn note_a_range(&mut self) {
        // This test is much quicker than the pattern.
        if !self.text.contains("- ") && !self.text.contains('~') {
            return;
        }
        let mut ranges = regex!(r"([0-9]+) *(?:- |~) *([0-9]+)").captures_iter(self.text);
        let wheels = self.puzzles[0].target().wheels();
        if let Some(range) = ranges.find(|range| range[1].len() == wheels && range[2].len() == wheels) {
            self.guess(range.get_match().start(), || {
                format!("{} was not read as a range; list all its codes, or use ? to match any digit", &range[0])
            });
        }
    }

    /// `~~0101~~` is crossed out in Markdown, but the reader takes no notice of how a code is decorated.
    fn note_crossing_out(&mut self) {
        if let Some(crossed) = regex!(r"~~[^~\n]*[0-9][^~\n]*~~").find(self.text) {
            self.guess(crossed.start(), || {
                let crossed = excerpt(crossed.as_str(), 24);
                format!("{crossed} was read as if it were not crossed out; delete it if it is not part of the puzzle")
            });
        }
    }

    pub fn close(mut self) -> Result<Reading, Problem> {
        if self.puzzles.is_empty() {
            return Err(Self::no_puzzle());
        }
        self.note_a_range();
        self.note_crossing_out();
        let more = Problem::nowhere("there are more problems like these, which are not listed");
        let more = (self.notes.len() > MOST_GUESSES).then(|| more.locate(""));
        let mut notes = self.notes;
        notes.truncate(MOST_GUESSES);
        notes.extend(self.leftovers.notes(&self.puzzles, self.text).into_iter().map(|note| note.locate(self.text)));
        notes.sort();
        notes.dedup();
        notes.extend(more);
        Ok(Reading { puzzles: self.puzzles, verdict: None, notes, saved: None })
    }

    pub fn no_puzzle() -> Problem {
        Problem::nowhere(r#"no puzzle was found; expected something like deadends = ["0201", "0101"], target = "0202""#)
    }
}

pub fn within_limit(at: usize, count: usize, most: usize, what: &str) -> Result<(), Problem> {
    let refusal =
        || Problem::at(at, format!("the input has more than the limit of {} {what}; split it", grouped(most)));
    if count > most { Err(refusal()) } else { Ok(()) }
}
