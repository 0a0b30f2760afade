//! The choices that may be wrong, and that the user must therefore hear of.

use super::parts::Parts;
use super::value::Value;
use crate::format::Overrides;
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;
use crate::format::read::words::{Label, is_zeros};

/// What a value that has just been put into `parts` was read as, if that was a guess.
pub fn about(label: Label, value: Value<'_>, parts: &Parts<'_>, overrides: &Overrides) -> Option<&'static str> {
    let Value { gap, is_bare, first, .. } = value;
    let is_another_list = parts.list.is_some_and(|list| list.index != value.index);
    let is_one_digit = value.tokens == [BareCode] && first.len() == 1;
    Some(match label {
        // `b) deadends 0101`
        Label::Deadends if is_another_list && gap.has_sequence(&[LineEnd, LineEnd, DeadendsLabel]) => {
            "one more deadend of the same puzzle"
        }
        Label::Target if is_bare && overrides.target.is_some() => "the input's target, and --target replaces it",
        Label::Target if is_one_digit && (is_bare || gap.contains(&OpenCurly)) => "the target of a lock of one wheel",
        // `0517 is the target, 0016 the deadend`
        Label::Target if gap.has_sequence(&[Filler, Filler, TargetLabel, Comma]) => {
            "the target; write target = CODE if it is not"
        }
        // `Start hour: 1030`
        Label::Start if gap.after_last(&[StartLabel]).contains(&OtherWord) && !is_zeros(first) => {
            "the start; take it out if it is not"
        }
        _ => return None,
    })
}

/// The place of a label whose value the text does not spell out, as in `deadends = load(path)`.
pub fn computed_deadends(tokens: &[Token]) -> Option<usize> {
    tokens.first_place(|tokens| {
        let [DeadendsLabel, Assign, rest @ ..] = tokens else { return false };
        matches!(
            rest.trim_start(&[LineEnd]),
            [OtherWord | Syntax | QuotedWord | OpenRound | OpenSquare | OpenCurly, next, ..] if *next != Assign
        )
    })
}
