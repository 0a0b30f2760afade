//! One file, and all that its check found.

use crate::check::{Checklist, Conclusion, FileVerdict, Report};
use crate::teach::Language;

pub struct Checked {
    /// Its path, as it was given.
    pub name: String,
    pub text: String,
    pub language: Option<Language>,
    /// An `Err` says why it could not be checked.
    pub report: Result<Report, String>,
}

impl Checked {
    pub fn exit_status(&self) -> u8 {
        self.report.as_ref().map_or(2, |report| u8::from(report.verdict() != FileVerdict::Right))
    }

    /// A result may have to wait for a slower file's, and its recording may take megabytes.
    pub fn without_recording(mut self) -> Self {
        if let Ok(Report { conclusion: Conclusion::Failed(failure), .. }) = &mut self.report {
            failure.recording = None;
            failure.replay = None;
        }
        self
    }

    pub fn checklist(&self) -> Checklist {
        self.report.as_ref().map(|report| report.checklist).unwrap_or_default()
    }
}

/// `why` is as in [`Checked::report`].
pub fn not_checked(why: &str) -> String {
    format!("It could not be checked: {}.", why.trim_end_matches('.'))
}
