//! One line on a terminal, that says what a check is doing and is wiped when it is done.

use std::io::{self, IsTerminal, Write};

/// It is wiped with spaces, which any terminal understands, and must not wrap on a narrow one.
const WIDTH: usize = 59;

pub struct StatusLine;

impl StatusLine {
    pub fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:WIDTH$.WIDTH$}\r");
        }
    }

    /// To make room for other text.
    pub fn wipe(&self) {
        self.show("");
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.wipe();
    }
}
