//! Failures that come from the shape of the whole program, and not from one wrong value.

use super::failed_run::{Ending, FailedRun};
use super::flow::Clue;
use super::lead::{Lead, Suspect, Trail};
use crate::check::explain::cause::Cause;
use crate::check::record::recording::{Program, SiteId, SiteKind, VariableId};
use crate::puzzle::Code;
use crate::text::joined;

/// A function that calls itself for a neighbour, and again for that neighbour's neighbour, is a depth-first search.
pub fn recursion(run: &FailedRun<'_>) -> Option<Lead> {
    let recording = run.recording;
    let program = &recording.program;
    let is_recursive =
        |&site: &SiteId| program[site].kind == SiteKind::Function && program.called_from(site).contains(&site);
    program.site_ids().filter(is_recursive).find_map(|function| {
        let calls = recording.executions_of(function);
        let codes_in = |parameter: VariableId| {
            let codes = calls.iter().take(50).map_while(|&at| Some((at, run.item_in(parameter, at)?.parse().ok()?)));
            first_dive(run, &codes.collect::<Vec<(usize, Code)>>())
        };
        let (at, path) = program[function].assigns.iter().find_map(|&parameter| codes_in(parameter))?;
        let own_calls = program.callers_of(function).filter(|&caller| program[caller].function == Some(function));
        let clues = own_calls.map(|site| Clue { site, at: Some(at) });
        let evidence = format!(
            "{} calls itself, and went along {} before it had tried the other neighbours of {}.",
            program[function].text,
            joined(path, " "),
            path[0]
        );
        Some(Lead::only(clues).cause(Cause::Recursion, evidence))
    })
}

/// The first call for a code that is two turns away, if it came before the start's neighbours had all been tried.
fn first_dive(run: &FailedRun<'_>, calls: &[(usize, Code)]) -> Option<(usize, [Code; 3])> {
    let lock = run.puzzle().lock();
    let start = run.puzzle().start();
    let dive = calls.iter().position(|&(_, code)| lock.fits(code) && lock.distance(start, code) == 2)?;
    let (at, deep) = calls[dive];
    let earlier = || calls[..dive].iter().map(|&(_, code)| code).filter(|&code| lock.fits(code));
    let between = earlier().rfind(|&code| lock.turn_between(code, deep).is_some())?;
    let has_skipped = lock
        .neighbours(start)
        .any(|neighbour| !run.puzzle().is_deadend(neighbour) && earlier().all(|code| code != neighbour));
    (calls[0].1 == start && has_skipped).then_some((at, [start, between, deep]))
}

/// Every search needs a loop that adds to a collection or can go on for ever, or else recursion.
pub fn no_search(run: &FailedRun<'_>) -> Option<Lead> {
    let program = &run.recording.program;
    let entry = run.recording.site_id(run.entry()?);
    let called = program.called_from(entry);
    let sites = || called.iter().copied().chain([entry]).flat_map(|function| program.sites_in(function));
    let may_search = |site: SiteId| {
        let is_nested = program[site].kind.is_loop() && program.is_in_a_loop(site);
        let works_in_a_loop = program.is_in_a_loop(site)
            && (!program[site].alters.is_empty()
                || !program[site].calls.is_empty()
                || program[site].text.contains(" for "));
        program[site].kind == SiteKind::While
            || is_nested
            || works_in_a_loop
            || program[site].calls.iter().any(|&callee| program.called_from(callee).contains(&callee))
    };
    let evidence = "Your function has no loop that goes from one code to its neighbours.";
    let has_ended = run.recording.is_complete && matches!(run.ending, Ending::Returned(_));
    (has_ended && run.replay.is_none() && !sites().any(may_search))
        .then(|| Lead::default().cause(Cause::NoSearch, evidence.into()))
}

/// For a function that fails only after an earlier call: the variables that outlive a call and that it changes.
pub fn kept_state(program: &Program) -> Trail {
    let is_changed_by_a_call = |&variable: &VariableId| {
        let mut in_functions =
            program.writers_of(variable).map(|site| &program[site]).filter(|site| site.function.is_some());
        let first_write = in_functions.find(|site| site.kind != SiteKind::Function);
        first_write.is_some_and(|site| site.alters.contains(&variable) || site.reads.contains(&variable))
    };
    // In Python, the default value of a parameter is made only once.
    let creation = |variable: VariableId| {
        let outlives_a_call = |site: &SiteId| match program[*site].function {
            None => true,
            Some(function) => {
                function == *site
                    && program[function].assigns.iter().skip(2).any(|&extra| extra == variable)
                    && program.callers_of(function).next().is_none()
            }
        };
        Some((variable, program.writers_of(variable).find(outlives_a_call)?))
    };
    let kept: Vec<(VariableId, SiteId)> = (0..program.variables.len())
        .map(VariableId)
        .filter(is_changed_by_a_call)
        .filter_map(creation)
        .take(5)
        .collect();
    let hint = kept.first().map(|&(variable, site)| {
        format!(
            "{} is created only once, on line {}. Create it inside the function, so that each call gets a new one.",
            program[variable].name,
            program[site].line()
        )
    });
    let mut suspects: Vec<Suspect> = kept.iter().map(|&(_, site)| Suspect::of(&program[site])).collect();
    suspects.dedup_by_key(|suspect| suspect.line);
    Trail { finding: None, suspects, hint }
}
