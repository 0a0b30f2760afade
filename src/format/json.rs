//! JSON Lines. Field names are promised to programs: add, never rename.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::text::answer;
use crate::puzzle::Code;
use crate::search::Trace;

/// A code in JSON: a string, so that it keeps its leading zeros.
#[derive(Clone, Copy)]
pub struct Quoted(pub Code);

impl Serialize for Quoted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub fn write_line(out: &mut dyn Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// What `solve --json` prints. It reads back as the same puzzle.
#[derive(Serialize)]
pub struct Solution {
    start: Quoted,
    target: Quoted,
    slots: u8,
    deadends: Vec<Quoted>,
    turns: i64,
    path: Vec<Quoted>,
    layers: Vec<usize>,
}

impl From<&Trace> for Solution {
    fn from(trace: &Trace) -> Self {
        let puzzle = trace.puzzle();
        Self {
            start: Quoted(puzzle.start()),
            target: Quoted(puzzle.target()),
            slots: puzzle.lock().slots(),
            deadends: puzzle.deadends().map(Quoted).collect(),
            turns: answer(trace.turns()),
            path: trace.path().iter().copied().map(Quoted).collect(),
            layers: trace.layer_sizes().collect(),
        }
    }
}
