//! A check, from the file to the report.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::built::Built;
use super::probes;
use super::process::Error;
use super::reply::{Reply, Solver};
use super::report::{Report, Trial};
use super::runner::{Job, LOAD_LIMIT, Runner};
use super::shrink::shrink;
use crate::format::text::counted;
use crate::puzzle::Puzzle;

/// The puzzles for the rules may take this many time limits between them, as a judge limits the total too.
const TIME_LIMITS: u32 = 6;

/// Random puzzles are tried until the check is this old, but for a second at least.
const RANDOM_UNTIL: Duration = Duration::from_millis(3500);
const RANDOM_AT_LEAST: Duration = Duration::from_secs(1);

/// Made once, however many files are checked or however often one is saved.
static RANDOM: LazyLock<Vec<Puzzle>> = LazyLock::new(|| probes::random(500));

const SHRINKING: Duration = Duration::from_secs(3);

/// Shrinking and explaining end when the check is this old, unless its time limit was raised.
const DONE_BY: Duration = Duration::from_secs(18);

/// `own` are the user's puzzles, which are tried first. A file that loads comes back built, to be run again.
pub fn check<'a>(job: Job<'a>, own: &[Puzzle]) -> Result<(Report, Option<Built<'a>>), Error> {
    let began = Instant::now();
    (job.progress)("building");
    match Built::new(job).and_then(|mut built| Ok((try_everything(&mut built, own, began)?, Some(built)))) {
        Err(Error::Broken(message)) => Ok((Report::Broken(message), None)),
        Err(Error::NeverLoads) => Ok((Report::NeverLoads(LOAD_LIMIT), None)),
        result => result,
    }
}

fn try_everything(built: &mut Built<'_>, own: &[Puzzle], mut began: Instant) -> Result<Report, Error> {
    let runner = &mut built.plain;
    let (time_limit, mut slowest) = (runner.time_limit, Duration::ZERO);
    let mut try_these = |puzzles: &[Puzzle], deadline: Option<Instant>| {
        (runner.job.progress)(&format!("trying {}", counted(puzzles.len(), "puzzle")));
        runner.deadline = deadline;
        let result = first_failure(runner, puzzles);
        slowest = slowest.max(runner.last.slowest);
        result
    };

    // The user's own puzzles take as long as they take.
    let building = began.elapsed();
    let (_, mut failure) = try_these(own, None)?;
    began = Instant::now() - building;

    let rules = probes::for_the_rules();
    if failure.is_none() {
        let total = TIME_LIMITS * time_limit;
        let (passed, found) = try_these(&rules, Some(Instant::now() + total))?;
        if let Some(puzzle) = rules.get(passed).filter(|_| found.is_none()) {
            let remark =
                format!("That time is for all the puzzles together: it had done only {passed} of {}.", rules.len());
            let failure = Trial { remark: Some(remark), ..Trial::new(puzzle.clone(), Reply::TimedOut, total) };
            return Ok(Report::Failed(failure.into()));
        }
        failure = found;
    }
    let mut random = 0;
    if failure.is_none() {
        let puzzles = RANDOM.as_slice();
        let deadline = (began + RANDOM_UNTIL).max(Instant::now() + RANDOM_AT_LEAST);
        (random, failure) = try_these(puzzles, Some(deadline))?;
    }
    Ok(match failure {
        None => Report::Right {
            own: own.len(),
            for_the_rules: rules.len(),
            random,
            slowest,
            time_limit,
            note: built.plain.before_submitting(),
        },
        Some(failure) => Report::Failed(look_into(built, failure, began + DONE_BY.max(9 * time_limit))?.into()),
    })
}

/// How many puzzles passed, and the first that did not. Neither may be all, if the time for asking runs out.
fn first_failure(runner: &mut Runner<'_>, puzzles: &[Puzzle]) -> Result<(usize, Option<Trial>), Error> {
    let mut passed = 0;
    while passed < puzzles.len() && !runner.is_past_deadline() {
        let mut replies = runner.ask(&puzzles[passed..], &|puzzle, reply| !reply.is_right(puzzle))?;
        let Some(reply) = replies.pop() else { break };
        let puzzle = &puzzles[passed + replies.len()];
        passed += replies.len();
        if !reply.is_right(puzzle) {
            let deadline = runner.deadline.take();
            let alone = runner.ask_one(puzzle)?.filter(|alone| !alone.is_right(puzzle));
            runner.deadline = deadline;
            let failure = |reply: Reply| Trial::new(puzzle.clone(), reply, runner.time_limit);
            match alone {
                Some(alone) => {
                    return Ok((passed, Some(Trial { printed: runner.last.printed.clone(), ..failure(alone) })));
                }
                // The machine was busy.
                None if reply == Reply::TimedOut => {}
                None => return Ok((passed, Some(Trial { remark: Some(KEEPS_STATE.into()), ..failure(reply) }))),
            }
        }
        passed += 1;
    }
    Ok((passed, None))
}

const KEEPS_STATE: &str = "It seems to keep something from one call to the next, such as a global or static set of \
    marks: it gets this puzzle right when it is the only one. The judge calls the function many times.";

fn look_into(built: &mut Built<'_>, mut failure: Trial, deadline: Instant) -> Result<Trial, Error> {
    let runner = &mut built.plain;
    if failure.remark.is_some() {
        return Ok(failure);
    }
    // Each try at a smaller slow puzzle would cost a whole time limit.
    if failure.reply.verdict() != "slow" {
        (runner.job.progress)("looking for a smaller puzzle");
        runner.deadline = Some(deadline.min(Instant::now() + SHRINKING));
        let (puzzle, reply) = shrink(runner, failure.puzzle.clone(), failure.reply.clone())?;
        runner.deadline = Some(deadline);
        // It was found among others, and must fail alone too.
        if let Some(alone) =
            runner.ask_one(&puzzle)?.filter(|it| it.verdict() == reply.verdict() && !it.is_right(&puzzle))
        {
            failure = Trial { printed: runner.last.printed.clone(), ..Trial::new(puzzle, alone, failure.time_limit) };
        }
    }
    (runner.job.progress)("watching it fail");
    runner.deadline = Some(deadline);
    built.explain(&mut failure)?;
    Ok(failure)
}
