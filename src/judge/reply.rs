//! What a solution makes of a puzzle.

use super::message::Message;
use super::process::Error;
use crate::format::text::answer;
use crate::puzzle::Puzzle;
use crate::search::fewest_turns;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Number(i64),
    /// Such as `None`, as its own language writes it.
    Other(String),
    TimedOut,
    OutOfMemory,
    Crashed(Message),
}

impl Reply {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_right(&self, puzzle: &Puzzle) -> bool {
        self.number() == Some(answer(fewest_turns(puzzle)))
    }

    /// The verdict that it earns if it is not right.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Number(_) | Self::Other(_) => "wrong",
            Self::TimedOut | Self::OutOfMemory => "slow",
            Self::Crashed(_) => "crashed",
        }
    }

    /// In a word or a number.
    pub fn shown(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Other(text) => text.clone(),
            Self::TimedOut => "timeout".into(),
            Self::OutOfMemory => "out of memory".into(),
            Self::Crashed(message) => message.kind(),
        }
    }

    pub fn has_returned(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Other(_))
    }
}

pub type IsEnough<'a> = &'a dyn Fn(&Puzzle, &Reply) -> bool;

pub trait Solver {
    /// Replies in order. They end after one that is enough or has not returned, or when the time for asking is up.
    fn ask(&mut self, puzzles: &[Puzzle], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error>;

    fn ask_one(&mut self, puzzle: &Puzzle) -> Result<Option<Reply>, Error> {
        Ok(self.ask(std::slice::from_ref(puzzle), &|_, _| true)?.pop())
    }
}

/// A catalogued search stands in for a learner's file.
#[cfg(test)]
impl Solver for crate::search::Algorithm {
    fn ask(&mut self, puzzles: &[Puzzle], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        for puzzle in puzzles {
            let outcome = crate::search::Trace::of(puzzle, *self).outcome();
            let reply = crate::format::text::returned(outcome).map_or(Reply::TimedOut, Reply::Number);
            let is_last = is_enough(puzzle, &reply) || !reply.has_returned();
            replies.push(reply);
            if is_last {
                break;
            }
        }
        Ok(replies)
    }
}
