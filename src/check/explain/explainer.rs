//! Runs a solution again, in other ways, to see why it fails.

use std::sync::Arc;

use super::explanation::Explanation;
use super::failed_run::FailedRun;
use super::{proofs, rules, suspects};
use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::record::{Observation, Observers};
use crate::check::run::{Allowance, Runner};
use crate::check::trial::{Circumstance, Trial};
use crate::check::verdict::deadend_list::dependence_on_the_list;

/// The puzzles that prove a cause may take this many time limits between them.
const PROOFS: u32 = 2;

pub struct Explainer {
    runner: Arc<Runner>,
    observers: Observers,
}

impl Explainer {
    pub fn new(runner: Runner, observers: Observers) -> Self {
        Self { runner: Arc::new(runner), observers }
    }

    pub fn runner(&self) -> &Arc<Runner> {
        &self.runner
    }

    pub fn try_alone(&self, case: &Case) -> Result<Trial, Error> {
        Ok(Trial::at_end_of(self.runner.run_alone(case)?, case))
    }

    /// The app also passes trials that are right. They get a recording to step through, and no cause.
    pub fn explain(&mut self, mut trial: Trial) -> Result<Explanation, Error> {
        let Observation { recording, replay, last_taken, is_quick_alone } = match trial.circumstance {
            None => {
                trial.circumstance = dependence_on_the_list(&self.runner, &trial)?;
                self.observers.observe(&trial)?
            }
            // It is right when it is alone, but that run shows what it leaves behind for the next one.
            Some(Circumstance::KeepsState) => self.observers.observe(&self.try_alone(&trial.case)?)?,
            // That already says what happened.
            Some(_) => return Ok(trial.into()),
        };
        if is_quick_alone {
            trial = trial.blamed_on_state();
        }
        if trial.is_right() {
            return Ok(Explanation { recording, replay, ..trial.into() });
        }
        let run = FailedRun {
            trial: &trial,
            replay: replay.as_ref(),
            recording: recording.as_deref(),
            last_taken: last_taken.as_deref(),
        };
        let finding = match rules::first_broken(&run) {
            None => proofs::find(&mut Allowance::after(trial.verdict(), &self.runner, PROOFS), &trial)?,
            found => found,
        };
        let (suspects, hint) = suspects::find(&run, finding.as_ref(), self.runner.submission.job.source.language);
        Ok(Explanation { trial, recording, replay, finding, suspects, hint })
    }
}
