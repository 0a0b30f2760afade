//! What a solution makes of a puzzle.

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Number(i64),
    /// Such as `None`, as its own language writes it.
    Other(String),
    TimedOut,
    OutOfMemory,
    Crashed(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileVerdict {
    Right,
    Wrong,
    Slow,
    Crashed,
    Broken,
}

impl FileVerdict {
    /// These names are promised to programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Slow => "slow",
            Self::Crashed => "crashed",
            Self::Broken => "broken",
        }
    }
}

impl Reply {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_right(&self, case: &Case) -> bool {
        self.number() == Some(case.answer())
    }

    pub fn verdict(&self, case: &Case) -> FileVerdict {
        match self {
            _ if self.is_right(case) => FileVerdict::Right,
            Self::Number(_) | Self::Other(_) => FileVerdict::Wrong,
            Self::TimedOut | Self::OutOfMemory => FileVerdict::Slow,
            Self::Crashed(_) => FileVerdict::Crashed,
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

pub type IsEnough<'a> = &'a mut dyn FnMut(&Case, &Reply) -> bool;

pub trait Solver {
    /// Replies in order. They end after one that is enough or has not returned, or when the time for asking is up.
    fn ask(&mut self, cases: &[Case], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error>;

    /// The replies up to and including the first that is not right.
    fn ask_until_it_fails(&mut self, cases: &[Case]) -> Result<Vec<Reply>, Error> {
        self.ask(cases, &mut |case, reply| !reply.is_right(case))
    }
}

/// In tests, a function stands in for a learner's file.
#[cfg(test)]
impl<F: FnMut(&Case) -> Reply> Solver for F {
    fn ask(&mut self, cases: &[Case], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        for case in cases {
            let reply = self(case);
            let is_last = is_enough(case, &reply) || !reply.has_returned();
            replies.push(reply);
            if is_last {
                break;
            }
        }
        Ok(replies)
    }
}
