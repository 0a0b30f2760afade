//! Goes through the tokens, and finds one value after another.

use super::value::{Form, ITEMS, Value};
use super::{explanation, labels, lists, rows};
use crate::format::error::Problem;
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::{TokenSlice, Tokens};
use crate::format::read::words::Label;

/// Looking for a block reads to the end of the line, so doing it at every value of a long line would take hours.
const MOST_VALUES_BEFORE_A_BLOCK: usize = 8;

pub struct Scanner<'t> {
    tokens: &'t Tokens<'t>,
    last: Option<Value<'t>>,
    /// How many values have begun since the last line end between two values.
    values_on_line: usize,
    /// The tokens before this index, back to the word "Explanation", are prose.
    explanation_end: usize,
}

/// A place where a value may begin.
#[derive(Clone, Copy)]
struct Place<'t> {
    index: usize,
    /// The tokens back to the last value, and those from here to the end.
    gap: &'t [Token],
    rest: &'t [Token],
}

impl<'t> Scanner<'t> {
    pub fn new(tokens: &'t Tokens<'t>) -> Self {
        Self { tokens, last: None, values_on_line: 0, explanation_end: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Value<'t>>, Problem> {
        let all = &self.tokens.all;
        let from = self.last.map_or(0, Value::end);
        for index in from..all.len() {
            let place = Place { index, gap: &all[from..index], rest: &all[index..] };
            if all[index] == LineEnd {
                self.values_on_line = 0;
            } else if all[index] == Explanation && index >= self.explanation_end {
                self.explanation_end = index + explanation::length(place.rest);
            } else if let Some(value) = self.value_at(place)? {
                self.last = Some(value);
                self.values_on_line += 1;
                return Ok(self.last);
            }
        }
        Ok(None)
    }

    fn value_at(&self, place: Place<'t>) -> Result<Option<Value<'t>>, Problem> {
        let (form, tokens) = match place.rest {
            [OpenRound | OpenSquare | OpenCurly, ..] => match self.list_at(place)? {
                Some(list) => (Form::List, list),
                None => return Ok(None),
            },
            [BareCode | QuotedCode | WrappedCode, ..] => self.codes_at(place),
            [NoCodes, ..] if self.stands_for_no_deadends(place) => (Form::List, &place.rest[..1]),
            // It is taken so that it can be refused as a damaged code.
            [QuotedWord, ..] if matches!(self.label_at(place), Some(Label::Deadends | Label::Target)) => {
                (Form::Row, &place.rest[..1])
            }
            [Title, ..] => (Form::Row, &place.rest[..1]),
            _ => return Ok(None),
        };
        let label = match tokens {
            [Title] => Some(Label::Title),
            // `6 slots`
            [.., SlotsLabel] => self.label_at(place).or(Some(Label::Slots)),
            _ => self.label_at(place),
        };
        let Place { index, gap, .. } = place;
        let first = tokens.places_of(ITEMS).next().map_or("", |item| self.tokens.spelling(index + item));
        let is_bare = label.is_none() && self.has_no_words_around(place);
        let is_in_explanation = index < self.explanation_end;
        Ok(Some(Value { label, form, is_bare, is_in_explanation, index, first, tokens, gap }))
    }

    fn label_at(&self, place: Place<'_>) -> Option<Label> {
        if place.index < self.explanation_end { Some(Label::Other) } else { labels::given_by(place.gap, place.rest) }
    }

    /// Brackets that hold other things are passed over, unless they were plainly meant to be the deadends.
    fn list_at(&self, place: Place<'t>) -> Result<Option<&'t [Token]>, Problem> {
        let list = lists::at_start_of(place.rest);
        let begins_a_line = place.rest[0] == OpenSquare && place.gap.ends_with(&[LineEnd]);
        let is_meant_as_deadends =
            || begins_a_line && place.index >= self.explanation_end || self.label_at(place) == Some(Label::Deadends);
        if list.is_none() && is_meant_as_deadends() {
            lists::refuse_if_broken(self.tokens, place.index)?;
        }
        Ok(list)
    }

    fn codes_at(&self, place: Place<'t>) -> (Form, &'t [Token]) {
        let label = self.label_at(place);
        // The code under a list is its target, and heads no column.
        let follows_a_list = self.last.is_some_and(|last| last.form == Form::List);
        let is_early_in_line = self.values_on_line <= MOST_VALUES_BEFORE_A_BLOCK;
        let may_be_block = label.is_none() && !follows_a_list && is_early_in_line && self.has_no_words_around(place);
        match may_be_block.then(|| rows::block(place.rest)).flatten() {
            Some(block) if block.contains(&LineEnd) => (Form::Block, block),
            Some(cells) => (Form::Row, cells),
            None => (Form::Row, rows::row(place.rest, label)),
        }
    }

    /// `deadends: none`, or the `nil` of `solve(nil, "0202")`.
    fn stands_for_no_deadends(&self, place: Place<'_>) -> bool {
        match self.label_at(place) {
            Some(label) => label == Label::Deadends,
            None => place.rest.starts_with(&[NoCodes, Comma]),
        }
    }

    fn has_no_words_around(&self, Place { gap, rest, .. }: Place<'_>) -> bool {
        let last_has_words = self.last.is_some_and(|last| !last.is_bare);
        let Some(line_end) = gap.places_of(&[LineEnd]).next_back() else {
            return !last_has_words && !has_prose(gap);
        };
        // A line that follows a comma goes on with the one above it.
        let goes_on_with_words = last_has_words && gap[..line_end].ends_with(&[Comma]);
        !goes_on_with_words && !has_prose(&gap[line_end..]) && !has_prose(rest.until(&[LineEnd]))
    }
}

/// A line may say `Input` and still be only data.
fn has_prose(tokens: &[Token]) -> bool {
    tokens.iter().any(|&token| token.is_word() && token != Input || matches!(token, Comparison | Arrow | FullStop))
}
