//! Runs a solution again with its lines recorded and its queue watched. What it sees never changes a verdict.

use std::sync::Arc;
use std::time::Duration;

use super::queue::{self, QueueSites};
use crate::judge::case::Case;
use crate::judge::error::Error;
use crate::judge::run::{Mode, Recipe, Reply, Runner, Solver, Use, Verdict};
use crate::puzzle::Puzzle;
use crate::teach::explain::recording::{Program, Recording, possible_queues};
use crate::teach::explain::rules::{QueueLog, Replay};

/// Watching slows a search down, so it has a time limit of its own.
const WATCHING: Duration = Duration::from_secs(4);
const SILENCE: Duration = Duration::from_secs(1);

/// A right search of the whole lock makes about half as many.
const MOST_USES: usize = 400_000;

/// A run may be stopped after this many, since its beginning often shows the bug. If only the queue is watched, that
/// is enough to add and take every code of the lock.
const FIRST_USES: usize = 21_000;

/// That is enough for a usual program to explore about 400 codes.
const MOST_EXECUTIONS: usize = 20_000;

pub struct Observer<'a> {
    runner: Runner<'a>,
    time_limit: Duration,
    /// `None` if only the queue is watched.
    program: Option<Arc<Program>>,
    queue: Option<QueueSites>,
}

#[derive(Default)]
pub struct Observation {
    pub recording: Option<Arc<Recording>>,
    pub replay: Option<Replay>,
    /// The program was stopped some time after it had last used its queue.
    pub has_stalled: bool,
}

impl<'a> Observer<'a> {
    /// `None` if the file cannot be built or run in this way.
    pub fn recording(recipe: &Recipe<'a>) -> Result<Option<Self>, Error> {
        let Some(probes) = recipe.probes() else { return Ok(None) };
        Self::build(recipe, Mode::Recorded(&probes), Some(probes.program.clone()))
    }

    pub fn of_queue(recipe: &Recipe<'a>) -> Result<Option<Self>, Error> {
        if recipe.toolchain.watching.is_none() { Ok(None) } else { Self::build(recipe, Mode::Watched, None) }
    }

    fn build(recipe: &Recipe<'a>, mode: Mode<'_>, program: Option<Arc<Program>>) -> Result<Option<Self>, Error> {
        let Some(mut runner) = if_it_runs(Runner::build(recipe.clone(), mode))? else { return Ok(None) };
        runner.has_enough_uses = Box::new(|uses| uses.len() == queue::SAMPLE);
        if if_it_runs(runner.ask_one(&queue::easy_puzzle()))?.is_none() {
            return Ok(None);
        }
        let queue = QueueSites::find(&runner.last.uses);
        let time_limit = WATCHING.max(runner.time_limit);
        // One more shows whether the recording is whole.
        runner.most_executions = MOST_EXECUTIONS + 1;
        Ok(Some(Self { runner, time_limit, program, queue }))
    }

    /// `None` if the run ends in another way than with `judged`, since it is then not the run that was judged.
    pub fn observe(&mut self, case: &Case, judged: &Reply) -> Result<Option<Observation>, Error> {
        let is_wrong = judged.verdict(case) == Verdict::Wrong;
        // A run that hangs is stopped sooner if all its containers count.
        self.runner.sites = self.queue.as_ref().filter(|_| is_wrong).map(QueueSites::sites).unwrap_or_default();
        self.runner.has_enough_uses = Box::new({
            let queue = self.queue.clone();
            let puzzle = case.puzzle().clone();
            move |uses| match uses.len() {
                FIRST_USES => is_wrong && !is_worth_watching_on(queue.as_ref(), &puzzle, uses),
                count => count == MOST_USES,
            }
        });
        let is_same_ending = |reply: &Reply| match (judged, reply) {
            (Reply::Crashed(judged), Reply::Crashed(seen)) => judged.kind() == seen.kind(),
            (Reply::TimedOut | Reply::OutOfMemory, _) => !matches!(reply, Reply::Crashed(_)),
            _ => reply == judged,
        };
        // A run that is known to return gets longer, so that a slow computer does not lose its explanation.
        self.runner.time_limit = if judged.has_returned() { 2 * self.time_limit } else { self.time_limit };
        let Some(reply) = if_it_runs(self.runner.ask_alone(case))? else { return Ok(None) };
        let mut last = std::mem::take(&mut self.runner.last);
        let was_cut = judged.has_returned() && last.was_cut;
        if !was_cut && !is_same_ending(&reply) {
            return Ok(None);
        }
        let is_complete = !was_cut && last.probed.len() <= MOST_EXECUTIONS;
        last.probed.truncate(MOST_EXECUTIONS);
        let recording = self.program.clone().and_then(|program| Recording::new(program, last.probed, is_complete));

        let has_stalled = last.silence > SILENCE;
        let watched =
            self.queue.iter().map(|queue| QueueLog { has_stalled, is_partial: was_cut, ..queue.log(&last.uses) });
        let recorded = recording.iter().flat_map(|recording| possible_queues(recording, case.puzzle().start()));
        let replay = watched.chain(recorded).find_map(|log| Replay::new(case.puzzle(), &log));
        Ok(Some(Observation { replay, recording: recording.map(Arc::new), has_stalled }))
    }
}

/// It is if its queue can be followed, and has so far been given only true neighbours.
fn is_worth_watching_on(queue: Option<&QueueSites>, puzzle: &Puzzle, uses: &[Use]) -> bool {
    let replay = queue.and_then(|queue| Replay::new(puzzle, &QueueLog { is_partial: true, ..queue.log(uses) }));
    replay.is_some_and(|replay| replay.entries.iter().all(|entry| !entry.is_jump))
}

/// The verdict is already known, so a build that does not work only means that less is explained.
fn if_it_runs<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Broken(_) | Error::NeverLoads | Error::Machine(_)) => Ok(None),
        result => result.map(Some),
    }
}
