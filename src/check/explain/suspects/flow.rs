//! Where an execution got its values from.

use std::cmp::Reverse;

use crate::check::record::recording::{Recording, Site, SiteId, SiteKind, VariableId};
use crate::text::regex;

/// A site, and the execution of it that matters. That is `None` if it was not seen to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub site: SiteId,
    pub at: Option<usize>,
}

impl Clue {
    pub fn at(recording: &Recording, at: usize) -> Self {
        Self { site: recording.site_id(at), at: Some(at) }
    }

    pub fn last_before(recording: &Recording, site: SiteId, at: usize) -> Self {
        Self { site, at: recording.last_execution_before(site, at) }
    }
}

/// The lines that gave a clue the values that it read, with the most recent first.
pub fn feeders(recording: &Recording, clue: Clue) -> Vec<Clue> {
    let program = &recording.program;
    let site = &program[clue.site];
    let now = clue.at.unwrap_or(recording.len());
    if site.kind == SiteKind::Function {
        return caller(recording, clue.site, now).into_iter().collect();
    }
    let mut found: Vec<Clue> = site.reads.iter().flat_map(|&read| writers(recording, read, clue)).collect();
    let results = site.calls.iter().flat_map(|&function| program.sites_in(function));
    let results = results.filter(|&result| program[result].kind == SiteKind::Return);
    for result in results.map(|result| Clue::last_before(recording, result, now)) {
        found.push(result);
        found.extend(choice_around(recording, result.site, clue));
    }
    found.retain(|feeder| feeder.site != clue.site);
    found.sort_by_key(|feeder| Reverse(feeder.at));
    found
}

/// The lines that may have made a variable what it was when `reader` ran.
pub fn writers(recording: &Recording, variable: VariableId, reader: Clue) -> Vec<Clue> {
    let program = &recording.program;
    let now = reader.at.unwrap_or(recording.len());
    let mut all: Vec<Clue> = program.writers_of(variable).map(|site| Clue::last_before(recording, site, now)).collect();
    all.sort_by_key(|writer| Reverse(writer.at));
    let starts_afresh = |writer: &&Clue| {
        let site = &program[writer.site];
        site.assigns.contains(&variable) && (!site.reads.contains(&variable) || site.kind == SiteKind::For)
    };
    // In `d = 10; if (d == 10) d = 0;`, the second write is chosen by the first, so both count.
    let is_unconditional = |writer: &&Clue| choice_around(recording, writer.site, reader).is_none();
    let since = all.iter().filter(starts_afresh).find(is_unconditional).and_then(|writer| writer.at);
    let mut found = Vec::new();
    for writer in all {
        let choice = choice_around(recording, writer.site, reader).filter(|choice| choice.at >= since);
        if writer.at >= since {
            found.push(writer);
        } else if choice.is_some() {
            found.push(Clue { at: None, ..writer });
        }
        found.extend(choice.filter(|_| program[writer.site].assigns.contains(&variable)));
    }
    found
}

/// The `if` that decides whether a site runs, unless `reader` depends on that `if` too.
fn choice_around(recording: &Recording, site: SiteId, reader: Clue) -> Option<Clue> {
    let program = &recording.program;
    let choice = program[site].guard.filter(|&guard| program[guard].kind == SiteKind::If)?;
    let is_shared = choice == reader.site || program.guards_of(reader.site).any(|guard| guard == choice);
    (!is_shared).then(|| Clue::last_before(recording, choice, reader.at.unwrap_or(recording.len())))
}

/// A line is recorded when it has finished, so the line that made a call comes after the call.
fn caller(recording: &Recording, function: SiteId, called: usize) -> Option<Clue> {
    let next_execution = |site: SiteId| recording.executions_of(site).iter().copied().find(|&at| at > called);
    let at = recording.program.callers_of(function).filter_map(next_execution).min()?;
    Some(Clue::at(recording, at))
}

/// The `if` or the loop that an execution is directly inside.
pub fn guard_of(recording: &Recording, at: usize) -> Option<Clue> {
    Some(Clue::last_before(recording, recording.site(at).guard?, at))
}

/// Whether a line calculates something. Neither `c - '0'` nor a constant such as `-1` is counted.
pub fn has_arithmetic(site: &Site) -> bool {
    let text = regex!(r"- *'0'|[(,=|] *-1\b|->|\[[^\]]*:[^\]]*\]").replace_all(&site.text, "");
    text.contains(['+', '-', '%', '?', '*', '/']) || text.contains(" else ")
}
