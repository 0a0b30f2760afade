//! The few lines that a learner is shown: the one with an oddity, and then the nearest on the trail.

use super::cause::{Event, Finding};
use super::failed_run::FailedRun;
use super::flow::Link;
use super::oddities::{self, Scene};
use super::trail;
use crate::check::record::recording::{SiteKind, describe};
use crate::check::run::Reply;
use crate::teach::Language;

const MOST_SUSPECTS: usize = 5;

#[derive(Clone, Debug)]
pub struct Suspect {
    pub line: u32,
    /// The execution of it that matters, if that was recorded.
    pub at: Option<usize>,
    /// A clause that says what is odd about it, or else what it did.
    pub label: Option<String>,
    pub is_odd: bool,
}

/// The suspects with the most likely first, and the hint that follows from an oddity.
pub fn find(run: &FailedRun<'_>, finding: Option<&Finding>, language: Language) -> (Vec<Suspect>, Option<String>) {
    let Some(flow) = run.flow() else { return (Vec::new(), None) };
    let events = &events(run, finding)[..];
    let cause = finding.map(|finding| finding.cause);
    let trail = trail::follow(flow, run, events, cause);
    let oddity = oddities::first(&Scene { flow, run, cause, events, trail: &trail, language });

    // If the run went wrong after the recording had ended, the values that were recorded are beside the point.
    let has_values = flow.recording.is_complete || trail.first().is_some_and(|first| first.at.is_some());
    let plain = |&link: &Link| {
        let at = link.at.filter(|_| has_values);
        // These have no values, so a label could not show which round of their loop is meant.
        let is_bare = matches!(flow.site(link).kind, SiteKind::Break | SiteKind::Continue);
        let label = at.filter(|_| !is_bare).map(|at| describe(flow.recording, at));
        Suspect { line: flow.site(link).line(), at, label, is_odd: false }
    };
    let odd = oddity.iter().map(|oddity| Suspect {
        line: flow.site(oddity.link).line(),
        at: oddity.link.at,
        label: Some(oddity.label.clone()),
        is_odd: true,
    });
    let mut suspects: Vec<Suspect> = Vec::new();
    let beside = oddity.iter().flat_map(|oddity| &oddity.beside);
    for suspect in odd.chain(beside.chain(&trail).map(plain)) {
        if suspects.len() < MOST_SUSPECTS && suspects.iter().all(|listed| listed.line != suspect.line) {
            suspects.push(suspect);
        }
    }
    (suspects, oddity.and_then(|oddity| oddity.hint))
}

fn events(run: &FailedRun<'_>, finding: Option<&Finding>) -> Vec<Event> {
    match (finding, &run.trial.reply) {
        (Some(finding), Reply::Crashed(_)) => [&finding.events[..], &[Event::Ended]].concat(),
        (Some(finding), _) => finding.events.clone(),
        // It missed the target, whatever the cause.
        (None, Reply::Number(-1)) => vec![Event::Mishandled(run.trial.case.target(), 0..usize::MAX), Event::Ended],
        (None, _) => vec![Event::Ended],
    }
}
