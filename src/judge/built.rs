//! A solution that has been built, and is run again to see why it fails: with its queue watched, or its
//! crash traced, or else by experiments.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::message::Message;
use super::process::Error;
use super::queue::{self, Queue};
use super::reply::{Reply, Solver};
use super::report::Trial;
use super::runner::{Build, Job, Runner, Source};
use super::{experiments, toolchain};
use crate::format::regex::{groups, regex};
use crate::puzzle::Puzzle;
use crate::search::Trace;
use crate::teach::rules::{self, Run};

/// Watching slows a search down, so it has a time limit of its own.
const WATCHING: Duration = Duration::from_secs(4);
const SILENCE: Duration = Duration::from_secs(1);

/// A right search of the whole lock makes about half as many.
const MOST_USES: usize = 400_000;

/// How long the explaining of one more puzzle may take.
const EXPLAINING: Duration = Duration::from_secs(12);

pub struct Built<'a> {
    pub(super) plain: Runner<'a>,
    /// Built when first needed. The inner `None` is a file whose queue was not found.
    watched: Option<Option<(Runner<'a>, Queue)>>,
}

impl<'a> Built<'a> {
    pub(super) fn new(job: Job<'a>) -> Result<Self, Error> {
        Ok(Self { plain: Runner::build(job, Build::Plain, None)?, watched: None })
    }

    pub fn source(&self) -> Arc<Source> {
        self.plain.job.source.clone()
    }

    /// Runs it on one puzzle, whether it is right there or not.
    pub fn try_one(&mut self, puzzle: &Puzzle) -> Result<Trial, Error> {
        self.plain.deadline = None;
        let reply = self.plain.ask_one(puzzle)?.unwrap_or(Reply::TimedOut);
        let mut trial = Trial::new(puzzle.clone(), reply, self.plain.time_limit);
        self.plain.deadline = Some(Instant::now() + EXPLAINING);
        self.explain(&mut trial)?;
        if matches!(trial.reply, Reply::Crashed(_)) {
            trial.run = self.watch(puzzle)?.map(|(run, _)| run);
        }
        Ok(trial)
    }

    pub(super) fn explain(&mut self, trial: &mut Trial) -> Result<(), Error> {
        let Trial { puzzle, reply, run, .. } = trial;
        if let Reply::Crashed(message) = reply {
            if message.line.is_none() {
                *message = self.traced(puzzle, std::mem::take(message))?;
            }
            return Ok(());
        }
        // A run that ends in another way when watched is not the one that was judged.
        *run = self.watch(puzzle)?.filter(|(_, watched)| watched == reply || !reply.has_returned()).map(|it| it.0);
        if trial.is_right() {
            return Ok(());
        }
        let Trial { puzzle, reply, run, .. } = &*trial;
        let seen = match reply.has_returned() {
            true => rules::of_the_start(puzzle, run.as_ref())
                .or_else(|| rules::of_a_wrong_run(&Trace::record(puzzle), run.as_ref()?, reply.number() == Some(-1))),
            false => run.as_ref().and_then(|run| rules::of_a_slow_run(puzzle, run)),
        };
        trial.finding = match (seen, reply.has_returned()) {
            (Some(seen), _) => Some(seen),
            (None, true) => experiments::of_a_wrong_answer(&mut self.plain, trial)?,
            (None, false) if run.as_ref().is_some_and(|run| run.has_stalled) => None,
            (None, false) => experiments::of_a_timeout(&mut self.plain, trial)?,
        };
        Ok(())
    }

    fn watch(&mut self, puzzle: &Puzzle) -> Result<Option<(Run, Reply)>, Error> {
        if self.watched.is_none() {
            self.watched = Some(self.find_queue()?);
        }
        let Some(Some((runner, queue))) = &mut self.watched else { return Ok(None) };
        (runner.most_uses, runner.deadline) = (MOST_USES, self.plain.deadline);
        let reply = unless_broken(runner.ask_one(puzzle))?.flatten();
        let uses = std::mem::take(&mut runner.last.uses);
        let run = Run { steps: queue.steps(&uses), has_stalled: runner.last.silence > SILENCE };
        Ok(reply.map(|reply| (run, reply)))
    }

    fn find_queue(&self) -> Result<Option<(Runner<'a>, Queue)>, Error> {
        let Some(mut runner) = unless_broken(self.rebuilt(Build::Watched))?.flatten() else { return Ok(None) };
        runner.most_uses = queue::SAMPLE;
        unless_broken(runner.ask_one(&queue::easy_puzzle()))?;
        Ok(Queue::find(&runner.last.uses).map(|queue| (runner, queue)))
    }

    /// `message` with its line, or in its place the stricter build's own complaint, such as a missing return.
    fn traced(&self, puzzle: &Puzzle, mut message: Message) -> Result<Message, Error> {
        let mut runner = match self.rebuilt(Build::Traced) {
            Ok(Some(runner)) => runner,
            Err(Error::Broken(complaint)) if complaint.line.is_some() => return Ok(complaint),
            other => return unless_broken(other).map(|_| message),
        };
        unless_broken(runner.ask_one(puzzle))?;
        let first = |regex: &regex::Regex| groups(regex, &runner.last.errors).first().map(|it| it.to_string());
        message.lines.extend(first(regex!(r"SUMMARY: (AddressSanitizer: [a-z][\w-]+)")));
        message.line = first(regex!(r"#\d+ .*solution\.\w+:(\d+)")).and_then(|line| line.parse().ok());
        Ok(message.quoting(&self.plain.job.source.text))
    }

    /// `None` if the language has no such build.
    fn rebuilt(&self, build: Build) -> Result<Option<Runner<'a>>, Error> {
        let tools = toolchain::of(self.plain.job.source.language);
        if (if build == Build::Watched { tools.watched } else { tools.traced }).is_none() {
            return Ok(None);
        }
        let job = Job { time_limit: Some(WATCHING.max(self.plain.time_limit)), ..self.plain.job.clone() };
        Runner::build(job, build, self.plain.deadline).map(Some)
    }
}

fn unless_broken<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Broken(_) | Error::NeverLoads) => Ok(None),
        result => result.map(Some),
    }
}
