//! What a solution made of one puzzle.

use std::time::Duration;

use super::case::Case;
use super::run::{FileVerdict, Reply, Run};
use crate::puzzle::Puzzle;
use crate::text::{counted, joined};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    /// The right answer.
    pub answer: i64,
    pub reply: Reply,
    pub time_limit: Duration,
    pub circumstance: Option<Circumstance>,
    /// The beginning of what it printed on that puzzle.
    pub printed: String,
    pub bytes_printed: usize,
}

/// What is known about a failure without looking into the search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Circumstance {
    /// It fails on this puzzle only after other puzzles.
    KeepsState,
    /// No one puzzle took too long, but all of them together did.
    SlowInTotal { answered: usize, total: usize },
    /// It was sleeping or blocked when its time ran out.
    Waited,
    /// It is right when the same deadends come in another order.
    DependsOnOrder,
    /// It is right when each deadend comes only once.
    DependsOnRepeats,
}

impl Circumstance {
    pub fn text(self) -> String {
        match self {
            Self::KeepsState => {
                "Your function solves this puzzle when it is called once, but fails after an earlier call.".into()
            }
            Self::SlowInTotal { answered, total } => {
                format!("That time is for all the puzzles together. It had answered only {answered} of {total}.")
            }
            Self::Waited => "It used almost no processor time, so it was sleeping or waiting for something.".into(),
            Self::DependsOnOrder => "It is right when the same deadends come in another order.".into(),
            Self::DependsOnRepeats => {
                "It is right when each deadend comes only once, but LeetCode may repeat one.".into()
            }
        }
    }
}

impl Trial {
    pub fn new(case: Case, reply: Reply, time_limit: Duration) -> Self {
        Self {
            answer: case.answer(),
            case,
            reply,
            time_limit,
            circumstance: None,
            printed: String::new(),
            bytes_printed: 0,
        }
    }

    /// `case` is the last puzzle that the run was asked.
    pub fn at_end_of(run: Run, case: &Case) -> Self {
        let trial = Self::new(case.clone(), run.last_reply(), run.time_limit);
        let circumstance = run.was_waiting.then_some(Circumstance::Waited);
        Self { printed: run.printed, bytes_printed: run.bytes_printed, circumstance, ..trial }
    }

    /// The same reply, from a solution that is right when it gets this puzzle alone.
    pub fn blamed_on_state(&self) -> Self {
        Self {
            circumstance: Some(Circumstance::KeepsState),
            ..Self::new(self.case.clone(), self.reply.clone(), self.time_limit)
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.case.puzzle()
    }

    pub fn verdict(&self) -> FileVerdict {
        self.reply.verdict(&self.case)
    }

    /// Whether it would do the same if this were its only puzzle.
    pub fn is_repeatable_alone(&self) -> bool {
        !matches!(self.circumstance, Some(Circumstance::KeepsState | Circumstance::SlowInTotal { .. }))
    }

    pub fn is_right(&self) -> bool {
        self.reply.number() == Some(self.answer)
    }

    /// The puzzle, its answer, and what the solution made of it.
    pub fn summary(&self) -> String {
        let deadends = match self.case.deadends() {
            [only] => format!("the deadend {only}"),
            // Their order may matter.
            few @ ([_, _] | [_, _, _]) => format!("the deadends {}", joined(few, ", ")),
            all => counted(all.len(), "deadend"),
        };
        let target = self.case.target();
        format!("For the target {target} with {deadends}, the answer is {}. Yours {}.", self.answer, self.ending())
    }

    /// To follow "Yours".
    pub fn ending(&self) -> String {
        match &self.reply {
            Reply::Number(_) | Reply::Other(_) => format!("is {}", self.reply.shown()),
            Reply::TimedOut => format!("had not finished after {} s", self.time_limit.as_secs_f32()),
            Reply::OutOfMemory => "ran out of memory".into(),
            Reply::Crashed(_) => "crashed".into(),
        }
    }
}
