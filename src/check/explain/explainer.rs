//! Runs a solution again, in other ways, to see why it fails.

use std::collections::BTreeSet;
use std::time::Duration;

use super::cause::{Cause, Finding};
use super::explanation::Explanation;
use super::suspects::{self, Ending, FailedRun, Trail};
use super::{experiments, rules};
use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::record::{Observation, Observer, Replay, Way};
use crate::check::run::{Allowance, Reply, Runner, Solver, Verdict};
use crate::check::trial::{Circumstance, Trial};
use crate::search::Trace;

/// The experiments for one failure may take this many time limits between them, and at least this long.
const EXPERIMENT_LIMITS: u32 = 2;
const LEAST_EXPERIMENT_TIME: Duration = Duration::from_secs(4);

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

    /// A trial that is right is only recorded.
    pub fn explain(&mut self, trial: Trial) -> Result<Explanation, Error> {
        match trial.circumstance {
            Some(Circumstance::KeepsState) => return Ok(self.kept_state(trial)),
            // It already says what happened.
            Some(_) => return Ok(trial.into()),
            None => {}
        }
        let trial = Trial { circumstance: self.dependence_on_the_list(&trial)?, ..trial };
        let observation = self.observe(&trial)?;
        let Trail { finding, suspects, hint } =
            if trial.is_right() { Trail::default() } else { self.find_cause(&trial, &observation)? };
        Ok(Explanation { trial, recording: observation.recording, replay: observation.replay, finding, suspects, hint })
    }

    fn kept_state(&self, trial: Trial) -> Explanation {
        let trail = self.runner.submission.probes().map(|probes| suspects::kept_state(&probes.program));
        let Trail { finding, suspects, hint } = trail.unwrap_or_default();
        let finding = finding.or_else(|| Some(Cause::KeepsState.shown_by(Circumstance::KeepsState.text(), None)));
        Explanation { finding, suspects, hint, ..trial.into() }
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

    fn find_cause(&self, trial: &Trial, observation: &Observation) -> Result<Trail, Error> {
        let right = Trace::record(trial.puzzle());
        let replay = observation.replay.as_ref();
        let from_queue = broken_rule(trial, &right, replay);
        let follow_back = |recording| {
            let language = self.runner.submission.job.source.language;
            let ending = ending(&trial.reply);
            suspects::explain(&FailedRun {
                right: &right,
                recording,
                replay,
                finding: from_queue.as_ref(),
                ending,
                language,
            })
        };
        let trail = observation.recording.as_deref().map(follow_back).unwrap_or_default();
        let finding = match (trail.finding, from_queue) {
            // A better cause is still seen at the same use of the queue.
            (Some(better), from_queue) => Some(Finding { at: from_queue.and_then(|finding| finding.at), ..better }),
            (None, Some(from_queue)) => Some(from_queue),
            (None, None) => self.experiment(trial, observation.has_stalled)?,
        };
        Ok(Trail { finding, ..trail })
    }

    fn experiment(&self, trial: &Trial, has_stalled: bool) -> Result<Option<Finding>, Error> {
        let in_total = LEAST_EXPERIMENT_TIME.max(EXPERIMENT_LIMITS * self.runner.time_limit());
        let solver = &mut Allowance::new(&self.runner, in_total);
        match trial.reply {
            Reply::Number(_) | Reply::Other(_) => experiments::of_a_wrong_answer(solver, trial),
            Reply::TimedOut | Reply::OutOfMemory if !has_stalled => experiments::of_a_timeout(solver, trial),
            _ => Ok(None),
        }
    }

    /// Asks the same puzzle with its deadends listed in other ways.
    fn dependence_on_the_list(&self, trial: &Trial) -> Result<Option<Circumstance>, Error> {
        if !matches!(trial.verdict(), Verdict::Wrong | Verdict::Crashed) {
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

fn ending(reply: &Reply) -> Ending {
    match reply {
        Reply::Number(_) | Reply::Other(_) => Ending::Returned(reply.number()),
        Reply::Crashed(message) => Ending::Crashed { line: message.line },
        Reply::TimedOut | Reply::OutOfMemory => Ending::Stopped,
    }
}

fn broken_rule(trial: &Trial, right: &Trace, replay: Option<&Replay>) -> Option<Finding> {
    match &trial.reply {
        Reply::Number(_) | Reply::Other(_) => rules::of_the_start(trial.puzzle(), replay)
            .or_else(|| rules::of_a_wrong_run(right, replay?, trial.reply.number() == Some(-1))),
        Reply::TimedOut | Reply::OutOfMemory => replay.and_then(rules::of_a_slow_run),
        Reply::Crashed(_) => None,
    }
}
