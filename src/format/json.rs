//! JSON Lines. Field names are promised to programs: add, never rename.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::handout::Handout;
use crate::puzzle::Code;
use crate::search::{Reasons, Trace, answer, reasons_for};

/// A code in JSON: a string, so that it keeps its leading zeros.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// It reads back as the same puzzle.
#[derive(Serialize)]
pub struct Given<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    start: Quoted,
    target: Quoted,
    slots: u8,
    deadends: Vec<Quoted>,
}

/// What `solve --json` prints.
#[derive(Serialize)]
pub struct Solved<'a> {
    #[serde(flatten)]
    given: Given<'a>,
    turns: i64,
    path: Vec<Quoted>,
    layers: Vec<usize>,
    #[serde(flatten)]
    why: Option<Why>,
}

/// What `--why` adds.
#[derive(Serialize)]
struct Why {
    direct: u32,
    blocking: BTreeMap<Quoted, u32>,
}

impl<'a> Given<'a> {
    pub fn new(Handout { puzzle, title, .. }: &'a Handout) -> Self {
        Self {
            title,
            start: Quoted(puzzle.start()),
            target: Quoted(puzzle.target()),
            slots: puzzle.lock().slots(),
            deadends: puzzle.deadends().map(Quoted).collect(),
        }
    }
}

impl<'a> Solved<'a> {
    pub fn new(handout: &'a Handout) -> Self {
        Self::of(handout, &Trace::record(&handout.puzzle))
    }

    pub fn with_reasons(handout: &'a Handout) -> Self {
        let trace = Trace::record(&handout.puzzle);
        let Reasons { direct, blocking, .. } = reasons_for(&trace);
        let blocking = blocking.iter().map(|blocking| (Quoted(blocking.deadend), blocking.turns)).collect();
        Self { why: Some(Why { direct: *direct, blocking }), ..Self::of(handout, &trace) }
    }

    fn of(handout: &'a Handout, trace: &Trace) -> Self {
        Self {
            given: Given::new(handout),
            turns: answer(trace.turns()),
            path: trace.path().iter().copied().map(Quoted).collect(),
            layers: trace.layer_sizes().collect(),
            why: None,
        }
    }
}
