//! What a check found.

use std::time::Duration;

use super::message::Message;
use super::reply::Reply;
use crate::puzzle::Puzzle;
use crate::teach::rules::Finding;

#[derive(Clone, Debug)]
pub enum Report {
    Right {
        own: usize,
        for_the_rules: usize,
        random: usize,
        slowest: Duration,
        time_limit: Duration,
    },
    Failed(Box<Failure>),
    /// It does not compile or load, or has no such function.
    Broken(Message),
    /// It was still loading after this long.
    NeverLoads(Duration),
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// The smallest that was found.
    pub puzzle: Puzzle,
    pub reply: Reply,
    pub time_limit: Duration,
    pub finding: Option<Finding>,
    /// What else the learner should know.
    pub remark: Option<String>,
    /// The beginning of what it printed on that puzzle.
    pub printed: String,
}

impl Failure {
    pub fn new(puzzle: Puzzle, reply: Reply, time_limit: Duration) -> Self {
        Self { puzzle, reply, time_limit, finding: None, remark: None, printed: String::new() }
    }
}

impl Report {
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Right { .. } => "right",
            Self::Failed(failure) => failure.reply.verdict(),
            Self::Broken(_) => "broken",
            Self::NeverLoads(_) => "slow",
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }

    /// The language's own words, for a crash or a broken file.
    pub fn message(&self) -> Option<&Message> {
        match (self, self.failure().map(|failure| &failure.reply)) {
            (Self::Broken(message), _) | (_, Some(Reply::Crashed(message))) => Some(message),
            _ => None,
        }
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.failure()?.finding.as_ref()
    }

    /// The line of the learner's file where it shows.
    pub fn line(&self) -> Option<u32> {
        self.finding().and_then(|finding| finding.line).or_else(|| self.message()?.line)
    }
}
