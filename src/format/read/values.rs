//! Tokens to values: each list or single code, with the label that it stands under.

use std::ops::Range;

use super::columns;
use super::cursor::Cursor;
use super::lexer::{Atom, Comments, Kind, Lexer, Token};
use super::words::{Label, Word};
use crate::format::draft::Mention;
use crate::format::error::Problem;
use crate::format::text::excerpt;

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

    /// Reads one part of `text`. If `label` is given, the part is a table's cell under it.
    pub fn scan(
        &mut self,
        text: &str,
        part: Range<usize>,
        label: Option<Label>,
        comments: Comments,
    ) -> Result<(), Problem> {
        let lexer = Lexer::new(Cursor::new(text, part), comments);
        let line = LineState { first_value: self.values.len(), ..LineState::default() };
        let pending = label.map(|label| Pending { label, is_firm: true, words: 0 });
        let mut scanner = Scanner { text, lexer, out: self, pending, line, state: State::default() };
        scanner.run()?;
        self.has_comments |= scanner.lexer.has_comments;
        Ok(())
    }

    fn begin(&mut self, role: Role, shape: Shape, span: &Range<usize>) -> &mut Value {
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
    fn extend(&mut self, atom: Atom, span: &Range<usize>) {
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
    fn fuse(&mut self, first: usize, shape: Shape) {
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

pub fn scan(text: &str, comments: Comments) -> Result<Values, Problem> {
    let mut values = Values::default();
    if !columns::scan(text, &mut values)? {
        values.scan(text, 0..text.len(), None, comments)?;
    }
    Ok(values)
}

/// A label that waits for its value.
#[derive(Clone, Copy)]
struct Pending {
    label: Label,
    /// It began a line or has had its `=`, so its value may be on the next line.
    is_firm: bool,
    /// Unknown words since the label. Up to two are forgiven if a `:` follows them.
    words: u8,
}

#[derive(Default)]
struct LineState {
    first_value: usize,
    has_words: bool,
    has_tokens: bool,
    begins_with_value: bool,
}

#[derive(Default)]
struct State {
    previous: Option<Kind>,
    /// Whether the next atom belongs to the last value.
    in_row: bool,
    /// Whether that row is one string, as in `"0310, 0041"`.
    in_string: bool,
    is_joined: bool,
    gap: u8,
    in_explanation: bool,
    /// Whether the last bare line was a single code, and whether it was quoted.
    bare_line: Option<(bool, bool)>,
    depth: usize,
    /// How deep in brackets this puzzle's first label was.
    puzzle_depth: Option<usize>,
}

struct Scanner<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    out: &'a mut Values,
    pending: Option<Pending>,
    line: LineState,
    state: State,
}

impl Scanner<'_> {
    fn run(&mut self) -> Result<(), Problem> {
        let mut token = self.lexer.next();
        while token.kind != Kind::End {
            token = match token.kind {
                Kind::Open(bracket) => self.list(bracket, &token.span)?,
                _ => {
                    self.step(&token);
                    self.lexer.next()
                }
            };
        }
        self.end_line();
        Ok(())
    }

    fn step(&mut self, token: &Token) {
        let in_deadends = self.out.values.last().is_some_and(|last| last.role == Role::Labelled(Label::Deadends));
        match token.kind {
            Kind::Atom(atom) => self.atom(atom, &token.span),
            Kind::Word(word) => self.word(word, &token.span),
            Kind::Title => self.begin(Role::Labelled(Label::Title), Shape::Row, &token.span),
            Kind::Syntax => {
                self.line.has_words = true;
                self.state.in_explanation &= !self.text[token.span.end..].starts_with('(');
            }
            Kind::Assign => self.assign(),
            Kind::Relation => self.relation(),
            Kind::Comma | Kind::Stop => self.separator(token.kind),
            Kind::Close(bracket) => self.close(bracket, token.span.end),
            Kind::Ellipsis if self.state.in_row => {
                self.out.extend(
                    Atom { pattern: None, opens_quote: false, closes_quote: false, is_wrapped: false },
                    &token.span,
                );
            }
            Kind::Newline => self.end_line(),
            Kind::Open(_) | Kind::Ellipsis | Kind::Blank | Kind::End => {}
        }
        // Labelled deadends run on over lines; any other row ends with its line or at a `;`.
        self.state.in_row &= match token.kind {
            Kind::Atom(_) | Kind::Comma | Kind::Blank | Kind::Word(Word::Filler) => true,
            Kind::Newline | Kind::Stop => in_deadends,
            _ => false,
        };
        self.line.has_tokens = token.kind != Kind::Newline;
        self.state.previous = Some(token.kind);
    }

    fn atom(&mut self, atom: Atom, span: &Range<usize>) {
        let continues = self.state.in_row
            && self.pending.is_none()
            && self.out.values.last().is_some_and(|last| {
                let is_alike = self.state.in_string || last.is_quoted == atom.opens_quote;
                last.role == Role::Labelled(Label::Deadends) || is_alike && !atom.is_wrapped
            });
        let was_in_string = continues && self.state.in_string;
        if !continues {
            let role = self.take_role();
            self.begin(role, if atom.is_wrapped { Shape::Wrapped } else { Shape::Row }, span);
            let is_one_value =
                matches!(role, Role::Labelled(label) if label != Label::Deadends && label != Label::Other);
            self.state.in_row = !is_one_value && !atom.is_wrapped;
        }
        self.out.extend(atom, span);
        self.state.in_string = (atom.opens_quote || was_in_string) && !atom.closes_quote;
        self.state.in_row &= !(was_in_string && atom.closes_quote);
        (self.state.is_joined, self.state.gap) = (true, 0);
    }

    fn word(&mut self, word: Word, span: &Range<usize>) {
        match word {
            Word::Label(label) => self.label(label),
            Word::Example | Word::Input => {
                if word == Word::Example && !self.line.has_tokens {
                    self.out.push_break(span.start);
                }
                (self.pending, self.state.in_explanation) = (None, false);
            }
            Word::Explanation => (self.pending, self.state.in_explanation) = (None, true),
            Word::Comparison => self.relation(),
            Word::Filler => {}
            Word::Unknown => {
                let follows_label = |pending: &Pending| {
                    pending.words < 2 && self.line.has_words && self.state.previous != Some(Kind::Assign)
                };
                self.pending =
                    self.pending.filter(follows_label).map(|pending| Pending { words: pending.words + 1, ..pending });
            }
        }
        self.line.has_words |= word != Word::Input;
        self.state.is_joined &= matches!(word, Word::Filler | Word::Label(Label::Deadends | Label::Target));
    }

    fn label(&mut self, label: Label) {
        // `6 slots` has its value in front.
        if label == Label::Slots
            && matches!(self.state.previous, Some(Kind::Atom(_)))
            && let Some(last) = self.out.values.last_mut().filter(|last| last.role == Role::Inline && last.count == 1)
        {
            last.role = Role::Labelled(label);
            return;
        }
        let begins_line = !self.line.has_tokens;
        let is_compared = matches!(self.state.previous, Some(Kind::Relation | Kind::Word(Word::Comparison)));
        let is_expected = label == Label::Output && self.state.previous == Some(Kind::Word(Word::Label(Label::Other)));
        let is_talk = is_compared || is_expected || self.state.in_explanation && !begins_line;
        self.pending =
            Some(Pending { label: if is_talk { Label::Other } else { label }, is_firm: begins_line, words: 0 });
        if matches!(label, Label::Deadends | Label::Target) {
            self.state.puzzle_depth.get_or_insert(self.state.depth);
        }
    }

    fn assign(&mut self) {
        if let Some(pending) = &mut self.pending {
            (pending.is_firm, pending.words) = (true, 0);
            self.state.in_explanation &= !matches!(pending.label, Label::Deadends | Label::Target | Label::Start);
        }
    }

    fn relation(&mut self) {
        self.pending = Some(Pending { label: Label::Other, is_firm: false, words: 0 });
        (self.line.has_words, self.state.is_joined) = (true, false);
    }

    /// `deadends,0310` is a spreadsheet's row, but `open(deadends, "0202")` is a call.
    fn separator(&mut self, kind: Kind) {
        let follows_label = matches!(self.state.previous, Some(Kind::Word(Word::Label(_))));
        self.pending = self.pending.filter(|_| follows_label).and_then(|pending| match pending.label {
            _ if self.state.depth == 0 => Some(pending),
            Label::Deadends if kind == Kind::Comma => Some(Pending { label: Label::Target, is_firm: false, words: 0 }),
            _ => None,
        });
    }

    fn close(&mut self, bracket: char, at: usize) {
        self.pending = None;
        self.state.depth = self.state.depth.saturating_sub(1);
        let is_outermost = self.state.depth == 0;
        if self.state.puzzle_depth.take_if(|depth| *depth > self.state.depth).is_some() | is_outermost && bracket == '}'
        {
            self.out.push_break(at);
        }
    }

    /// Reads the list that `bracket` opens, if it is one, and returns the token after what it took.
    fn list(&mut self, bracket: char, span: &Range<usize>) -> Result<Token, Problem> {
        let mut token = self.next_in_list();
        if !matches!(token.kind, Kind::Atom(_) | Kind::Close(_)) {
            self.state.depth += 1;
            self.state.previous = Some(Kind::Open(bracket));
            self.line.has_tokens = true;
            return Ok(token);
        }
        self.state.in_explanation &= self.line.has_tokens || bracket != '[';
        let role = self.take_role();
        let must_close =
            role == Role::Labelled(Label::Deadends) || role == Role::Inline && !self.line.has_words && bracket == '[';
        self.begin(role, Shape::Bracketed, span);
        while let Kind::Atom(atom) = token.kind {
            self.out.extend(atom, &token.span);
            self.lexer.plain_items(|at, pattern| self.out.extend(Atom { pattern: Some(pattern), ..atom }, &(at..at)));
            token = self.next_in_list();
        }
        (self.state.is_joined, self.state.in_row, self.line.has_tokens) = (true, false, true);
        self.state.previous = Some(token.kind);
        let met = excerpt(&self.text[token.span.clone()], 24);
        match token.kind {
            Kind::Close(_) => return Ok(self.lexer.next()),
            Kind::End | Kind::Ellipsis | Kind::Word(Word::Label(_)) if must_close => {
                return Err(Problem::at(
                    span.start,
                    format!("the list that opens here with {bracket} is never closed: was it cut short?"),
                ));
            }
            Kind::Blank if must_close => return Err(super::damaged(token.span.start, "")),
            Kind::Word(_) if must_close => return Err(super::damaged(token.span.start, &met)),
            _ => {}
        }
        // It was a call or a tuple, and these were its first arguments.
        self.state.depth += 1;
        if let Some(last) = self.out.values.last_mut() {
            last.shape = Shape::Row;
        }
        Ok(token)
    }

    fn next_in_list(&mut self) -> Token {
        loop {
            let token = self.lexer.next();
            if !matches!(token.kind, Kind::Comma | Kind::Stop | Kind::Newline | Kind::Syntax | Kind::Word(Word::Filler))
            {
                return token;
            }
        }
    }

    fn take_role(&mut self) -> Role {
        match self.pending.take() {
            _ if self.state.in_explanation => Role::Labelled(Label::Other),
            Some(pending) if pending.words == 0 => Role::Labelled(pending.label),
            _ => Role::Inline,
        }
    }

    fn begin(&mut self, role: Role, shape: Shape, span: &Range<usize>) {
        self.line.begins_with_value |= !self.line.has_tokens;
        let value = self.out.begin(role, shape, span);
        (value.is_joined, value.gap) = (self.state.is_joined, std::mem::take(&mut self.state.gap));
    }

    /// Only now is it known whether the line's values were bare.
    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        let is_waiting = matches!(
            self.state.previous,
            None | Some(Kind::Assign | Kind::Newline | Kind::Comma | Kind::Stop | Kind::Open(_) | Kind::Word(_))
        );
        self.pending =
            self.pending.filter(|pending| pending.is_firm && is_waiting).map(|pending| Pending { words: 0, ..pending });
        self.state.in_explanation &= self.pending.is_none_or(|pending| pending.label == Label::Other);
        self.state.gap = (self.state.gap + 1).min(2);

        let values = &mut self.out.values[line.first_value..];
        for (index, value) in values.iter_mut().enumerate().filter(|(_, value)| value.role == Role::Inline) {
            if !line.has_words {
                value.role = Role::Bare;
            } else if index == 0 && line.begins_with_value {
                value.role = Role::Leading;
            }
        }
        if !values.is_empty() && values.iter().all(is_bare_row) {
            self.fuse_bare_line(line.first_value);
        }
        self.line.first_value = self.out.values.len();
    }

    /// `0310;0041` is a row. Lines of one code each are a column, and lines of several are a block.
    fn fuse_bare_line(&mut self, first: usize) {
        if self.out.values[first..].iter().all(|value| value.count == 1) {
            self.out.fuse(first, Shape::Row);
        }
        let (line, above) = (&self.out.values[first..], first.checked_sub(1).map(|above| &self.out.values[above]));
        let kind = (line.len() == 1).then_some((line[0].count == 1, line[0].is_quoted));
        let is_alike = kind.is_some() && kind == self.state.bare_line;
        if is_alike && line[0].is_joined && above.is_some_and(is_bare_row) {
            self.out.fuse(first - 1, Shape::Block);
        }
        self.state.bare_line = kind;
    }
}

fn is_bare_row(value: &Value) -> bool {
    value.role == Role::Bare && matches!(value.shape, Shape::Row | Shape::Block)
}
