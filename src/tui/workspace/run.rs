//! A search as the views know it. A strategy, a mistake and a learner's program are all the same to them.

use std::sync::Arc;

use crate::judge::{self, Source};
use crate::search::{Moment, Trace};
use crate::teach::explain::recording::Recording;
use crate::teach::explain::rules::Bug;
use crate::teach::listing::LineKinds;

#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub trace: &'a Trace,
    /// The program that made it. `None` means lockstep's own listing.
    pub source: Option<&'a SourceFile>,
    /// The variables of that program, line by line.
    pub recording: Option<&'a Recording>,
    pub bug: Option<Bug>,
}

/// A learner's file, with its syntax colours.
pub struct SourceFile {
    pub file: Arc<Source>,
    pub kinds: Vec<LineKinds>,
}

impl SourceFile {
    pub fn new(file: Arc<Source>) -> Self {
        Self { kinds: judge::syntax_kinds(file.language, &file.text), file }
    }
}

impl<'a> Run<'a> {
    pub fn of_listing(trace: &'a Trace) -> Self {
        Self { trace, source: None, recording: None, bug: None }
    }

    pub fn is_at_bug(&self, moment: Moment) -> bool {
        self.bug.is_some_and(|bug| bug.moment == self.trace.clamp(moment))
    }

    /// The line of the source to highlight, counted from 1.
    pub fn line_at(&self, moment: Moment) -> u32 {
        let of_bug = self.bug.filter(|_| self.is_at_bug(moment)).and_then(|bug| bug.line);
        of_bug.or(self.trace.watched_steps().at(self.trace.clamp(moment)).map(|step| step.line)).unwrap_or(0)
    }

    /// The recorded execution that has just finished.
    pub fn execution_at(&self, moment: Moment) -> Option<usize> {
        self.trace.watched_steps().at(self.trace.clamp(moment))?.execution
    }

    /// False for a learner's program in which no queue was seen. It has lines to show, but no search to draw.
    pub fn has_search(&self) -> bool {
        self.source.is_none() || self.trace.enqueues() > 0
    }
}
