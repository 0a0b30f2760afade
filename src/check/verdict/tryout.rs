//! Tries a solution on every puzzle, up to the first that it fails on. For a file that loads, this is the verdict.

use std::sync::LazyLock;
use std::time::Duration;

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::report::{Conclusion, Passed};
use crate::check::run::{Limits, Reply, Run, Runner};
use crate::check::trial::{Circumstance, Trial};
use crate::check::verdict::puzzles;
use crate::text::counted;

/// The puzzles for the rules may take this many time limits between them, as LeetCode limits the total too.
const TIME_LIMITS: u32 = 6;

/// No new random puzzle is begun once all the puzzles have taken this long, unless the random ones have had less
/// than a second.
const ENOUGH_TIME: Duration = Duration::from_millis(2500);
const LEAST_RANDOM_TIME: Duration = Duration::from_secs(1);

/// Made once, however many files are checked or however often one is saved.
static RANDOM: LazyLock<Vec<Case>> = LazyLock::new(|| puzzles::random(500));

pub struct Tryout {
    /// A failure is not explained yet.
    pub conclusion: Conclusion,
    /// How many puzzles it answered, rightly or not.
    pub tried: usize,
}

/// The result of one list of puzzles. It may end early with no failure, if its time runs out.
#[derive(Default)]
struct Batch {
    passed: usize,
    slowest: Duration,
    cost: Duration,
    failure: Option<Trial>,
}

/// `own` are the user's puzzles, which are tried first, and which take as long as they take.
pub fn try_everything(runner: &Runner<'_>, own: &[Case]) -> Result<Tryout, Error> {
    let time_limit = runner.time_limit();
    let own = play(runner, own, Duration::MAX)?;
    if let Some(failure) = own.failure {
        return Ok(failed(failure, own.passed));
    }

    let cases = puzzles::for_the_rules();
    let total_limit = TIME_LIMITS * time_limit;
    let rules = play(runner, &cases, total_limit)?;
    let unanswered = cases.get(rules.passed).map(|case| Trial {
        circumstance: Some(Circumstance::SlowInTotal { answered: rules.passed, total: cases.len() }),
        ..Trial::new(case.clone(), Reply::TimedOut, total_limit)
    });
    if let Some(failure) = rules.failure.or(unanswered) {
        return Ok(failed(failure, own.passed + rules.passed));
    }

    let random = play(runner, &RANDOM, ENOUGH_TIME.saturating_sub(rules.cost).max(LEAST_RANDOM_TIME))?;
    let tried = own.passed + rules.passed + random.passed;
    if let Some(failure) = random.failure {
        return Ok(failed(failure, tried));
    }
    let conclusion = Conclusion::Right(Passed {
        own: own.passed,
        for_the_rules: rules.passed,
        random: random.passed,
        slowest: own.slowest.max(rules.slowest).max(random.slowest),
        time_limit,
    });
    Ok(Tryout { conclusion, tried })
}

fn failed(failure: Trial, passed: usize) -> Tryout {
    let tried = passed + usize::from(failure.reply.has_returned());
    Tryout { conclusion: Conclusion::Failed(Box::new(failure.into())), tried }
}

fn run_until_it_fails(runner: &Runner<'_>, cases: &[Case], in_total: Duration) -> Result<Run, Error> {
    let limits = Limits { in_total, ..Limits::per_puzzle(runner.time_limit()) };
    runner.run(cases, limits, &mut |case, reply| !reply.is_right(case))
}

fn play(runner: &Runner<'_>, cases: &[Case], in_total: Duration) -> Result<Batch, Error> {
    let mut batch = Batch::default();
    while batch.passed < cases.len() && batch.failure.is_none() {
        (runner.submission.job.progress)(&format!("trying {}", counted(cases.len(), "puzzle")));
        let rest = &cases[batch.passed..];
        let run = run_until_it_fails(runner, rest, in_total.saturating_sub(batch.cost))?;
        batch.slowest = batch.slowest.max(run.slowest);
        batch.cost += run.cost;
        let asked = &rest[..run.replies.len()];
        let Some(last) = asked.last() else { break };
        if !run.last_reply().is_right(last) {
            batch.failure = confirmed_failure(runner, asked, run)?;
        }
        batch.passed += asked.len() - usize::from(batch.failure.is_some());
    }
    Ok(batch)
}

/// Looks again at the last of `asked`, on which `run` failed. It is asked alone, so that no other puzzle's printing or
/// leftovers are taken for its own. Returns `None` for a timeout that does not recur.
fn confirmed_failure(runner: &Runner<'_>, asked: &[Case], run: Run) -> Result<Option<Trial>, Error> {
    let case = &asked[asked.len() - 1];
    let in_company = Trial::new(case.clone(), run.last_reply(), run.time_limit);
    let alone = runner.run_alone(case)?;
    if !alone.last_reply().is_right(case) {
        return Ok(Some(Trial::alone(case, alone)));
    }
    if in_company.reply == Reply::TimedOut {
        let is_borderline = alone.slowest > alone.time_limit / 2;
        if is_borderline || run_until_it_fails(runner, asked, Duration::MAX)?.last_reply() != Reply::TimedOut {
            return Ok(None);
        }
    }
    Ok(Some(in_company.blamed_on_state()))
}
