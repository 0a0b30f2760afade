//! The result of reading one input.

use std::rc::Rc;

use crate::format::{Found, ReadError, SavedFile};
use crate::text::command;

/// Everything that an input held.
#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub puzzles: Vec<Found>,
    /// Set if it is LeetCode's result panel, so that its output is a learner's answer.
    pub verdict: Option<PanelVerdict>,
    /// What was left over or guessed. The user must see these.
    pub notes: Vec<ReadError>,
    /// The input, if it was in the saved format and a save can keep its comments.
    pub saved: Option<Rc<SavedFile>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelVerdict {
    Answered,
    /// Of time, memory or output.
    OverALimit,
    Crashed,
}

impl PanelVerdict {
    pub fn after_a_crash() -> String {
        format!(
            "a Runtime Error means that the program crashed, so there is no answer to explain. To find the line, run \
             {} check FILE",
            command()
        )
    }
}

impl From<Found> for Reading {
    fn from(found: Found) -> Self {
        Self { puzzles: vec![found], verdict: None, notes: Vec::new(), saved: None }
    }
}
