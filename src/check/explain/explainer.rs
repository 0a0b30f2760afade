//! Runs a solution again, in other ways, to see why it fails.

use std::collections::BTreeSet;
use std::time::Duration;

use super::explanation::Explanation;
use super::failed_run::FailedRun;
use super::{proofs, rules, suspects};
use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::record::{Observation, Observer, Way};
use crate::check::run::{Allowance, FileVerdict, Runner, Solver};
use crate::check::trial::{Circumstance, Trial};

pub struct Explainer<'a> {
    runner: Runner<'a>,
    /// The builds that report on a run, with the best first. Each is made only when those before it have not helped.
    observers: Vec<Observer<'a>>,
    not_built: std::array::IntoIter<Way, 2>,
}

impl<'a> Explainer<'a> {
    pub fn new(runner: Runner<'a>) -> Self {
        Self { runner, observers: Vec::new(), not_built: [Way::Recorded, Way::Watched].into_iter() }
    }

    pub fn runner(&self) -> &Runner<'a> {
        &self.runner
    }

    pub fn try_alone(&self, case: &Case) -> Result<Trial, Error> {
        Ok(Trial::alone(case, self.runner.run_alone(case)?))
    }

    /// The app also passes trials that are right. They get a recording to step through, and no cause.
    pub fn explain(&mut self, trial: Trial) -> Result<Explanation, Error> {
        let (trial, observation) = match trial.circumstance {
            None => {
                (Trial { circumstance: self.dependence_on_the_list(&trial)?, ..trial.clone() }, self.observe(&trial)?)
            }
            // It is right when it is alone, but that run shows what it leaves behind for the next one.
            Some(Circumstance::KeepsState) => (trial.clone(), self.observe(&self.try_alone(&trial.case)?)?),
            // That already says what happened.
            Some(_) => return Ok(trial.into()),
        };
        let Observation { recording, replay } = observation;
        if trial.is_right() {
            return Ok(Explanation { recording, replay, ..trial.into() });
        }
        let run = FailedRun { trial: &trial, replay: replay.as_ref(), recording: recording.as_deref() };
        let finding = match rules::first_broken(&run) {
            None => proofs::find(&mut Allowance::new(&self.runner, Duration::MAX), &trial)?,
            found => found,
        };
        let (suspects, hint) = suspects::find(&run, finding.as_ref(), self.runner.submission.job.source.language);
        Ok(Explanation { trial, recording, replay, finding, suspects, hint })
    }

    fn observe(&mut self, trial: &Trial) -> Result<Observation, Error> {
        let mut tried = 0;
        loop {
            for observer in &self.observers[tried..] {
                if let Some(observation) = observer.observe(&trial.case, &trial.reply)? {
                    return Ok(observation);
                }
            }
            tried = self.observers.len();
            let Some(way) = self.not_built.next() else { return Ok(Observation::default()) };
            self.observers.extend(Observer::build(&self.runner.submission, way)?);
        }
    }

    /// Asks the same puzzle with its deadends listed in other ways.
    fn dependence_on_the_list(&self, trial: &Trial) -> Result<Option<Circumstance>, Error> {
        if !matches!(trial.verdict(), FileVerdict::Wrong | FileVerdict::Crashed) {
            return Ok(None);
        }
        let case = &trial.case;
        let mut listed = BTreeSet::new();
        let distinct = case.deadends().iter().copied().filter(|&deadend| listed.insert(deadend)).collect();
        let mut ascending = case.deadends().to_vec();
        ascending.sort();
        let descending = ascending.iter().copied().rev().collect();
        let lists = [
            (distinct, Circumstance::DependsOnRepeats),
            (ascending, Circumstance::DependsOnOrder),
            (descending, Circumstance::DependsOnOrder),
        ];
        let (others, circumstances): (Vec<Case>, Vec<Circumstance>) = lists
            .into_iter()
            .map(|(deadends, circumstance)| (Case::new(case.target(), deadends), circumstance))
            .filter(|(other, _)| other != case)
            .unzip();
        let replies =
            Allowance::new(&self.runner, Duration::MAX).ask(&others, &mut |other, reply| reply.is_right(other))?;
        Ok(replies.iter().position(|reply| reply.is_right(case)).map(|index| circumstances[index]))
    }
}
