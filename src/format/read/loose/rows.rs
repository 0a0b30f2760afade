//! How far a value runs when it has no brackets. Every function here is given tokens that begin with a code.

use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::{CODES, TokenSlice};
use crate::format::read::words::Label;

/// The codes that make one value under this label.
pub fn row(tokens: &[Token], label: Option<Label>) -> &[Token] {
    let row = match (label, tokens) {
        (Some(Label::Deadends), _) => over_several_lines(tokens),
        (Some(Label::Target | Label::Start | Label::Slots | Label::Title), _) => &tokens[..1],
        // `6 slots`
        (_, [BareCode, SlotsLabel, ..]) => &tokens[..2],
        (_, [BareCode, LineEnd, SlotsLabel, ..]) => &tokens[..3],
        (_, [WrappedCode, ..]) => &tokens[..1],
        _ => written_alike(tokens),
    };
    without_the_start_of_prose(row, &tokens[row.len()..])
}

/// ```text
/// deadends: 0201, 0101;
///           0102 and 1212
/// ```
///
/// A blank line ends the list, unless it comes after a comma or inside a column, as a spreadsheet's empty row does.
fn over_several_lines(tokens: &[Token]) -> &[Token] {
    const BETWEEN: &[Token] = &[Comma, Separator, Filler, LineEnd];
    let is_in_list = |token: &Token| token.is_code() || *token == Ellipsis || BETWEEN.contains(token);
    let mut end = 1;
    let mut is_column = true;
    let mut has_blank_line = false;
    loop {
        let gap = tokens[end..].leading(BETWEEN);
        let rest = &tokens[end + gap.len()..];
        if !rest.first().is_some_and(is_in_list) {
            return &tokens[..end];
        }
        is_column &= gap.contains(&LineEnd);
        if gap.has_sequence(&[LineEnd, LineEnd]) && !gap.contains(&Comma) {
            let next = line_of_one_code(rest);
            let goes_on =
                next.is_some_and(|next| has_blank_line || end == 1 || !next.is_empty() && next[0] != OtherWord);
            if !is_column || !goes_on {
                return &tokens[..end];
            }
            has_blank_line = true;
        }
        end += gap.len() + 1;
    }
}

/// `0201, 0101 and 0102`: on one line, and either all in quotes or all without.
fn written_alike(tokens: &[Token]) -> &[Token] {
    tokens.leading(&[tokens[0], Ellipsis, Comma, Filler]).trim_end(&[Comma, Filler])
}

/// A number that begins a sentence (`2031 edition`), a path (`0000 -> 1000`) or a setting (`10 slots`) is not the last
/// of the row before it.
fn without_the_start_of_prose<'t>(row: &'t [Token], after: &[Token]) -> &'t [Token] {
    let begins_prose = match (row, after) {
        (_, [Arrow, ..]) => true,
        ([.., BareCode], [SlotsLabel, rest @ ..]) => !matches!(rest.trim_start(&[Filler]), [Assign | BareCode, ..]),
        ([.., Comma, LineEnd, BareCode], _) => false,
        ([.., LineEnd, BareCode], [OtherWord, ..]) => true,
        _ => false,
    };
    match row[..row.len() - 1].places_of(CODES).next_back() {
        Some(last) if begins_prose => &row[..=last],
        _ => row,
    }
}

/// Lines that hold only codes, and are all of one kind.
pub fn block(tokens: &[Token]) -> Option<&[Token]> {
    let lines = repeated(tokens, line_of_one_code, 2)
        .or_else(|| repeated(tokens, line_of_several_codes, 2))
        .or_else(|| repeated(tokens, line_of_cells, 1))?;
    Some(lines.trim_end(&[LineEnd, Separator, Comma]))
}

/// Takes one line off the front of some tokens, and returns the rest.
type Line = fn(&[Token]) -> Option<&[Token]>;

fn repeated(tokens: &[Token], line: Line, at_least: usize) -> Option<&[Token]> {
    let rests = std::iter::successors(Some(tokens), |rest| line(rest));
    let rest = rests.skip(at_least).last()?;
    Some(&tokens[..tokens.len() - rest.len()])
}

/// `0201`
fn line_of_one_code(tokens: &[Token]) -> Option<&[Token]> {
    let [BareCode | QuotedCode, rest @ ..] = tokens else { return None };
    end_of_line(rest)
}

/// `0201, 0101` or `0201 0101`
fn line_of_several_codes(tokens: &[Token]) -> Option<&[Token]> {
    let [BareCode | QuotedCode, rest @ ..] = tokens else { return None };
    let others = rest.leading(&[BareCode, QuotedCode, Comma]);
    end_of_line(&rest[others.len()..]).filter(|_| others.has_any(CODES))
}

/// A spreadsheet may leave empty cells after a line's codes, and empty rows under it.
fn end_of_line(tokens: &[Token]) -> Option<&[Token]> {
    let [LineEnd, rest @ ..] = tokens.trim_start(&[Comma, Separator]) else { return None };
    Some(rest.trim_start(&[LineEnd, Separator]))
}

/// `0201;0101;0102`
fn line_of_cells(tokens: &[Token]) -> Option<&[Token]> {
    let [BareCode | QuotedCode, after_first @ ..] = tokens else { return None };
    let rest = std::iter::successors(next_cell(after_first), |rest| next_cell(rest)).last()?;
    let [LineEnd, rest @ ..] = rest.trim_start(&[Separator]) else { return None };
    Some(rest.trim_start(&[LineEnd]))
}

/// `;0101`
fn next_cell(tokens: &[Token]) -> Option<&[Token]> {
    let [Separator, rest @ ..] = tokens else { return None };
    let [BareCode | QuotedCode, rest @ ..] = rest.trim_start(&[Separator]) else { return None };
    Some(rest)
}
