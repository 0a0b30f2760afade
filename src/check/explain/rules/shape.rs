//! The rules that a recording shows without a queue: that the program searches, and not by recursion.

use std::collections::BTreeSet;

use crate::check::explain::cause::{Cause, Event, Finding};
use crate::check::explain::failed_run::FailedRun;
use crate::check::explain::flow::Flow;
use crate::check::explain::rows;
use crate::check::record::recording::{SiteId, SiteKind, VariableId};
use crate::check::run::Reply;
use crate::check::trial::Trial;
use crate::puzzle::Code;
use crate::search::Trace;
use crate::text::{counted, regex};

/// Recursion is the cause only if it followed a path that is longer than the answer, and that explains the reply. A
/// function that calls itself once for each layer, or that tries short paths first, never does.
pub fn is_not_recursive(run: &FailedRun<'_>) -> Option<Finding> {
    let flow = run.flow().filter(|_| run.replay.is_none_or(|replay| replay.entries.len() == 1))?;
    let Trial { answer, reply, .. } = run.trial;
    let puzzle = run.trial.puzzle();
    let may_explain = match reply {
        Reply::Number(got) => got > answer,
        Reply::Crashed(message) => regex!("(?i)recursion|stack").is_match(&message.text()),
        _ => !reply.has_returned(),
    };
    let functions =
        flow.program.site_ids().filter(|&site| may_explain && flow.program.called_from(site).contains(&site));
    let calls = functions.flat_map(|function| flow.recording.nested_calls(function));
    for (at, calls) in calls.take_while(|(_, calls)| calls.len() as i64 <= answer + 2) {
        let path: Vec<Code> = calls.iter().filter_map(|&call| code_passed(flow, call)).collect();
        let turns = path.len() as i64 - 1;
        // If it passes the target by, or has its shortest path and returns another, the bug is not in its order.
        let has_passed_the_target = path.iter().rev().skip(1).any(|&code| code == puzzle.target());
        if has_passed_the_target || turns == *answer && path.last() == Some(&puzzle.target()) && reply.has_returned() {
            return None;
        }
        if (0..turns).contains(answer) {
            let evidence = format!("It followed one path for {}, which is too far.", counted(turns, "turn"));
            let shortest = rows::items(Trace::record(puzzle).path());
            let beside = rows::two([("BFS finds", shortest), ("yours followed", rows::items(path))]);
            let finding = Cause::Recursion.shown_by(evidence, None).beside(beside).because_of([Event::Ran(at)]);
            return Some(finding.hint("BFS tries every code 1 turn away, then every code 2 turns away, and so on."));
        }
    }
    None
}

/// The code that a call is about. A parameter that is the target may be there only to be compared with.
fn code_passed(flow: Flow<'_>, call: usize) -> Option<Code> {
    let first_call = flow.recording.executions_of(flow.recording.site_id(call))[0];
    let code_in = |parameter: VariableId, at: usize| {
        // A parameter such as ['0000'] is a whole layer, although it holds only one code.
        flow.code_of(flow.recording.value(parameter, at).filter(|value| value.is_plain() || value.atoms().len() > 1)?)
    };
    let mut parameters = flow.recording.site(call).assigns.iter().copied();
    code_in(parameters.find(|&parameter| code_in(parameter, first_call).is_some_and(|code| code.number() == 0))?, call)
}

/// A search needs recursion, or a loop in which one round can use what an earlier one found.
pub fn searches(run: &FailedRun<'_>) -> Option<Finding> {
    let flow = run.flow().filter(|flow| flow.recording.is_complete && run.trial.reply.has_returned())?;
    let Flow { program, recording, .. } = flow;
    let has_run = |site: SiteId| !recording.executions_of(site).is_empty();
    let entered = program.site_ids().filter(|&site| program[site].kind == SiteKind::Function && has_run(site));
    let functions: BTreeSet<SiteId> =
        entered.flat_map(|function| program.called_from(function).into_iter().chain([function])).collect();
    let sites = functions.iter().flat_map(|&function| program.sites_in(function));
    let loops: Vec<SiteId> = sites.filter(|&site| program[site].kind.is_loop()).collect();
    let may_search = |&site: &SiteId| {
        let called = program.body_of(site).flat_map(|inner| program[inner].calls.clone());
        let body: Vec<SiteId> =
            program.body_of(site).chain(called.flat_map(|function| program.sites_in(function))).collect();
        let is_used_again = |&writer: &SiteId| {
            let mut readers =
                body.iter().chain([&site]).filter(|&&reader| reader != writer || !program[writer].calls.is_empty());
            readers.any(|&reader| {
                let reads = &program[reader].reads;
                let is_altered = reader != writer && program[writer].alters.iter().any(|list| reads.contains(list));
                is_altered
                    || reader <= writer && program[writer].assigns.iter().any(|variable| reads.contains(variable))
            })
        };
        let mut statements = body.iter().filter(|&&inner| program[inner].kind == SiteKind::Statement);
        program[site].kind == SiteKind::While || !has_run(site) || statements.any(is_used_again)
    };
    let searching: Vec<SiteId> = loops.into_iter().filter(may_search).collect();
    let is_recursive = functions.iter().any(|function| program.called_from(*function).contains(function));
    if run.replay.is_some() || is_recursive || searching.iter().any(|&site| program.body_of(site).any(has_run)) {
        return None;
    }
    Some(match searching.iter().find(|&&site| has_run(site)) {
        Some(&site) => {
            let evidence = format!("The loop on line {} did not run even once.", program[site].line());
            Cause::NeverStarts.shown_by(evidence, None).because_of([Event::Ran(recording.executions_of(site)[0])])
        }
        None if searching.is_empty() => Cause::NoSearch
            .shown_by("The function that ran has no loop that goes on from the codes it has found.".into(), None)
            .hint("The deadends can force a detour anywhere, so the path must be searched for. The lessons show how."),
        None => Cause::ReturnsEarly.shown_by("It returned before its search had begun.".into(), None),
    })
}
