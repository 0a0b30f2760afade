//! The builds that report on a run. The best one is made ahead if a processor is free, and the other only if needed.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use super::observer::{Observation, Observer, Way};
use crate::check::error::Error;
use crate::check::run::Submission;
use crate::check::trial::Trial;

/// From the best.
const WAYS: [Way; 2] = [Way::Recorded, Way::Watched];

/// Dropping it ends a build that is under way, and waits until that is cleared away.
pub struct Observers {
    submission: Submission,
    /// One for each of the ways that has been tried.
    built: Vec<Option<Observer>>,
    building: Option<JoinHandle<Result<Option<Observer>, Error>>>,
    is_unwanted: Arc<AtomicBool>,
}

impl Observers {
    pub fn new(submission: &Submission) -> Self {
        let is_unwanted = Arc::<AtomicBool>::default();
        let mut submission = submission.clone();
        submission.job.stop = submission.job.stop.or_when(is_unwanted.clone());
        let mut building = None;
        let may_build_ahead = submission.support.watching.as_ref().is_some_and(|watching| watching.may_build_ahead);
        if submission.job.is_alone && may_build_ahead {
            let submission = submission.clone();
            building = Some(thread::spawn(move || Observer::build(&submission, WAYS[0])));
        }
        Self { submission, built: Vec::new(), building, is_unwanted }
    }

    pub fn observe(&mut self, trial: &Trial) -> Result<Observation, Error> {
        for (index, way) in WAYS.into_iter().enumerate() {
            if index == self.built.len() {
                let observer = match self.building.take() {
                    Some(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic))?,
                    None => Observer::build(&self.submission, way)?,
                };
                self.built.push(observer);
            }
            if let Some(observer) = &self.built[index]
                && let Some(observation) = observer.observe(&trial.case, &trial.reply)?
            {
                return Ok(observation);
            }
        }
        Ok(Observation::default())
    }
}

impl Drop for Observers {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Ordering::Relaxed);
        if let Some(thread) = self.building.take() {
            let _ = thread.join();
        }
    }
}
