//! The result of reading one input.

use crate::format::{Fingerprint, Found, ReadError};

/// Everything that an input held.
#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub puzzles: Vec<Found>,
    /// Set if it is LeetCode's result panel, so that its output is a learner's answer.
    pub verdict: Option<PanelVerdict>,
    /// What was left over or guessed. The user must see these.
    pub notes: Vec<ReadError>,
    /// Set if the input was in the saved format and nothing overrode it, so that a save can stand for it.
    pub saved: Option<Fingerprint>,
    /// Some of it was in no data format, so it may have been misread without any note.
    pub is_from_loose_text: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelVerdict {
    Answered,
    /// Of time, memory or output.
    OverALimit,
    Crashed,
}

impl PanelVerdict {
    pub const AFTER_A_CRASH: &str = "a Runtime Error means that the program crashed, so there is no answer to explain. To find the line, run lockstep check FILE";
}

impl From<Found> for Reading {
    fn from(found: Found) -> Self {
        Self { puzzles: vec![found], verdict: None, notes: Vec::new(), saved: None, is_from_loose_text: false }
    }
}
