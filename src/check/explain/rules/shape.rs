//! The rules that a recording shows without a queue: that the program searches, and not by recursion.

use std::collections::BTreeSet;

use crate::check::explain::cause::{Cause, Event, Finding};
use crate::check::explain::failed_run::FailedRun;
use crate::check::explain::flow::Flow;
use crate::check::record::recording::{SiteId, SiteKind, VariableId};

/// A function that calls itself once for each layer is a breadth-first search, and keeps this rule.
pub fn is_not_recursive(run: &FailedRun<'_>) -> Option<Finding> {
    let flow = run.flow().filter(|_| run.replay.is_none_or(|replay| replay.entries.len() == 1))?;
    let program = flow.program;
    program.site_ids().filter(|&site| program[site].kind == SiteKind::Function).find_map(|function| {
        let within = program.called_from(function);
        let is_within = |site: SiteId| program[site].function.is_some_and(|owner| within.contains(&owner));
        let is_nested = |calls: &&[usize]| {
            let mut between = (calls[0]..calls[1]).map(|at| flow.recording.site_id(at));
            let last_own = between.clone().rfind(|&site| program[site].function == Some(function));
            between.all(is_within) && last_own.is_some_and(|site| program[site].kind != SiteKind::Return)
        };
        let calls = flow.recording.executions_of(function).windows(2).find(is_nested)?;
        let own_calls: Vec<SiteId> = program.callers_of(function).filter(|&caller| is_within(caller)).collect();
        let has_branches = own_calls.len() > 1 || own_calls.iter().any(|&call| program.is_in_a_loop(call));
        let codes = |at: usize| -> Vec<_> {
            let parameters =
                program[function].assigns.iter().filter_map(|&parameter| flow.recording.value(parameter, at));
            // A parameter such as ['0000'] is a whole layer, although it holds only one code.
            let one_code = parameters.filter(|value| value.is_plain() || value.atoms().len() > 1);
            one_code.filter_map(|value| flow.code_of(value)).collect()
        };
        let evidence =
            format!("{} calls itself, so it follows one path before it tries the others.", program[function].title());
        let finding = Cause::Recursion.shown_by(evidence, None).because_of([Event::Ran(calls[1])]);
        (has_branches || codes(calls[0]) != codes(calls[1])).then_some(finding)
    })
}

/// A search needs recursion, or a loop that can go from one code to the next.
pub fn searches(run: &FailedRun<'_>) -> Option<Finding> {
    let flow = run.flow().filter(|flow| flow.recording.is_complete && run.trial.reply.has_returned())?;
    let Flow { program, recording, .. } = flow;
    let has_run = |site: SiteId| !recording.executions_of(site).is_empty();
    let entered = program.site_ids().filter(|&site| program[site].kind == SiteKind::Function && has_run(site));
    let functions: BTreeSet<SiteId> =
        entered.flat_map(|function| program.called_from(function).into_iter().chain([function])).collect();
    let sites = functions.iter().flat_map(|&function| program.sites_in(function));
    let loops: Vec<SiteId> = sites.filter(|&site| program[site].kind.is_loop()).collect();
    let makes_a_collection = |site: SiteId| {
        let value = |&variable: &VariableId| recording.value(variable, *recording.executions_of(site).first()?);
        program[site].assigns.iter().filter_map(value).any(|value| !value.is_plain())
    };
    let may_search = |&site: &SiteId| {
        let does_more = |inner: SiteId| {
            program[inner].kind.is_loop() || !program[inner].calls.is_empty() || makes_a_collection(inner)
        };
        program[site].kind == SiteKind::While || !has_run(site) || program.body_of(site).any(does_more)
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
        None if searching.is_empty() => {
            Cause::NoSearch.shown_by("It has no loop that goes from one code to the next.".into(), None)
        }
        None => Cause::ReturnsEarly.shown_by("It returned before its search had begun.".into(), None),
    })
}
