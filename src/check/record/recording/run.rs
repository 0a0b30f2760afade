//! The lines that a learner's program ran, and the values of its variables after each.
//!
//! Executions are numbered from 0, and a parameter called `at` is such a number.

use std::collections::HashMap;
use std::sync::Arc;

use super::printed::Printed;
use super::program::{Program, Site, SiteId, SiteKind, VariableId};

/// More executions than this do not usually follow a search.
const AFTER_A_SEARCH: usize = 200;

/// What a running program reports about one execution.
#[derive(Clone, Debug)]
pub struct Probed {
    pub site: SiteId,
    /// Each call of a function has its own number, and its own variables.
    pub call: u32,
    /// The outcome of a condition, or the value that is returned.
    pub result: Option<Printed>,
    /// One for each variable that the site reports. `None` if the value cannot be printed.
    pub values: Vec<Option<Printed>>,
}

#[derive(Debug)]
pub struct Recording {
    pub program: Arc<Program>,
    /// False if the program ran on after the last execution that was recorded.
    pub is_complete: bool,
    /// The `return` with which the function ended, if that was after the last execution that was recorded.
    pub late_return: Option<SiteId>,
    executions: Vec<Execution>,
    /// The executions of each site, and those of each function's sites.
    by_site: HashMap<SiteId, Vec<usize>>,
    by_function: HashMap<SiteId, Vec<usize>>,
    /// For each variable in each call: the executions that changed it, with its new values.
    histories: HashMap<(VariableId, u32), Vec<(usize, Printed)>>,
}

#[derive(Debug)]
struct Execution {
    site: SiteId,
    call: u32,
    result: Option<Printed>,
    /// The index of the part of a condition that decided it.
    part: Option<usize>,
}

pub struct VariableState<'a> {
    pub name: &'a str,
    pub value: &'a Printed,
    pub has_just_changed: bool,
    /// The line that has just run names it.
    pub is_in_use: bool,
}

impl Recording {
    /// That is enough for a usual program to explore about 400 codes.
    pub const MOST_EXECUTIONS: usize = 20_000;

    /// `None` if nothing was recorded, or the reports are not about this program. If the program `was_stopped`, its last
    /// reports may be missing.
    pub fn new(program: Arc<Program>, mut reports: Vec<Probed>, was_stopped: bool) -> Option<Self> {
        // A loop that fills a table can use up the limit. If much runs after such a loop, that is the search.
        let is_a_new_beginning = |piece: &[Probed]| {
            let first = &piece[0];
            let Some(site) = program.sites.get(first.site.0) else { return false };
            let mut callers =
                program.callers_of(first.site).filter(|&caller| program[caller].function != site.function);
            let is_called_once = site.kind == SiteKind::Function && callers.all(|caller| !program.is_in_a_loop(caller));
            let runs_once = is_called_once || first.call == 1 && !program.is_in_a_loop(first.site);
            runs_once && piece.len() > AFTER_A_SEARCH
        };
        let pieces =
            reports.chunks(Self::MOST_EXECUTIONS).skip(1).take_while(|piece| is_a_new_beginning(piece)).count() + 1;
        let later = reports.split_off(reports.len().min(pieces * Self::MOST_EXECUTIONS));
        let is_a_return = |site: &SiteId| program.sites.get(site.0).is_some_and(|site| site.kind == SiteKind::Return);
        let mut recording = Self {
            program: program.clone(),
            is_complete: reports.len() < pieces * Self::MOST_EXECUTIONS && !was_stopped,
            late_return: later.last().filter(|last| last.call == 1).map(|last| last.site).filter(is_a_return),
            executions: Vec::new(),
            by_site: HashMap::new(),
            by_function: HashMap::new(),
            histories: HashMap::new(),
        };
        for (at, Probed { site: id, call, result, values }) in reports.into_iter().enumerate() {
            let site = program.sites.get(id.0)?;
            let part = values.get(site.reports.len()).and_then(|index| index.as_ref()?.0.parse().ok());
            recording.executions.push(Execution { site: id, call, result, part });
            recording.by_site.entry(id).or_default().push(at);
            recording.by_function.entry(site.function?).or_default().push(at);
            for (&variable, value) in site.reports.iter().zip(values) {
                let owner = recording.owner_of(variable, at);
                let history = recording.histories.entry((variable, owner)).or_default();
                if let Some(value) = value.filter(|value| history.last().is_none_or(|(_, old)| old != value)) {
                    history.push((at, value));
                }
            }
        }
        (!recording.executions.is_empty()).then_some(recording)
    }

    pub fn len(&self) -> usize {
        self.executions.len()
    }

    pub fn site_id(&self, at: usize) -> SiteId {
        self.executions[at].site
    }

    pub fn site(&self, at: usize) -> &Site {
        &self.program[self.site_id(at)]
    }

    pub fn result(&self, at: usize) -> Option<&Printed> {
        self.executions[at].result.as_ref()
    }

    /// The text of the one part of a condition that decided its outcome.
    pub fn deciding_part(&self, at: usize) -> Option<&str> {
        self.site(at).operands.parts.get(self.executions[at].part?).map(String::as_str)
    }

    /// Each call of a function, with the calls of it that had not returned then, from the outermost to itself.
    pub fn nested_calls(&self, function: SiteId) -> impl Iterator<Item = (usize, Vec<usize>)> + '_ {
        let mut open: Vec<usize> = Vec::new();
        self.by_function.get(&function).into_iter().flatten().filter_map(move |&at| {
            if self.site_id(at) == function {
                open.push(at);
                return Some((at, open.clone()));
            }
            let own = open.iter().rposition(|&call| self.executions[call].call == self.executions[at].call)?;
            open.truncate(if self.site(at).kind == SiteKind::Return { own } else { own + 1 });
            None
        })
    }

    pub fn executions_of(&self, site: SiteId) -> &[usize] {
        self.by_site.get(&site).map_or(&[], Vec::as_slice)
    }

    pub fn last_execution_before(&self, site: SiteId, at: usize) -> Option<usize> {
        let executions = self.executions_of(site);
        executions[..executions.partition_point(|&earlier| earlier < at)].last().copied()
    }

    /// The variable's value just after execution `at`.
    pub fn value(&self, variable: VariableId, at: usize) -> Option<&Printed> {
        self.history_until(variable, at).last().map(|(_, value)| value)
    }

    /// The value that it had before, if execution `at` changed it.
    pub fn replaced_value(&self, variable: VariableId, at: usize) -> Option<&Printed> {
        match self.history_until(variable, at) {
            [.., (_, old), (changed, _)] if *changed == at => Some(old),
            _ => None,
        }
    }

    /// The variables that the line can use, in the order in which they were declared.
    pub fn variables(&self, at: usize) -> Vec<VariableState<'_>> {
        let site = self.site(at);
        let state = |variable: VariableId| {
            let (changed, value) = self.history_until(variable, at).last()?;
            let has_just_changed = site.assigns.contains(&variable)
                || *changed == at && (site.alters.contains(&variable) || self.replaced_value(variable, at).is_some());
            let is_in_use = site.reports.contains(&variable);
            Some(VariableState { name: &self.program[variable].name, value, has_just_changed, is_in_use })
        };
        let is_in_scope = |variable: &VariableId| {
            self.program[*variable].scope.contains(&site.offset) || site.reports.contains(variable)
        };
        (0..self.program.variables.len()).map(VariableId).filter(is_in_scope).filter_map(state).collect()
    }

    /// Each value that the variable has had up to execution `at`, with the execution after which it was first seen.
    pub fn history_until(&self, variable: VariableId, at: usize) -> &[(usize, Printed)] {
        let history = self.histories.get(&(variable, self.owner_of(variable, at))).map_or(&[][..], Vec::as_slice);
        &history[..history.partition_point(|&(changed, _)| changed <= at)]
    }

    /// The call that a variable belongs to, which is the one in which its function last ran. It is 0 for a global.
    fn owner_of(&self, variable: VariableId, at: usize) -> u32 {
        let executions = self.program[variable].function.and_then(|function| self.by_function.get(&function));
        let last = executions.and_then(|all| all[..all.partition_point(|&earlier| earlier <= at)].last());
        last.map_or(0, |&last| self.executions[last].call)
    }
}
