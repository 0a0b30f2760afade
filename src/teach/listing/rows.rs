//! A listing's rows, and how a mistake changes them.

use super::asset::{self, Asset, EXTRA};
use super::language::Language;
use crate::puzzle::Lock;
use crate::search::{Algorithm, Mistakes, Statement, Trace};
use crate::text::{joined, regex};

#[derive(Clone, Copy, PartialEq)]
pub struct Listing {
    pub language: Language,
    pub lock: Lock,
    pub mistakes: Mistakes,
    /// The learner chooses its lines, so no comment may say that one is a mistake.
    pub is_disguised: bool,
    /// Its stack is no mistake, and so it has other names than `queue` and `bfs`.
    pub is_depth_first: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub text: String,
    pub(super) tag: &'static str,
    pub is_changed: bool,
}

/// The first line that a change takes out, and the first that it puts in.
pub struct ChangedLine {
    pub old: Option<String>,
    pub new: String,
}

impl Row {
    pub fn runs(&self, statement: Statement) -> bool {
        self.tag == asset::tag(statement)
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }
}

impl Listing {
    pub fn new(language: Language, lock: Lock, mistakes: Mistakes) -> Self {
        Self { language, lock, mistakes, is_disguised: false, is_depth_first: false }
    }

    pub fn of(algorithm: Algorithm, language: Language, lock: Lock) -> Self {
        let is_disguised = matches!(algorithm, Algorithm::Built(_));
        Self {
            language,
            lock,
            mistakes: algorithm.mistakes(),
            is_disguised,
            is_depth_first: algorithm == Algorithm::Dfs,
        }
    }

    /// A search that is made from events has no listing of its own, so it gets the correct one.
    pub fn of_trace(trace: &Trace, language: Language) -> Self {
        Self::of(trace.algorithm().unwrap_or(Algorithm::Bfs), language, trace.puzzle().lock())
    }

    /// The three functions, with an empty row between them.
    pub fn rows(self) -> Vec<Row> {
        let asset = Asset::of(self.language);
        [&asset.search, &asset.neighbours, &asset.entry].map(|function| self.rows_of(function)).join(&Row::default())
    }

    /// One line for each change, the most telling first.
    pub fn diff(self) -> Vec<ChangedLine> {
        let before = Self { mistakes: Mistakes::NONE, is_depth_first: false, ..self }.rows();
        let after = self.rows();
        let change = |(tag, _): &(String, String)| {
            let is_kept = |old: &Row| after.iter().any(|row| row.tag == tag && row.text == old.text);
            let old = before.iter().find(|row| row.tag == tag && !is_kept(row));
            let new = after.iter().find(|row| row.tag == tag && row.is_changed)?;
            Some(ChangedLine { old: old.map(|old| old.text.trim().into()), new: new.text.trim().into() })
        };
        Asset::of(self.language).changes(self.mistakes).filter_map(change).collect()
    }

    pub(super) fn rows_of(self, text: &'static str) -> Vec<Row> {
        let row = |line: &'static str| {
            let (text, tag) = line.rsplit_once(" @").unwrap_or((line, ""));
            Row { text: self.with_numbers(text.trim_end()), tag, is_changed: false }
        };
        let rows: Vec<Row> = text.lines().map(row).collect();

        let changed = |old: &[Row]| {
            let same = || joined(old.iter().map(|row| &row.text[old[0].indent()..]), "\n");
            let Some(new) = self.change(old[0].tag, same) else { return old.to_vec() };
            let new = if self.is_disguised { disguised(&new, &same()) } else { new };
            let row = |line: &str| {
                let text = " ".repeat(old[0].indent()) + line;
                Row { is_changed: old.iter().all(|row| row.text != text), text, tag: old[0].tag }
            };
            new.lines().map(row).collect()
        };
        rows.chunk_by(|a, b| a.tag == b.tag).flat_map(changed).collect()
    }

    /// The helpers that the mistake's lines call.
    pub(super) fn extra(self) -> Option<String> {
        self.change(EXTRA, String::new)
    }

    fn change(self, tag: &str, same: impl Fn() -> String) -> Option<String> {
        let changes = Asset::of(self.language).changes(self.mistakes).filter(|(changed, _)| changed == tag);
        changes.fold(None, |old, (_, new)| Some(self.with_numbers(new).replace("SAME", &old.unwrap_or_else(&same))))
    }

    pub(super) fn with_numbers(self, text: &str) -> String {
        let slots = usize::from(self.lock.slots());
        let wheels = self.lock.wheels();
        let numbers = [
            ("SLOTS", slots),
            ("TOP", slots - 1),
            ("WHEELS", wheels),
            ("LAST", wheels - 1),
            ("CODES", self.lock.size()),
        ];
        let text = if self.is_depth_first { text.replace("queue", "stack").replace("bfs", "dfs") } else { text.into() };
        numbers.iter().fold(text, |text, (word, number)| text.replace(word, &number.to_string()))
    }
}

/// A change without its comments. If it only takes a test out, the test stays, but asks whether the target is a deadend.
/// In the puzzles that a built program is tried on it never is, so the program does the same.
fn disguised(change: &str, original: &str) -> String {
    let lines: Vec<&str> = change.lines().filter(|line| !line.starts_with(['#', '/'])).collect();
    if lines.is_empty() { regex!("start|neighbour").replace(original, "target").into() } else { lines.join("\n") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Mistake, Moment, Snapshot, StepSize, Timeline, Trace};
    use crate::testing::puzzle;

    fn all() -> impl Iterator<Item = Listing> {
        let mistakes = || [Mistakes::NONE].into_iter().chain(Mistake::ALL.map(Mistakes::named));
        let listings =
            move |language| mistakes().map(move |mistakes| Listing::new(language, Lock::default(), mistakes));
        Language::ALL.into_iter().flat_map(listings)
    }

    #[test]
    fn every_change_finds_its_row() {
        for listing in all() {
            toml::from_str::<Asset>(listing.language.facts().listing).unwrap();
            let changes = Asset::of(listing.language).changes(listing.mistakes).filter(|(tag, _)| tag != EXTRA).count();
            assert_eq!((listing.diff().len(), changes > 0), (changes, !listing.mistakes.is_empty()));
        }
    }

    #[test]
    fn depth_first_search_is_compared_with_the_line_that_bfs_really_has() {
        let ChangedLine { old, new } = Listing::of(Algorithm::Dfs, Language::Python, Lock::default()).diff().remove(0);
        assert_eq!([old.unwrap(), new], ["code, distance = queue.popleft()", "code, distance = stack.pop()"]);
    }

    #[test]
    fn every_statement_that_runs_has_a_row() {
        for trace in [puzzle("2", "9"), puzzle("5", "2 8")].map(|puzzle| Trace::record(&puzzle)) {
            for at in std::iter::successors(Some(Moment::FIRST_LINE), |&at| trace.next_stop(at, StepSize::Line)) {
                let statement = Snapshot::new(&trace, at).statement();
                assert!(all().all(|listing| listing.rows().iter().any(|row| row.runs(statement))), "{statement:?}");
            }
        }
    }

    #[test]
    fn every_row_fits_the_listing_of_an_80_column_screen() {
        let long: Vec<String> =
            all().flat_map(Listing::rows).map(|row| row.text).filter(|text| text.len() > 45).collect();
        assert_eq!(long, [""; 0]);
    }
}
