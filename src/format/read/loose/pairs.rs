//! Which values without a label are the two halves of a puzzle: a list beside a code.

use super::values::{Form, Value};
use crate::format::read::words::{Label, is_zeros};
use crate::format::regex::regex;

/// What `value` is, by its neighbours. A code before a list counts only while the puzzle `lacks_a_part`.
pub fn label(
    before: Option<Value<'_>>,
    value: Value<'_>,
    after: Option<Value<'_>>,
    lacks_a_part: bool,
) -> Option<Label> {
    match () {
        () if after.is_some_and(|code| are_a_pair(value, code)) => Some(Label::Deadends),
        () if before.is_some_and(|list| are_a_pair(list, value)) => Some(Label::Target),
        () if before.is_some_and(|code| are_a_pair(value, code)) && lacks_a_part => Some(Label::Deadends),
        () if after.is_some_and(|list| are_a_pair(list, value)) => Some(Label::Target),
        () => None,
    }
}

/// With no labels at all, lists of quoted codes and single ones can mean only one thing, under any names.
/// Any solution has zeros of its own, so they count only beside a half that is not zeros.
pub fn label_if_unnamed(before: Option<Value<'_>>, value: Value<'_>, after: Option<Value<'_>>) -> Option<Label> {
    let is_data = |it: Value<'_>| it.is_quoted() && it.first.len() > 1;
    let is_news = |it: Value<'_>| is_data(it) && (it.codes().count() > 1 || !is_zeros(it.first));
    match value.form {
        _ if !is_data(value) => None,
        Form::List if is_news(value) || after.is_some_and(|it| it.is_one_code() && is_news(it)) => {
            Some(Label::Deadends)
        }
        Form::Row if is_news(value) || before.is_some_and(|it| it.form == Form::List && is_news(it)) => {
            value.is_one_code().then_some(Label::Target)
        }
        _ => None,
    }
}

/// They may come in either order.
fn are_a_pair(list: Value<'_>, code: Value<'_>) -> bool {
    let is_a_list = list.label.is_none_or(|it| it == Label::Deadends) && list.is_list();
    if !is_a_list || !code.is_one_code() || code.label.is_some_and(|it| it != Label::Target) {
        return false;
    }
    let (list_is_first, is_labelled) = (list.index < code.index, code.label.is_some());
    let gap = if list_is_first { code.gap } else { list.gap };
    let is_joined = regex!(r"^[,\nyfDT=()\[\]{}]*$").is_match(gap) || list.is_bare && gap == ";";
    let (is_on_one_line, is_next_argument) = (!gap.contains('\n'), regex!(r",[\ny]*(T=)?$").is_match(gap));
    let is_long = code.first.len() > 2 || list.label.is_some() && gap == ",";
    let is_alike = code.first.len() == list.first.len() && is_long;
    // An empty list, or a code in a call, is common in any program.
    let is_slight =
        list.first.is_empty() || !is_labelled && list_is_first && (list.shape.contains('k') || code.shape == "k");
    let is_near = match (list.form, list_is_first) {
        _ if is_slight => list_is_first && is_joined && (is_next_argument || gap.is_empty()),
        (Form::List, true) if is_joined => is_on_one_line || !is_labelled,
        (Form::List, true) => is_next_argument && is_on_one_line && is_alike && code.is_quoted(),
        (Form::List, false) => is_joined && (is_on_one_line || is_next_argument && list.codes().count() == 1),
        (Form::Row | Form::Block, _) => {
            is_joined && is_on_one_line && is_labelled && !gap.is_empty() && list.shape != "k"
        }
    };
    is_near && (code.is_quoted() || is_alike || is_labelled && list.codes().count() > 1)
}
