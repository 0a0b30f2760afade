//! Holds a failed run against the rules. Each rule is one that every correct solution of the same kind keeps, whatever
//! its order of neighbours. They never decide a verdict, and only explain a failure that has been shown.

mod queue;
mod shape;

use super::cause::{Cause, Event, Finding};
use super::failed_run::FailedRun;
use super::flow::Flow;
use super::rows;
use crate::check::run::Reply;
use crate::check::trial::Circumstance;

/// The execution that follows the function's heading. A test of the start belongs near it.
const FIRST_STATEMENT: usize = 1;

pub fn first_broken(run: &FailedRun<'_>) -> Option<Finding> {
    let rules = [
        starts_afresh,
        minds_the_start,
        shape::is_not_recursive,
        shape::searches,
        returns_a_number,
        queue::is_kept_right,
    ];
    rules.into_iter().find_map(|rule| rule(run))
}

fn starts_afresh(run: &FailedRun<'_>) -> Option<Finding> {
    let circumstance = run.trial.circumstance.filter(|&circumstance| circumstance == Circumstance::KeepsState)?;
    let finding = Cause::KeepsState.shown_by(circumstance.text(), None).because_of([]);
    Some(finding.hint("LeetCode calls your function many times in one run."))
}

/// The puzzle alone proves these two, since it needs no search.
fn minds_the_start(run: &FailedRun<'_>) -> Option<Finding> {
    let puzzle = run.trial.puzzle();
    let start = puzzle.start();
    let (cause, fact) = match run.trial.reply {
        Reply::Crashed(_) => return None,
        _ if start == puzzle.target() => (Cause::StartIsTarget, "is the target, so the lock is already open"),
        _ if puzzle.is_deadend(start) => (Cause::StartIsDeadend, "is a deadend, so no wheel can turn"),
        _ => return None,
    };
    let from_the_start = run.replay.filter(|replay| replay.puzzle.start() == start);
    let Some((replay, next)) = from_the_start.and_then(|replay| Some((replay, replay.entries.get(1)?))) else {
        let at = from_the_start.and_then(|replay| replay.entries[0].taken);
        let finding = cause.shown_by(format!("The start {start} {fact}."), at);
        return Some(finding.because_of([Event::Ended, Event::Mishandled(start, 0..usize::MAX)]));
    };
    let first = &replay.entries[0];
    let evidence = format!("The start {start} {fact}, but it went on to {}.", next.item);
    let events = [
        Event::Mishandled(start, 0..replay.exploration_of(first).end),
        Event::Ran(FIRST_STATEMENT),
        Event::UsedQueue(first.added),
    ];
    Some(cause.shown_by(evidence, first.taken).beside(rows::additions(replay, first)).because_of(events))
}

fn returns_a_number(run: &FailedRun<'_>) -> Option<Finding> {
    let Reply::Other(value) = &run.trial.reply else { return None };
    let cause = if run.trial.answer < 0 { Cause::NoPathValue } else { Cause::Count };
    let at = run.replay.and_then(|replay| replay.last_taken().taken);
    let mut finding = cause.shown_by(format!("It returned {value}, which is not an integer."), at);
    let has_printed_it = run.trial.printed.split_whitespace().any(|word| word == run.trial.answer.to_string());
    if has_printed_it && ["None", "undefined"].contains(&value.as_str()) {
        finding = finding.hint("Printing a value does not return it.");
    }
    // If no `return` ran, what matters is what it did instead when it came to the target.
    let has_returned = run.flow().and_then(Flow::final_return).is_some();
    let at_the_target = Event::Mishandled(run.trial.case.target(), 0..usize::MAX);
    Some(if has_returned || run.trial.answer < 0 { finding } else { finding.because_of([at_the_target]) })
}
