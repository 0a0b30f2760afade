//! Which label a value stands under.

use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;
use crate::format::read::words::Label;

/// A label that stands more tokens than this before a value is about something else.
const FURTHEST: usize = 48;

/// A comparison or an arrow acts as a label too: what follows it is not part of a puzzle.
const LABELS: &[Token] =
    &[DeadendsLabel, TargetLabel, StartLabel, SlotsLabel, OutputLabel, OtherLabel, Comparison, Arrow];

/// What a program may write just before a list: `new String[] {`, `Arrays.asList(`.
const OPENING: &[Token] = &[Filler, Syntax, OpenRound, OpenSquare, OpenCurly, LineEnd];

/// The label that the end of `gap` gives to the value at the beginning of `value`.
pub fn given_by(gap: &[Token], value: &[Token]) -> Option<Label> {
    let gap = &gap[gap.len().saturating_sub(FURTHEST)..];
    let place = gap.places_of(LABELS).next_back()?;
    let before = &gap[..place];
    let lead = &gap[place + 1..];
    if !leads_to_a_value(lead) && !is_a_heading(before, lead) {
        return None;
    }
    let is_in_call = before.after_last(&[LineEnd]).has_any(&[OpenRound, OpenSquare, OpenCurly]);
    match (before, gap[place], lead) {
        // `code in deadends`
        ([.., Comparison | Arrow | In], _, _) => Some(Label::Other),
        // `Expected output`
        ([.., OtherLabel], OutputLabel, _) => Some(Label::Other),
        // `open(deadends, "0202")`. Outside a call, `deadends,0310` is a spreadsheet's row.
        (_, DeadendsLabel, [Comma, ..]) if is_in_call && matches!(value, [QuotedCode | WrappedCode, ..]) => {
            Some(Label::Target)
        }
        (_, _, [Comma | Separator, ..]) if is_in_call => None,
        // `deadends, target = ["0201"], "0202"`: the first value belongs to the first name.
        ([.., DeadendsLabel, Comma], TargetLabel, [Assign, ..]) if !is_in_call => Some(Label::Deadends),
        ([.., TargetLabel, Comma], DeadendsLabel, [Assign, ..]) if !is_in_call => Some(Label::Target),
        // `slots: '0', '1', '2'`, from LeetCode's statement.
        (_, SlotsLabel, _) if value.starts_with(&[QuotedCode, Comma, QuotedCode]) => unless_in_a_call(lead),
        (_, OtherLabel | Comparison | Arrow, _) => unless_in_a_call(lead),
        (_, label, _) => label.label(),
    }
}

/// In `result = solve(["0201"], "0202")`, the list is not the result.
fn unless_in_a_call(lead: &[Token]) -> Option<Label> {
    let is_an_argument = lead.contains(&OtherWord) || lead.has_sequence(&[Syntax, OpenRound]);
    (!is_an_argument).then_some(Label::Other)
}

/// Whether `lead` may stand between a label and its value, as `are` and `: List[str] = listOf(` may.
fn leads_to_a_value(lead: &[Token]) -> bool {
    let link = lead.trim_end(OPENING);
    let opening = &lead[link.len()..];
    // A label that only ends its line, as in `stuck at a deadend`, does not reach the next one.
    let ends_the_line = opening.starts_with(&[LineEnd]);
    is_an_assignment(link) || link.has_only(&[Filler, Comma, Separator]) && !ends_the_line || lead == [Comma, LineEnd]
}

/// `=`, `of this lock:` or `: List[str] =`
fn is_an_assignment(tokens: &[Token]) -> bool {
    let [Assign, rest @ ..] = after_two_words(tokens).trim_start(&[Filler, Syntax, OpenSquare, CloseSquare]) else {
        return false;
    };
    let rest = match rest.trim_start(&[OtherWord, Filler, Syntax, OpenSquare, CloseSquare]) {
        [Assign, after_the_type @ ..] => after_the_type,
        _ => rest,
    };
    rest.has_only(&[LineEnd, Comma, Separator])
}

/// A label with a line to itself, such as `The deadends for today`, has its value under it.
fn is_a_heading(before: &[Token], lead: &[Token]) -> bool {
    let begins_its_line = matches!(before, [.., LineEnd] | [.., LineEnd, OtherWord | Filler]);
    let [LineEnd, under @ ..] = after_two_words(lead).trim_start(&[Filler, Comma, Separator]) else { return false };
    begins_its_line && under.iter().all(|token| OPENING.contains(token) || matches!(token, Comma | Separator))
}

/// Passes over no more than two unknown words, and any fillers before them.
fn after_two_words(mut tokens: &[Token]) -> &[Token] {
    for _ in 0..2 {
        if let [OtherWord, rest @ ..] = tokens.trim_start(&[Filler]) {
            tokens = rest;
        }
    }
    tokens
}
