//! The puzzle that is being put together.

use super::value::{Form, Value};
use crate::format::draft::{Draft, NO_TARGET};
use crate::format::error::Problem;
use crate::format::read::list::{mention, slots};
use crate::format::read::tokens::Token::BareCode;
use crate::format::read::tokens::Tokens;
use crate::format::read::words::Label;

#[derive(Default)]
pub struct Parts<'t> {
    pub draft: Draft,
    /// The first value that gave deadends, and the one that gave the target.
    pub list: Option<Value<'t>>,
    pub target: Option<Value<'t>>,
    /// The part that was given last.
    pub last: Option<Label>,
}

impl<'t> Parts<'t> {
    pub fn has(&self, label: Label) -> bool {
        match label {
            Label::Deadends => self.list.is_some(),
            Label::Target => self.target.is_some(),
            Label::Start => self.draft.start.is_some(),
            Label::Slots => self.draft.slots.is_some(),
            Label::Title => !self.draft.title.is_empty(),
            Label::Output | Label::Other => false,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.list.is_some() || self.target.is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.list.is_some() && self.target.is_some()
    }

    pub fn put(&mut self, label: Label, value: Value<'t>, tokens: &Tokens<'_>) -> Result<(), Problem> {
        let code = value.first;
        let at = if code.is_empty() { tokens.offset(value.index) } else { tokens.offset_of(code) };
        match (label, value.codes().count()) {
            (Label::Deadends, _) => {
                self.list.get_or_insert(value);
                for code in value.codes().map(|index| tokens.spelling(index)) {
                    self.draft.deadends.push(mention(tokens.offset_of(code), code)?);
                }
            }
            (Label::Title, _) => {
                self.draft.title = tokens.text_of(value.index).rsplit('"').nth(1).unwrap_or_default().into();
            }
            (_, 0) => return Ok(()),
            (Label::Target, 1) if code.len() == 1 && tokens.all[value.index..].starts_with(&[BareCode; 3]) => {
                return Err(Problem::at(at, "the target has spaces between its digits; write it as one word"));
            }
            (Label::Target, 1) => {
                self.draft.target = Some(mention(at, code)?);
                self.target = Some(value);
            }
            (Label::Start, 1) => self.draft.start = Some(mention(at, code)?),
            (Label::Slots, 1) => self.draft.slots = Some(slots(at, code)?),
            (_, count) => {
                return Err(Problem::at(at, format!("the {} is a list of {count}; expected one", label.name())));
            }
        }
        self.last = Some(label);
        Ok(())
    }

    /// Why these parts, which have begun, are not a puzzle. Only one that `stands_alone` may leave its deadends out.
    pub fn why_unsound(&self, needs_target: bool, stands_alone: bool) -> Option<String> {
        match (self.list, self.target, &self.draft.deadends[..]) {
            (Some(list), None, [first, second]) if needs_target && list.is_bare && list.form != Form::List => {
                Some(format!(
                    "two codes, {} and {}, have no labels: which is the target? Write target = \"CODE\", or give --target",
                    first.pattern, second.pattern
                ))
            }
            (_, None, _) => needs_target.then(|| NO_TARGET.into()),
            // A last line of one code may just as well be the rest of the block.
            (Some(list), Some(code), _) => (code.is_bare && list.form == Form::Block).then(|| NO_TARGET.into()),
            (None, Some(Value { label: None, first: code, .. }), _) => Some(format!(
                "{code} has no deadends to go with it; label it target = \"{code}\" and give deadends = [] if there are none"
            )),
            (None, Some(Value { first: code, .. }), _) => (!stands_alone).then(|| {
                format!("{code} has no deadends to go with it; give each target a list of its own, or deadends = []")
            }),
        }
    }
}
