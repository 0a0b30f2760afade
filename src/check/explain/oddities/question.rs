//! What a question about a recording is given, and what it answers.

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
    /// This line is nearly always the one to change.
    pub is_the_place: bool,
    pub hint: Option<String>,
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
        Self { link, label, is_the_place: true, hint: None }
    }

    pub(super) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

impl Scene<'_> {
    pub(super) fn near(&self) -> impl Iterator<Item = Link> {
        self.trail.iter().copied().take(NEAR)
    }

    /// The conditions that ran while a code was being mishandled, each with that code.
    pub(super) fn conditions(&self) -> Vec<(Code, usize)> {
        let mut conditions = Vec::new();
        for event in self.events {
            let Event::Mishandled(code, during) = event else { continue };
            let tests = self.flow.recorded(during).filter(|&at| self.flow.recording.site(at).kind == SiteKind::If);
            conditions.extend(tests.map(|at| (*code, at)));
        }
        conditions
    }
}
