//! Tokens to values.

use std::ops::Range;

use super::cursor::Cursor;
use super::lexer::{Atom, Comments, Kind, Lexer, Token};
use super::list::damaged;
use super::values::{Role, Shape, Value, Values};
use super::words::{Label, Word};
use crate::format::draft::Mention;
use crate::format::error::Problem;
use crate::format::text::excerpt;

/// The deadends, if from offset `from` on `text` is one sound list of them and nothing else.
pub fn only_deadends(text: &str, from: usize) -> Option<Vec<Mention>> {
    let values = scan(text, from..text.len(), Comments::Skip).ok()?;
    let [list] = &values.values[..] else { return None };
    (list.shape == Shape::Bracketed && list.damage.is_empty()).then(|| values.mentions(list).to_vec())
}

pub(super) fn scan(text: &str, part: Range<usize>, comments: Comments) -> Result<Values, Problem> {
    let mut values = Values::default();
    scan_into(&mut values, text, part, None, comments).map(|()| values)
}

/// Reads one part of `text`. If `label` is given, the part is a table's cell under it.
pub(super) fn scan_into(
    values: &mut Values,
    text: &str,
    part: Range<usize>,
    label: Option<Label>,
    comments: Comments,
) -> Result<(), Problem> {
    let lexer = Lexer::new(Cursor::new(text, part), comments);
    let line = LineState { first_value: values.values.len(), ..LineState::default() };
    let pending = label.map(|label| Pending::new(label, true));
    let mut scanner = Scanner { text, lexer, out: values, pending, line, state: State::default() };
    scanner.run()?;
    values.has_comments |= scanner.lexer.has_comments;
    Ok(())
}

/// A label that waits for its value.
#[derive(Clone, Copy)]
struct Pending {
    label: Label,
    /// It began a line or has had its `=`, so its value may be on the next line.
    is_firm: bool,
    /// Unknown words since the label. Up to two are forgiven if a `:` follows them.
    words: u8,
    /// It is only a guess from a call's order of arguments, and holds for a quoted code alone.
    is_guess: bool,
}

impl Pending {
    fn new(label: Label, is_firm: bool) -> Self {
        Self { label, is_firm, words: 0, is_guess: false }
    }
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
    /// A quoted label of a JSON object that is still open.
    open_object: Option<usize>,
    /// The labels of `deadends, target = [...], "0202"`, before the `=` and after it.
    first_of_two: Option<Pending>,
    second_of_two: Option<Pending>,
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
        let mut last = token.clone();
        while token.kind != Kind::End {
            if token.kind != Kind::Newline {
                last = token.clone();
            }
            token = match token.kind {
                Kind::Open(bracket) => self.list(bracket, &token.span)?,
                _ => {
                    self.step(&token);
                    self.lexer.next()
                }
            };
        }
        self.refuse_if_cut_short(&last)?;
        self.end_line();
        Ok(())
    }

    /// What is left of a cut input can look like a whole puzzle, but a different one.
    fn refuse_if_cut_short(&self, last: &Token) -> Result<(), Problem> {
        let spelling = &self.text[last.span.clone()];
        let is_in_puzzle =
            self.out.values.last().is_some_and(|it| matches!(it.role, Role::Labelled(Label::Deadends | Label::Target)));
        let (at, what) = match (last.kind, self.state.open_object) {
            (_, Some(label)) => (label, "this object is never closed".into()),
            (Kind::Atom(_), _)
                if self.state.in_string && is_in_puzzle && self.text[..last.span.start].ends_with('"') =>
            {
                (last.span.start, format!("the quote before {} is never closed", excerpt(spelling, 24)))
            }
            (Kind::Assign, _) if spelling == "=" && self.pending.is_some_and(|it| it.label == Label::Deadends) => {
                (last.span.start, "the deadends have no value".into())
            }
            _ => return Ok(()),
        };
        Err(Problem::at(at, format!("{what}: was the input cut short?")))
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
            self.pending.take_if(|pending| pending.is_guess && !atom.opens_quote);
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
            Word::Label(label) => self.label(label, span),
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

    fn label(&mut self, label: Label, span: &Range<usize>) {
        // `6 slots` has its value in front.
        if label == Label::Slots
            && matches!(self.state.previous, Some(Kind::Atom(_)))
            && let Some(last) = self
                .out
                .values
                .last_mut()
                .filter(|last| matches!(last.role, Role::Inline | Role::Named) && last.count == 1)
        {
            last.role = Role::Labelled(label);
            return;
        }
        let begins_line = !self.line.has_tokens;
        let is_compared = matches!(self.state.previous, Some(Kind::Relation | Kind::Word(Word::Comparison)));
        let is_expected = label == Label::Output && self.state.previous == Some(Kind::Word(Word::Label(Label::Other)));
        let is_talk = is_compared || is_expected || self.state.in_explanation && !begins_line;
        self.state.first_of_two =
            self.pending.filter(|_| self.state.previous == Some(Kind::Comma) && self.state.depth == 0);
        self.pending = Some(Pending::new(if is_talk { Label::Other } else { label }, begins_line));
        if matches!(label, Label::Deadends | Label::Target) {
            self.state.puzzle_depth.get_or_insert(self.state.depth);
            if self.state.depth > 0 && self.text[..span.start].ends_with('"') {
                self.state.open_object = Some(span.start);
            }
        }
    }

    fn assign(&mut self) {
        if let Some(first) = self.state.first_of_two.take() {
            self.state.second_of_two = self.pending.replace(first);
        }
        if let Some(pending) = &mut self.pending {
            (pending.is_firm, pending.words) = (true, 0);
            self.state.in_explanation &= !matches!(pending.label, Label::Deadends | Label::Target | Label::Start);
        }
    }

    fn relation(&mut self) {
        self.pending = Some(Pending::new(Label::Other, false));
        (self.line.has_words, self.state.is_joined) = (true, false);
    }

    /// `deadends,0310` is a spreadsheet's row, but `open(deadends, "0202")` is a call.
    fn separator(&mut self, kind: Kind) {
        let follows_label = matches!(self.state.previous, Some(Kind::Word(Word::Label(_))));
        self.pending = self.pending.filter(|_| follows_label).and_then(|pending| match pending.label {
            _ if self.state.depth == 0 => Some(pending),
            Label::Deadends if kind == Kind::Comma => {
                Some(Pending { is_guess: true, ..Pending::new(Label::Target, false) })
            }
            _ => None,
        });
        self.pending = self.pending.or(self.state.second_of_two.take());
        // Between statements, a `;` parts two values that it would join on a bare line.
        self.state.is_joined &= kind == Kind::Comma || !self.line.has_words;
    }

    fn close(&mut self, bracket: char, at: usize) {
        self.pending = None;
        self.state.depth = self.state.depth.saturating_sub(1);
        let ends_puzzle = self.state.puzzle_depth.take_if(|depth| *depth > self.state.depth).is_some();
        if ends_puzzle || self.state.depth == 0 {
            self.state.open_object = None;
            if bracket == '}' {
                self.out.push_break(at);
            }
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
            Kind::Blank if must_close => return Err(damaged(token.span.start, "")),
            Kind::Word(_) if must_close => return Err(damaged(token.span.start, &met)),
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
            _ if self.state.previous == Some(Kind::Assign) => Role::Named,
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
        (self.state.first_of_two, self.state.second_of_two) = (None, None);
        let is_waiting = matches!(
            self.state.previous,
            None | Some(Kind::Assign | Kind::Newline | Kind::Comma | Kind::Stop | Kind::Open(_) | Kind::Word(_))
        );
        self.pending =
            self.pending.filter(|pending| pending.is_firm && is_waiting).map(|pending| Pending { words: 0, ..pending });
        self.state.in_explanation &= self.pending.is_none_or(|pending| pending.label == Label::Other);
        self.state.gap = (self.state.gap + 1).min(2);

        let values = &mut self.out.values[line.first_value..];
        for (index, value) in
            values.iter_mut().enumerate().filter(|(_, value)| matches!(value.role, Role::Inline | Role::Named))
        {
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
