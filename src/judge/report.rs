//! What a check found.

use std::time::Duration;

use super::message::Message;
use super::reply::Reply;
use crate::format::text::answer;
use crate::puzzle::Puzzle;
use crate::search::Trace;
use crate::teach::rules::{Cause, Finding, Run};

#[derive(Clone, Debug)]
pub enum Report {
    Right {
        own: usize,
        for_the_rules: usize,
        random: usize,
        slowest: Duration,
        time_limit: Duration,
        note: Option<String>,
    },
    /// On the smallest such puzzle that was found.
    Failed(Box<Trial>),
    /// It does not compile or load, or has no such function.
    Broken(Message),
    /// It was still loading after this long.
    NeverLoads(Duration),
}

/// What a solution made of one puzzle.
#[derive(Clone, Debug)]
pub struct Trial {
    pub puzzle: Puzzle,
    /// The right answer, and how many dequeues a right search takes for it.
    pub answer: i64,
    pub dequeues: usize,
    pub reply: Reply,
    pub time_limit: Duration,
    pub finding: Option<Finding>,
    pub run: Option<Run>,
    /// What else the learner should know.
    pub remark: Option<String>,
    /// The beginning of what it printed on that puzzle.
    pub printed: String,
}

impl Trial {
    pub fn new(puzzle: Puzzle, reply: Reply, time_limit: Duration) -> Self {
        let right = Trace::record(&puzzle);
        Self {
            puzzle,
            answer: answer(right.turns()),
            dequeues: right.dequeues(),
            reply,
            time_limit,
            finding: None,
            run: None,
            remark: None,
            printed: String::new(),
        }
    }

    pub fn is_right(&self) -> bool {
        self.reply.number() == Some(self.answer)
    }

    /// The cause, and any advice.
    pub fn diagnosis(&self) -> Vec<String> {
        let (cause, label) = match &self.finding {
            Some(finding) => (format!("Cause: {}. {}", finding.cause.words().fault, finding.evidence), "Fix"),
            None => ("The cause is not known.".into(), "Hint"),
        };
        [cause].into_iter().chain(self.advice().map(|advice| format!("{label}: {advice}"))).collect()
    }

    /// What to do about a failure: what its reply alone shows, or else what goes with its cause.
    fn advice(&self) -> Option<&'static str> {
        let cause = self.finding.as_ref().map(|finding| finding.cause);
        Some(match (&self.reply, cause) {
            (Reply::Other(text), None | Some(Cause::Count)) if text.starts_with(['(', '[']) => {
                "The judge wants one number. Return only the turns, with no path or code beside them."
            }
            (Reply::Other(_), None | Some(Cause::Count)) => {
                "That is not a whole number. See that every way out returns one: printing it is not returning it."
            }
            (Reply::Number(-1), Some(Cause::Count)) => {
                "Return the turns when a code is the target. Compare a string with a string (in Java, by equals)."
            }
            (_, Some(cause)) => cause.words().advice,
            (Reply::TimedOut | Reply::OutOfMemory, None) if self.dequeues < 100 => {
                "A right search takes only a few steps here, so look for a loop that never ends. Does each pass \
                 take a code off the queue, and stop when it is empty?"
            }
            (Reply::Number(-1), None) if self.answer == 1 => {
                "The target is only one turn away. Do the start's neighbours ever join the queue, and leave it?"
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

impl Report {
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Right { .. } => "right",
            Self::Failed(failure) => failure.reply.verdict(),
            Self::Broken(_) => "broken",
            Self::NeverLoads(_) => "slow",
        }
    }

    pub fn failure(&self) -> Option<&Trial> {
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
        self.finding().and_then(Finding::line).or_else(|| self.message()?.line)
    }
}
