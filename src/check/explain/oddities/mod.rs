//! Small questions to a recording. An answer is true by construction, so it can be shown even if it is not the bug.

mod control;
mod names;
mod values;

use std::ops::Range;

use super::cause::{Cause, Event};
use super::flow::{Flow, Link};
use super::rules::FailedRun;
use crate::check::record::recording::SiteKind;
use crate::puzzle::Code;
use crate::teach::Language;

/// Only the nearest part of a trail is asked, since something harmless is odd in most programs.
const NEAR: usize = 10;

pub struct Oddity {
    pub link: Link,
    /// A clause that says what was seen on that line.
    pub label: String,
    /// Without one, the hint is the rule that was broken.
    pub hint: Option<String>,
    /// Other lines that belong to it, and that the trail may lack.
    pub beside: Vec<Link>,
}

/// All that an oddity may ask about.
pub struct Scene<'a> {
    pub flow: Flow<'a>,
    pub run: &'a FailedRun<'a>,
    pub cause: Option<Cause>,
    pub events: &'a [Event],
    pub trail: &'a [Link],
    pub language: Language,
}

/// The questions whose answers are seldom harmless come first.
pub fn first(scene: &Scene<'_>) -> Option<Oddity> {
    let questions = [
        names::outlives_a_call,
        names::defined_twice,
        control::stuck_loop,
        control::calls_itself,
        control::takes_the_newest,
        values::alike_but_unequal,
        values::two_kinds_compared,
        values::text_added_to_a_number,
        names::never_read,
        control::loop_left_early,
        values::made_twice,
        values::answer_never_changed,
        control::loop_mixes_layers,
        control::one_outcome,
    ];
    questions.into_iter().find_map(|question| question(scene))
}

impl Oddity {
    fn new(link: Link, label: String) -> Self {
        Self { link, label, hint: None, beside: Vec::new() }
    }

    fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

impl Scene<'_> {
    fn near(&self) -> impl Iterator<Item = Link> {
        self.trail.iter().copied().take(NEAR)
    }

    /// Each code that was mishandled, with the recorded executions in which that happened.
    fn mishandled(&self) -> impl Iterator<Item = (Code, Range<usize>)> {
        self.events.iter().filter_map(|event| match event {
            Event::Mishandled(code, during) => Some((*code, self.flow.recorded(during))),
            _ => None,
        })
    }

    /// The conditions that ran while a code was being mishandled, each with that code.
    fn conditions(&self) -> impl Iterator<Item = (Code, usize)> {
        let executions = self.mishandled().flat_map(|(code, during)| during.map(move |at| (code, at)));
        executions.filter(|&(_, at)| self.flow.recording.site(at).kind == SiteKind::If)
    }
}
