//! One file, and all that its check found.

use crate::check::{Checklist, FileVerdict, Report};
use crate::teach::Language;

pub struct Checked {
    /// Its path, as it was given.
    pub name: String,
    pub text: String,
    pub language: Option<Language>,
    /// An `Err` says why it could not be checked.
    pub report: Result<Report, String>,
    pub checklist: Checklist,
}

impl Checked {
    pub fn exit_status(&self) -> u8 {
        self.report.as_ref().map_or(2, |report| u8::from(report.verdict() != FileVerdict::Right))
    }
}
