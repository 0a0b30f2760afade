//! What part each value plays, if it has no label to say so.

use super::pairs;
use super::parts::Parts;
use super::plan::Plan;
use super::value::{Form, InContext, Spacing, Value};
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::{TokenSlice, Tokens};
use crate::format::read::words::Label;
use crate::text::regex;

pub struct Roles {
    plan: Plan,
    /// Bare numbers before this index are only a title.
    title_end: usize,
    /// Some code in quotes has more than one digit.
    has_longer_codes: bool,
}

impl Roles {
    /// `whole` is the text with its comments.
    pub fn new(tokens: &Tokens<'_>, whole: &str, plan: Plan) -> Self {
        let has_longer_codes = regex!(r#"["'][0-9?]{2,6}["']"#).is_match(whole);
        Self { plan, title_end: title_end(&tokens.all), has_longer_codes }
    }

    /// Beside longer codes, the digits of `{target: 0}` or `turn("0", ["9", "1"])` are not a lock of one wheel.
    pub fn is_too_short(&self, value: Value<'_>) -> bool {
        let is_plainly_a_code = value.label.is_some() && value.is_quoted() || value.label == Some(Label::Slots);
        self.has_longer_codes && value.first.trim_start_matches('-').len() == 1 && !is_plainly_a_code
    }

    /// `None` if the value is left over.
    pub fn of(&self, context: InContext<'_>, parts: &Parts<'_>) -> Option<Label> {
        let value = context.value;
        if value.label.is_some() {
            return value.label;
        }
        let is_an_empty_string = value.first.is_empty() && value.form != Form::List;
        if is_an_empty_string || self.is_too_short(value) || is_in_a_map(context) {
            return None;
        }
        if value.is_bare && !value.is_wrapped_code() {
            return self.of_a_bare_value(value, parts).filter(|_| !is_under_a_labelled_puzzle(context, parts));
        }
        let if_unnamed = || pairs::label_if_unnamed(context).filter(|_| self.plan == Plan::Unnamed);
        pairs::label(context, !parts.is_whole()).or_else(if_unnamed)
    }

    /// On lines without words, several codes are the deadends and a single one is the target.
    fn of_a_bare_value(&self, value: Value<'_>, parts: &Parts<'_>) -> Option<Label> {
        let is_in_the_title = parts.list.is_none() && value.index < self.title_end;
        let has_closed_list = parts.list.is_some_and(|list| list.form == Form::List);
        if value.is_list() {
            Some(Label::Deadends)
        } else if is_in_the_title || is_an_answer(value, parts) {
            None
        } else if self.plan == Plan::TargetGiven && !has_closed_list {
            Some(Label::Deadends)
        } else {
            Some(Label::Target)
        }
    }
}

/// A path or a year that stands alone under labelled deadends is not the beginning of another puzzle.
fn is_under_a_labelled_puzzle(InContext { value, after, .. }: InContext<'_>, parts: &Parts<'_>) -> bool {
    let is_labelled = |part: Option<Value<'_>>| part.is_some_and(|part| part.label.is_some());
    let stands_alone = value.form != Form::List && after.is_none_or(|after| !after.is_bare);
    stands_alone && is_labelled(parts.list) && (value.is_list() || is_labelled(parts.target))
}

/// A key or its value, as in `"00": ["01", "10"]`.
fn is_in_a_map(InContext { before, value, after }: InContext<'_>) -> bool {
    let is_entry = |key: Value<'_>, value: Value<'_>| {
        key.is_one_code() && key.is_quoted() && key.label.is_none() && value.gap.starts_with(&[Assign])
    };
    before.is_some_and(|key| is_entry(key, value)) || after.is_some_and(|after| is_entry(value, after))
}

/// The `6` of `["0201"], "0202", 6`: it follows a whole puzzle, and is not written as that puzzle's target is.
fn is_an_answer(value: Value<'_>, parts: &Parts<'_>) -> bool {
    let Some((list, target)) = parts.list.zip(parts.target) else { return false };
    let has_another_length = value.first.len() != target.first.len() && (list.is_quoted() || target.is_quoted());
    let is_beside_a_quoted_target = target.is_quoted() && value.spacing() == Spacing::SameLine;
    !value.is_quoted() && (has_another_length || is_beside_a_quoted_target)
}

/// Where the first label is, if both the deadends and the target have one. Otherwise there is no title.
fn title_end(tokens: &[Token]) -> usize {
    let deadends = tokens.first_place(labels_deadends);
    let target = tokens.first_place(labels_a_target);
    deadends.zip(target).map_or(0, |(deadends, target)| deadends.min(target))
}

/// `deadends = ["0201"` or `deadends: []`
fn labels_deadends(tokens: &[Token]) -> bool {
    let [DeadendsLabel, rest @ ..] = tokens else { return false };
    let value = rest.trim_start(&[Assign, Filler, OtherWord, Syntax, OpenRound, OpenSquare, OpenCurly, LineEnd]);
    matches!(value, [BareCode | QuotedCode | WrappedCode | NoCodes | CloseSquare, ..])
}

/// `target is 0202`
fn labels_a_target(tokens: &[Token]) -> bool {
    let [TargetLabel, rest @ ..] = tokens else { return false };
    rest.trim_start(&[Assign, Filler, OtherWord, Syntax, LineEnd]).first().is_some_and(|token| token.is_code())
}
