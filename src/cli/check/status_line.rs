//! One line on a terminal, that says what a check is doing and is wiped when it is done.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::terminal::files;
use crate::text::excerpt;

/// It is wiped with spaces, which any terminal understands, and must not wrap on a narrow one.
const WIDTH: usize = 59;

pub struct StatusLine {
    /// `None` if nobody is watching.
    subject: Option<String>,
}

impl StatusLine {
    pub fn new(path: &Path, nth: usize, count: usize) -> Self {
        let name = excerpt(&files::name_of(path), 16);
        let place = if count > 1 { format!("{}/{count} ", nth + 1) } else { String::new() };
        Self { subject: io::stderr().is_terminal().then(|| place + &name) }
    }

    pub fn show(&self, doing: &str) {
        if let Some(subject) = &self.subject {
            let _ = write!(io::stderr(), "\r{:WIDTH$.WIDTH$}", format!("{subject}: {doing}"));
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.subject.is_some() {
            let _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
        }
    }
}
