//! What a check found.

use std::time::Duration;

use crate::check::explain::Explanation;
use crate::check::explain::cause::Finding;
use crate::check::message::Message;
use crate::check::run::{FileVerdict, Reply};
use crate::check::verdict::topics::Checklist;

const MOST_SUSPECTS: usize = 5;

#[derive(Clone, Debug)]
pub struct Report {
    pub conclusion: Conclusion,
    /// What else the learner should know, as paragraphs.
    pub notes: Vec<String>,
    pub checklist: Checklist,
    /// How many puzzles it answered, rightly or not, on the way to the verdict.
    pub tried: usize,
}

#[derive(Clone, Debug)]
pub enum Conclusion {
    Right(Passed),
    /// On the smallest such puzzle that was found.
    Failed(Box<Explanation>),
    /// It does not compile or load, or has no such function.
    Broken(Message),
    /// It was still loading after this long.
    NeverLoads(Duration),
}

/// How many puzzles of each kind a solution answered, and how fast.
#[derive(Clone, Debug, Default)]
pub struct Passed {
    pub own: usize,
    pub for_the_rules: usize,
    pub random: usize,
    pub slowest: Duration,
    pub time_limit: Duration,
    /// Those that it needs outside LeetCode, and lacks.
    pub imports: Vec<String>,
}

impl Conclusion {
    pub fn failure(&self) -> Option<&Explanation> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }

    /// The language's own words, for a crash or a broken file.
    pub fn message(&self) -> Option<&Message> {
        match (self, self.failure().map(|failure| &failure.trial.reply)) {
            (Self::Broken(message), _) | (_, Some(Reply::Crashed(message))) => Some(message),
            _ => None,
        }
    }
}

impl Report {
    pub fn verdict(&self) -> FileVerdict {
        match &self.conclusion {
            Conclusion::Right(_) => FileVerdict::Right,
            Conclusion::Failed(failure) => failure.trial.verdict(),
            Conclusion::Broken(_) => FileVerdict::Broken,
            Conclusion::NeverLoads(_) => FileVerdict::Slow,
        }
    }

    pub fn failure(&self) -> Option<&Explanation> {
        self.conclusion.failure()
    }

    pub fn has_loaded(&self) -> bool {
        matches!(self.conclusion, Conclusion::Right(_) | Conclusion::Failed(_))
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.failure()?.finding.as_ref()
    }

    /// The lines to look at, with the most likely first. If nothing was recorded, that is the line of an error.
    pub fn suspects(&self) -> Vec<u32> {
        let suspects = self.failure().map_or(&[][..], |failure| &failure.suspects);
        match suspects {
            [] => self.conclusion.message().and_then(|message| message.line).into_iter().collect(),
            _ => suspects.iter().take(MOST_SUSPECTS).map(|suspect| suspect.line).collect(),
        }
    }

    /// The line of the learner's file where it shows.
    pub fn line(&self) -> Option<u32> {
        self.conclusion.message().and_then(|message| message.line).or_else(|| self.finding()?.line())
    }
}
