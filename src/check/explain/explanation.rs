//! A trial, and all that is known about why it went as it did.

use std::sync::Arc;

use super::cause::Finding;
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
    /// It follows from an oddity, or else from the rule that was broken.
    pub hint: Option<String>,
}

/// Nothing is known but the trial itself.
impl From<Trial> for Explanation {
    fn from(trial: Trial) -> Self {
        Self { trial, recording: None, replay: None, finding: None, suspects: Vec::new(), hint: None }
    }
}

impl Explanation {
    /// Whether a recording was tried, and failed. None is tried for a run that slept, or was slow only in total.
    pub fn has_lost_its_lines(&self) -> bool {
        let is_untried =
            matches!(self.trial.circumstance, Some(Circumstance::Waited | Circumstance::SlowInTotal { .. }));
        self.recording.is_none() && !is_untried
    }

    /// The cause and the evidence for it, with any circumstance. A crash's message or an oddity says enough without them.
    pub fn cause(&self) -> Option<String> {
        let cause = self.finding.as_ref().map(|finding| format!("Cause: {}.", finding.cause.words().summary));
        let sentences: Vec<String> = cause.into_iter().chain(self.evidence()).collect();
        match self.trial.reply {
            _ if !sentences.is_empty() => Some(sentences.join(" ")),
            Reply::Crashed(_) => None,
            _ if self.suspects.iter().any(|suspect| suspect.is_odd) => None,
            _ => Some("The cause is not known.".into()),
        }
    }

    pub fn evidence(&self) -> Vec<String> {
        let evidence = self.finding.iter().map(|finding| finding.evidence.clone());
        let mut sentences: Vec<String> = evidence.chain(self.trial.circumstance.map(|known| known.text())).collect();
        sentences.dedup();
        sentences
    }

    /// The event beside BFS, as lines of text.
    pub fn rows(&self) -> &[String] {
        self.finding.as_ref().map_or(&[], |finding| &finding.rows)
    }
}
