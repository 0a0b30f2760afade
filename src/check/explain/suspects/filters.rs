//! Finds the conditions that should have stopped a deadend or a visited code.

use std::ops::Range;

use super::failed_run::FailedRun;
use super::flow::{Clue, writers};
use super::lead::Lead;
use super::{ending, passed_deadend};
use crate::check::explain::cause::Cause;
use crate::check::record::QueueEntry;
use crate::check::record::recording::{SiteKind, VariableId};
use crate::puzzle::Code;

pub fn start_is_deadend(run: &FailedRun<'_>) -> Option<Lead> {
    if let Some(lead) = ending::returned_at_once(run) {
        return Some(lead.hint("If the start is a deadend, the answer is -1."));
    }
    let first_addition = run.replay.and_then(|replay| replay.entries.get(1)).and_then(|entry| run.adding_of(entry));
    let before = 0..first_addition.unwrap_or(run.recording.len().min(30));
    let start = run.puzzle().start();
    let is_about_the_start = |&at: &usize| run.preparation().contains(&at) || run.reads_code(at, start);
    let tests: Vec<usize> = tests_in(run, before).filter(is_about_the_start).collect();
    if tests.is_empty() {
        let queued = run.replay.and_then(|replay| run.taking_of(&replay.entries[0])).map(|at| run.clue(at));
        let is_start_test = |&at: &usize| run.recording.site(at).text.contains(&start.to_string());
        let other_tests = run.executions(run.preparation(), SiteKind::If).filter(is_start_test).map(|at| run.clue(at));
        let making = queued
            .iter()
            .flat_map(|&take| run.site(take).reads.iter().flat_map(move |&queue| writers(run.recording, queue, take)));
        let lead = Lead::new(other_tests.chain(making).chain(queued));
        return Some(lead.hint(
            "Nothing tests whether 0000 is a deadend. Test that first, before 0000 is marked as visited or added to \
             the queue.",
        ));
    }
    Some(passed_deadend::find(run, start, &tests))
}

/// A search that returns as soon as it makes the target adds nothing, so its queue does not show that it went on.
pub fn ended_from_deadend(run: &FailedRun<'_>) -> Option<Lead> {
    let last = run.replay?.last_taken();
    let deadend = last.code.filter(|&code| run.puzzle().is_deadend(code) && !run.says_no_path())?;
    let target = run.puzzle().target().to_string();
    let has_made_the_target = run.exploration_of(last)?.any(|at| run.produces(at, &target));
    let evidence = format!("{deadend} is a deadend, but the search went on from it to the target.");
    Some(explored_deadend(run, last).filter(|_| has_made_the_target)?.cause(Cause::ThroughDeadend, evidence))
}

pub fn through_deadend(run: &FailedRun<'_>) -> Option<Lead> {
    let is_explored_deadend =
        |entry: &&QueueEntry| entry.has_children && entry.code.is_some_and(|code| run.puzzle().is_deadend(code));
    explored_deadend(run, run.replay?.entries.iter().find(is_explored_deadend)?)
}

fn explored_deadend(run: &FailedRun<'_>, entry: &QueueEntry) -> Option<Lead> {
    let tests = tests_of(run, entry);
    if tests.is_empty() {
        let lead = Lead::new([run.clue(run.adding_of(entry)?)]);
        return Some(lead.hint(format!("Nothing tests whether {} is a deadend before it is explored.", entry.item)));
    }
    Some(passed_deadend::find(run, entry.code?, &tests))
}

pub fn too_slow(run: &FailedRun<'_>) -> Option<Lead> {
    let cause = run.finding?.cause;
    let entry = run.replay?.entries.get(1).filter(|_| matches!(cause, Cause::Repeats | Cause::SlowStep))?;
    let tests = tests_of(run, entry);
    let program = &run.recording.program;
    let tested = tests.iter().flat_map(|&at| run.collections_read(at));
    let marks = tested.flat_map(|visited| program.writers_of(visited)).filter(|&site| program.is_in_a_loop(site));
    let marks = marks.map(|site| Clue { site, at: run.recording.executions_of(site).first().copied() });
    let tests = tests.iter().map(|&at| run.clue(at));
    let added = run.adding_of(entry).map(|at| run.clue(at));
    Some(match cause {
        Cause::Repeats => Lead::new(marks.chain(tests).chain(added)),
        _ => Lead::new(tests),
    })
}

/// The conditions that look something up in a collection.
fn tests_in(run: &FailedRun<'_>, range: Range<usize>) -> impl Iterator<Item = usize> {
    run.executions(range, SiteKind::If).filter(|&at| run.collections_read(at).next().is_some())
}

/// The conditions that looked an entry's code up, before it was added and after it was taken.
fn tests_of(run: &FailedRun<'_>, entry: &QueueEntry) -> Vec<usize> {
    let parent = run.replay.and_then(|replay| replay.parent(entry));
    let explorations = parent.into_iter().chain([entry]).filter_map(|explored| run.exploration_of(explored));
    let tests = explorations.flat_map(|exploration| tests_in(run, exploration));
    let is_about_it =
        |&at: &usize| entry.code.is_some_and(|code| run.reads_code(at, code) || is_in_an_object(run, at, code));
    tests.filter(is_about_it).collect()
}

/// As in `visited.has(node.code)`.
fn is_in_an_object(run: &FailedRun<'_>, at: usize, code: Code) -> bool {
    let is_small =
        |variable: VariableId| run.recording.value(variable, at).is_some_and(|value| value.atoms().len() == 2);
    let is_assigned_in_a_loop = |variable: VariableId| {
        let program = &run.recording.program;
        program.writers_of(variable).all(|site| program.is_in_a_loop(site))
    };
    run.collections_read(at)
        .any(|variable| is_small(variable) && is_assigned_in_a_loop(variable) && run.holds(variable, at, code))
}
