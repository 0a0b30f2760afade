//! Values to puzzles.
//!
//! A value without a label counts if it is bare, or if it stands next to its other half: a list
//! beside a code. A puzzle ends at a break, or when one of its parts comes a second time.

use super::parts::{Input, Parts};
use super::reading::Reading;
use super::values::{Role, Shape, Value, Values};
use super::words::Label;
use crate::format::draft::Mention;
use crate::format::error::{Problem, line_of};
use crate::format::{Found, Overrides};

pub fn assemble(text: &str, values: &Values, overrides: &Overrides) -> Result<Reading, Problem> {
    let attempt = |plan: Plan| {
        Assembler {
            input: Input { text, values },
            overrides,
            plan,
            parts: Parts::default(),
            puzzles: Vec::new(),
            note: None,
        }
        .run()
    };
    let whole = attempt(Plan::Whole);
    if whole.is_ok() || overrides.target.is_none() {
        return whole;
    }
    let has_brackets = values.values.iter().any(|value| value.role == Role::Bare && value.shape == Shape::Bracketed);
    attempt(if has_brackets { Plan::TargetGiven } else { Plan::PlainList })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    /// The input must hold whole puzzles.
    Whole,
    /// `--target` stands in for a missing target.
    TargetGiven,
    /// It does, and every bare code is a deadend.
    PlainList,
}

struct Assembler<'a> {
    input: Input<'a>,
    overrides: &'a Overrides,
    plan: Plan,
    parts: Parts<'a>,
    puzzles: Vec<Found>,
    note: Option<String>,
}

impl<'a> Assembler<'a> {
    fn run(mut self) -> Result<Reading, Problem> {
        let values = &self.input.values.values;
        for (index, value) in values.iter().enumerate() {
            match self.label_of(index) {
                _ if value.role == Role::Break => self.finish(true)?,
                Some(Label::Other) => {}
                Some(label) => self.take(label, value, values.get(index + 1))?,
                None => {
                    let follows = self
                        .parts
                        .last
                        .as_mut()
                        .and_then(|(label, parted)| (!std::mem::replace(parted, true)).then_some(*label));
                    self.parts.strays.push((value, follows));
                }
            }
        }
        self.adopt_only_pair();
        self.finish(self.puzzles.is_empty())?;
        if let Some(start) = self.parts.start.filter(|start| !self.puzzles.is_empty() && !self.input.is_zeros(start)) {
            return Err(Problem::at(
                start.span.start as usize,
                format!("the start {} belongs to no puzzle", self.input.spelling(&start.span)),
            ));
        }
        if self.puzzles.is_empty() {
            return Err(Problem::nowhere(
                "no puzzle was found; expected something like deadends = [\"0201\", \"0101\"], target = \"0202\"",
            ));
        }
        Ok(Reading { puzzles: self.puzzles, is_judged: false, note: self.note, saved: None })
    }

    /// What the value at `index` is, or `None` if it is a stray.
    fn label_of(&self, index: usize) -> Option<Label> {
        let values = &self.input.values.values;
        let value = &values[index];
        let before = index.checked_sub(1).map(|before| &values[before]).filter(|_| value.is_joined);
        let after = values.get(index + 1).filter(|after| after.is_joined);
        let is_answer = || {
            self.parts.is_whole()
                && self
                    .parts
                    .target
                    .is_some_and(|target| target.is_quoted && (value.gap == 0 || !self.input.is_like(value, target)))
        };
        match value.role {
            Role::Labelled(label) => Some(label),
            Role::Bare if self.plan == Plan::PlainList || is_list(value) && value.shape != Shape::Wrapped => {
                Some(Label::Deadends)
            }
            // A number after a quoted puzzle is its expected answer.
            Role::Bare if !value.is_quoted && is_answer() => Some(Label::Other),
            Role::Bare if value.shape != Shape::Wrapped => Some(Label::Target),
            _ if after.is_some_and(|code| self.pair(value, code, true)) => Some(Label::Deadends),
            _ if before.is_some_and(|list| self.pair(list, value, true)) => Some(Label::Target),
            _ if before.is_some_and(|code| self.pair(value, code, false)) && !self.parts.is_whole() => {
                Some(Label::Deadends)
            }
            _ if after.is_some_and(|list| self.pair(list, value, false)) => Some(Label::Target),
            _ => None,
        }
    }

    /// Whether two neighbouring values are a puzzle's deadends and its target.
    fn pair(&self, list: &Value, code: &Value, list_is_first: bool) -> bool {
        let may_be = |value: &Value, label: Label| {
            !matches!(value.role, Role::Labelled(other) if other != label) && value.role != Role::Break
        };
        let first_length =
            |value: &Value| self.input.values.mentions(value).first().map(|mention| mention.pattern.wheels());
        let looks_like_a_code =
            code.is_quoted || first_length(code).is_some_and(|length| length > 2 && Some(length) == first_length(list));
        let is_labelled = code.role == Role::Labelled(Label::Target);
        let second = if list_is_first { code } else { list };
        may_be(list, Label::Deadends)
            && may_be(code, Label::Target)
            && is_list(list)
            && code.count == 1
            && code.shape != Shape::Bracketed
            && (looks_like_a_code || is_labelled && list.count > 1)
            && (list.shape != Shape::Row || is_labelled)
            && (list.count > 0 && list.shape != Shape::Wrapped || list_is_first)
            && (second.gap == 0 || list.shape == Shape::Bracketed && list_is_first && list.count > 0 && !is_labelled)
            && (first_length(list).is_some() || first_length(code).is_some())
    }

    fn take(&mut self, label: Label, value: &'a Value, next: Option<&Value>) -> Result<(), Problem> {
        let parts = &self.parts;
        let runs_on = value.shape != Shape::Bracketed
            && (value.role != Role::Bare || self.plan == Plan::PlainList)
            && parts.last.is_some_and(|(last, _)| last == Label::Deadends)
            && parts.deadends.last().is_some_and(|last| last.shape != Shape::Bracketed);
        // Between two puzzles, a start belongs to the one that it stands closer to.
        let is_closer_to_next = parts.is_whole()
            && next.is_some_and(|next| {
                next.gap < value.gap && matches!(next.role, Role::Labelled(Label::Deadends | Label::Target))
            });
        let begins_another = match label {
            Label::Deadends => !parts.deadends.is_empty() && !runs_on,
            Label::Target => parts.target.is_some(),
            Label::Start => parts.start.is_some() || is_closer_to_next,
            Label::Slots => parts.slots.is_some() || is_closer_to_next,
            Label::Title => parts.title.is_some() || is_closer_to_next,
            Label::Output | Label::Other => false,
        };
        // "...which is stuck at the dead end 0102", after a puzzle that has it.
        if begins_another
            && label == Label::Deadends
            && parts.is_whole()
            && self.repeats_a_deadend(value)
            && !next.is_some_and(|it| it.role == Role::Labelled(Label::Target))
        {
            return Ok(());
        }
        if begins_another {
            self.finish(false)?;
        }
        let parts = &mut self.parts;
        if parts.last.is_none() && value.gap == 0 {
            parts.introduction = parts.strays.last().map(|&(stray, _)| stray);
        }
        match label {
            Label::Deadends => parts.deadends.push(value),
            Label::Target => parts.target = Some(value),
            Label::Start => parts.start = Some(value),
            Label::Slots => parts.slots = Some(value),
            Label::Title => parts.title = Some(value),
            Label::Output | Label::Other => parts.output = parts.output.or(Some(value)),
        }
        parts.last = Some((label, false));
        Ok(())
    }

    /// `a = [...]` and `t = "0202"`: with no labels at all, one list and one code can only mean one thing.
    fn adopt_only_pair(&mut self) {
        if !self.puzzles.is_empty() || self.parts.is_begun() {
            return;
        }
        let strays = self
            .parts
            .strays
            .iter()
            .map(|&(value, _)| value)
            .filter(|value| value.is_quoted && self.input.is_puzzle_data(value));
        let (lists, codes): (Vec<&Value>, Vec<&Value>) =
            strays.take(3).partition(|value| value.shape == Shape::Bracketed);
        if let ([list], [code]) = (&lists[..], &codes[..])
            && code.count == 1
        {
            self.parts =
                Parts { deadends: vec![list], target: Some(code), start: self.parts.start, ..Parts::default() };
        }
    }

    /// Ends the puzzle, if one has begun. Only one that `stands_alone` may leave its deadends out.
    fn finish(&mut self, stands_alone: bool) -> Result<(), Problem> {
        // A solution's own `dead = set()`.
        if self.parts.target.is_none() && self.plan == Plan::Whole {
            self.parts.deadends.retain(|list| list.count > 0);
        }
        if !self.parts.is_begun() {
            return Ok(());
        }
        let parts = std::mem::take(&mut self.parts);
        let draft = self.input.draft(&parts)?;
        match (parts.target, parts.deadends.first()) {
            (None, Some(list)) if self.plan == Plan::Whole => return Err(self.input.no_target(list)),
            (Some(code), None) if !stands_alone || code.role != Role::Labelled(Label::Target) => {
                let shown = self.input.spelling(&code.span);
                return Err(Problem::at(
                    draft.at,
                    format!(
                        "{shown} has no deadends to go with it; label it target = \"{shown}\" and give deadends = [] if there are none"
                    ),
                ));
            }
            (Some(code), Some(list))
                if code.role == Role::Bare && list.role == Role::Bare && list.shape == Shape::Block =>
            {
                return Err(self.input.no_target(list));
            }
            _ => {}
        }
        if let Some(code) = parts
            .target
            .filter(|code| code.role == Role::Bare && self.overrides.target.is_some() && self.note.is_none())
        {
            let (line, shown) = (line_of(self.input.text, code.span.start as usize), self.input.spelling(&code.span));
            self.note = Some(format!("line {line}: {shown} was read as the input's target, and --target replaces it"));
        }
        let found = draft.resolve(self.overrides)?;
        self.input.refuse_strays(&parts, &found)?;
        self.puzzles.push(found);
        Ok(())
    }

    fn repeats_a_deadend(&self, value: &Value) -> bool {
        /// Keeps the reader linear.
        const MOST_COMPARED: usize = 500;
        let listed = self.parts.deadends.iter().flat_map(|list| self.input.values.mentions(list)).take(MOST_COMPARED);
        let is_listed = |only: &Mention| listed.clone().any(|mention| mention.pattern == only.pattern);
        value.shape == Shape::Row && matches!(self.input.values.mentions(value), [only] if is_listed(only))
    }
}

fn is_list(value: &Value) -> bool {
    value.count > 1 || matches!(value.shape, Shape::Bracketed | Shape::Wrapped)
}
