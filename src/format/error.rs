//! Why an input was refused, and where.

use std::fmt;

/// A refusal while the text is still at hand: it knows its place as a byte offset.
#[derive(Debug)]
pub struct Problem {
    pub at: Option<usize>,
    pub message: String,
}

/// A refusal for the user: the line, the value and the likely cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: Option<usize>,
    message: String,
}

impl Problem {
    pub fn at(at: usize, message: impl fmt::Display) -> Self {
        Self { at: Some(at), message: message.to_string() }
    }

    pub fn nowhere(message: impl fmt::Display) -> Self {
        Self { at: None, message: message.to_string() }
    }

    pub fn locate(self, text: &str) -> ReadError {
        ReadError { line: self.at.map(|at| line_of(text, at)), message: super::text::printable(&self.message) }
    }
}

impl From<toml::de::Error> for Problem {
    fn from(error: toml::de::Error) -> Self {
        Self { at: error.span().map(|span| span.start), message: super::text::excerpt(error.message(), 300) }
    }
}

/// Lines end in LF, CRLF or CR.
pub fn line_of(text: &str, at: usize) -> usize {
    let bytes = text.as_bytes();
    let ends_a_line =
        |&index: &usize| bytes[index] == b'\n' || bytes[index] == b'\r' && bytes.get(index + 1) != Some(&b'\n');
    1 + (0..at.min(bytes.len())).filter(ends_a_line).count()
}

impl ReadError {
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}
