//! One backward slice through a recording, from the events that broke a rule.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Range;

use super::cause::{Cause, Event};
use super::failed_run::FailedRun;
use super::flow::{Flow, Link};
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
        are_codes_right && value.is_some_and(|value| value.number().is_none() && flow.code_of(value).is_some())
    };
    let mut found: Vec<(Distance, Link)> = flow.results_used(link).into_iter().map(|result| (1, result)).collect();
    for &variable in &site.reads {
        let nearest = if is_right(variable) { BY_A_RIGHT_VALUE } else { BY_DATA };
        found.extend((nearest..).zip(flow.writers(variable, link)));
    }
    // A table at the top of the file comes first, and then the most recent.
    found.sort_by_key(|(_, source)| Reverse(source.at.unwrap_or(usize::MAX)));
    // A line such as `break` or `return -1` computes nothing, so the condition that led to it is nearer than usual.
    let is_a_bare_jump = site.kind.is_jump() && found.is_empty();
    for decider in flow.deciders(link) {
        let is_around_it = flow.site(decider).kind.is_loop() && site.guard == Some(decider.site);
        let distance = if is_around_it { BY_LOOP } else { BY_CONDITION };
        found.push((if is_a_bare_jump { distance - BY_DATA } else { distance }, decider));
    }
    found
}

fn first_links(flow: Flow<'_>, run: &FailedRun<'_>, event: &Event, are_codes_right: bool) -> Vec<(Distance, Link)> {
    // A line that only passed a wrong value on is further away than the line that made it.
    let after_its_origin = |link: Option<Link>, distance: Distance, value: Option<Printed>| {
        let origin =
            link.and_then(|link| link.at).zip(value).map(|(at, value)| (0, flow.link(flow.origin(at, &value))));
        origin.into_iter().chain(link.map(|link| (distance, link))).collect()
    };
    match event {
        &Event::Mishandled(code, ref during) => {
            let during = flow.recorded(&(during.start..during.end.min(during.start + MOST_EXECUTIONS)));
            let is_missing = !are_codes_right && during.clone().all(|at| !flow.is_a_test_of(at, code));
            let find = if is_missing { siblings_of } else { tests_of };
            find(flow, code, during).into_iter().map(|(distance, at)| (distance, flow.link(at))).collect()
        }
        Event::Ran(at) => vec![(0, flow.link(*at))],
        Event::UsedQueue(when) => after_its_origin(flow.use_of_queue(*when), BY_DATA, None),
        Event::Added(when, item) => {
            let link = flow.use_of_queue(*when);
            let is_the_item = |part: &Printed| match flow.code_of(part) {
                Some(code) => code.to_string() == *item,
                None => part.word().as_ref() == Some(item) || item.contains('?') && part.0.contains('\\'),
            };
            let values = link.and_then(|link| link.at).into_iter().flat_map(|at| flow.values_read(at));
            after_its_origin(link, BY_CONDITION, values.flat_map(Printed::parts).find(is_the_item))
        }
        Event::Ended => match &run.trial.reply {
            Reply::Crashed(message) => {
                after_its_origin(message.line.and_then(|line| flow.on_line(line, usize::MAX)), 1, None)
            }
            Reply::Number(_) | Reply::Other(_) => {
                let link = flow.final_return();
                after_its_origin(link, 1, link.and_then(|link| flow.recording.result(link.at?).cloned()))
            }
            Reply::TimedOut | Reply::OutOfMemory => Vec::new(),
        },
    }
}

/// The conditions that looked at a code, the lines that they led to, and the lines that put the code where they looked.
fn tests_of(flow: Flow<'_>, code: Code, during: Range<usize>) -> Vec<(Distance, usize)> {
    let recording = flow.recording;
    let mut found = Vec::new();
    for at in during.filter(|&at| recording.site(at).kind == SiteKind::If) {
        let distance = match flow.holders_read(at, code) {
            0 => continue,
            1 if flow.is_a_test_of(at, code) => BY_DATA,
            1 => BY_LOOP,
            // It had the code on both of its sides, so it was the one to notice it.
            _ => 0,
        };
        found.push((distance, at));
        let is_its_outcome = |&next: &usize| recording.site(next).guard == Some(recording.site_id(at));
        for outcome in (at + 1..recording.len()).take_while(is_its_outcome) {
            let only_decides = recording.site(outcome).writes().next().is_none();
            found.push((distance + if only_decides { 1 } else { BY_CONDITION }, outcome));
        }
        let put_there = recording.site(at).reads.iter().filter_map(|&variable| {
            let collection = recording.value(variable, at).filter(|value| flow.code_of(value).is_none())?;
            flow.put_into(variable, &flow.part_for(collection, code)?, at)
        });
        found.extend(put_there.map(|put| (distance + 1, put)));
    }
    found
}

/// What is missing has no trail of its own. This is that of its siblings, and of whatever cut their loops short.
fn siblings_of(flow: Flow<'_>, code: Code, during: Range<usize>) -> Vec<(Distance, usize)> {
    let is_a_sibling = |other: &Code| Lock::default().distance(*other, code) <= 2;
    let other_wheels = |other: Code| (0..Lock::default().wheels()).filter(|&w| other.digit(w) != code.digit(w)).count();
    let nearest_made =
        |at: usize| Some((flow.codes_made(at).into_iter().filter(is_a_sibling).map(other_wheels).min()?, at));
    // The lines that were turning the same wheel come first, since their values are the ones to show.
    let mut makers: Vec<(usize, usize)> = during.clone().filter_map(nearest_made).collect();
    makers.sort();
    let jumps = during
        .clone()
        .filter(|&at| flow.recording.site(at).kind.is_jump() && flow.loop_of(flow.recording.site_id(at)).is_some());
    let last = during.last().map(|at| (BY_LOOP, at));
    makers.into_iter().map(|(_, at)| (0, at)).chain(jumps.map(|at| (1, at))).chain(last).collect()
}
