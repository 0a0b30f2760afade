//! A search as the views know it: one of lockstep's own, or one that another program ran.

use crate::search::{Moment, Trace};
use crate::teach::View;
use crate::teach::source::ColouredSource;

#[derive(Clone, Copy)]
pub struct ShownSearch<'a> {
    pub trace: &'a Trace,
    /// The program that made it. `None` means lockstep's own listing.
    pub program: Option<&'a dyn ProgramRun>,
}

/// All that the views need to know about a run of another program.
pub trait ProgramRun {
    fn trace(&self) -> &Trace;

    fn source(&self) -> &ColouredSource;

    /// The line to highlight, counted from 1, or 0 for none.
    fn line_at(&self, moment: Moment) -> u32;

    /// `None` if only its queue was watched.
    fn recorded(&self) -> Option<Recorded>;

    /// `None` once the run has gone on beyond what was recorded.
    fn variables_at(&self, moment: Moment) -> Option<Vec<Variable<'_>>>;

    /// What the last step did, in the terms of the view.
    fn sentence(&self, moment: Moment, view: View) -> String;

    /// The step at which it goes wrong.
    fn bug(&self) -> Option<Moment>;
}

/// How much of a run was recorded.
#[derive(Clone, Copy)]
pub struct Recorded {
    pub lines: usize,
    pub variables: usize,
}

pub struct Variable<'a> {
    pub name: &'a str,
    /// As its language prints it.
    pub value: &'a str,
    pub has_just_changed: bool,
    /// The line that has just run names it.
    pub is_in_use: bool,
}

impl<'a> ShownSearch<'a> {
    pub fn of_listing(trace: &'a Trace) -> Self {
        Self { trace, program: None }
    }

    pub fn is_recorded(&self) -> bool {
        self.program.is_some_and(|program| program.recorded().is_some())
    }

    pub fn is_at_bug(&self, moment: Moment) -> bool {
        self.program.and_then(ProgramRun::bug) == Some(self.trace.clamp(moment))
    }

    /// False for a program in which no queue was seen. It has lines to show, but no search to draw.
    pub fn has_search(&self) -> bool {
        self.program.is_none() || self.trace.enqueues() > 0
    }
}
