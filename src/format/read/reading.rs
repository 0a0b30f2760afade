//! The result of reading one input.

use crate::format::{Fingerprint, Found};

/// Everything that an input held.
#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub puzzles: Vec<Found>,
    /// Whether it is a judge's result panel, so that its output is a learner's answer.
    pub is_judged: bool,
    /// A choice that the reader made and the user should hear of.
    pub note: Option<String>,
    /// Set if the input was in the saved format and nothing overrode it, so that a save can stand for it.
    pub saved: Option<Fingerprint>,
}

impl From<Found> for Reading {
    fn from(found: Found) -> Self {
        Self { puzzles: vec![found], is_judged: false, note: None, saved: None }
    }
}
