//! Finds why a search took the target from its queue, and still returned -1.

use std::ops::Range;

use super::dropped;
use super::failed_run::FailedRun;
use super::flow::Clue;
use super::lead::Lead;
use crate::check::record::recording::{Printed, SiteId, SiteKind};
use crate::teach::Language;

pub fn missed(run: &FailedRun<'_>) -> Option<Lead> {
    let target = run.puzzle().target();
    let mut tests = target_tests(run);
    let exploration = run.replay?.first_entry_of(target).and_then(|entry| run.exploration_of(entry));
    let is_compared = |at: usize| tests.iter().any(|test| test.site == run.recording.site_id(at));
    let is_before_the_comparison = |exploration: &Range<usize>| {
        let has_gone_on = exploration.clone().any(|at| is_compared(at) || !run.recording.site(at).alters.is_empty());
        !tests.is_empty() && !has_gone_on
    };
    if let Some(exploration) = exploration.filter(is_before_the_comparison) {
        return dropped::after_it_was_taken(run, target, exploration);
    }
    let with_the_target =
        run.executions(run.whole(), SiteKind::If).filter(|&at| run.reads_code(at, target)).map(|at| run.clue(at));
    let with_the_target: Vec<Clue> = with_the_target.collect();
    for test in &mut tests {
        *test = with_the_target.iter().copied().find(|other| other.site == test.site).unwrap_or(*test);
    }
    let mut comparisons = tests.iter().flat_map(|test| run.recording.executions_of(test.site).last().copied());
    let was_true = |&at: &usize| run.recording.result(at).is_some_and(Printed::is_true);
    let is_at_the_target = run.replay?.last_taken().code == Some(target);
    if let Some((test, returned)) = comparisons.find(was_true).zip(run.final_return()).filter(|_| is_at_the_target) {
        let afterwards = (test + 1..=returned).take(4).map(|at| run.clue(at));
        let hint =
            format!("Line {} found the target, so its distance must be returned.", run.recording.site(test).line());
        return Some(Lead::new(afterwards).hint(hint));
    }
    let compares_objects =
        tests.iter().any(|&test| run.site(test).text.contains("==")) && run.language == Language::Java;
    let hint = if compares_objects {
        "In Java, == does not compare the characters of two strings. Use equals.".into()
    } else {
        format!("When the code is {target}, the search must stop and return its distance.")
    };
    Some(Lead::new(tests.into_iter().chain(with_the_target)).hint(hint)).filter(|_| run.says_no_path())
}

/// The first execution of each condition that reads the target, or a variable that was made from it.
pub fn target_tests(run: &FailedRun<'_>) -> Vec<Clue> {
    let program = &run.recording.program;
    let reads_the_target =
        |site: SiteId| run.target_variable().is_some_and(|target| program[site].reads.contains(&target));
    let is_a_test = |&site: &SiteId| {
        let is_made_from_it = |&read| program.writers_of(read).all(reads_the_target);
        let has_its_name = |&read| run.target_variable().is_some_and(|target| run.name(read) == run.name(target));
        program[site].kind == SiteKind::If
            && program[site].reads.iter().any(|read| has_its_name(read) || is_made_from_it(read))
    };
    let first = |site: SiteId| Clue { site, at: run.recording.executions_of(site).first().copied() };
    program.site_ids().filter(is_a_test).map(first).collect()
}
