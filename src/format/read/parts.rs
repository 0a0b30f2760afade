//! One puzzle's values, checked. A code that is left over and might have been meant is refused,
//! never dropped.

use std::ops::Range;

use super::cursor::Cursor;
use super::list::damaged;
use super::values::{Role, Shape, Value, Values};
use super::words::Label;
use crate::format::draft::{Draft, Mention, NO_TARGET};
use crate::format::error::Problem;
use crate::format::text::excerpt;
use crate::format::{Claim, Found};

/// The values of the puzzle being put together.
#[derive(Default)]
pub struct Parts<'a> {
    pub deadends: Vec<&'a Value>,
    pub target: Option<&'a Value>,
    pub start: Option<&'a Value>,
    pub slots: Option<&'a Value>,
    pub title: Option<&'a Value>,
    pub output: Option<&'a Value>,
    /// Values that nothing claimed, each with the part that it directly follows.
    pub strays: Vec<(&'a Value, Option<Label>)>,
    /// A stray on the line of the first part, just before it: "from 1111 to target 0202".
    pub introduction: Option<&'a Value>,
    /// The last part taken, and whether a stray has come since.
    pub last: Option<(Label, bool)>,
}

impl Parts<'_> {
    pub fn is_begun(&self) -> bool {
        self.target.is_some() || !self.deadends.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.target.is_some() && !self.deadends.is_empty()
    }
}

/// An input, and the values that were found in it.
pub struct Input<'a> {
    pub text: &'a str,
    pub values: &'a Values,
}

impl<'a> Input<'a> {
    pub fn no_target(&self, list: &Value) -> Problem {
        let at = list.span.start as usize;
        match self.values.mentions(list) {
            [a, b] if list.role == Role::Bare && list.shape != Shape::Bracketed => Problem::at(
                at,
                format!(
                    "two bare codes, {} and {}, are ambiguous: which is the target? Label it target = \"CODE\", or give --target",
                    a.pattern, b.pattern
                ),
            ),
            _ => Problem::at(at, NO_TARGET),
        }
    }

    pub fn draft(&self, parts: &Parts<'a>) -> Result<Draft, Problem> {
        let first = parts.deadends.first().copied().or(parts.target);
        let mut draft = Draft { at: first.map_or(0, |value| value.span.start as usize), ..Draft::default() };
        for list in &parts.deadends {
            draft.deadends.extend_from_slice(self.codes(list)?);
        }
        draft.target = parts.target.map(|value| self.one_code(value, "target")).transpose()?;
        draft.start = parts.start.map(|value| self.one_code(value, "start")).transpose()?;
        if let Some(value) = parts.slots {
            let (at, shown) = (value.span.start as usize, self.spelling(&value.span));
            let slots =
                shown.parse().map_err(|_| Problem::at(at, format!("a wheel has 2 to 10 slots, not {shown}")))?;
            draft.slots = Some((at, slots));
        }
        if let Some(value) = parts.title {
            let quoted = &self.text[value.span.start as usize..value.span.end as usize];
            draft.title = serde_json::from_str(quoted).unwrap_or_else(|_| quoted.trim_matches('"').into());
        }
        draft.claim = parts.output.and_then(|value| self.spelling(&value.span).parse().ok()).map(Claim::Returned);
        Ok(draft)
    }

    fn codes(&self, value: &Value) -> Result<&'a [Mention], Problem> {
        if value.damage.is_empty() {
            Ok(self.values.mentions(value))
        } else {
            Err(damaged(value.damage.start as usize, &self.spelling(&value.damage)))
        }
    }

    fn one_code(&self, value: &Value, role: &str) -> Result<Mention, Problem> {
        match self.codes(value)? {
            [only] => Ok(*only),
            codes => Err(Problem::at(
                value.span.start as usize,
                format!("the {role} is a list of {}; expected one code", codes.len()),
            )),
        }
    }

    /// Refuses a stray that looks like a code of this lock, where a code might have been meant.
    pub fn refuse_strays(&self, parts: &Parts<'a>, found: &Found) -> Result<(), Problem> {
        let wheels = found.target().wheels();
        let loose_list = parts.deadends.first().filter(|list| !matches!(list.shape, Shape::Bracketed | Shape::Wrapped));
        let is_quoted = parts.target.is_some_and(|target| target.is_quoted);
        for &(stray, follows) in &parts.strays {
            let follows_a_code = matches!(follows, Some(Label::Deadends | Label::Target | Label::Start));
            let is_beside_list =
                loose_list.is_some() && (stray.role == Role::Leading || follows == Some(Label::Deadends));
            let might_be_meant = parts.deadends.is_empty()
                || is_beside_list
                || stray.role != Role::Named
                    && parts.introduction.is_some_and(|it| std::ptr::eq(it, stray))
                    && stray.is_quoted == is_quoted
                || follows_a_code && stray.is_joined && stray.gap == 0 && (stray.is_quoted || !is_quoted)
                || stray.shape == Shape::Wrapped && parts.deadends.iter().all(|list| list.count == 0);
            if !might_be_meant {
                continue;
            }
            let is_news = |mention: &&Mention| {
                let is_known = mention.pattern == found.target().into() || mention.pattern.is_zeros();
                mention.pattern.wheels() == wheels && (!is_known || is_beside_list)
            };
            let damage = self.spelling(&stray.damage);
            if damage.chars().count() == wheels && damage.contains(char::is_numeric) {
                return Err(damaged(stray.damage.start as usize, &damage));
            }
            if let Some(Mention { at, pattern }) = self.values.mentions(stray).iter().find(is_news) {
                return Err(Problem::at(
                    *at as usize,
                    format!("is {pattern} part of the puzzle? Label it as the start or a deadend, or take it out"),
                ));
            }
        }
        Ok(())
    }

    pub fn is_zeros(&self, value: &Value) -> bool {
        self.values.mentions(value).iter().all(|mention| mention.pattern.is_zeros())
    }

    pub fn is_like(&self, value: &Value, other: &Value) -> bool {
        self.spelling(&value.span).len() == self.spelling(&other.span).len()
    }

    pub fn spelling(&self, span: &Range<u32>) -> String {
        let folded: String = Cursor::new(self.text, span.start as usize..span.end as usize).take(64).collect();
        excerpt(&folded, 24)
    }

    /// Not the `"0000"` or the `'9'` that any solution has.
    pub fn is_puzzle_data(&self, value: &Value) -> bool {
        let are_codes = self.values.mentions(value).iter().all(|mention| mention.pattern.wheels() > 1);
        value.damage.is_empty() && are_codes && !self.is_zeros(value)
    }
}
