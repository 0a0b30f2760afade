//! For the app: checks a file each time that it is saved, and runs it on whichever puzzle is open.

use std::sync::Arc;
use std::time::Duration;

use super::case::Case;
use super::check_file::check;
use super::error::Error;
use super::explain::{Explainer, SteppedRun};
use super::job::Job;
use super::report::Report;
use super::run::{Reply, Setups};
use super::stop::Stop;
use super::trial::Trial;
use crate::teach::source::Source;

/// News about the file.
pub enum Update {
    /// It has changed.
    Checking,
    Checked(Report),
    Ran(Box<SteppedRun>),
    /// Why it cannot be checked at all.
    CannotCheck(String),
}

pub struct Rechecker {
    stop: Stop,
    setups: Setups,
    /// The last text that got a verdict. A problem with the computer may pass, so that is not remembered.
    last: Option<(Arc<Source>, Report)>,
    /// The last text that could be run at all.
    good: Option<Explainer>,
}

impl Rechecker {
    pub fn new(stop: Stop) -> Self {
        Self { stop, setups: Setups::default(), last: None, good: None }
    }

    /// `read` is the file, or why it could not be read. One whose text is as it was is not built again. Returns `None`
    /// if it was interrupted.
    pub fn check(&mut self, read: Result<Source, String>) -> Option<Update> {
        let source = match read {
            Ok(source) => Arc::new(source),
            Err(why) => return Some(Update::CannotCheck(why)),
        };
        if self.last.as_ref().is_none_or(|(last, _)| last.text != source.text) {
            let job = Job {
                source: source.clone(),
                time_limit: None,
                stop: self.stop.clone(),
                wants_topics: false,
                is_alone: true,
            };
            let (report, explainer) = match check(job, &[], &mut self.setups, &mut |_| {}) {
                Ok(checked) => checked,
                Err(error) => return cannot_check(error),
            };
            self.good = explainer.or(self.good.take());
            self.last = Some((source, report));
        }
        self.last.as_ref().map(|(_, report)| Update::Checked(report.clone()))
    }

    /// `None` if it was interrupted, or there is nothing to run.
    pub fn run(&mut self, case: &Case) -> Option<Update> {
        let (source, report) = self.last.as_ref()?;
        let Some(explainer) = self.good.as_mut() else {
            // No version of the file has loaded, so all that can be shown is its error.
            let reply = Reply::Crashed(report.conclusion.message().cloned().unwrap_or_default());
            let trial = Trial::new(case.clone(), reply, Duration::ZERO);
            return Some(Update::Ran(SteppedRun::new(source.clone(), trial.into()).into()));
        };
        let explained = match report.failure() {
            Some(known) if known.trial.case == *case && known.trial.is_repeatable_alone() => Ok(known.clone()),
            _ => explainer.try_alone(case).and_then(|trial| explainer.explain(trial)),
        };
        let source = explainer.runner().submission.job.source.clone();
        explained
            .map_or_else(cannot_check, |explanation| Some(Update::Ran(SteppedRun::new(source, explanation).into())))
    }
}

fn cannot_check(error: Error) -> Option<Update> {
    (!matches!(error, Error::Interrupted)).then(|| Update::CannotCheck(error.to_string()))
}
