//! A trial, and all that is known about why it went as it did.

use std::sync::Arc;

use super::cause::{Cause, Finding};
use super::suspects::Suspect;
use crate::check::record::Replay;
use crate::check::record::recording::Recording;
use crate::check::run::Reply;
use crate::check::trial::{Circumstance, Trial};

#[derive(Clone, Debug)]
pub struct Explanation {
    pub trial: Trial,
    /// The lines that it ran, if they could be recorded.
    pub recording: Option<Arc<Recording>>,
    /// What its queue did, if that could be watched.
    pub replay: Option<Replay>,
    pub finding: Option<Finding>,
    /// The most likely comes first.
    pub suspects: Vec<Suspect>,
    /// It follows from the trail.
    pub hint: Option<String>,
}

/// Nothing is known but the trial itself.
impl From<Trial> for Explanation {
    fn from(trial: Trial) -> Self {
        Self { trial, recording: None, replay: None, finding: None, suspects: Vec::new(), hint: None }
    }
}

impl Explanation {
    pub fn has_cause(&self, cause: Cause) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.cause == cause)
    }

    /// The cause and the evidence for it. A crash's message says enough without one.
    pub fn cause(&self) -> Option<String> {
        match (&self.finding, self.trial.circumstance) {
            (Some(found), _) => Some(format!("Cause: {}. {}", found.cause.words().summary, found.evidence)),
            (None, None) if !matches!(self.trial.reply, Reply::Crashed(_)) => Some("The cause is not known.".into()),
            (None, _) => None,
        }
    }

    /// The one hint that fits best.
    pub fn hint(&self) -> Option<String> {
        let circumstance = self
            .trial
            .circumstance
            .filter(|&circumstance| circumstance != Circumstance::KeepsState)
            .map(Circumstance::text);
        circumstance.or_else(|| self.hint.clone()).or_else(|| self.general_hint().map(String::from))
    }

    /// What its reply alone shows, or else what goes with its cause.
    fn general_hint(&self) -> Option<&'static str> {
        let cause = self.finding.as_ref().map(|finding| finding.cause);
        Some(match (&self.trial.reply, cause) {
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
            (_, Some(Cause::SlowStep)) if self.trial.printed.lines().count() > 10 => {
                "Do not print inside the loop. It is slow."
            }
            (Reply::Crashed(_), None) => return None,
            (_, Some(cause)) => cause.words().hint,
            (Reply::TimedOut | Reply::OutOfMemory, None) if self.trial.dequeues < 100 => {
                "A correct search takes only a few steps here, so look for a loop that never ends. The loop must take \
                 a code from the queue each time, and stop when the queue is empty."
            }
            (Reply::Number(-1), None) if self.trial.answer == 1 => {
                "The target is only one turn away. Check that the start's neighbours are added to the queue, and \
                 later taken from it."
            }
            _ => return None,
        })
    }
}
