//! A solution that has been built, and is run again to see why it fails.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::experiments;
use super::observer::{Observation, Observer};
use crate::judge::case::Case;
use crate::judge::error::Error;
use crate::judge::run::{Reply, Runner, Solver, Verdict};
use crate::judge::source::Source;
use crate::judge::trial::{Remark, Trial};
use crate::search::Trace;
use crate::teach::explain::rules::{self, Cause, Finding};
use crate::teach::explain::suspects::{self, Ending, Explanation, FailedRun};

/// The experiments for one failure may take this many time limits between them, and at least this long.
const EXPERIMENT_LIMITS: u32 = 2;
const LEAST_EXPERIMENT_TIME: Duration = Duration::from_secs(4);

pub struct Built<'a> {
    pub plain: Runner<'a>,
    /// Each is built when it is first needed. The inner `None` is a build that does not work.
    recorder: Option<Option<Observer<'a>>>,
    watcher: Option<Option<Observer<'a>>>,
}

impl<'a> Built<'a> {
    pub fn new(plain: Runner<'a>) -> Self {
        Self { plain, recorder: None, watcher: None }
    }

    pub fn source(&self) -> Arc<Source> {
        self.plain.recipe.job.source.clone()
    }

    /// Runs it on one puzzle, whether it is right there or not.
    pub fn try_one(&mut self, case: &Case) -> Result<Trial, Error> {
        let mut trial = Trial::alone(&mut self.plain, case)?;
        self.explain(&mut trial)?;
        Ok(trial)
    }

    pub fn explain(&mut self, trial: &mut Trial) -> Result<(), Error> {
        if trial.remark == Some(Remark::KeepsState) {
            let explanation = self.plain.recipe.probes().map(|probes| suspects::kept_state(&probes.program));
            trial.finding = Some(Cause::KeepsState.shown_by(Remark::KeepsState.text(), None));
            trial.adopt(explanation.unwrap_or_default());
        }
        // A remark already says what happened.
        if trial.remark.is_some() {
            return Ok(());
        }
        if matches!(trial.verdict(), Verdict::Wrong | Verdict::Crashed) {
            trial.remark = self.remark_on_the_list(&trial.case)?;
        }
        let Observation { recording, replay, has_stalled } = self.observe(trial)?;
        trial.recording = recording;
        trial.replay = replay;
        if trial.is_right() {
            return Ok(());
        }
        let right = Trace::record(trial.puzzle());
        trial.finding = broken_rule(trial, &right);
        trial.adopt(self.follow_back(trial, &right));
        if trial.finding.is_none() {
            self.plain.allowance = Some(LEAST_EXPERIMENT_TIME.max(EXPERIMENT_LIMITS * self.plain.time_limit));
            trial.finding = match trial.reply {
                Reply::Number(_) | Reply::Other(_) => experiments::of_a_wrong_answer(&mut self.plain, trial)?,
                Reply::TimedOut | Reply::OutOfMemory if !has_stalled => {
                    experiments::of_a_timeout(&mut self.plain, trial)?
                }
                _ => None,
            };
        }
        Ok(())
    }

    /// Records the run if that works, and otherwise only watches its queue.
    fn observe(&mut self, trial: &Trial) -> Result<Observation, Error> {
        let recipe = &self.plain.recipe;
        let ways: [(_, fn(_) -> _); 2] =
            [(&mut self.recorder, Observer::recording), (&mut self.watcher, Observer::of_queue)];
        for (observer, build) in ways {
            if observer.is_none() {
                *observer = Some(build(recipe)?);
            }
            if let Some(Some(observer)) = observer
                && let Some(observation) = observer.observe(&trial.case, &trial.reply)?
            {
                return Ok(observation);
            }
        }
        Ok(Observation::default())
    }

    fn follow_back(&self, trial: &Trial, right: &Trace) -> Explanation {
        let Some(recording) = &trial.recording else { return Explanation::default() };
        suspects::explain(&FailedRun {
            right,
            recording,
            replay: trial.replay.as_ref(),
            finding: trial.finding.as_ref(),
            ending: match &trial.reply {
                Reply::Number(_) | Reply::Other(_) => Ending::Returned(trial.reply.number()),
                Reply::Crashed(message) => Ending::Crashed { line: message.line },
                Reply::TimedOut | Reply::OutOfMemory => Ending::Stopped,
            },
            language: self.source().language,
        })
    }

    /// Asks the same puzzle with its deadends listed in other ways.
    fn remark_on_the_list(&mut self, case: &Case) -> Result<Option<Remark>, Error> {
        let mut listed = BTreeSet::new();
        let distinct = case.deadends().iter().copied().filter(|&deadend| listed.insert(deadend)).collect();
        let mut ascending = case.deadends().to_vec();
        ascending.sort();
        let descending = ascending.iter().copied().rev().collect();
        let lists = [
            (distinct, Remark::DependsOnRepeats),
            (ascending, Remark::DependsOnOrder),
            (descending, Remark::DependsOnOrder),
        ];
        let (others, remarks): (Vec<Case>, Vec<Remark>) = lists
            .into_iter()
            .map(|(deadends, remark)| (Case::new(case.target(), deadends), remark))
            .filter(|(other, _)| other != case)
            .unzip();
        self.plain.allowance = None;
        let replies = self.plain.ask(&others, &mut |other, reply| reply.is_right(other))?;
        Ok(replies.iter().position(|reply| reply.is_right(case)).map(|index| remarks[index]))
    }
}

fn broken_rule(trial: &Trial, right: &Trace) -> Option<Finding> {
    let replay = trial.replay.as_ref();
    match &trial.reply {
        Reply::Number(_) | Reply::Other(_) => rules::of_the_start(trial.puzzle(), replay)
            .or_else(|| rules::of_a_wrong_run(right, replay?, trial.reply.number() == Some(-1))),
        Reply::TimedOut | Reply::OutOfMemory => replay.and_then(rules::of_a_slow_run),
        Reply::Crashed(_) => None,
    }
}
