//! The questions of "be the queue": each asks for the next move of the search.

use super::question::{Answer, Check, Question};
use super::reply;
use super::wrong_move::{self, WrongMove};
use crate::puzzle::{Code, Lock, Turn};
use crate::search::{Snapshot, Verdict};
use crate::teach::explain::narration::why_visited;
use crate::text::{counted, joined};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Which code is taken from the queue?
    Take,
    /// What becomes of the neighbour that this turn leads to?
    Judge(Code, Turn),
    /// Which code is the parent of this one?
    Parent(Code),
    /// What does the search return? The path is empty if the target was not found.
    Return(Vec<Code>),
}

impl Move {
    /// The move that a real queue would make. Another may be just as right.
    pub fn usual_answer(&self, now: &Snapshot<'_>) -> Answer {
        let start = now.puzzle().start();
        match *self {
            Self::Take => Answer::Code(now.queue().next().map_or(start, |entry| entry.code)),
            Self::Judge(from, turn) => {
                Answer::Verdict(wrong_move::right_verdict(now, now.puzzle().lock().turn(from, turn)))
            }
            Self::Parent(child) => Answer::Code(now.trace.parent_of(child).map_or(start, |entry| entry.code)),
            Self::Return(ref path) => Answer::Number(path.len() as i64 - 1),
        }
    }

    pub(super) fn mistake_in(&self, now: &Snapshot<'_>, answer: &Answer) -> Option<WrongMove> {
        match (self, answer) {
            (Self::Take, &Answer::Code(code)) => wrong_move::in_taking(now, code),
            (&Self::Judge(from, turn), &Answer::Verdict(verdict)) => wrong_move::in_judging(now, from, turn, verdict),
            (&Self::Parent(child), &Answer::Code(code)) => wrong_move::in_going_back(now, child, code),
            (Self::Return(path), &Answer::Number(number)) => {
                wrong_move::in_answering(now, path.len().checked_sub(1), number)
            }
            _ => Some(WrongMove::plain(reply::ANOTHER_KIND.into())),
        }
    }

    /// Why a right answer is right.
    fn reason(&self, now: &Snapshot<'_>, answer: &Answer) -> String {
        match (self, answer) {
            (Self::Take, &Answer::Code(code)) => why_taken(now, code),
            (&Self::Judge(from, turn), &Answer::Verdict(verdict)) => {
                let neighbour = now.puzzle().lock().turn(from, turn);
                match verdict {
                    Verdict::New => format!("{neighbour} is marked as visited, and added to the queue."),
                    Verdict::Visited => why_visited(now, neighbour) + ".",
                    Verdict::Deadend => format!("{neighbour} is a deadend, so it is skipped."),
                }
            }
            (Self::Parent(child), Answer::Code(parent)) => format!("{parent} is the parent of {child}."),
            (Self::Return(path), _) if !path.is_empty() => {
                format!("The lock opens in {}.", counted(path.len() - 1, "turn"))
            }
            _ => "Every code that can be reached has been explored, so the answer is -1.".into(),
        }
    }
}

impl Question for Move {
    fn prompt(&self, now: &Snapshot<'_>) -> String {
        match *self {
            Self::Take => "Which code do you take from the queue?".into(),
            Self::Judge(from, turn) => {
                format!(
                    "{from} has the neighbour {}. Is it new, visited or a deadend?",
                    now.puzzle().lock().turn(from, turn)
                )
            }
            Self::Parent(child) => format!("Go back to the start. Which code is the parent of {child}?"),
            Self::Return(ref path) if path.is_empty() => "The queue is empty. What does the search return?".into(),
            Self::Return(ref path) => {
                format!("The path is {}. Which number does the search return?", joined(path, " → "))
            }
        }
    }

    fn read(&self, lock: Lock, text: &str) -> Result<Answer, String> {
        match self {
            Self::Take | Self::Parent(_) => reply::code(lock, text).map(Answer::Code),
            Self::Return(_) => reply::number(text).map(Answer::Number),
            Self::Judge(..) => Err(reply::ANOTHER_KIND.into()),
        }
    }

    fn check(&self, now: &Snapshot<'_>, answer: &Answer) -> Check {
        match self.mistake_in(now, answer) {
            None => Check::Right(self.reason(now, answer)),
            Some(mistake) => Check::of(Some(mistake.to_string()), self.solution(now)),
        }
    }

    fn solution(&self, now: &Snapshot<'_>) -> String {
        self.reason(now, &self.usual_answer(now))
    }
}

fn why_taken(now: &Snapshot<'_>, code: Code) -> String {
    let front = now.queue().next().map_or(code, |entry| entry.code);
    match (code == now.puzzle().target(), code == front) {
        (true, true) => format!("{code} is the target, so the search stops."),
        (true, false) => format!(
            "{code} is the target, and its distance is known, so you may stop. A queue would have taken {front}."
        ),
        (false, true) => format!("{code} was at the front, and it is not the target."),
        (false, false) => {
            format!("No code is closer to the start than {code}, so that works. A queue would have taken {front}.")
        }
    }
}
