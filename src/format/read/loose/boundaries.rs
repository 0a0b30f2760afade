//! Where one puzzle ends and the next begins.

use super::parts::Parts;
use super::plan::Plan;
use super::value::{Form, Spacing, Value};
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;
use crate::format::read::words::{Label, is_zeros};

/// Whether the tokens between two values end the puzzle: at its `}`, or at a line that says `Example` or `Input`.
pub fn is_ended_by(gap: &[Token], parts: &Parts<'_>) -> bool {
    let is_closed = gap.trim_start(&[Comma, Separator, LineEnd, CloseSquare, CloseRound]).starts_with(&[CloseCurly]);
    is_closed && parts.has(Label::Target)
        || gap.has_sequence(&[LineEnd, Example])
        || gap.has_sequence(&[LineEnd, Input]) && parts.is_whole()
}

/// A value that is a part of some puzzle, and where it stands.
#[derive(Clone, Copy)]
pub struct NewPart<'t> {
    pub label: Label,
    pub value: Value<'t>,
    /// How far it is from the puzzle above it.
    pub above: Spacing,
    pub next: Option<Value<'t>>,
}

impl NewPart<'_> {
    /// A part that comes again begins another puzzle. A start between two puzzles belongs to the nearer one.
    pub fn begins_another(self, parts: &Parts<'_>, plan: Plan) -> bool {
        match self.label {
            Label::Deadends => parts.has(Label::Deadends) && !self.adds_to_the_deadends(parts, plan),
            Label::Target => parts.has(Label::Target),
            label => parts.has(label) || parts.is_whole() && self.below().is_some_and(|below| below < self.above),
        }
    }

    /// How far it is from the deadends or the target after it.
    fn below(self) -> Option<Spacing> {
        self.next.filter(|next| matches!(next.label, Some(Label::Deadends | Label::Target))).map(Value::spacing)
    }

    /// ```text
    /// Deadend: 0201
    /// Deadend: 0101
    /// ```
    fn adds_to_the_deadends(self, parts: &Parts<'_>, plan: Plan) -> bool {
        let are_rows = self.value.form != Form::List && parts.list.is_some_and(|list| list.form != Form::List);
        let heads_a_paragraph = self.above == Spacing::BlankLineBetween
            && self.below().is_some_and(|below| below < Spacing::BlankLineBetween);
        // As in `same target, deadends 0101`.
        let mentions_the_target = self.value.gap.contains(&TargetLabel);
        let is_set_apart = mentions_the_target || parts.is_whole() && heads_a_paragraph;
        let is_a_bare_row = self.value.is_bare && plan != Plan::TargetGiven;
        parts.last == Some(Label::Deadends) && are_rows && !is_set_apart && !is_a_bare_row
    }

    /// Whether it may be meant for another puzzle than the one that gets it, or for all of them.
    pub fn may_be_shared(self) -> bool {
        match self.label {
            Label::Start => !is_zeros(self.value.first),
            Label::Slots => self.value.first != "10",
            Label::Deadends => self.stands_over_records(),
            _ => false,
        }
    }

    /// `deadends: ["1111"], cases: [{`
    fn stands_over_records(self) -> bool {
        self.next.is_some_and(|next| {
            next.gap.has_sequence(&[OpenSquare, OpenCurly]) || next.gap.has_sequence(&[OpenSquare, LineEnd, OpenCurly])
        })
    }
}
