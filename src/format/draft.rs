//! What an input says about one puzzle, and the checks that make it a puzzle.

use std::collections::BTreeSet;

use super::error::Problem;
use super::{Handout, ReadError};
use crate::puzzle::{Code, DeadendList, Lock, Pattern, Puzzle};
use crate::text::{counted, excerpt};

/// A code or pattern, and the byte offset at which the input has it.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub at: u32,
    pub pattern: Pattern,
}

/// Every format ends up here, so that all are checked alike.
#[derive(Debug, Default)]
pub struct Draft {
    /// Where the puzzle begins in the input.
    pub at: usize,
    pub start: Option<Mention>,
    pub target: Option<Mention>,
    pub slots: Option<(usize, u8)>,
    pub deadends: Vec<Mention>,
    pub title: String,
    pub question: String,
    pub claim: Option<Claim>,
}

/// What the command line says, which wins over the input.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub start: Option<Code>,
    pub target: Option<Code>,
    pub slots: Option<u8>,
    pub deadends: Option<Vec<Pattern>>,
}

/// What a learner's solution did with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Returned(i64),
    TimedOut,
}

/// A checked puzzle. It stays as small as its text until [`Found::puzzle`] is called, because an
/// input can hold a million of them and a six-wheel deadend set is 160 kB.
#[derive(Clone, Debug)]
pub struct Found {
    lock: Lock,
    start: Code,
    target: Code,
    deadends: Box<[Pattern]>,
    title: Box<str>,
    question: Box<str>,
    pub claim: Option<Claim>,
}

impl Found {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::blocking(self.lock, self.start, self.target, &self.deadends)
    }

    /// In the input's order, with its repeats. A pattern stands for its codes only the first time that it comes.
    pub fn deadends_as_written(&self) -> Vec<Code> {
        let mut expanded = BTreeSet::new();
        let patterns = self.deadends.iter().filter(|&pattern| pattern.code().is_some() || expanded.insert(pattern));
        patterns.flat_map(|pattern| pattern.codes(self.lock)).collect()
    }

    pub fn handout(&self) -> Handout {
        Handout {
            puzzle: self.puzzle(),
            deadends: DeadendList::new(self.lock, self.deadends.iter().copied()),
            title: self.title.to_string(),
            question: self.question.to_string(),
        }
    }

    pub fn has_words(&self) -> bool {
        !self.title.is_empty() || !self.question.is_empty()
    }

    pub fn lock(&self) -> Lock {
        self.lock
    }

    pub fn target(&self) -> Code {
        self.target
    }
}

impl Overrides {
    /// The puzzle that the options alone describe.
    pub fn alone(&self) -> Result<Found, ReadError> {
        Draft::default().resolve(self).map_err(|problem| problem.locate(""))
    }

    pub fn apply(&self, handout: &Handout) -> Result<Found, ReadError> {
        let mention = |code: Code| Mention { at: 0, pattern: code.into() };
        let draft = Draft {
            start: Some(mention(handout.puzzle.start())),
            target: Some(mention(handout.puzzle.target())),
            slots: Some((0, handout.puzzle.lock().slots())),
            deadends: handout.deadends.entries().iter().map(|&pattern| Mention { at: 0, pattern }).collect(),
            title: handout.title.clone(),
            question: handout.question.clone(),
            ..Draft::default()
        };
        // These codes were never in a file, so nothing can have damaged them there.
        let plain = |problem: Problem| Problem::nowhere(problem.message.split(": ").next().unwrap_or_default());
        draft.resolve(self).map_err(|problem| plain(problem).locate(""))
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.target.is_none() && self.slots.is_none() && self.deadends.is_none()
    }
}

/// A value, and where the input has it: nowhere, if it is from the command line.
type Placed = (Option<usize>, Pattern);

impl Draft {
    /// Adds another row of the same puzzle.
    pub fn merge(&mut self, mut row: Self) -> Result<(), Problem> {
        let differ = |a: Option<Mention>, b: Option<Mention>| a.zip(b).is_some_and(|(a, b)| a.pattern != b.pattern);
        if differ(self.start, row.start) || self.slots.zip(row.slots).is_some_and(|(a, b)| a.1 != b.1) {
            return Err(Problem::at(row.at, "this row has a value in the start or slots column, but no target"));
        }
        let mut deadends = std::mem::take(&mut self.deadends);
        deadends.append(&mut row.deadends);
        *self = Self { deadends, ..row }.inheriting(self);
        Ok(())
    }

    /// What it leaves unsaid is as in `outer`.
    pub fn inheriting(self, outer: &Self) -> Self {
        Self {
            start: self.start.or(outer.start),
            target: self.target.or(outer.target),
            slots: self.slots.or(outer.slots),
            deadends: if self.deadends.is_empty() { outer.deadends.clone() } else { self.deadends },
            title: if self.title.is_empty() { excerpt(&outer.title, MAX_TITLE) } else { self.title },
            claim: self.claim.or(outer.claim),
            ..self
        }
    }

    pub fn resolve(self, overrides: &Overrides) -> Result<Found, Problem> {
        let placed = |mention: &Mention| (Some(mention.at as usize), mention.pattern);
        let given = |code: Code| (None, Pattern::from(code));
        let Some(target) = overrides.target.map(given).or(self.target.as_ref().map(placed)) else {
            return Err(Problem::at(self.at, NO_TARGET));
        };
        let slots = overrides.slots.map(|slots| (None, slots)).or(self.slots.map(|(at, slots)| (Some(at), slots)));
        let (slots_at, slots) = slots.unwrap_or((None, Lock::default().slots()));
        let lock = Lock::new(target.1.wheels(), slots)
            .map_err(|error| Problem { at: slots_at, message: error.to_string() })?;
        let checker = CodeChecker { lock, target: target.1, is_target_typed: target.0.is_none() };

        // Zeros are the default, so in the input they suit a target of any length.
        let start =
            overrides.start.map(given).or(self.start.filter(|start| !start.pattern.is_zeros()).as_ref().map(placed));
        Ok(Found {
            lock,
            target: checker.code("target", target)?,
            start: start.map_or(Ok(lock.zeros()), |start| checker.code("start", start))?,
            deadends: match &overrides.deadends {
                Some(list) => checker.typed_deadends(list)?,
                None => checker.deadends(self.deadends.iter().map(placed))?,
            },
            title: excerpt(&self.title, MAX_TITLE).into(),
            // The question was asked of the puzzle as it stood.
            question: if overrides.is_empty() { excerpt(&self.question, MAX_TITLE).into() } else { "".into() },
            claim: self.claim,
        })
    }
}

const MAX_TITLE: usize = 2000;

pub const NO_TARGET: &str = "these deadends have no target; add target = \"CODE\", or give --target";

const QUOTE_THE_LIST: &str = "PowerShell drops the leading zeros from a list that has no quotes. Put the list in \
    quotes, as in --deadends \"0201,0101\"";

struct CodeChecker {
    lock: Lock,
    target: Pattern,
    /// It is from the command line, so no spreadsheet has had it.
    is_target_typed: bool,
}

impl CodeChecker {
    fn code(&self, role: &str, value: Placed) -> Result<Code, Problem> {
        let message = || format!("the {role} {} must be one code; ? is only for deadends", value.1);
        self.pattern(role, value)?.code().ok_or_else(|| Problem { at: value.0, message: message() })
    }

    fn deadends(&self, values: impl ExactSizeIterator<Item = Placed>) -> Result<Box<[Pattern]>, Problem> {
        let mut patterns = Vec::with_capacity(values.len());
        for value in values {
            patterns.push(self.pattern("deadend", value)?);
        }
        Ok(patterns.into())
    }

    /// A list from the command line.
    fn typed_deadends(&self, list: &[Pattern]) -> Result<Box<[Pattern]>, Problem> {
        self.deadends(list.iter().map(|&pattern| (None, pattern))).map_err(|problem| {
            if self.has_lost_its_zeros(list) {
                Problem::nowhere(format!("{}. {QUOTE_THE_LIST}", problem.message))
            } else {
                problem
            }
        })
    }

    /// Whether it looks as it would after PowerShell has read it as a list of numbers.
    fn has_lost_its_zeros(&self, list: &[Pattern]) -> bool {
        let numbers: Vec<String> = list.iter().filter_map(|pattern| Some(pattern.code()?.to_string())).collect();
        let is_short = |number: &String| number.len() < self.target.wheels();
        let has_leading_zero = |number: &String| number.len() > 1 && number.starts_with('0');
        list.len() > 1 && numbers.iter().any(is_short) && !numbers.iter().any(has_leading_zero)
    }

    fn pattern(&self, role: &str, (at, pattern): Placed) -> Result<Pattern, Problem> {
        pattern.check(self.lock).map_err(|error| {
            let target = self.target;
            if pattern.wheels() == target.wheels() {
                return Problem { at, message: format!("the {role} {error}") };
            }
            let digits = counted(pattern.wheels(), "digit");
            let wheels = target.wheels();
            let cause = if at.is_some() { self.likely_cause(pattern) } else { "" };
            Problem {
                at,
                message: format!(
                    "the {role} {pattern} has {digits}; expected {wheels}, like the target {target}{cause}"
                ),
            }
        })
    }

    fn likely_cause(&self, misfit: Pattern) -> &'static str {
        let usual = Lock::default().wheels();
        let is_short = misfit.wheels() < self.target.wheels();
        let shorter = if is_short { misfit } else { self.target };
        if !is_short && self.is_target_typed && misfit.wheels() <= usual {
            ""
        } else if !shorter.to_string().starts_with('0') && (is_short || misfit.wheels() <= usual) {
            ": did a spreadsheet drop the leading zeros?"
        } else if is_short {
            ": it is too short; is a digit missing?"
        } else {
            ": it is too long; was a digit typed twice, or a comma left out?"
        }
    }
}
