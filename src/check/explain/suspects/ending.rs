//! Finds why a run ended when it did, or with the wrong constant.

use super::failed_run::{Ending, FailedRun};
use super::flow::{Clue, feeders, guard_of};
use super::lead::Lead;
use super::target::target_tests;
use crate::check::explain::cause::Cause;
use crate::check::record::recording::{SiteId, SiteKind, VariableId};
use crate::puzzle::Code;

/// A run of fewer executions than this has not searched.
const SHORT_RUN: usize = 40;

/// A condition that held before any loop had run, and the `return` inside it. The `return` is the first suspect.
pub fn returned_at_once(run: &FailedRun<'_>) -> Option<Lead> {
    let returned = run.final_return()?;
    let guard = guard_of(run.recording, returned).filter(|&guard| run.site(guard).kind == SiteKind::If)?;
    let has_added = run.replay.is_some_and(|replay| replay.entries.len() > 1);
    (!has_added && run.recording.len() < SHORT_RUN).then(|| Lead::new([run.clue(returned), guard]))
}

pub fn start_is_target(run: &FailedRun<'_>) -> Option<Lead> {
    if let Some(lead) = returned_at_once(run) {
        return Some(lead.hint("If the start is the target, the answer is 0."));
    }
    if let Some(lookup) = run.unrecorded_lookup() {
        return Some(Lead::only([lookup]).hint("If the start is the target, the answer is 0."));
    }
    let lead = Lead::new(target_tests(run));
    Some(lead.hint("The search must compare the start with the target too, and not only the codes that come after it."))
}

/// The search's loop did not run even once.
pub fn never_starts(run: &FailedRun<'_>) -> Option<Lead> {
    let recording = run.recording;
    let is_while = |&at: &usize| recording.site(at).kind == SiteKind::While || recording.site(at).kind == SiteKind::For;
    let returned = run.final_return().filter(|_| run.replay.is_none())?;
    let test = returned
        .checked_sub(1)
        .filter(is_while)
        .filter(|&at| recording.executions_of(recording.site_id(at)).len() == 1)?;
    let test = run.clue(test);
    let is_empty = |&variable: &VariableId| {
        recording.value(variable, returned).is_some_and(|value| !value.is_plain() && value.atoms().is_empty())
    };
    let evidence = format!("The loop on line {} did not run even once.", run.site(test).line());
    let lead = match run.site(test).reads.iter().copied().find(is_empty) {
        Some(queue) => Lead::new(feeders(recording, test).into_iter().chain([test]))
            .hint(format!("Before the loop, {} must hold one item, which has the start 0000 in it.", run.name(queue))),
        None => Lead::new([test]).hint("The loop must go on for as long as the queue is not empty."),
    };
    Some(lead.cause(Cause::NeverStarts, evidence))
}

/// The line that adds a neighbour to the queue never ran.
pub fn never_adds(run: &FailedRun<'_>) -> Option<Lead> {
    let recording = run.recording;
    let program = &run.recording.program;
    let has_run = |site: SiteId| !recording.executions_of(site).is_empty();
    let is_the_queue = |&list: &VariableId| {
        program
            .sites
            .iter()
            .any(|site| matches!(site.kind, SiteKind::While | SiteKind::For) && site.reads.contains(&list))
    };
    let additions = || {
        program.site_ids().filter(|&site| program.is_in_a_loop(site) && program[site].alters.iter().any(is_the_queue))
    };
    if !recording.is_complete || run.right.turns().is_none() || additions().any(has_run) {
        return None;
    }
    let addition = additions().next()?;
    let guard = program.guards_of(addition).find(|&guard| has_run(guard))?;
    let skip = run.executions(run.whole(), SiteKind::Continue).next().and_then(|at| guard_of(recording, at));
    let lead = Lead::new(skip.into_iter().chain([run.clue(recording.executions_of(guard)[0])]));
    let evidence = format!("Line {} never ran, so no neighbour was added to the queue.", program[addition].line());
    let hint = "Each neighbour that is not a deadend and has not been visited must be added to the queue.";
    Some(lead.hint(hint).cause(Cause::MissingTurn, evidence))
}

/// It returned from inside an `if`, or left its loop, before it had seen the target.
pub fn too_early(run: &FailedRun<'_>) -> Option<Lead> {
    let recording = run.recording;
    let returned = run.final_return()?;
    let target = run.puzzle().target();
    let guard = guard_of(recording, returned).filter(|&guard| run.site(guard).kind == SiteKind::If)?;
    if may_have_reached_the_target(run, guard, returned) {
        return None;
    }

    let current = run.replay.map(|replay| replay.last_taken());
    let is_at_a_deadend = guard.at.is_some_and(|at| run.puzzle().deadends().any(|deadend| run.reads_code(at, deadend)));
    let is_at_a_visited_code = run.says_no_path()
        && run.replay.is_some_and(|replay| replay.entries.len() > 1)
        && guard.at.is_some_and(|at| run.collections_read(at).next().is_some());
    let lead = if is_at_a_deadend || is_at_a_visited_code {
        Lead::new([run.clue(returned), guard])
            .hint("return ends the whole search. To skip only one code, go on to the next one.")
    } else {
        Lead::new([guard, run.clue(returned)])
            .hint(format!("The search had not reached {target} yet, so this condition should not have ended it."))
    };
    if run.finding.is_some_and(|finding| finding.cause == Cause::GivesUp) {
        return Some(lead);
    }
    let when =
        current.map_or("before the search began".into(), |entry| format!("while it was exploring {}", entry.item));
    let evidence = format!("It returned on line {}, {when}.", recording.site(returned).line());
    Some(lead.cause(Cause::ReturnsEarly, evidence))
}

/// Whether the search had a reason to stop, when the condition `guard` led it to the execution `returned`.
fn may_have_reached_the_target(run: &FailedRun<'_>, guard: Clue, returned: usize) -> bool {
    let recording = run.recording;
    let target = run.puzzle().target();
    let makes_the_target = |at: usize| {
        let site = recording.site(at);
        let is_the_argument = site.kind == SiteKind::Function
            || site.assigns.iter().any(|&assigned| Some(assigned) == run.target_variable());
        !is_the_argument && run.produces(at, &target.to_string())
    };
    // With no queue to watch, a long run may have been anywhere.
    let Some(replay) = run.replay else { return recording.len() > SHORT_RUN || (0..returned).any(makes_the_target) };

    let current = replay.last_taken();
    let since = current.taken.map_or(0, |when| when.executed.saturating_sub(2));
    let is_at_hand = current.code == Some(target) || (since..returned).any(makes_the_target);
    // As in `if target in layer`.
    let is_found_in_the_queue = replay.first_entry_of(target).is_some()
        && !run.says_no_path()
        && guard.at.is_some_and(|at| run.collections_read(at).next().is_some());
    (is_at_hand || is_found_in_the_queue) && !accepts_another_code(run, guard)
}

/// As `if neighbour != target` does, even just after the target itself has gone by.
fn accepts_another_code(run: &FailedRun<'_>, test: Clue) -> bool {
    let target = run.puzzle().target();
    let lock = run.puzzle().lock();
    let Some((at, current)) = test.at.zip(run.replay.and_then(|replay| replay.last_taken().code)) else { return false };
    let is_read = |code: Code| code != target && run.reads_code(at, code);
    current != target
        && target_tests(run).iter().any(|other| other.site == test.site)
        && lock.neighbours(current).any(is_read)
        && run.site(test).text.contains("!=")
}

/// The `return`, and whatever led to it.
pub fn last_decision(run: &FailedRun<'_>) -> Option<Lead> {
    let recording = run.recording;
    let Some(returned) = run.final_return() else {
        return run.unrecorded_lookup().map(|lookup| Lead::new([lookup])).or_else(|| unrecorded_return(run));
    };
    let before = returned.checked_sub(1)?;
    let recently = run.replay.and_then(|replay| replay.last_taken().taken).map_or(before, |when| when.executed);
    let left = run.executions(recently.min(before)..returned, SiteKind::Break).next_back();
    let returned = run.clue(returned);
    Some(match (run.finding.map(|finding| finding.cause), left) {
        (Some(Cause::NoPathValue), _) => Lead::new([returned]),
        (_, Some(left)) => Lead::new([run.clue(left)].into_iter().chain(guard_of(recording, left)).chain([returned]))
            .hint("break ends the whole loop. To skip only one code, go on to the next one."),
        (Some(Cause::GivesUp), None) if run.site(returned).guard.is_some() => Lead::new([returned]),
        (Some(Cause::GivesUp), None) => {
            Lead::new([run.clue(before), returned]).hint("The loop must go on for as long as the queue is not empty.")
        }
        _ => Lead::new([returned, run.clue(before)]),
    })
}

/// The recording ended before the run did, but a `return` of this very number must be how it ended.
fn unrecorded_return(run: &FailedRun<'_>) -> Option<Lead> {
    let Ending::Returned(Some(answer)) = run.ending else { return None };
    let program = &run.recording.program;
    let returns_it = |&site: &SiteId| program[site].text.trim_end_matches(';') == format!("return {answer}");
    Some(Lead::new(program.site_ids().rev().filter(returns_it).map(|site| Clue { site, at: None })))
}

/// The line that crashed was not recorded, since it never finished. The lines that led to it were.
pub fn crash(run: &FailedRun<'_>, line: Option<u32>) -> Option<Lead> {
    let program = &run.recording.program;
    let is_on_the_line = |&site: &SiteId| line.is_some_and(|line| program[site].lines.contains(&line));
    let site = program.site_ids().find(is_on_the_line)?;
    let guard = program[site].guard.map(|guard| Clue::last_before(run.recording, guard, run.recording.len()));
    let lead = Lead::new([Clue { site, at: None }].into_iter().chain(guard));
    Some(if run.recording.is_complete { lead } else { Lead::default() })
}
