//! Runs a failure again to see why: with the queue watched, or a crash traced, or else by experiments.

use std::time::Duration;

use super::process::Error;
use super::program::{Build, Job, Program};
use super::queue::{self, Queue};
use super::reply::{Reply, Solver};
use super::report::Failure;
use super::{experiments, pattern, toolchain};
use crate::puzzle::Puzzle;
use crate::search::Trace;
use crate::teach::rules::{self, Run};

/// Watching slows a search down, so it has a time limit of its own.
const WATCHING: Duration = Duration::from_secs(4);
const SILENCE: Duration = Duration::from_secs(1);

/// A right search of the whole lock makes about half as many.
const MOST_USES: usize = 400_000;

pub fn explain(job: Job<'_>, program: &mut Program<'_>, failure: &mut Failure) -> Result<(), Error> {
    let Failure { puzzle, reply, finding, .. } = failure;
    if let Reply::Crashed(message) = reply {
        if message.line.is_none()
            && let Some((kind, line)) = trace(job, program, puzzle)?
        {
            message.lines.extend(kind.map(|kind| format!("AddressSanitizer: {kind}")));
            message.line = Some(line);
            *message = std::mem::take(message).quoting(&job.source.text);
        }
        return Ok(());
    }
    // A run that ends in another way when watched is not the one that failed.
    let run =
        watch(job, program, puzzle)?.filter(|(_, watched)| watched == reply || !reply.has_returned()).map(|it| it.0);
    let seen = match reply.has_returned() {
        true => rules::of_the_start(puzzle, run.as_ref())
            .or_else(|| rules::of_a_wrong_run(&Trace::record(puzzle), run.as_ref()?, reply.number() == Some(-1))),
        false => run.as_ref().and_then(|run| rules::of_a_slow_run(puzzle, run)),
    };
    *finding = match (seen, reply.has_returned()) {
        (Some(seen), _) => Some(seen),
        (None, true) => experiments::of_a_wrong_answer(program, puzzle, reply)?,
        (None, false) if run.is_some_and(|run| run.has_stalled) => None,
        (None, false) => experiments::of_a_timeout(program, puzzle)?,
    };
    Ok(())
}

/// `None` if the file will not take that build.
fn rebuilt<'a>(job: Job<'a>, build: Build, plain: &Program<'_>) -> Result<Option<Program<'a>>, Error> {
    let tools = toolchain::of(job.source.language);
    if (if build == Build::Watched { tools.watched } else { tools.traced }).is_none() {
        return Ok(None);
    }
    let job = Job { time_limit: Some(WATCHING.max(plain.time_limit)), ..job };
    unless_broken(Program::build(job, build, plain.deadline))
}

fn unless_broken<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Broken(_) | Error::NeverLoads) => Ok(None),
        result => result.map(Some),
    }
}

fn watch(job: Job<'_>, plain: &Program<'_>, puzzle: &Puzzle) -> Result<Option<(Run, Reply)>, Error> {
    let Some(mut program) = rebuilt(job, Build::Watched, plain)? else { return Ok(None) };
    program.most_uses = queue::SAMPLE;
    unless_broken(program.ask_one(&queue::easy_puzzle()))?;
    let Some(queue) = Queue::find(&program.last.uses) else { return Ok(None) };

    program.most_uses = MOST_USES;
    let reply = unless_broken(program.ask_one(puzzle))?.flatten();
    let run = Run { steps: queue.steps(&program.last.uses), has_stalled: program.last.silence > SILENCE };
    Ok(reply.map(|reply| (run, reply)))
}

/// The kind of a bad access to memory, if it was one, and the line.
fn trace(job: Job<'_>, plain: &Program<'_>, puzzle: &Puzzle) -> Result<Option<(Option<String>, u32)>, Error> {
    let Some(mut program) = rebuilt(job, Build::Traced, plain)? else { return Ok(None) };
    unless_broken(program.ask_one(puzzle))?;
    let first = |pattern: &str| pattern::groups(pattern, &program.last.errors).first().map(|found| found.to_string());
    let line = first(r"#\d+ .*solution\.\w+:(\d+)").and_then(|line| line.parse().ok());
    Ok(line.map(|line| (first(r"AddressSanitizer: ([a-z][\w-]+)"), line)))
}
