//! Tries a solution on every puzzle, up to the first that it fails on. This alone decides the verdict.

use std::sync::LazyLock;
use std::time::Duration;

use super::case::Case;
use super::error::Error;
use super::puzzles;
use super::report::{Conclusion, Passed, Report};
use super::run::{Reply, Runner, Solver};
use super::trial::{Remark, Trial};
use crate::text::counted;

/// The puzzles for the rules may take this many time limits between them, as LeetCode limits the total too.
const TIME_LIMITS: u32 = 6;

/// No new random puzzle is begun once all the puzzles have taken this long, unless the random ones have had less
/// than a second.
const ENOUGH_TIME: Duration = Duration::from_millis(2500);
const LEAST_RANDOM_TIME: Duration = Duration::from_secs(1);

/// A wrong answer that took longer than this is not asked for again here, since explaining it may make that needless.
const LONG_ANSWER: Duration = Duration::from_millis(400);

/// Made once, however many files are checked or however often one is saved.
static RANDOM: LazyLock<Vec<Case>> = LazyLock::new(|| puzzles::random(500));

/// The result of one list of puzzles. It may end early with no failure, if the runner's allowance runs out.
struct Batch {
    passed: usize,
    slowest: Duration,
    failure: Option<Trial>,
}

/// `own` are the user's puzzles, which are tried first, and which take as long as they take.
pub fn try_everything(runner: &mut Runner<'_>, own: &[Case]) -> Result<Report, Error> {
    let time_limit = runner.time_limit;
    let own = play(runner, own, None)?;
    if let Some(failure) = own.failure {
        return Ok(failed(failure, own.passed));
    }

    let cases = puzzles::for_the_rules();
    let total_limit = TIME_LIMITS * time_limit;
    let rules = play(runner, &cases, Some(total_limit))?;
    let unanswered = cases.get(rules.passed).map(|case| Trial {
        remark: Some(Remark::SlowInTotal { answered: rules.passed, total: cases.len() }),
        ..Trial::new(case.clone(), Reply::TimedOut, total_limit)
    });
    if let Some(failure) = rules.failure.or(unanswered) {
        return Ok(failed(failure, own.passed + rules.passed));
    }

    let spent = total_limit - runner.allowance.unwrap_or_default();
    let random = play(runner, &RANDOM, Some(ENOUGH_TIME.saturating_sub(spent).max(LEAST_RANDOM_TIME)))?;
    let passed = own.passed + rules.passed + random.passed;
    if let Some(failure) = random.failure {
        return Ok(failed(failure, passed));
    }
    let right = Conclusion::Right(Passed {
        own: own.passed,
        for_the_rules: rules.passed,
        random: random.passed,
        slowest: own.slowest.max(rules.slowest).max(random.slowest),
        time_limit,
    });
    Ok(Report { tried: passed, ..right.into() })
}

fn failed(failure: Trial, passed: usize) -> Report {
    Report { tried: passed + usize::from(failure.reply.has_returned()), ..Conclusion::Failed(failure.into()).into() }
}

fn play(runner: &mut Runner<'_>, cases: &[Case], allowance: Option<Duration>) -> Result<Batch, Error> {
    let mut batch = Batch { passed: 0, slowest: Duration::ZERO, failure: None };
    runner.allowance = allowance;
    while batch.passed < cases.len() && batch.failure.is_none() {
        (runner.recipe.job.progress)(&format!("trying {}", counted(cases.len(), "puzzle")));
        let rest = &cases[batch.passed..];
        let mut replies = runner.ask_until_it_fails(rest)?;
        batch.slowest = batch.slowest.max(runner.last.slowest);
        let asked = &rest[..replies.len()];
        let Some(reply) = replies.pop() else { break };
        if !reply.is_right(&asked[replies.len()]) {
            batch.failure = confirmed_failure(runner, asked, reply)?;
        }
        batch.passed += asked.len() - usize::from(batch.failure.is_some());
    }
    Ok(batch)
}

/// Looks again at the last of `asked`, to which it gave `reply`. Returns `None` for a timeout that does not recur.
fn confirmed_failure(runner: &mut Runner<'_>, asked: &[Case], reply: Reply) -> Result<Option<Trial>, Error> {
    let case = &asked[asked.len() - 1];
    if asked.len() == 1 && reply.has_returned() {
        return Ok(Some(Trial::of_last_run(runner, case, reply)));
    }
    let in_company = Trial::new(case.clone(), reply, runner.time_limit);
    if in_company.reply.has_returned() && runner.last.latest > LONG_ANSWER && runner.last.printed.is_empty() {
        return Ok(Some(in_company));
    }
    let alone = Trial::alone(runner, case)?;
    if !alone.is_right() {
        return Ok(Some(alone));
    }
    if in_company.reply == Reply::TimedOut {
        let is_borderline = runner.last.slowest > runner.time_limit / 2;
        if is_borderline || !times_out_again(runner, asked)? {
            return Ok(None);
        }
    }
    Ok(Some(in_company.blamed_on_state()))
}

fn times_out_again(runner: &mut Runner<'_>, asked: &[Case]) -> Result<bool, Error> {
    let allowance = runner.allowance.take();
    let replies = runner.ask_until_it_fails(asked)?;
    runner.allowance = allowance;
    Ok(replies.last() == Some(&Reply::TimedOut))
}
