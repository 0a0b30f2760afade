//! Tries a solution on every puzzle, up to the first that it fails on. For a file that loads, this is the verdict.

use std::time::Duration;

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::report::{Conclusion, Passed};
use crate::check::run::{Limits, Reply, Run, Runner};
use crate::check::trial::{Circumstance, Trial};
use crate::check::verdict::puzzles;

/// The puzzles for the rules may take this many time limits between them, as LeetCode limits the total too. Unless the
/// user has chosen the limit, that is never longer than `LONGEST_TOTAL`.
const TIME_LIMITS: u32 = 6;
const LONGEST_TOTAL: Duration = Duration::from_secs(12);

pub struct Tryout {
    /// A failure is not explained yet.
    pub conclusion: Conclusion,
    /// How many puzzles it answered, rightly or not.
    pub tried: usize,
    /// How many of the puzzles for the rules it solved. They are the first ones.
    pub solved: usize,
}

/// The result of one list of puzzles. It may end early with no failure, if its time runs out.
struct Batch {
    passed: usize,
    slowest: Duration,
    imports: Vec<String>,
    failure: Option<Trial>,
}

/// `own` are the user's puzzles, which are tried first, and which take as long as they take.
pub fn try_everything(runner: &Runner, own: &[Case]) -> Result<Tryout, Error> {
    let time_limit = runner.time_limit();
    let own = play(runner, own, Duration::MAX)?;
    if let Some(failure) = own.failure {
        return Ok(failed(failure, own.passed, 0));
    }

    let cases = puzzles::for_the_rules();
    let mut total_limit = TIME_LIMITS * time_limit;
    if runner.submission.job.time_limit.is_none() {
        total_limit = total_limit.min(LONGEST_TOTAL);
    }
    let rules = play(runner, cases, total_limit)?;
    let unanswered = cases.get(rules.passed).map(|case| Trial {
        circumstance: Some(Circumstance::SlowInTotal { answered: rules.passed, total: cases.len() }),
        ..Trial::new(case.clone(), Reply::TimedOut, total_limit)
    });
    if let Some(failure) = rules.failure.or(unanswered) {
        return Ok(failed(failure, own.passed + rules.passed, rules.passed));
    }

    let random = play(runner, puzzles::random(), runner.submission.support.random_time)?;
    let tried = own.passed + rules.passed + random.passed;
    if let Some(failure) = random.failure {
        return Ok(failed(failure, tried, rules.passed));
    }
    let conclusion = Conclusion::Right(Passed {
        own: own.passed,
        for_the_rules: rules.passed,
        random: random.passed,
        slowest: own.slowest.max(rules.slowest).max(random.slowest),
        time_limit,
        imports: rules.imports,
    });
    Ok(Tryout { conclusion, tried, solved: rules.passed })
}

fn failed(failure: Trial, passed: usize, solved: usize) -> Tryout {
    let tried = passed + usize::from(failure.reply.has_returned());
    Tryout { conclusion: Conclusion::Failed(Box::new(failure.into())), tried, solved }
}

fn play(runner: &Runner, cases: &[Case], in_total: Duration) -> Result<Batch, Error> {
    let limits = Limits { in_total, ..Limits::per_puzzle(runner.time_limit()) };
    let run = runner.run(cases, limits, &mut |case, reply| !reply.is_right(case))?;
    let mut batch =
        Batch { passed: run.replies.len(), slowest: run.slowest, imports: run.imports.clone(), failure: None };
    if let Some(last) = cases[..run.replies.len()].last()
        && !run.last_reply().is_right(last)
    {
        batch.passed -= 1;
        batch.failure = Some(confirmed_failure(runner, last, run)?);
    }
    Ok(batch)
}

/// Asks the puzzle on which `run` failed again, alone, so that what other puzzles left behind is not taken for its own.
/// A puzzle that ran out of time is not waited for twice.
fn confirmed_failure(runner: &Runner, case: &Case, run: Run) -> Result<Trial, Error> {
    let in_company = Trial::at_end_of(run, case);
    if in_company.reply == Reply::TimedOut {
        return Ok(in_company);
    }
    let alone = Trial::at_end_of(runner.run_alone(case)?, case);
    Ok(if alone.is_right() { in_company.blamed_on_state() } else { alone })
}
