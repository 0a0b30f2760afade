//! Values: each list or single code of an input, with the label that it stands under.

use std::ops::Range;

use super::lexer::Atom;
use super::words::Label;
use crate::format::draft::Mention;

/// How a value came to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Labelled(Label),
    /// On a line with no words.
    Bare,
    /// Begins a line that goes on with words.
    Leading,
    /// Among words or program text.
    Inline,
    /// Assigned to a name that is no label.
    Named,
    /// No value: the end of an example, a JSON object or a table's row.
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One code, or several in a row.
    Row,
    /// Bare codes on several lines.
    Block,
    Bracketed,
    Wrapped,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub role: Role,
    pub shape: Shape,
    pub is_quoted: bool,
    /// Whether nothing but punctuation parts it from the value before.
    pub is_joined: bool,
    /// The line ends since the value before, counted up to two: a blank line.
    pub gap: u8,
    /// Its first atom, or its bracket.
    pub span: Range<u32>,
    /// How many atoms it has, damaged ones included.
    pub count: u32,
    mentions: Range<u32>,
    /// The first atom that is no code; empty if there is none.
    pub damage: Range<u32>,
}

#[derive(Default)]
pub struct Values {
    pub values: Vec<Value>,
    mentions: Vec<Mention>,
    pub has_comments: bool,
}

impl Values {
    pub fn mentions(&self, value: &Value) -> &[Mention] {
        &self.mentions[value.mentions.start as usize..value.mentions.end as usize]
    }

    pub fn might_hold_a_puzzle(&self) -> bool {
        self.values.windows(2).any(|pair| pair[0].shape == Shape::Bracketed && pair[1].is_joined && pair[1].is_quoted)
            || self.values.iter().any(|value| {
                value.count > 0 && matches!(value.role, Role::Bare | Role::Labelled(Label::Deadends | Label::Target))
            })
    }

    pub fn push_break(&mut self, at: usize) {
        if self.values.last().is_some_and(|last| last.role != Role::Break) {
            self.begin(Role::Break, Shape::Row, &(at..at));
        }
    }

    pub fn begin(&mut self, role: Role, shape: Shape, span: &Range<usize>) -> &mut Value {
        let (span, next) = (narrow(span), self.mentions.len() as u32);
        let (is_quoted, is_joined) = (false, false);
        self.values.push_mut(Value {
            role,
            shape,
            is_quoted,
            is_joined,
            gap: 0,
            span,
            count: 0,
            mentions: next..next,
            damage: 0..0,
        })
    }

    /// Adds an atom to the last value.
    pub fn extend(&mut self, atom: Atom, span: &Range<usize>) {
        let Some(value) = self.values.last_mut() else { return };
        match atom.pattern {
            Some(pattern) => self.mentions.push(Mention { at: span.start as u32, pattern }),
            None if value.damage.is_empty() => value.damage = narrow(span),
            None => {}
        }
        value.count += 1;
        value.mentions.end = self.mentions.len() as u32;
        value.is_quoted |= atom.opens_quote;
    }

    /// Makes one value of all from `first` on.
    pub fn fuse(&mut self, first: usize, shape: Shape) {
        let mut fused = self.values[first].clone();
        for value in self.values.drain(first + 1..) {
            (fused.count, fused.mentions.end, fused.shape) = (fused.count + value.count, value.mentions.end, shape);
            if fused.damage.is_empty() {
                fused.damage = value.damage;
            }
        }
        self.values[first] = fused;
    }
}

/// Offsets fit, since an input has at most 64 MiB.
fn narrow(span: &Range<usize>) -> Range<u32> {
    span.start as u32..span.end as u32
}
