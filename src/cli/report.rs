//! Messages on standard error, and which failures are the input's.

use std::fmt::Display;
use std::io::{self, Write};

use crate::text::printable;

/// A mistake in the input or the arguments: exit status 2, where any other failure is 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(String);

pub fn bad_input(why: impl Display) -> anyhow::Error {
    BadInput(why.to_string()).into()
}

/// A message on standard error, which may be closed, and which may quote anything.
pub fn say(message: impl Display) {
    let lines: Vec<String> = message.to_string().split('\n').map(printable).collect();
    let _ = writeln!(io::stderr(), "lockstep: {}", lines.join("\n"));
}
