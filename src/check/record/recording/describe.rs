//! What one execution did, in words and with the learner's own names and values.

use super::printed::Printed;
use super::program::{Site, SiteKind, VariableId};
use super::run::Recording;
use crate::text::{listed, printable};

/// A longer value is named, but not quoted.
const LONGEST_VALUE: usize = 36;
const LONGEST_PART: usize = 60;

/// A clause such as "turns changed from 1 to 2".
pub fn describe(recording: &Recording, at: usize) -> String {
    let site = recording.site(at);
    let result = recording.result(at);
    let assigned = values_of(recording, &site.assigns, at);
    match (site.kind, result) {
        (SiteKind::Function, _) if assigned.is_empty() => format!("{} was called", site.title()),
        (SiteKind::Function, _) => format!("{} was called with {}", site.title(), listed(&assigned, 3)),
        (SiteKind::For, Some(outcome)) if !outcome.is_true() => format!("the loop ended{}", with(&assigned)),
        (SiteKind::For | SiteKind::ForEach, _) if assigned.is_empty() => "the loop ran".into(),
        (SiteKind::For | SiteKind::ForEach, _) => format!("the loop ran with {}", listed(&assigned, 3)),
        (SiteKind::If | SiteKind::While, Some(outcome)) => of_condition(recording, at, outcome),
        (SiteKind::Yield, Some(value)) => format!("it yielded {}", value.short()),
        (SiteKind::Yield, None) => "it yielded".into(),
        (SiteKind::Return, Some(value)) => format!("it returned {}", value.short()),
        (SiteKind::Return, None) => "the function returned".into(),
        (SiteKind::Break, _) => "break ended the loop".into(),
        (SiteKind::Continue, _) => "continue skipped the rest of the loop's body".into(),
        (SiteKind::Statement | SiteKind::If | SiteKind::While, _) => of_statement(recording, at),
    }
}

/// Collections are shown only if all of them can be, since one that was left out may be the one that mattered.
fn of_condition(recording: &Recording, at: usize, outcome: &Printed) -> String {
    let part = recording.deciding_part(at).filter(|part| part.len() <= LONGEST_PART);
    let mut read = recording.site(at).reads.clone();
    if let Some(part) = part {
        let names: Vec<&str> = part.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        read.retain(|&variable| recording.program[variable].name.split('.').all(|name| names.contains(&name)));
    }
    if values_of(recording, &read, at).len() < read.len() || read.len() > 2 {
        read.retain(|&variable| recording.value(variable, at).is_some_and(Printed::is_plain));
    }
    let subject = part.map_or("the condition".into(), |part| format!("`{}`", printable(part)));
    format!("{subject} was {outcome}{}", with(&values_of(recording, &read, at)))
}

/// What a line that never finished had in hand: the item that it had just `taken`, or else the values that it reads.
pub fn describe_crash(recording: &Recording, site: &Site, taken: Option<&str>) -> Option<String> {
    if let (Some(item), &[list]) = (taken, &site.reads[..]) {
        return Some(format!("it took {item} from {}, and then crashed", recording.program[list].name));
    }
    let last = recording.len() - 1;
    let mut read = site.reads.clone();
    read.sort_by_key(|&variable| !recording.value(variable, last).is_some_and(Printed::is_plain));
    let values = values_of(recording, &read, last);
    (!values.is_empty()).then(|| format!("it crashed here{}", with(&values)))
}

/// A clause such as ", with code = '0000' and i = 2". It is empty if the line read no short value.
fn what_was_read(recording: &Recording, at: usize) -> String {
    let site = recording.site(at);
    let only_read = site.reads.iter().copied().filter(|read| site.writes().all(|written| written != *read));
    let values = values_of(recording, &only_read.collect::<Vec<_>>(), at);
    with(&values)
}

fn with(values: &[String]) -> String {
    if values.is_empty() { String::new() } else { format!(", with {}", listed(&values[..values.len().min(3)], 3)) }
}

fn of_statement(recording: &Recording, at: usize) -> String {
    let site = recording.site(at);
    let change = |&variable: &VariableId| {
        let name = &recording.program[variable].name;
        let value = recording.value(variable, at)?;
        let old = recording.replaced_value(variable, at);
        match old {
            Some(old) if site.reads.contains(&variable) && old.is_plain() && value.is_plain() => {
                Some(format!("{name} changed from {} to {}", old.short(), value.short()))
            }
            _ if site.assigns.contains(&variable) || old.is_some() && is_short(value) => {
                Some(format!("{name} became {}", value.short()))
            }
            Some(_) => Some(format!("{name} changed{}", what_was_read(recording, at))),
            None if site.alters.contains(&variable) && is_short(value) => Some(format!("{name} was then {value}")),
            None if site.alters.contains(&variable) => {
                Some(format!("it wrote to {name}{}", what_was_read(recording, at)))
            }
            None => None,
        }
    };
    let written: Vec<VariableId> = site.writes().collect();
    let changes: Vec<String> = written.iter().filter_map(change).collect();
    let changes = if changes.is_empty() { site.reads.iter().filter_map(change).collect() } else { changes };
    if changes.is_empty() { format!("it ran{}", what_was_read(recording, at)) } else { listed(&changes, 3) }
}

/// Each as `name = value`, leaving out the long ones.
fn values_of(recording: &Recording, variables: &[VariableId], at: usize) -> Vec<String> {
    let pair = |&variable: &VariableId| {
        let value = recording.value(variable, at).filter(|value| is_short(value))?;
        Some(format!("{} = {value}", recording.program[variable].name))
    };
    variables.iter().filter_map(pair).collect()
}

fn is_short(value: &Printed) -> bool {
    value.0.chars().count() <= LONGEST_VALUE
}
