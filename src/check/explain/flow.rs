//! How values and decisions flow through a recording: what each execution depended on.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use crate::check::record::When;
use crate::check::record::recording::{Printed, Program, Recording, Site, SiteId, SiteKind, VariableId};
use crate::puzzle::Code;

/// A site, and the execution of it that matters. That is `None` if it was not recorded, as when it is outside any
/// function, or has crashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub site: SiteId,
    pub at: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub recording: &'a Recording,
    pub program: &'a Program,
    /// The program keeps its codes as numbers, so that 1 stands for 0001.
    pub has_numbers: bool,
}

/// Finding executions.
impl<'a> Flow<'a> {
    pub fn link(self, at: usize) -> Link {
        Link { site: self.recording.site_id(at), at: Some(at) }
    }

    pub fn site(self, link: Link) -> &'a Site {
        &self.program[link.site]
    }

    pub fn last_run(self, site: SiteId, before: Link) -> Link {
        Link { site, at: self.recording.last_execution_before(site, before.at.unwrap_or(usize::MAX)) }
    }

    /// The part of a range that was recorded.
    pub fn recorded(self, range: &Range<usize>) -> Range<usize> {
        range.start..range.end.min(self.recording.len())
    }

    /// The site on a line that was next to run when the recording ended.
    pub fn unfinished_on(self, line: u32) -> Option<Link> {
        let last = self.recording.site_id(self.recording.len() - 1);
        let sites: Vec<SiteId> = self.program.site_ids().filter(|&site| self.is_on(site, line)).collect();
        let next = sites.iter().position(|&site| site == last).map_or(0, |index| index + 1);
        Some(Link { site: *sites.get(next).or(sites.first())?, at: None })
    }

    fn is_on(self, site: SiteId, line: u32) -> bool {
        self.program[site].lines.contains(&line) && self.program[site].function.is_some()
    }

    /// A line is recorded when it has finished, so a helper that it calls is recorded first.
    pub fn use_of_queue(self, when: When) -> Option<Link> {
        let mut later = self.recorded(&(when.executed..usize::MAX));
        let recorded = later.find(|&at| self.is_on(self.recording.site_id(at), when.line));
        recorded.map(|at| self.link(at)).or_else(|| self.unfinished_on(when.line))
    }

    /// The site itself if it is a loop, or else the innermost loop around it.
    pub fn loop_of(self, site: SiteId) -> Option<SiteId> {
        Some(site).filter(|&site| self.program[site].kind.is_loop()).or(self.program.loops_around(site).next())
    }

    /// The `return` that ended the run. Others may follow it, which only pass its result on.
    pub fn final_return(self) -> Option<Link> {
        let recording = self.recording;
        if !recording.is_complete {
            return recording.late_return.map(|site| Link { site, at: None });
        }
        let result = recording.result(recording.len() - 1);
        let returns_it = |&at: &usize| recording.site(at).kind == SiteKind::Return && recording.result(at) == result;
        (0..recording.len()).rev().take_while(returns_it).last().map(|at| self.link(at))
    }
}

/// Finding codes in values.
impl<'a> Flow<'a> {
    /// The code that a value stands for as a whole.
    pub fn code_of(self, value: &Printed) -> Option<Code> {
        let word = value.word()?;
        let word = if self.has_numbers && value.number().is_some() { format!("{word:0>4}") } else { word };
        word.parse().ok().filter(|_| word.len() == 4)
    }

    /// Whether a value is this item of the queue, which may not be a code.
    pub fn is_the_item(self, value: &Printed, item: &str) -> bool {
        let word = self.code_of(value).map(|code| code.to_string()).or(value.word());
        word == Some(item.replace(['(', ',', ' ', ')'], "")) || item.contains('?') && value.0.contains('\\')
    }

    /// The part of a value that stands for `code`.
    pub fn part_for(self, value: &Printed, code: Code) -> Option<Printed> {
        value.parts().into_iter().find(|part| self.code_of(part) == Some(code))
    }

    pub fn values_read(self, at: usize) -> impl Iterator<Item = &'a Printed> {
        self.recording.site(at).reads.iter().filter_map(move |&variable| self.recording.value(variable, at))
    }

    /// What an execution assigned or returned, and what it added to a collection.
    pub fn parts_written(self, at: usize) -> Vec<Printed> {
        let site = self.recording.site(at);
        let mut parts: Vec<Printed> =
            self.recording.result(at).filter(|_| site.kind.gives_a_result()).map(Printed::parts).unwrap_or_default();
        for variable in site.writes() {
            let Some(value) = self.recording.value(variable, at) else { continue };
            let mut new = value.parts();
            if !site.assigns.contains(&variable) {
                for old in self.recording.replaced_value(variable, at).unwrap_or(value).parts() {
                    new.iter().position(|part| *part == old).map(|index| new.remove(index));
                }
            }
            parts.extend(new);
        }
        parts
    }

    /// How many of the variables that an execution read had this code anywhere in them.
    pub fn holders_read(self, at: usize, code: Code) -> usize {
        self.values_read(at).filter(|value| self.part_for(value, code).is_some()).count()
    }

    /// Whether an execution is a condition that tested this code as one among many, and not as the fixed target. It may
    /// be beside its distance, as in `visited.has(node.code)`.
    pub fn is_a_test_of(self, at: usize, code: Code) -> bool {
        let is_the_code = |value: &Printed| {
            let is_one_item = self.code_of(value).is_some() || value.atoms().len() == 2;
            is_one_item && self.part_for(value, code).is_some()
        };
        let is_repeated = |site: SiteId| self.loop_of(site).is_some() || self.recording.executions_of(site).len() > 1;
        let varies = |variable: VariableId| {
            let mut assignments =
                self.program.site_ids().filter(|&site| self.program[site].assigns.contains(&variable));
            assignments.any(is_repeated)
        };
        let site = self.recording.site(at);
        let is_tested =
            |&variable: &VariableId| self.recording.value(variable, at).is_some_and(is_the_code) && varies(variable);
        site.kind == SiteKind::If && site.reads.iter().any(is_tested)
    }

    /// The name of a collection in which a condition did not find `code`, unless it is only the deadends.
    pub fn collection_without(self, code: Code, during: Range<usize>, deadend: Code) -> Option<&'a str> {
        let lacks_it = |list: VariableId, at: usize| {
            let is_altered = self.program.sites.iter().any(|site| site.alters.contains(&list));
            let is_without = |value: &Printed| value.is_whole_collection() && self.part_for(value, code).is_none();
            let value = self.recording.value(list, at).filter(|value| is_without(value));
            value.is_some_and(|value| is_altered || self.part_for(value, deadend).is_none())
        };
        let mut tests = self.recorded(&during).filter(|&at| self.is_a_test_of(at, code));
        let list = tests.find_map(|at| self.recording.site(at).reads.iter().rfind(|&&list| lacks_it(list, at)))?;
        Some(&self.program[*list].name)
    }

    /// Whether a condition had this code on both of its sides: as the code in hand, and as what it was compared with.
    pub fn has_met(self, at: usize, code: Code) -> bool {
        self.is_a_test_of(at, code) && self.holders_read(at, code) > 1
    }
}

/// Following one value.
impl Flow<'_> {
    /// The execution that made a value which `at` read or passed on. It is `at` itself if no other one had the value.
    pub fn origin(self, at: usize, part: &Printed) -> usize {
        successors(Some(at), |&at| self.giver(at, part)).last().unwrap_or(at)
    }

    /// The codes that an execution made, and did not just copy. A number below 10 may be a digit or a counter instead.
    pub fn codes_made(self, at: usize) -> BTreeSet<Code> {
        let parts = self.parts_written(at).into_iter();
        let is_a_parameter = self.recording.site(at).kind == SiteKind::Function;
        parts
            .filter(|part| part.0.len() > 1)
            .filter(|part| !is_a_parameter && self.giver(at, part).is_none())
            .filter_map(|part| self.code_of(&part))
            .collect()
    }

    /// The earlier execution from which `at` had a value, by way of a variable or of a function's result.
    fn giver(self, at: usize, part: &Printed) -> Option<usize> {
        let site = self.recording.site(at);
        let mut inputs = site.reads.iter().filter(|variable| !site.alters.contains(variable));
        let mut results = self.results_used(self.link(at)).into_iter().filter_map(|result| result.at);
        results
            .find(|&result| self.recording.result(result).is_some_and(|value| holds(value, part)))
            .or_else(|| inputs.find_map(|&variable| self.put_into(variable, part, at)))
    }

    /// The execution that put a value into a variable, if that was before `at` and it has not been replaced since.
    pub fn put_into(self, variable: VariableId, part: &Printed, at: usize) -> Option<usize> {
        let history = self.recording.history_until(variable, at.checked_sub(1)?);
        // A long collection is printed without its middle, so it may hold more than it shows.
        let is_new = |(changed, value): &(usize, Printed)| {
            self.recording.site(*changed).assigns.contains(&variable) || value.word().is_some()
        };
        let since = history.iter().rposition(is_new).unwrap_or(0);
        history[since..].iter().find(|(_, value)| holds(value, part)).map(|&(changed, _)| changed)
    }
}

/// A string and a list of its characters count as one value, but the string "1" and the number 1 do not.
fn holds(value: &Printed, part: &Printed) -> bool {
    let word = part.word().filter(|word| word.len() >= 4);
    value.parts().iter().any(|other| other == part || word.is_some() && other.word() == word)
}

/// The two kinds of dependence.
impl Flow<'_> {
    /// The lines that may have made a variable what it was when `reader` ran, with the most recent first.
    pub fn writers(self, variable: VariableId, reader: Link) -> Vec<Link> {
        let others = self.program.writers_of(variable).filter(|&site| site != reader.site);
        let mut writers: Vec<Link> = others.map(|site| self.last_run(site, reader)).collect();
        writers.retain(|&writer| self.may_have_run(writer, reader) || self.site(writer).function.is_none());
        writers.sort_by_key(|writer| Reverse(writer.at));
        writers
    }

    /// Any line may have run between the end of a recording and a line that ran after it.
    fn may_have_run(self, link: Link, before: Link) -> bool {
        link.at.is_some() || before.at.is_none() && !self.recording.is_complete
    }

    /// The last run of each `return` or `yield` in the functions that a line calls, with the most recent first.
    pub fn results_used(self, link: Link) -> Vec<Link> {
        let sites = self.site(link).calls.iter().flat_map(|&function| self.program.sites_in(function));
        let results = sites.filter(|&site| self.program[site].kind.gives_a_result());
        let mut found: Vec<Link> = results.map(|site| self.last_run(site, link)).collect();
        found.retain(|&result| self.may_have_run(result, link));
        found.sort_by_key(|result| Reverse(result.at));
        found
    }

    /// The line that called a function. It is recorded after the call, unless it never finished.
    pub fn caller(self, heading: Link) -> Option<Link> {
        let next_run = |site: SiteId| {
            let at = self.recording.executions_of(site).iter().copied().find(|&at| Some(at) > heading.at);
            Link { site, at }
        };
        self.program.callers_of(heading.site).map(next_run).min_by_key(|caller| caller.at.unwrap_or(usize::MAX))
    }

    /// What decided that a line ran, with the most recent first. That is the `if` or the loop around it, and whatever
    /// ended a loop that it had to wait for.
    pub fn deciders(self, link: Link) -> Vec<Link> {
        let program = self.program;
        let site = self.site(link);
        let is_beside =
            |&other: &SiteId| program[other].function == site.function && program[other].guard == site.guard;
        let mut earlier = program.site_ids().filter(|&other| other < link.site).filter(is_beside);
        let awaited = earlier.rfind(|&other| program[other].kind.is_loop());
        let awaited = awaited.filter(|_| site.kind == SiteKind::Return || program.is_in_a_loop(link.site));
        let inside = awaited.into_iter().flat_map(|awaited| program.body_of(awaited));
        let breaks = inside.filter(|&inner| program[inner].kind == SiteKind::Break);
        let sites = breaks.chain(awaited).chain(site.guard);
        let mut found: Vec<Link> = sites.map(|other| self.last_run(other, link)).collect();
        found.retain(|decider| decider.at.is_some());
        found.sort_by_key(|decider| Reverse(decider.at));
        found
    }
}
