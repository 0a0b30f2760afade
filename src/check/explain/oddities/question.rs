//! What a question about a recording is given, and what it answers.

use std::ops::Range;

use crate::check::explain::cause::{Cause, Event};
use crate::check::explain::failed_run::FailedRun;
use crate::check::explain::flow::{Flow, Link};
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

impl Oddity {
    pub(super) fn new(link: Link, label: String) -> Self {
        Self { link, label, hint: None, beside: Vec::new() }
    }

    pub(super) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

impl Scene<'_> {
    pub(super) fn near(&self) -> impl Iterator<Item = Link> {
        self.trail.iter().copied().take(NEAR)
    }

    /// Each code that was mishandled, with the recorded executions in which that happened.
    pub(super) fn mishandled(&self) -> impl Iterator<Item = (Code, Range<usize>)> {
        self.events.iter().filter_map(|event| match event {
            Event::Mishandled(code, during) => Some((*code, self.flow.recorded(during))),
            _ => None,
        })
    }

    /// The conditions that ran while a code was being mishandled, each with that code.
    pub(super) fn conditions(&self) -> impl Iterator<Item = (Code, usize)> {
        let executions = self.mishandled().flat_map(|(code, during)| during.map(move |at| (code, at)));
        executions.filter(|&(_, at)| self.flow.recording.site(at).kind == SiteKind::If)
    }
}
