//! The lines that a learner is shown: the one with an oddity, and then the nearest on the trail.

use std::ops::RangeInclusive;

use super::cause::{Cause, Event, Finding};
use super::failed_run::FailedRun;
use super::flow::{Flow, Link};
use super::oddities::{self, Scene};
use super::trail;
use crate::check::record::recording::{SiteKind, describe, describe_crash};
use crate::check::run::Reply;
use crate::teach::Language;

#[derive(Clone, Debug)]
pub struct Suspect {
    pub line: u32,
    /// The execution of it that matters, if that was recorded.
    pub at: Option<usize>,
    /// A clause that says what it did to the code or the value that the event is about.
    pub note: Option<String>,
    /// It is odd in a way that is nearly always the bug itself.
    pub is_odd: bool,
    /// Its own lines, and what is inside it if it is an `if`.
    pub statement: RangeInclusive<u32>,
    /// The outermost loop around it, or else its function.
    pub surroundings: RangeInclusive<u32>,
}

/// The suspects with the most likely first, and the hint.
pub fn find(run: &FailedRun<'_>, finding: Option<&Finding>, language: Language) -> (Vec<Suspect>, Option<String>) {
    let rule = finding.and_then(|finding| finding.hint).map(String::from);
    let Some(flow) = run.flow() else { return (Vec::new(), rule) };
    let events = &events(run, finding)[..];
    let cause = finding.map(|finding| finding.cause);
    let trail = trail::follow(flow, run, events, cause);
    let oddity = oddities::first(&Scene { flow, run, cause, events, trail: &trail, language });

    let program = flow.program;
    let mut suspects: Vec<Suspect> = Vec::new();
    for link in oddity.iter().map(|oddity| oddity.link).chain(trail.iter().copied()) {
        let site = flow.site(link);
        if suspects.iter().any(|listed| listed.line == site.line()) {
            continue;
        }
        let around = program.loops_around(link.site).last().or(flow.loop_of(link.site)).or(site.function);
        suspects.push(Suspect {
            line: site.line(),
            at: link.at,
            note: if oddity.is_some() { None } else { note(flow, run, events, cause, link) },
            is_odd: false,
            statement: if site.kind == SiteKind::If { program.lines_of(link.site) } else { site.lines.clone() },
            surroundings: program.lines_of(around.unwrap_or(link.site)),
        });
    }
    let Some(oddity) = oddity else { return (suspects, rule) };
    suspects[0].note = Some(oddity.label);
    suspects[0].is_odd = oddity.is_the_place;
    (suspects, oddity.hint.or(rule))
}

fn events(run: &FailedRun<'_>, finding: Option<&Finding>) -> Vec<Event> {
    let target = run.trial.case.target();
    match (finding, &run.trial.reply) {
        (Some(finding), _) => finding.events.clone(),
        // It missed the target, whatever the cause.
        (None, Reply::Number(-1) | Reply::TimedOut) => vec![Event::Ended, Event::Mishandled(target, 0..usize::MAX)],
        (None, _) => vec![Event::Ended],
    }
}

/// `None` unless this execution had the event's own code or value in hand.
fn note(flow: Flow<'_>, run: &FailedRun<'_>, events: &[Event], cause: Option<Cause>, link: Link) -> Option<String> {
    let recording = flow.recording;
    let site = flow.site(link);
    let crashed_line = if let Reply::Crashed(message) = &run.trial.reply { message.line } else { None };
    if cause.is_none() && recording.is_complete && crashed_line.is_some_and(|line| site.lines.contains(&line)) {
        return describe_crash(recording, site, run.last_taken);
    }
    let at = link.at?;
    let is_about = |event: &Event| match event {
        &Event::Mishandled(code, ref during) => {
            let has_lost_it = matches!(cause, Some(Cause::MissingTurn | Cause::SkipsCode | Cause::DropsShorterPath));
            let is_telling = has_lost_it || flow.has_met(at, code) || recording.deciding_part(at).is_some();
            during.contains(&at) && flow.is_a_test_of(at, code) && is_telling
        }
        Event::Added(_, item) => flow.parts_written(at).iter().any(|part| flow.is_the_item(part, item)),
        Event::Ran(ran) => *ran == at && cause == Some(Cause::NeverStarts),
        Event::Ended => {
            matches!(run.trial.reply, Reply::Crashed(_)) && at + 1 == recording.len() && crashed_line.is_none()
        }
        Event::UsedQueue(_) => false,
    };
    events.iter().any(is_about).then(|| describe(recording, at))
}
