//! One run of a solution on one puzzle, and what is known about it.

use std::sync::Arc;
use std::time::Duration;

use super::case::Case;
use super::error::Error;
use super::run::{Reply, Runner, Verdict};
use crate::puzzle::Puzzle;
use crate::search::{Trace, answer};
use crate::teach::explain::recording::Recording;
use crate::teach::explain::rules::{Cause, Finding, Replay};
use crate::teach::explain::suspects::{Explanation, Suspect};

/// What a solution made of one puzzle.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    /// The right answer, and how many dequeues a right search takes for it.
    pub answer: i64,
    pub dequeues: usize,
    pub reply: Reply,
    pub time_limit: Duration,
    pub finding: Option<Finding>,
    /// What its queue did, if that could be watched.
    pub replay: Option<Replay>,
    /// The lines that it ran, if they could be recorded.
    pub recording: Option<Arc<Recording>>,
    /// The lines to look at, with the most likely first.
    pub suspects: Vec<Suspect>,
    /// Advice that fits this very run.
    pub hint: Option<String>,
    pub remark: Option<Remark>,
    /// The beginning of what it printed on that puzzle.
    pub printed: String,
    /// It gave this reply in a process that had no other puzzle before it.
    pub was_alone: bool,
}

/// What is known about a failure without looking into the search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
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

impl Remark {
    pub fn text(self) -> String {
        match self {
            Self::KeepsState => {
                "Your function solves this puzzle when it is called once, but fails after an earlier call.".into()
            }
            Self::SlowInTotal { answered, total } => {
                format!("That time is for all the puzzles together. It had answered only {answered} of {total}.")
            }
            Self::Waited => "It used almost no processor time, so it was waiting for something. Look for a sleep, or \
                for a call that waits until an empty queue has an item."
                .into(),
            Self::DependsOnOrder => "It is right when the same deadends come in another order. LeetCode does not sort \
                them, so put them all into a set first."
                .into(),
            Self::DependsOnRepeats => "It is right when each deadend comes only once. LeetCode may repeat one, so put \
                them all into a set first."
                .into(),
        }
    }
}

impl Trial {
    pub fn new(case: Case, reply: Reply, time_limit: Duration) -> Self {
        let right = Trace::record(case.puzzle());
        Self {
            case,
            answer: answer(right.turns()),
            dequeues: right.dequeues(),
            reply,
            time_limit,
            finding: None,
            replay: None,
            recording: None,
            suspects: Vec::new(),
            hint: None,
            remark: None,
            printed: String::new(),
            was_alone: false,
        }
    }

    /// Runs a solution on this puzzle and no other.
    pub fn alone(runner: &mut Runner<'_>, case: &Case) -> Result<Self, Error> {
        let reply = runner.ask_alone(case)?;
        Ok(Self::of_last_run(runner, case, reply))
    }

    /// For a run that had only this puzzle.
    pub fn of_last_run(runner: &mut Runner<'_>, case: &Case, reply: Reply) -> Self {
        Self {
            was_alone: true,
            printed: std::mem::take(&mut runner.last.printed),
            remark: runner.last.was_waiting.then_some(Remark::Waited),
            ..Self::new(case.clone(), reply, runner.time_limit)
        }
    }

    /// The same reply, from a solution that is right when it gets this puzzle alone.
    pub fn blamed_on_state(&self) -> Self {
        Self { remark: Some(Remark::KeepsState), ..Self::new(self.case.clone(), self.reply.clone(), self.time_limit) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.case.puzzle()
    }

    pub fn verdict(&self) -> Verdict {
        self.reply.verdict(&self.case)
    }

    /// Whether it would do the same if this were its only puzzle.
    pub fn is_repeatable_alone(&self) -> bool {
        !matches!(self.remark, Some(Remark::KeepsState | Remark::SlowInTotal { .. }))
    }

    pub fn is_right(&self) -> bool {
        self.reply.number() == Some(self.answer)
    }

    pub fn has_cause(&self, cause: Cause) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.cause == cause)
    }

    /// Takes over what the recording showed. A better cause is still seen at the same use of the queue.
    pub fn adopt(&mut self, Explanation { finding, suspects, hint }: Explanation) {
        if let Some(finding) = finding {
            let at = self.finding.as_ref().and_then(|earlier| earlier.at);
            self.finding = Some(Finding { at, ..finding });
        }
        self.suspects = suspects;
        self.hint = hint;
    }

    /// The cause and the evidence for it. A crash's message says enough without one.
    pub fn cause(&self) -> Option<String> {
        match (&self.finding, self.remark) {
            (Some(found), _) => Some(format!("Cause: {}. {}", found.cause.words().summary, found.evidence)),
            (None, None) if !matches!(self.reply, Reply::Crashed(_)) => Some("The cause is not known.".into()),
            (None, _) => None,
        }
    }

    /// The one piece of advice that fits best.
    pub fn advice(&self) -> Option<String> {
        let remark = self.remark.filter(|&remark| remark != Remark::KeepsState).map(Remark::text);
        remark.or_else(|| self.hint.clone()).or_else(|| self.general_advice().map(String::from))
    }

    /// What its reply alone shows, or else what goes with its cause.
    fn general_advice(&self) -> Option<&'static str> {
        let cause = self.finding.as_ref().map(|finding| finding.cause);
        Some(match (&self.reply, cause) {
            (Reply::Other(text), None | Some(Cause::Count)) if text.starts_with(['(', '[']) => {
                "LeetCode wants one number. Return only the number of turns, without a path or a code."
            }
            (Reply::Other(_), None | Some(Cause::Count)) => {
                "That is not a whole number. Make sure that your function always ends with return. Printing the \
                 answer does not return it."
            }
            (Reply::Number(-1), Some(Cause::Count)) => {
                "Compare each code with the target as strings (in Java, with equals). If they are equal, return the \
                 distance."
            }
            (_, Some(Cause::SlowStep)) if self.printed.lines().count() > 10 => {
                "Do not print inside the loop. It is slow."
            }
            (Reply::Crashed(_), None) => return None,
            (_, Some(cause)) => cause.words().advice,
            (Reply::TimedOut | Reply::OutOfMemory, None) if self.dequeues < 100 => {
                "A correct search takes only a few steps here, so look for a loop that never ends. The loop must take \
                 a code from the queue each time, and stop when the queue is empty."
            }
            (Reply::Number(-1), None) if self.answer == 1 => {
                "The target is only one turn away. Check that the start's neighbours are added to the queue, and \
                 later taken from it."
            }
            _ => return None,
        })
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
