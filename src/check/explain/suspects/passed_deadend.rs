//! Finds why a deadend passed the conditions that looked it up.

use super::failed_run::FailedRun;
use super::flow::{Clue, guard_of, writers};
use super::lead::Lead;
use crate::check::record::recording::{Printed, SiteId, SiteKind, VariableId};
use crate::puzzle::Code;

struct Inquiry<'a> {
    run: &'a FailedRun<'a>,
    deadend: Code,
    /// The executions of the conditions.
    tests: &'a [usize],
    /// The last execution before the search began.
    ready: usize,
}

pub fn find(run: &FailedRun<'_>, deadend: Code, tests: &[usize]) -> Lead {
    let inquiry = Inquiry { run, deadend, tests, ready: run.preparation().end.saturating_sub(1) };
    let surely = inquiry.test_of(|collection| run.holds(collection, inquiry.ready, deadend));
    if let Some(lead) = inquiry.never_copied().filter(|_| surely.is_none()) {
        return lead;
    }
    // A large array is not printed whole, so the deadend may be in it.
    let perhaps = inquiry.test_of(|collection| inquiry.value(collection).is_some_and(Printed::is_shortened));
    match surely.or(perhaps) {
        Some((test, holder)) => inquiry.wrong_key(test, holder).unwrap_or_else(|| inquiry.wrong_test(test, holder)),
        None => inquiry.wrong_collection().unwrap_or_else(|| inquiry.never_stored()),
    }
}

impl Inquiry<'_> {
    /// The loop that should copy the deadends into a collection ended before its first round.
    fn never_copied(&self) -> Option<Lead> {
        let run = self.run;
        let program = &run.recording.program;
        let deadends = run.deadends_variable()?;
        let idle_copy = |collection: VariableId, copy: SiteId| {
            let copying_loop = program[copy].guard.filter(|&guard| program[guard].kind.is_loop())?;
            let is_over_the_deadends = program[copying_loop].reads.contains(&deadends);
            let has_run = !run.recording.executions_of(copy).is_empty();
            (is_over_the_deadends && !has_run).then_some((collection, copy, copying_loop))
        };
        let (collection, copy, copying_loop) = self
            .tested()
            .into_iter()
            .find_map(|collection| program.writers_of(collection).find_map(|copy| idle_copy(collection, copy)))?;
        let clues = [copying_loop, copy].map(|site| Clue::last_before(run.recording, site, self.ready + 1));
        Some(Lead::only(clues).hint(format!(
            "Line {} never ran, so the deadend {} was not put into {}. The loop must go through every deadend.",
            program[copy].line(),
            self.deadend,
            run.name(collection)
        )))
    }

    /// The collection has the deadend as a string, but the condition looked for something else.
    fn wrong_key(&self, test: usize, holder: VariableId) -> Option<Lead> {
        let run = self.run;
        let deadend = self.deadend.to_string();
        let has_strings = self.value(holder)?.atoms().contains(&deadend.as_str());
        let is_spelt_out = |&variable: &VariableId| {
            let value = run.recording.value(variable, test).filter(|value| !value.is_plain() && variable != holder);
            value.and_then(Printed::word).is_some_and(|word| word == deadend)
        };
        let site = run.recording.site(test);
        let digits = site.reads.iter().copied().find(is_spelt_out).filter(|_| !site.text.contains("join"));
        if let Some(digits) = digits.filter(|_| has_strings) {
            return Some(Lead::new(self.clues().take(1).chain(self.fillers_of(holder))).hint(format!(
                "{} holds strings such as \"{deadend}\", but {} holds four separate digits. The two are never equal.",
                run.name(holder),
                run.name(digits)
            )));
        }
        if !has_strings || !run.replay?.has_numbers {
            return None;
        }
        let short_string = |&variable: &VariableId| {
            let value = run.recording.value(variable, test).filter(|value| value.number().is_none())?;
            value.word().filter(|word| *word != deadend && run.as_item(word) == deadend).map(|word| (variable, word))
        };
        Some(match run.recording.site(test).reads.iter().find_map(short_string) {
            Some((key, word)) => Lead::new(writers(run.recording, key, run.clue(test)).into_iter().chain(self.clues()))
                .hint(format!("\"{word}\" is not the same string as \"{deadend}\". Keep the zeros at the front.")),
            None => Lead::new(self.fillers_of(holder).into_iter().chain(self.clues())).hint(format!(
                "{} holds strings, but your codes are numbers. A string is never equal to a number.",
                run.name(holder)
            )),
        })
    }

    fn wrong_test(&self, test: usize, holder: VariableId) -> Lead {
        let run = self.run;
        let program = &self.run.recording.program;
        let first_line_inside = |&test: &usize| {
            let site = program.site_ids().find(|&site| program[site].guard == Some(run.recording.site_id(test)))?;
            let at = Some(test + 1).filter(|&next| next < run.recording.len() && run.recording.site_id(next) == site);
            Some(Clue { site, at })
        };
        let bodies = self.tests.iter().filter_map(first_line_inside);
        let hint = format!(
            "Line {} looks in {}, but the search still went on from {}.",
            run.recording.site(test).line(),
            run.name(holder),
            self.deadend
        );
        Lead::new([run.clue(test)].into_iter().chain(bodies).chain(self.fillers()).chain(self.clues())).hint(hint)
    }

    /// The deadends were copied into a collection that no condition looked in.
    fn wrong_collection(&self) -> Option<Lead> {
        let run = self.run;
        let is_a_copy = |&variable: &VariableId| {
            let is_a_collection = self.value(variable).is_some_and(|value| !value.is_plain());
            is_a_collection
                && Some(variable) != run.deadends_variable()
                && run.holds(variable, self.ready, self.deadend)
        };
        let mut variables = (0..run.recording.program.variables.len()).map(VariableId);
        let copy = variables.find(is_a_copy).filter(|_| self.deadend != run.puzzle().start())?;
        let hint = format!("{} is in {}, but no condition looked for it there.", self.deadend, run.name(copy));
        Some(Lead::new(self.clues().chain(self.fillers())).hint(hint))
    }

    fn never_stored(&self) -> Lead {
        let run = self.run;
        let name = self.tested().first().map_or("", |&variable| run.name(variable));
        let is_tested_directly = run.deadends_variable().is_some_and(|deadends| {
            run.recording.program.sites.iter().any(|site| site.kind == SiteKind::If && site.reads.contains(&deadends))
        });
        let clues: Vec<Clue> = if is_tested_directly {
            self.clues().chain(self.fillers()).collect()
        } else {
            self.fillers().into_iter().take(3).chain(self.clues()).collect()
        };
        Lead::new(clues).hint(format!("The search looks in {name}, but the deadend {} is not in there.", self.deadend))
    }

    fn value(&self, variable: VariableId) -> Option<&Printed> {
        self.run.recording.value(variable, self.ready)
    }

    fn clues(&self) -> impl Iterator<Item = Clue> {
        self.tests.iter().map(|&at| self.run.clue(at))
    }

    /// The first condition that looked in such a collection.
    fn test_of(&self, is_wanted: impl Fn(VariableId) -> bool) -> Option<(usize, VariableId)> {
        self.tests.iter().find_map(|&test| Some((test, self.run.collections_read(test).find(|&read| is_wanted(read))?)))
    }

    /// One that never changes during the search is not the visited set, so it is meant for the deadends, and is first.
    fn tested(&self) -> Vec<VariableId> {
        let recording = self.run.recording;
        let changes = |variable: VariableId| {
            let mut writers = recording.program.writers_of(variable);
            writers.any(|site| recording.executions_of(site).last().is_none_or(|&at| at > self.ready))
        };
        let mut tested: Vec<VariableId> = self.tests.iter().flat_map(|&at| self.run.collections_read(at)).collect();
        tested.sort_by_key(|&variable| changes(variable));
        tested
    }

    fn fillers(&self) -> Vec<Clue> {
        self.tested().into_iter().flat_map(|variable| self.fillers_of(variable)).collect()
    }

    /// The lines that filled a collection before the search, each with the loop that it is in.
    fn fillers_of(&self, variable: VariableId) -> Vec<Clue> {
        let recording = self.run.recording;
        let search = Clue { site: recording.site_id(self.ready), at: Some(self.ready + 1) };
        let mut fillers: Vec<usize> =
            writers(recording, variable, search).iter().filter_map(|writer| writer.at).collect();
        // A line that only marks the start is the least likely to be meant for the deadends.
        fillers.sort_by_key(|&at| recording.site(at).text.contains("0000"));
        fillers.into_iter().flat_map(|at| [self.run.clue(at)].into_iter().chain(guard_of(recording, at))).collect()
    }
}
