//! A spreadsheet or a Markdown table, under a header that names its columns.
//!
//! A row with a target begins a puzzle. Rows without one add to its deadends.

use csv::{ReaderBuilder, StringRecord};

use super::account::Account;
use super::leftovers::look_through_title;
use super::list::{items, put};
use super::plain::lines;
use super::reading::Reading;
use super::words::{Label, Word, classify, looks_like_a_code};
use crate::format::Overrides;
use crate::format::draft::Draft;
use crate::format::error::Problem;
use crate::format::regex::regex;
use crate::puzzle::Pattern;

/// How many lines of title may stand above the header.
const TITLE_LINES: usize = 40;

struct Header {
    delimiter: u8,
    headings: Vec<(String, Option<Label>)>,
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
        b"|\t;,".iter().find_map(|&delimiter| {
            let cells = records(line.trim_matches([' ', '\n']), delimiter).records().next()?.ok()?;
            let mut headings: Vec<(String, Option<Label>)> = Vec::new();
            for cell in cells.iter().map(str::trim) {
                let label = match classify(cell) {
                    Word::Label(label) => Some(label),
                    // The deadends spill into the columns that have no heading.
                    _ if cell.is_empty() => headings.last().and_then(|it| it.1).filter(|&it| it == Label::Deadends),
                    _ => None,
                };
                headings.push((cell.into(), label));
            }
            headings.truncate(headings.iter().rposition(|(name, _)| !name.is_empty())? + 1);
            let has = |label: Label| headings.iter().any(|it| it.1 == Some(label));
            // With no target to confirm it, only one-word headings make a line a header and not a sentence.
            let names = || headings.iter().filter(|(name, _)| !name.is_empty());
            let are_words = names().count() > 1 && names().all(|(name, _)| !name.contains(' '));
            let is_header =
                has(Label::Target) && has(Label::Start) || has(Label::Deadends) && (has(Label::Target) || are_words);
            is_header.then_some(Self { delimiter, headings })
        })
    }

    fn read(&self, text: &str, begin: usize, overrides: &Overrides) -> Result<Reading, Problem> {
        let (mut account, mut draft, mut row) = (Account::new(text, overrides), Draft::default(), StringRecord::new());
        look_through_title(&text[..begin], 0, &mut account)?;
        let mut rows = records(&text[begin..], self.delimiter);
        rows.read_record(&mut row).map_err(Problem::nowhere)?;
        while rows.read_record(&mut row).map_err(Problem::nowhere)? {
            let from = begin + row.position().map_or(0, |position| position.byte() as usize);
            let at = text.len() - text[from..].trim_start_matches('\n').len();
            // The header again, a rule, or a sentence under the table.
            let is_alone = row.iter().filter(|cell| !cell.trim().is_empty()).count() == 1 || row.len() == 1;
            let is_sentence = is_alone && items(row.as_slice()).next().is_some_and(|word| !looks_like_a_code(word));
            if is_sentence
                || !row.iter().flat_map(items).any(|word| looks_like_a_code(word.trim_matches(['-', '*', '='])))
            {
                look_through_title(row.as_slice(), at, &mut account)?;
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
        account.close()
    }

    fn draft(&self, row: &StringRecord, at: usize, account: &mut Account<'_>) -> Result<Draft, Problem> {
        let width = (0..row.len()).rfind(|&column| row[column].contains(char::is_numeric)).map_or(0, |last| last + 1);
        // Deadends with no quotes round them take as many cells as the row has too many.
        let deadends = self.headings.iter().rposition(|it| it.1 == Some(Label::Deadends)).unwrap_or(usize::MAX);
        let spilt = width.saturating_sub(self.headings.len());
        if spilt > 0 && deadends < self.headings.len() - 1 && !row[deadends].trim_start().starts_with(['[', '"', '\''])
        {
            account.guess(at, || {
                format!("this row is longer than the header, so {} cells were taken as deadends", spilt + 1)
            });
        }
        let (mut draft, mut has_more) = (Draft { at, ..Draft::default() }, false);
        for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()) {
            let column = if column > deadends { column.saturating_sub(spilt).max(deadends) } else { column };
            let (heading, label) = self.headings.get(column).map_or(("", None), |it| (&it.0, it.1));
            has_more |= label.is_none() && cell.contains(char::is_alphabetic);
            match label {
                Some(Label::Title) => draft.title = cell.trim().into(),
                Some(label) => put(&mut draft, label, at, cell)?,
                None if column == 0 && ["", "#"].contains(&heading) && cell.trim().len() < 4 => {}
                None => items(cell)
                    .filter(|it| it.parse().is_ok_and(|it: Pattern| !it.is_zeros()))
                    .for_each(|it| account.leave(at, it, heading)),
            }
        }
        if draft.target.is_none() && has_more && self.headings.iter().any(|it| it.1 == Some(Label::Target)) {
            account.guess(at, || {
                "this row has no target, so its deadends were added to those of the rows beside it".into()
            });
        }
        Ok(draft)
    }
}
