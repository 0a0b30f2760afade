//! Why an input was refused, and where.

use std::fmt;

use crate::text::{excerpt, printable};

/// A refusal while the text is still at hand: it knows its place as a byte offset.
#[derive(Debug)]
pub struct Problem {
    pub at: Option<usize>,
    pub message: String,
}

/// A refusal or a note for the user: the line, the value and the likely cause.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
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

    /// A code without its quotes is the commonest mistake in TOML, and the parser's own words for it are no help.
    pub fn of_toml(error: &toml::de::Error, text: &str) -> Self {
        let at = error.span().map(|span| span.start);
        let message = error.message();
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

pub fn line_of(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

impl ReadError {
    /// The same, followed by something that may be its cause.
    pub fn and(self, other: &Self) -> Self {
        Self { message: format!("{} ({other})", self.message), ..self }
    }

    /// It is about the part of `text` that begins `at`, and counted its lines from there.
    pub fn within(self, text: &str, at: usize) -> Self {
        Self { line: Some(line_of(text, at) + self.line.unwrap_or(1) - 1), ..self }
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
