//! The choices that may be wrong, and that the user must therefore hear of.

use super::parts::Parts;
use super::value::{Form, InContext, Spacing, Value};
use crate::format::Overrides;
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::{TokenSlice, Tokens};
use crate::format::read::words::{Label, is_zeros, may_have_lost_zeros};

/// The token of a value that was just put into `parts` about which there is a doubt, and what it was read as.
pub fn about(
    label: Label,
    value: Value<'_>,
    parts: &Parts<'_>,
    tokens: &Tokens<'_>,
    overrides: &Overrides,
) -> Option<(usize, &'static str)> {
    let Value { gap, is_bare, first, index, .. } = value;
    let is_another_list = parts.list.is_some_and(|list| list.index != index);
    let is_one_digit = first.len() == 1 && (value.tokens == [BareCode] || !is_bare && parts.list.is_none());
    let guess = match label {
        // `b) deadends 0101`
        Label::Deadends if is_another_list && value.spacing() == Spacing::BlankLineBetween => {
            "one more deadend of the same puzzle"
        }
        Label::Deadends => {
            return odd_one_out(value)
                .map(|place| (index + place, "a deadend, although it stands apart from the others"));
        }
        Label::Target if value.label.is_none() && overrides.target.is_some() => {
            "the input's target, and --target replaces it"
        }
        Label::Target if is_one_digit && (value.label.is_none() || gap.contains(&OpenCurly)) => {
            "the target of a lock of one wheel"
        }
        // `0517 is the target, 0016 the deadend`
        Label::Target if gap.has_sequence(&[Filler, Filler, TargetLabel, Comma]) => {
            "the target; write target = CODE if it is not"
        }
        // `target,202` is a spreadsheet's row.
        Label::Target
            if matches!(gap, [.., TargetLabel, Comma | Separator])
                && !value.is_quoted()
                && may_have_lost_zeros(first) =>
        {
            "the target, although a spreadsheet may have dropped its leading zeros"
        }
        Label::Start if !value.is_quoted() && !is_zeros(first) && may_be_a_time(value, tokens) => {
            "the start; take it out if it is not"
        }
        _ => return None,
    };
    Some((index, guess))
}

/// `0201, 1111 is the start` or `0201 and all that begin with 1`: the words may change what the list means.
pub fn runs_into_words(InContext { value, after, .. }: InContext<'_>, tokens: &Tokens<'_>) -> bool {
    let gap = after.map_or(&tokens.all[value.end()..], |after| after.gap);
    let words = gap.until(&[LineEnd, FullStop, Separator]);
    let leads_to_a_part = words.len() == gap.len() && after.is_some_and(|after| after.label.is_some());
    let is_open_ended = value.form != Form::List && !value.is_quoted();
    is_open_ended && !leads_to_a_part && words.iter().any(|word| word.is_word())
}

/// `Start hour: 1030`, `The lab starts 1030` or `Start at 1030`
fn may_be_a_time(value: Value<'_>, tokens: &Tokens<'_>) -> bool {
    let lead = value.gap.after_last(&[StartLabel]);
    let before = &value.gap[..value.gap.len() - lead.len()];
    before.ends_with(&[OtherWord, StartLabel]) || lead.contains(&OtherWord) || tokens.spelling(value.index - 1) == "at"
}

/// How strongly the tokens between two codes part them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Space,
    Comma,
    Line,
    BlankLine,
}

impl Gap {
    fn of(tokens: &[Token]) -> Self {
        match tokens {
            [] => Self::Space,
            _ if tokens.has_sequence(&[LineEnd, LineEnd]) => Self::BlankLine,
            _ if tokens.has_any(&[Comma, Separator, Filler]) => Self::Comma,
            _ => Self::Line,
        }
    }
}

/// With no brackets to end it, a list may have run on into something else. That shows as a change in how it is set
/// out: its widest gaps do not part it into equal groups. Returns the place of the code after the first such gap.
fn odd_one_out(list: Value<'_>) -> Option<usize> {
    if list.form == Form::List {
        return None;
    }
    let places = || list.codes().map(|index| index - list.index);
    let gaps: Vec<Gap> =
        places().zip(places().skip(1)).map(|(code, next)| Gap::of(&list.tokens[code + 1..next])).collect();
    let widest = *gaps.iter().max()?;
    let mut groups = gaps.split(|&gap| gap == widest).map(|inside| inside.len() + 1);
    let size = groups.next()?;
    let is_double_spaced = size == 1 && gaps.len() > 1;
    let is_regular = groups.all(|other| other == size) && (widest != Gap::BlankLine || is_double_spaced);
    if is_regular { None } else { places().nth(size) }
}
