//! All that is known about a failed run, and the questions that every line of inquiry asks of it.

use std::ops::Range;

use super::flow::Clue;
use crate::check::explain::cause::Finding;
use crate::check::record::recording::{Printed, Recording, Site, SiteKind, VariableId};
use crate::check::record::{QueueEntry, Replay};
use crate::puzzle::{Code, Puzzle};
use crate::search::Trace;
use crate::teach::Language;

pub struct FailedRun<'a> {
    /// The correct search on the same puzzle.
    pub right: &'a Trace,
    pub recording: &'a Recording,
    pub replay: Option<&'a Replay>,
    /// What the rules made of the queue.
    pub finding: Option<&'a Finding>,
    pub ending: Ending,
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// With `None` if it returned something that is not a number.
    Returned(Option<i64>),
    Crashed {
        line: Option<u32>,
    },
    /// It ran out of time or memory.
    Stopped,
}

impl FailedRun<'_> {
    pub fn puzzle(&self) -> &Puzzle {
        self.right.puzzle()
    }

    pub fn clue(&self, at: usize) -> Clue {
        Clue::at(self.recording, at)
    }

    pub fn site(&self, clue: Clue) -> &Site {
        &self.recording.program[clue.site]
    }

    pub fn name(&self, variable: VariableId) -> &str {
        &self.recording.program[variable].name
    }

    pub fn says_no_path(&self) -> bool {
        self.ending == Ending::Returned(Some(-1))
    }

    /// The executions in a range that are of one kind.
    pub fn executions(&self, range: Range<usize>, kind: SiteKind) -> impl DoubleEndedIterator<Item = usize> + '_ {
        range.filter(move |&at| self.recording.site(at).kind == kind)
    }

    pub fn whole(&self) -> Range<usize> {
        0..self.recording.len()
    }

    /// The execution that added an entry to the queue, if it was recorded.
    pub fn adding_of(&self, entry: &QueueEntry) -> Option<usize> {
        self.execution_on_line(entry.added.executed, entry.added.line)
    }

    pub fn taking_of(&self, entry: &QueueEntry) -> Option<usize> {
        self.execution_on_line(entry.taken?.executed, entry.taken?.line)
    }

    /// A helper may run between the use of the queue and the end of its statement.
    fn execution_on_line(&self, from: usize, line: u32) -> Option<usize> {
        let soon = from..self.recording.len().min(from + 50);
        soon.clone().find(|&at| self.recording.site(at).lines.contains(&line)).or(soon.min())
    }

    /// The executions from when an entry was taken from the queue until the next one was.
    pub fn exploration_of(&self, entry: &QueueEntry) -> Option<Range<usize>> {
        let taken = entry.taken?;
        let later = self.replay?.entries.iter().filter_map(|other| other.taken).filter(|&other| other > taken);
        let end =
            later.min().map(|next| next.executed).or(self.recording.is_complete.then_some(self.recording.len()))?;
        (taken.executed < end && end <= self.recording.len()).then_some(taken.executed..end)
    }

    /// The executions before the first code was taken from the queue.
    pub fn preparation(&self) -> Range<usize> {
        let first_take = self.replay.and_then(|replay| replay.entries[0].taken);
        0..first_take.map_or(usize::MAX, |when| when.executed).min(self.recording.len())
    }

    /// A string or a number as the queue's log writes it, so that 1 is 0001 if the program keeps codes as numbers.
    pub fn as_item(&self, atom: &str) -> String {
        match atom.parse::<u16>() {
            Ok(number) if self.replay.is_some_and(|replay| replay.has_numbers) => format!("{number:04}"),
            _ => atom.into(),
        }
    }

    pub fn item_in(&self, variable: VariableId, at: usize) -> Option<String> {
        Some(self.as_item(&self.recording.value(variable, at)?.word()?))
    }

    /// How many times a value has an item in it, or 1 if it is that item.
    pub fn copies_in(&self, value: &Printed, item: &str) -> usize {
        if value.number().is_some() && self.replay.is_some_and(|replay| !replay.has_numbers) {
            // The number 1 is not the string "1".
            return 0;
        }
        let is_item = |atom: &str| self.as_item(atom) == item;
        let is_spelt_out = value.word().is_some_and(|word| is_item(&word));
        value.atoms().into_iter().filter(|atom| is_item(atom)).count().max(usize::from(is_spelt_out))
    }

    pub fn holds(&self, variable: VariableId, at: usize, code: Code) -> bool {
        self.recording.value(variable, at).is_some_and(|value| self.copies_in(value, &code.to_string()) > 0)
    }

    /// Whether an execution wrote or returned something that has this item in it.
    pub fn produces(&self, at: usize, item: &str) -> bool {
        let written = self.recording.site(at).writes().filter_map(|variable| self.recording.value(variable, at));
        written.chain(self.recording.result(at)).any(|value| self.copies_in(value, item) > 0)
    }

    /// Whether an execution read a variable whose whole value is this code.
    pub fn reads_code(&self, at: usize, code: Code) -> bool {
        let is_code = |&variable: &VariableId| {
            Some(variable) != self.target_variable() && self.item_in(variable, at) == Some(code.to_string())
        };
        self.recording.site(at).reads.iter().any(is_code)
    }

    /// The sets, lists and maps that an execution read.
    pub fn collections_read(&self, at: usize) -> impl Iterator<Item = VariableId> + '_ {
        let is_collection = move |&variable: &VariableId| {
            self.recording.value(variable, at).is_none_or(|value| !value.is_plain() && value.word().is_none())
        };
        self.recording.site(at).reads.iter().copied().filter(is_collection)
    }

    pub fn deadends_variable(&self) -> Option<VariableId> {
        self.parameters().first().copied()
    }

    pub fn target_variable(&self) -> Option<VariableId> {
        self.parameters().get(1).copied()
    }

    /// A constructor may run before LeetCode's function does.
    pub fn entry(&self) -> Option<usize> {
        self.executions(self.whole(), SiteKind::Function).find(|&at| self.recording.site(at).assigns.len() >= 2)
    }

    fn parameters(&self) -> &[VariableId] {
        self.entry().map_or(&[], |at| &self.recording.site(at).assigns)
    }

    /// The `return` that ended the search. Others may follow it, which only pass the answer on.
    pub fn final_return(&self) -> Option<usize> {
        let recording = self.recording;
        let is_after_the_search = |&at: &usize| {
            let site = recording.site(at);
            site.kind == SiteKind::Return
                || !site.calls.is_empty() && !recording.program.is_in_a_loop(recording.site_id(at))
        };
        let last = self.whole().rev().take_while(is_after_the_search).filter(|_| recording.is_complete);
        let returned = last.filter(|&at| recording.site(at).kind == SiteKind::Return).last()?;
        Some(self.return_passed_on_by(returned).unwrap_or(returned))
    }

    /// In `found = explore(layer); if found: return found`, the answer comes from the `return` in `explore`.
    fn return_passed_on_by(&self, returned: usize) -> Option<usize> {
        let recording = self.recording;
        let [variable] = recording.site(returned).reads[..] else { return None };
        let assigned = (0..returned).rfind(|&at| recording.site(at).assigns.contains(&variable))?;
        let inner = assigned.checked_sub(1).filter(|&at| recording.site(at).kind == SiteKind::Return)?;
        (!recording.site(assigned).calls.is_empty() && recording.result(inner) == recording.result(returned))
            .then_some(inner)
    }

    /// A search of the whole lock outlasts the recording, and then looks its answer up in a `return` after its loop.
    pub fn unrecorded_lookup(&self) -> Option<Clue> {
        let program = &self.recording.program;
        let entry = self.recording.site_id(self.entry()?);
        let returns = || program.sites_in(entry).filter(|&site| program[site].kind == SiteKind::Return);
        if self.recording.is_complete || returns().any(|site| program.is_in_a_loop(site)) {
            return None;
        }
        let site = returns().filter(|&site| !program[site].reads.is_empty()).last()?;
        Some(Clue { site, at: None })
    }
}
