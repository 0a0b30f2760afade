//! The account of one input: the puzzles that it gave, and what was left over or guessed.

use super::reading::Reading;
use crate::format::draft::Draft;
use crate::format::error::Problem;
use crate::format::text::{excerpt, grouped, listed};
use crate::format::{Found, Overrides, ReadError};

/// These keep any input within 1 GiB of memory.
const MOST_PUZZLES: usize = 2_000_000;
pub const MOST_CODES: usize = 1 << 24;

/// The most notes, and the most codes that one note names.
const MOST_NAMED: usize = 3;

pub struct Account<'a> {
    text: &'a str,
    pub overrides: &'a Overrides,
    pub puzzles: Vec<Found>,
    codes: usize,
    notes: Vec<ReadError>,
    /// Only once the locks are known can it be told which of these could be codes.
    leftovers: Vec<Leftover>,
    has_loose_text: bool,
}

/// Unused numbers of one length, from one place.
struct Leftover {
    at: usize,
    after: String,
    codes: Vec<String>,
}

impl<'a> Account<'a> {
    pub fn new(text: &'a str, overrides: &'a Overrides) -> Self {
        Self {
            text,
            overrides,
            puzzles: Vec::new(),
            codes: 0,
            notes: Vec::new(),
            leftovers: Vec::new(),
            has_loose_text: false,
        }
    }

    pub fn add(&mut self, draft: Draft) -> Result<(), Problem> {
        self.codes += draft.deadends.len();
        self.keep(draft.at, draft.resolve(self.overrides)?)
    }

    /// Takes in what was read from the part of the input that begins `at`.
    pub fn add_reading(&mut self, at: usize, reading: Reading) -> Result<(), Problem> {
        self.has_loose_text |= reading.is_from_loose_text;
        let room = (MOST_NAMED + 1).saturating_sub(self.notes.len());
        self.notes.extend(reading.notes.into_iter().take(room).map(|note| note.within(self.text, at)));
        reading.puzzles.into_iter().try_for_each(|found| self.keep(at, found))
    }

    fn keep(&mut self, at: usize, found: Found) -> Result<(), Problem> {
        self.puzzles.push(found);
        within_limit(at, self.puzzles.len(), MOST_PUZZLES, "puzzles")?;
        within_limit(at, self.codes, MOST_CODES, "codes")
    }

    pub fn guess(&mut self, at: usize, what: impl FnOnce() -> String) {
        if self.notes.len() <= MOST_NAMED {
            self.notes.push(Problem::at(at, what()).locate(self.text));
        }
    }

    /// Numbers that are left at the same `at` are named together. `after` is the word before them.
    pub fn leave(&mut self, at: usize, code: &str, after: &str) {
        let mut alike = self.leftovers.iter_mut().filter(|leftover| leftover.codes[0].len() == code.len());
        match (alike.next_back(), alike.count()) {
            (Some(last), _) if last.at == at => {
                last.codes.extend((last.codes.len() < 100 && last.codes[0] != code).then(|| code.into()))
            }
            (_, MOST_NAMED..) => {}
            _ => self.leftovers.push(Leftover { at, after: excerpt(after, 24), codes: vec![code.into()] }),
        }
    }

    /// The input from `at` on is to be read in another way.
    pub fn forget_from(&mut self, at: usize) {
        self.leftovers.retain(|leftover| leftover.at < at);
    }

    pub fn close(mut self) -> Result<Reading, Problem> {
        if self.puzzles.is_empty() {
            return Err(Self::no_puzzle());
        }
        for Leftover { at, after, codes } in std::mem::take(&mut self.leftovers) {
            if self.puzzles.iter().any(|found| found.target().wheels() == codes[0].len()) {
                let after = if after.is_empty() { after } else { format!(" after \"{after}\"") };
                self.guess(at, || match &codes[..] {
                    [code] => {
                        format!("{code}{after} was not used; write start = {code} if it is the start, or label it as a deadend")
                    }
                    _ => format!(
                        "{}{after} were not used; list them as deadends if they are",
                        listed(&codes, MOST_NAMED)
                    ),
                });
            }
        }
        self.notes.sort();
        if let Some(last) = self.notes.get_mut(MOST_NAMED) {
            *last = Problem::nowhere("there are more problems like these, which are not listed").locate("");
        }
        Ok(Reading {
            puzzles: self.puzzles,
            verdict: None,
            notes: self.notes,
            saved: None,
            is_from_loose_text: self.has_loose_text,
        })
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
