//! Which values without a label are the two halves of a puzzle: a list beside a code.

use super::value::{Form, InContext, Value};
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;
use crate::format::read::words::{Label, is_zeros};

/// What may stand between the arguments of a call.
const PUNCTUATION: &[Token] = &[
    Comma,
    LineEnd,
    Syntax,
    Filler,
    DeadendsLabel,
    TargetLabel,
    Assign,
    OpenRound,
    CloseRound,
    OpenSquare,
    CloseSquare,
    OpenCurly,
    CloseCurly,
];

/// What a value is, by its neighbours. The usual order, with the list first, is tried before the other.
/// A list after a code counts only while the puzzle `lacks_a_part`.
pub fn label(InContext { before, value, after }: InContext<'_>, lacks_a_part: bool) -> Option<Label> {
    let is_the_list_for = |code: Value<'_>| Pair { list: value, code }.is_a_puzzle();
    let is_the_code_for = |list: Value<'_>| Pair { list, code: value }.is_a_puzzle();
    if after.is_some_and(is_the_list_for) {
        Some(Label::Deadends)
    } else if before.is_some_and(is_the_code_for) {
        Some(Label::Target)
    } else if lacks_a_part && before.is_some_and(is_the_list_for) {
        Some(Label::Deadends)
    } else {
        after.is_some_and(is_the_code_for).then_some(Label::Target)
    }
}

/// With no labels at all, a list of quoted codes and a single one can mean only one thing, under any names:
///
/// ```text
/// first = {"0201", "0101"};
/// second = "0202";
/// ```
///
/// Any solution has zeros of its own, so they count only beside a half that is not zeros.
pub fn label_if_unnamed(InContext { before, value, after }: InContext<'_>) -> Option<Label> {
    let is_data = |value: Value<'_>| value.is_quoted() && value.first.len() > 1;
    let is_telling = |value: Value<'_>| is_data(value) && (value.has_several_codes() || !is_zeros(value.first));
    let has_telling_code = after.is_some_and(|code| code.is_one_code() && is_telling(code));
    let has_telling_list = before.is_some_and(|list| list.form == Form::List && is_telling(list));
    if !is_data(value) {
        None
    } else if value.form == Form::List {
        (is_telling(value) || has_telling_code).then_some(Label::Deadends)
    } else {
        (value.is_one_code() && (is_telling(value) || has_telling_list)).then_some(Label::Target)
    }
}

/// Two values that stand next to each other, in either order.
#[derive(Clone, Copy)]
struct Pair<'t> {
    list: Value<'t>,
    code: Value<'t>,
}

impl<'t> Pair<'t> {
    fn is_a_puzzle(self) -> bool {
        let Self { list, code } = self;
        let may_be_deadends = list.is_list() && matches!(list.label, None | Some(Label::Deadends));
        let may_be_target = code.is_one_code() && matches!(code.label, None | Some(Label::Target));
        may_be_deadends && may_be_target && self.stand_together() && self.has_a_likely_target()
    }

    fn has_list_first(self) -> bool {
        self.list.index < self.code.index
    }

    fn gap(self) -> &'t [Token] {
        if self.has_list_first() { self.code.gap } else { self.list.gap }
    }

    fn stand_together(self) -> bool {
        let Self { list, code } = self;
        let is_on_one_line = !self.gap().contains(&LineEnd);
        if self.is_common_in_programs() {
            // `solve([], "0202")`
            return self.has_list_first() && self.is_joined() && (self.is_next_argument() || self.gap().is_empty());
        }
        match (list.form, self.has_list_first()) {
            // `["0201"], "0202"`, or the same on two lines.
            (Form::List, true) if self.is_joined() => is_on_one_line || code.label.is_none(),
            // `solve(["0201"], count, "0202")`
            (Form::List, true) => self.is_next_argument() && is_on_one_line && self.are_alike() && code.is_quoted(),
            // `solve("0202", ["0201"])`
            (Form::List, false) => {
                self.is_joined() && (is_on_one_line || self.is_next_argument() && list.codes().count() == 1)
            }
            // `0201 0101, target 0202`
            (Form::Row | Form::Block, _) => {
                let is_set_apart = !self.gap().is_empty() && !list.is_wrapped_code();
                self.is_joined() && is_on_one_line && code.label.is_some() && is_set_apart
            }
        }
    }

    /// An empty list, or a wrapped code as in `queue.add("0000")`, is in nearly every solution.
    fn is_common_in_programs(self) -> bool {
        let has_wrapped_code = self.list.tokens.contains(&WrappedCode) || self.code.is_wrapped_code();
        self.list.first.is_empty() || has_wrapped_code && self.has_list_first() && self.code.label.is_none()
    }

    /// No words stand between them.
    fn is_joined(self) -> bool {
        self.gap().has_only(PUNCTUATION) || self.list.is_bare && self.gap() == [Separator]
    }

    /// The second follows `,` or `, target=`.
    fn is_next_argument(self) -> bool {
        let gap = self.gap().strip_suffix(&[TargetLabel, Assign]).unwrap_or(self.gap());
        gap.trim_end(&[LineEnd, Syntax]).ends_with(&[Comma])
    }

    /// The `4` of `["0201"], 4` is a count or an answer, and `(cost("0000"), "0000")` is an entry in a queue.
    fn has_a_likely_target(self) -> bool {
        if self.list.is_wrapped_code() && is_zeros(self.list.first) && is_zeros(self.code.first) {
            return false;
        }
        self.code.is_quoted() || self.are_alike() || self.code.label.is_some() && self.list.has_several_codes()
    }

    /// Their codes have one length, which is too long for a count unless the list has a label.
    fn are_alike(self) -> bool {
        let is_long = self.code.first.len() > 2 || self.list.label.is_some() && self.gap() == [Comma];
        self.code.first.len() == self.list.first.len() && is_long
    }
}
