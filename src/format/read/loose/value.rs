//! A list or a single code, with the label that it stands under.

use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;
use crate::format::read::words::Label;

/// What a value holds: codes, and what is refused in their place.
pub const ITEMS: &[Token] = &[BareCode, QuotedCode, WrappedCode, QuotedWord, Ellipsis];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One code, or several in a row.
    Row,
    /// Codes on several lines, with no label.
    Block,
    /// Codes in brackets, or a word for none.
    List,
}

/// How far apart two things stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    SameLine,
    NextLine,
    BlankLineBetween,
}

impl Spacing {
    fn of_line_ends(count: usize) -> Self {
        match count {
            0 => Self::SameLine,
            1 => Self::NextLine,
            _ => Self::BlankLineBetween,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self::of_line_ends(self as usize + other as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Value<'t> {
    pub label: Option<Label>,
    pub form: Form,
    /// It has no label, and its line has no words.
    pub is_bare: bool,
    pub is_in_explanation: bool,
    /// The index of its first token.
    pub index: usize,
    /// Its first code as it is spelt, or nothing.
    pub first: &'t str,
    pub tokens: &'t [Token],
    /// Everything between the value before and this one.
    pub gap: &'t [Token],
}

impl Value<'_> {
    /// The index of the token after it.
    pub fn end(self) -> usize {
        self.index + self.tokens.len()
    }

    /// The indexes of the tokens that should be codes.
    pub fn codes(self) -> impl Iterator<Item = usize> {
        self.tokens.places_of(ITEMS).map(move |place| self.index + place)
    }

    pub fn has_several_codes(self) -> bool {
        self.codes().nth(1).is_some()
    }

    /// As in `listOf("0202")` or `String::from("0202")`, so it may be a list or a code.
    pub fn is_wrapped_code(self) -> bool {
        self.tokens == [WrappedCode]
    }

    pub fn is_list(self) -> bool {
        self.form == Form::List || self.is_wrapped_code() || self.has_several_codes()
    }

    pub fn is_one_code(self) -> bool {
        self.form == Form::Row && !self.has_several_codes() && self.tokens != [Title]
    }

    pub fn is_quoted(self) -> bool {
        self.tokens.has_any(&[QuotedCode, WrappedCode])
    }

    /// How far it stands, with its label, from the value before.
    pub fn spacing(self) -> Spacing {
        let labels = &[DeadendsLabel, TargetLabel, StartLabel, SlotsLabel];
        let label = self.label.and_then(|_| self.gap.places_of(labels).next_back());
        Spacing::of_line_ends(self.gap[..label.unwrap_or(self.gap.len())].places_of(&[LineEnd]).take(2).count())
    }
}

/// A value with those on each side of it.
#[derive(Clone, Copy)]
pub struct InContext<'t> {
    pub before: Option<Value<'t>>,
    pub value: Value<'t>,
    pub after: Option<Value<'t>>,
}
