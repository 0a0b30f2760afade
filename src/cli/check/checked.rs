//! One file, and all that its check found.

use crate::check::{Checklist, Report, Verdict};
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
    pub fn is_right(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| report.verdict() == Verdict::Right)
    }
}
