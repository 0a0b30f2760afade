//! Why an input was refused, and where.

use std::fmt;

use super::text::{excerpt, printable};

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

    /// A code without its quotes is the commonest slip in TOML, and the parser's own words for it are no help.
    pub fn of_toml(error: &toml::de::Error, text: &str) -> Self {
        let (at, message) = (error.span().map(|span| span.start), error.message());
        let (before, rest) = text.split_at_checked(at.unwrap_or(text.len())).unwrap_or_default();
        let code = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let is_a_number = ["slots", "version"].iter().any(|key| before.trim_end_matches([' ', '=']).ends_with(key));
        let wants_quotes = ["leading zero", "expected a string"].iter().any(|words| message.contains(words));
        match excerpt(code, 20) {
            code if wants_quotes && !code.is_empty() && !is_a_number => {
                Self { at, message: format!("{code} needs quotes: write \"{code}\"") }
            }
            _ => Self { at, message: excerpt(message, 300) },
        }
    }

    pub fn locate(self, text: &str) -> ReadError {
        ReadError { line: self.at.map(|at| line_of(text, at)), message: printable(&self.message) }
    }
}

/// Lines end in LF, CRLF or CR.
pub fn line_of(text: &str, at: usize) -> usize {
    let bytes = text.as_bytes();
    let ends_a_line =
        |&index: &usize| bytes[index] == b'\n' || bytes[index] == b'\r' && bytes.get(index + 1) != Some(&b'\n');
    1 + (0..at.min(bytes.len())).filter(ends_a_line).count()
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}
