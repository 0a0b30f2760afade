//! One backward slice through a recording, from the events that broke a rule.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Range;

use super::cause::{Cause, Event};
use super::failed_run::FailedRun;
use super::flow::{Flow, Link};
use crate::check::message::Message;
use crate::check::record::recording::{Printed, SiteKind, VariableId};
use crate::check::run::Reply;
use crate::puzzle::{Code, Lock};

/// How far a line is from an event. A line that gave a value is nearer than one that only let another line run, and a
/// value that is known to be right is hardly worth following.
type Distance = u32;
const BY_DATA: Distance = 2;
const BY_CONDITION: Distance = 3;
const BY_LOOP: Distance = 5;
const BY_A_RIGHT_VALUE: Distance = 7;

/// That is several steps of any search, and so is enough to see how it treats one code.
const MOST_EXECUTIONS: usize = 1000;

/// Dijkstra's algorithm. It gives each site at most once, with the nearest first. Of two that are equally far, the one
/// that was found first comes first.
pub fn follow(flow: Flow<'_>, run: &FailedRun<'_>, events: &[Event], cause: Option<Cause>) -> Vec<Link> {
    let are_codes_right = !matches!(cause, None | Some(Cause::FalseTurn | Cause::MissingTurn));
    let firsts = events.iter().flat_map(|event| first_links(flow, run, event, are_codes_right));
    let mut order = 0..;
    let mut entry = |(distance, link): (Distance, Link)| Reverse((distance, order.next(), link));
    let mut waiting: BinaryHeap<_> = firsts.map(&mut entry).collect();
    let mut visited = BTreeSet::new();
    let mut trail = Vec::new();
    while let Some(Reverse((distance, _, link))) = waiting.pop() {
        if visited.insert(link.site) {
            trail.push(link);
            let sources = sources(flow, link, are_codes_right).into_iter();
            waiting.extend(sources.map(|(further, source)| entry((distance + further, source))));
        }
    }
    trail.retain(|&link| flow.site(link).kind != SiteKind::Function);
    trail
}

fn sources(flow: Flow<'_>, link: Link, are_codes_right: bool) -> Vec<(Distance, Link)> {
    let site = flow.site(link);
    if site.kind == SiteKind::Function {
        return flow.caller(link).map(|caller| (0, caller)).into_iter().collect();
    }
    let is_right = |variable: VariableId| {
        let value = flow.recording.value(variable, link.at.unwrap_or(flow.recording.len()));
        // A code that is changed in place may be wrong in a way that does not show.
        let is_altered = flow.program.sites.iter().any(|site| site.alters.contains(&variable));
        (are_codes_right || !is_altered)
            && value.is_some_and(|value| value.number().is_none() && flow.code_of(value).is_some())
    };
    let mut found: Vec<(Distance, Link)> = flow.results_used(link).into_iter().map(|result| (1, result)).collect();
    for &variable in &site.reads {
        let nearest = if is_right(variable) { BY_A_RIGHT_VALUE } else { BY_DATA };
        // The line that creates a collection matters more than any one of those that add to it.
        let mut writers = flow.writers(variable, link);
        writers.sort_by_key(|&writer| flow.site(writer).alters.contains(&variable) && site.kind == SiteKind::If);
        found.extend((nearest..).zip(writers));
    }
    // A table at the top of the file comes first, and then the most recent.
    found.sort_by_key(|(_, source)| Reverse(source.at.unwrap_or(usize::MAX)));
    for decider in flow.deciders(link) {
        let is_around_it = flow.site(decider).kind.is_loop() && site.guard == Some(decider.site);
        found.push((if is_around_it { BY_LOOP } else { BY_CONDITION }, decider));
    }
    found
}

fn first_links(flow: Flow<'_>, run: &FailedRun<'_>, event: &Event, are_codes_right: bool) -> Vec<(Distance, Link)> {
    // A line that only passed a wrong value on is further away than the line that made it.
    let after_its_origin = |link: Link, distance: Distance, value: Option<Printed>| {
        let origin = link.at.zip(value).map(|(at, value)| (0, flow.link(flow.origin(at, &value))));
        origin.into_iter().chain([(distance, link)]).collect()
    };
    let last = flow.link(flow.recording.len() - 1);
    match event {
        &Event::Mishandled(code, ref during) => {
            let during = flow.recorded(&(during.start..during.end.min(during.start + MOST_EXECUTIONS)));
            let is_missing = !are_codes_right && during.clone().all(|at| !flow.is_a_test_of(at, code));
            let find = if is_missing { siblings_of } else { tests_of };
            find(flow, code, during).into_iter().map(|(distance, at)| (distance, flow.link(at))).collect()
        }
        &Event::Ran(at) => flow.recorded(&(at..at + 1)).map(|at| (0, flow.link(at))).collect(),
        Event::UsedQueue(when) => Vec::from_iter(flow.use_of_queue(*when).map(|link| (BY_DATA, link))),
        Event::Added(when, item) => {
            let Some(link) = flow.use_of_queue(*when) else { return Vec::new() };
            let values = link.at.into_iter().flat_map(|at| flow.values_read(at));
            after_its_origin(
                link,
                BY_CONDITION,
                values.flat_map(Printed::parts).find(|part| flow.is_the_item(part, item)),
            )
        }
        Event::Ended => match &run.trial.reply {
            // A crash that names no line came just after the last one that finished.
            Reply::Crashed(Message { line: None, .. }) if flow.recording.is_complete => vec![(0, last)],
            Reply::Crashed(message) => {
                Vec::from_iter(message.line.and_then(|line| Some((0, flow.unfinished_on(line)?))))
            }
            Reply::Number(_) | Reply::Other(_) => {
                let Some(link) = flow.final_return() else { return Vec::new() };
                after_its_origin(link, 1, link.at.and_then(|at| flow.recording.result(at).cloned()))
            }
            Reply::TimedOut | Reply::OutOfMemory => vec![(0, last)],
        },
    }
}

/// The conditions that looked at a code, and the lines that put the code where they looked.
fn tests_of(flow: Flow<'_>, code: Code, during: Range<usize>) -> Vec<(Distance, usize)> {
    let recording = flow.recording;
    let mut found = Vec::new();
    for at in during.filter(|&at| recording.site(at).kind == SiteKind::If) {
        let looks_in_something =
            flow.values_read(at).any(|value| !value.is_plain()) || !recording.site(at).calls.is_empty();
        let distance = match flow.holders_read(at, code) {
            0 => continue,
            1 if flow.is_a_test_of(at, code) && looks_in_something => 1,
            1 => BY_LOOP,
            // It had the code on both of its sides, so it was the one to notice it.
            _ => 0,
        };
        found.push((distance, at));
        let put_there = recording.site(at).reads.iter().filter_map(|&variable| {
            let value = recording.value(variable, at).filter(|value| !value.is_plain())?;
            flow.put_into(variable, &flow.part_for(value, code).filter(|part| part != value)?, at)
        });
        found.extend(put_there.map(|put| (distance + 1, put)));
    }
    found
}

/// What is missing has no trail of its own. This is that of its siblings, and of whatever cut their loops short.
fn siblings_of(flow: Flow<'_>, code: Code, during: Range<usize>) -> Vec<(Distance, usize)> {
    let is_a_sibling = |other: &Code| Lock::default().distance(*other, code) <= 2;
    let mut nearest: Vec<usize> = during.clone().filter(|&at| flow.codes_made(at).iter().any(is_a_sibling)).collect();
    // The loops around the first of those lines choose the wheel and the direction.
    if let Some(&maker) = nearest.first() {
        let loops = flow.program.loops_around(flow.recording.site_id(maker));
        nearest.extend(loops.filter_map(|site| flow.recording.last_execution_before(site, maker)));
    }
    nearest.retain(|at| during.contains(at));
    let is_a_jump =
        |&at: &usize| flow.recording.site(at).kind.is_jump() && flow.program.is_in_a_loop(flow.recording.site_id(at));
    let jumps = during.clone().filter(is_a_jump).map(|at| (1, at));
    nearest.into_iter().map(|at| (0, at)).chain(jumps).chain(during.clone().last().map(|at| (BY_LOOP, at))).collect()
}
