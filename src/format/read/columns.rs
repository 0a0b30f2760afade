//! A spreadsheet or a Markdown table, whose header names a deadends column and at least one other.
//!
//! A row with a target begins a puzzle. Rows without one add to its deadends.

use std::ops::Range;

use super::lexer::Comments;
use super::scanner::scan_into;
use super::values::Values;
use super::words::{Label, Word, classify};
use crate::format::error::Problem;

/// How many lines of title may stand above the header.
const TITLE_LINES: usize = 20;

pub fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    split(text, 0..text.len(), |byte| byte == b'\n' || byte == b'\r')
}

/// `None` unless `text` is such a table.
pub fn scan(text: &str) -> Option<Result<Values, Problem>> {
    let mut lines = lines(text);
    let (delimiter, labels) = lines.by_ref().take(2 * TITLE_LINES).find_map(|line| header(&text[line]))?;
    Some(rows(text, lines, delimiter, &labels))
}

fn rows(
    text: &str,
    lines: impl Iterator<Item = Range<usize>>,
    delimiter: u8,
    labels: &[Option<Label>],
) -> Result<Values, Problem> {
    let mut values = Values::default();
    let has_targets = labels.contains(&Some(Label::Target));
    let mut puzzle: Vec<(Label, Range<usize>)> = Vec::new();
    for line in lines {
        let (mut row, mut unread) = (Vec::new(), Vec::new());
        for (column, cell) in cells(text, line, delimiter).enumerate() {
            match labels.get(column) {
                // A damaged code may have no digit left, so the scanner judges all but rules and blanks.
                Some(&Some(label)) if text[cell.clone()].contains(|c: char| c.is_alphanumeric() || c == '?') => {
                    row.push((label, cell));
                }
                _ if !text[cell.clone()].contains(char::is_numeric) => {}
                Some(_) => unread.push(cell),
                None => {
                    return Err(Problem::at(
                        cell.start,
                        "this row has more cells than the header: does a list need quotes?",
                    ));
                }
            }
        }
        if let Some(cell) = unread.into_iter().find(|cell| is_like_a_deadend(text, cell, &row)).filter(|_| !has_targets)
        {
            return Err(Problem::at(
                cell.start,
                format!("is {} a deadend? It is not in their column", text[cell].trim()),
            ));
        }
        let has_target = |cells: &[(Label, Range<usize>)]| cells.iter().any(|(label, _)| *label == Label::Target);
        if has_target(&row) && has_target(&puzzle) {
            flush(text, &mut puzzle, &mut values)?;
        }
        puzzle.append(&mut row);
    }
    flush(text, &mut puzzle, &mut values).map(|()| values)
}

fn is_like_a_deadend(text: &str, cell: &Range<usize>, row: &[(Label, Range<usize>)]) -> bool {
    let cell = text[cell.clone()].trim();
    cell.chars().all(|c| c.is_ascii_digit() || c == '"')
        && row.iter().any(|(_, code)| text[code.clone()].trim().len() == cell.len())
}

fn flush(text: &str, puzzle: &mut Vec<(Label, Range<usize>)>, values: &mut Values) -> Result<(), Problem> {
    puzzle.sort_by_key(|(label, _)| *label != Label::Deadends);
    let end = puzzle.last().map_or(0, |(_, cell)| cell.end);
    for (label, cell) in puzzle.drain(..) {
        scan_into(values, text, cell, Some(label), Comments::Skip)?;
    }
    values.push_break(end);
    Ok(())
}

fn header(line: &str) -> Option<(u8, Vec<Option<Label>>)> {
    let is_plain = |c: char| c.is_alphabetic() || c.is_whitespace() || ",;|\"*`_-#".contains(c);
    if line.len() > 500 || !line.chars().all(is_plain) {
        return None;
    }
    b"|\t;,".iter().find_map(|&delimiter| {
        let label = |cell: &str| match classify(&cell.replace(|c: char| !c.is_alphabetic(), "")) {
            Word::Label(label @ (Label::Deadends | Label::Target | Label::Start | Label::Slots)) => Some(label),
            _ => None,
        };
        let labels: Vec<Option<Label>> = line.split(char::from(delimiter)).map(label).collect();
        // With no target to confirm it, only one-word headings make a line a header and not a sentence.
        let mut headings =
            line.split(char::from(delimiter)).map(|cell| cell.split_whitespace().count()).filter(|&words| words > 0);
        let is_header =
            labels.contains(&Some(Label::Target)) || headings.clone().count() > 1 && headings.all(|words| words == 1);
        (is_header && labels.contains(&Some(Label::Deadends))).then_some((delimiter, labels))
    })
}

/// A delimiter inside quotes or square brackets is part of its cell.
fn cells(text: &str, line: Range<usize>, delimiter: u8) -> impl Iterator<Item = Range<usize>> {
    let (mut in_quotes, mut in_list) = (false, false);
    split(text, line, move |byte| {
        in_quotes ^= byte == b'"';
        in_list = byte == b'[' || in_list && byte != b']';
        byte == delimiter && !in_quotes && !in_list
    })
}

fn split(text: &str, part: Range<usize>, mut is_end: impl FnMut(u8) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut begin = part.start;
    text.as_bytes()[part].split(move |&byte| is_end(byte)).map(move |piece| {
        let range = begin..begin + piece.len();
        begin = range.end + 1;
        range
    })
}
