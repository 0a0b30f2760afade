//! What part each value plays, if it has no label to say so.

use std::cell::OnceCell;

use super::misfits::Misfits;
use super::pairs;
use super::parts::Parts;
use super::plan::Plan;
use super::value::{Form, InContext, Spacing, Value};
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::{TokenSlice, Tokens};
use crate::format::read::words::Label;

pub struct Roles<'t> {
    tokens: &'t Tokens<'t>,
    plan: Plan,
    /// Bare numbers before this index are only a title.
    title_end: usize,
    /// Finding them takes a pass of its own, which an input with every label does not need.
    pub misfits: OnceCell<Misfits<'t>>,
}

impl<'t> Roles<'t> {
    pub fn new(tokens: &'t Tokens<'t>, plan: Plan) -> Self {
        Self { tokens, plan, title_end: title_end(&tokens.all), misfits: OnceCell::new() }
    }

    /// `None` if the value is left over.
    pub fn of(&self, context: InContext<'t>, parts: &Parts<'t>) -> Option<Label> {
        let value = context.value;
        if value.label.is_some() {
            return value.label;
        }
        if self.misfits.get_or_init(|| Misfits::among(self.tokens)).has(value) {
            return None;
        }
        if value.is_bare && !value.is_wrapped_code() {
            return self.of_a_bare_value(value, parts);
        }
        let if_unnamed = || pairs::label_if_unnamed(context).filter(|_| self.plan == Plan::Unnamed);
        pairs::label(context, !parts.is_whole()).or_else(if_unnamed)
    }

    /// On lines without words, several codes are the deadends and a single one is the target.
    fn of_a_bare_value(&self, value: Value<'t>, parts: &Parts<'t>) -> Option<Label> {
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
