//! A spreadsheet or a Markdown table, under a header that names its columns.
//!
//! A row with a target begins a puzzle. Rows without one add to its deadends.

use csv::{ReaderBuilder, StringRecord};

use super::account::Account;
use super::list::{items, put};
use super::plain::lines;
use super::reading::Reading;
use super::words::{Label, Word, classify, looks_like_a_code, may_have_lost_zeros};
use crate::format::Overrides;
use crate::format::draft::Draft;
use crate::format::error::Problem;
use crate::text::{joined, regex};

/// How many lines of title may stand above the header.
const TITLE_LINES: usize = 40;

struct Header {
    delimiter: u8,
    columns: Vec<Column>,
}

struct Column {
    heading: String,
    label: Option<Label>,
}

/// `None` unless `text` is such a table.
pub fn read(text: &str, overrides: &Overrides) -> Option<Result<Reading, Problem>> {
    let (at, header) = lines(text).take(TITLE_LINES).find_map(|(at, line)| Some((at, Header::of(line)?)))?;
    // A program's parameters can look like a header, but no row follows them.
    let next = text[at..].lines().skip(1).find(|line| line.contains(|c: char| c.is_alphanumeric() || c == '?'))?;
    (!next.contains(") {") && !next.trim_start().starts_with(')')).then(|| header.read(text, at, overrides))
}

fn records(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(delimiter != b'|').has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes())
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        if line.len() > 500 {
            return None;
        }
        // A heading may have a remark in parentheses, and the deadends' a number.
        let line = &regex!(r"(?i-u)\ \([a-z0-9\ ]*\)|(dead\ ?end)\ [1-9][0-9]?\b").replace_all(line, "$1");
        let is_plain = |c: char| c.is_alphanumeric() || c.is_whitespace() || ",;|\"'*_-#".contains(c);
        if !line.chars().all(is_plain) || items(line).any(|word| word.starts_with(char::is_numeric)) {
            return None;
        }
        b"|\t;,".iter().find_map(|&delimiter| Self::split(line, delimiter).filter(Self::names_a_puzzle))
    }

    fn split(line: &str, delimiter: u8) -> Option<Self> {
        let cells = records(line.trim_matches([' ', '\n']), delimiter).records().next()?.ok()?;
        let mut columns: Vec<Column> = Vec::new();
        for cell in cells.iter().map(str::trim) {
            let follows_deadends = columns.last().is_some_and(|column| column.label == Some(Label::Deadends));
            let label = match classify(cell) {
                Word::Label(label) => Some(label),
                // The deadends spill into the columns that have no heading.
                _ => (cell.is_empty() && follows_deadends).then_some(Label::Deadends),
            };
            columns.push(Column { heading: cell.into(), label });
        }
        columns.truncate(columns.iter().rposition(|column| !column.heading.is_empty())? + 1);
        Some(Self { delimiter, columns })
    }

    fn has(&self, label: Label) -> bool {
        self.columns.iter().any(|column| column.label == Some(label))
    }

    fn names_a_puzzle(&self) -> bool {
        if self.has(Label::Target) {
            return self.has(Label::Start) || self.has(Label::Deadends);
        }
        // With no target to confirm it, only one-word headings make a line a header and not a sentence.
        let headings = || self.columns.iter().map(|column| &column.heading).filter(|heading| !heading.is_empty());
        self.has(Label::Deadends) && headings().count() > 1 && headings().all(|heading| !heading.contains(' '))
    }

    fn read(&self, text: &str, begin: usize, overrides: &Overrides) -> Result<Reading, Problem> {
        let mut account = Account::new(text, overrides);
        account.leftovers.look_through(0, &text[..begin], "");

        let mut rows = records(&text[begin..], self.delimiter);
        let mut row = StringRecord::new();
        // The header itself.
        rows.read_record(&mut row).map_err(Problem::nowhere)?;
        let mut draft = Draft::default();
        while rows.read_record(&mut row).map_err(Problem::nowhere)? {
            let from = begin + row.position().map_or(0, |position| position.byte() as usize);
            let at = text.len() - text[from..].trim_start_matches('\n').len();
            if !is_data(&row) {
                account.leftovers.look_through(at, &joined(&row, ","), "");
                continue;
            }
            let part = self.draft(&row, at, &mut account)?;
            if part.target.is_some() && draft.target.is_some() {
                account.add(std::mem::take(&mut draft))?;
            }
            draft.merge(part)?;
        }
        if draft.target.is_some() || !draft.deadends.is_empty() {
            account.add(draft)?;
        }
        note_lost_zeros(text, begin, &mut account);
        account.close()
    }

    fn draft(&self, row: &StringRecord, at: usize, account: &mut Account<'_>) -> Result<Draft, Problem> {
        let width = (0..row.len()).rfind(|&column| row[column].contains(char::is_numeric)).map_or(0, |last| last + 1);
        // Deadends with no quotes round them take as many cells as the row has too many.
        let deadends = self.columns.iter().rposition(|column| column.label == Some(Label::Deadends));
        let spilt = width.saturating_sub(self.columns.len());
        let is_in_doubt =
            |column: usize| column + 1 < self.columns.len() && !row[column].trim_start().starts_with(['[', '"', '\'']);
        if spilt > 0 && deadends.is_some_and(is_in_doubt) {
            account.guess(at, || {
                format!("this row is longer than the header, so {} cells were taken as deadends", spilt + 1)
            });
        }

        let mut draft = Draft { at, ..Draft::default() };
        let mut has_own_name = false;
        for (place, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()) {
            let column = match deadends {
                Some(deadends) if place > deadends => self.columns.get(place.saturating_sub(spilt).max(deadends)),
                _ => self.columns.get(place),
            };
            let heading = column.map_or("", |column| &column.heading);
            let label = column.and_then(|column| column.label);
            has_own_name |= matches!(label, None | Some(Label::Title)) && cell.contains(char::is_alphabetic);
            match label {
                Some(Label::Title) => draft.title = cell.trim().into(),
                Some(Label::Output | Label::Other) | None => account.leftovers.look_through(at, cell, heading),
                Some(label) => put(&mut draft, label, at, cell, account)?,
            }
        }
        if draft.target.is_none() && has_own_name && self.has(Label::Target) {
            account.guess(at, || {
                "this row has no target, so its deadends were added to those of the rows beside it".into()
            });
        }
        Ok(draft)
    }
}

/// If every code has lost the same number of zeros, what is left is a sound puzzle for a smaller lock.
fn note_lost_zeros(text: &str, begin: usize, account: &mut Account<'_>) {
    let Some(target) = account.puzzles.first().map(|found| found.target().to_string()) else { return };
    let is_kept_as_text = || regex!(r#"(?-u)\b0[0-9?]|"[0-9]+""#).is_match(&text[begin..]);
    if account.overrides.target.is_none() && may_have_lost_zeros(&target) && !is_kept_as_text() {
        account.guess(begin, || {
            format!("{target} was read as the target, although a spreadsheet may have dropped the leading zeros of every code")
        });
    }
}

/// It is not the header again, a ruled line, or a sentence under the table.
fn is_data(row: &StringRecord) -> bool {
    let has_one_cell = row.iter().filter(|cell| !cell.trim().is_empty()).count() == 1 || row.len() == 1;
    let is_sentence = has_one_cell && items(row.as_slice()).next().is_some_and(|word| !looks_like_a_code(word));
    !is_sentence && row.iter().flat_map(items).any(|word| looks_like_a_code(word.trim_matches(['-', '*', '='])))
}
