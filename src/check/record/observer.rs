//! Runs a solution again with its lines recorded and its queue watched. What it sees never changes a verdict.

use std::sync::Arc;
use std::time::Duration;

use super::queue_sites::{self, QueueSites};
use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::record::recording::{Program, Recording, possible_queues};
use crate::check::record::{OperationKind, QueueLog, Replay};
use crate::check::run::{FileVerdict, Limits, Mode, Reply, Run, Runner, Submission, Use};
use crate::puzzle::Puzzle;

/// Watching slows a search down, so a run that is known to end has a time limit of its own.
const WATCHING: Duration = Duration::from_secs(8);

/// A run that may not end is watched for one time limit, or at least for this long.
const LEAST_WATCHING: Duration = Duration::from_millis(1500);

/// A right search of the whole lock makes about half as many.
const MOST_USES: usize = 400_000;

/// A run may be stopped after this many, since its beginning often shows the bug. If only the queue is watched, that
/// is enough to add and take every code of the lock.
const FIRST_USES: usize = 21_000;

/// The `Mode` to build in, before it is known whether the file can be built in it.
#[derive(Clone, Copy)]
pub enum Way {
    Recorded,
    Watched,
}

pub struct Observer {
    runner: Runner,
    /// `None` if only the queue is watched.
    program: Option<Arc<Program>>,
    queue: Option<QueueSites>,
}

#[derive(Default)]
pub struct Observation {
    pub recording: Option<Arc<Recording>>,
    pub replay: Option<Replay>,
    /// What it took from a container after its last recorded line. A line that crashes may have done that much.
    pub last_taken: Option<String>,
    /// It ran out of time among other puzzles, but now it was right, in less than half of that time.
    pub is_quick_alone: bool,
}

impl Observer {
    /// `None` if the file cannot be built or run in this way.
    pub fn build(submission: &Submission, way: Way) -> Result<Option<Self>, Error> {
        let probes = match way {
            Way::Recorded if let Some(probes) = submission.probes() => Some(probes),
            Way::Watched if submission.support.watching.is_some() => None,
            _ => return Ok(None),
        };
        let mode = probes.as_ref().map_or(Mode::Watched, Mode::Recorded);
        let Some(runner) = if_it_runs(Runner::build(submission.clone(), mode))? else { return Ok(None) };
        let has_enough_uses = &|uses: &[Use]| uses.len() == queue_sites::SAMPLE;
        let limits = Limits { has_enough_uses, ..Limits::per_puzzle(runner.time_limit() / 2) };
        let Some(sample) = run(&runner, &queue_sites::easy_puzzle(), limits)? else { return Ok(None) };
        Ok(Some(Self { runner, program: probes.map(|probes| probes.program), queue: QueueSites::find(&sample.uses) }))
    }

    /// `None` if the run ends in another way than with `judged`, since it is then not the run that was judged.
    pub fn observe(&self, case: &Case, judged: &Reply) -> Result<Option<Observation>, Error> {
        let is_wrong = judged.verdict(case) == FileVerdict::Wrong;
        let time_limit = self.runner.time_limit();
        let is_slow = judged.verdict(case) == FileVerdict::Slow;
        let limits = Limits {
            per_puzzle: if is_slow { LEAST_WATCHING.max(time_limit) } else { WATCHING.max(2 * time_limit) },
            in_total: Duration::MAX,
            has_enough_uses: &|uses| match uses.len() {
                FIRST_USES => is_wrong && !is_worth_watching_on(self.queue.as_ref(), case.puzzle(), uses),
                count => count == MOST_USES,
            },
            executions: Recording::MOST_EXECUTIONS,
            // A run that hangs is stopped sooner if all its containers count.
            ignored_sites: self.queue.as_ref().filter(|_| is_wrong).map_or(&[], QueueSites::others),
        };
        let is_same_ending = |reply: &Reply| match (judged, reply) {
            (Reply::Crashed(judged), Reply::Crashed(seen)) => judged.kind() == seen.kind(),
            (Reply::TimedOut | Reply::OutOfMemory, _) => !matches!(reply, Reply::Crashed(_)),
            _ => reply == judged,
        };
        let Some(run) = run(&self.runner, case, limits)? else { return Ok(None) };
        let was_cut = judged.has_returned() && run.was_cut;
        if !was_cut && !is_same_ending(&run.last_reply()) {
            return Ok(None);
        }
        let was_stopped = run.last_reply() == Reply::TimedOut;
        let is_quick_alone = is_slow && run.last_reply().is_right(case) && run.slowest < time_limit / 2;
        let is_at_the_end = |used: &&Use| used.kind == OperationKind::Take && used.executed == run.probed.len();
        let last_taken = run.uses.last().filter(is_at_the_end).map(|used| queue_sites::shown(&used.atoms));
        let recording = self.program.clone().and_then(|program| Recording::new(program, run.probed, was_stopped));

        let has_stalled = run.silence > limits.per_puzzle / 4;
        let watched =
            self.queue.iter().map(|queue| QueueLog { has_stalled, is_partial: was_cut, ..queue.log(&run.uses) });
        let recorded = recording.iter().flat_map(|recording| possible_queues(recording, case.puzzle().start()));
        let replay = watched.chain(recorded).find_map(|log| Replay::new(case.puzzle(), &log));
        Ok(Some(Observation { replay, recording: recording.map(Arc::new), last_taken, is_quick_alone }))
    }
}

fn run(runner: &Runner, case: &Case, limits: Limits<'_>) -> Result<Option<Run>, Error> {
    if_it_runs(runner.run(std::slice::from_ref(case), limits, &mut |_, _| true))
}

/// A run is worth watching further if its queue can be followed, and has so far been given only true neighbours.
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
