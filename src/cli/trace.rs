//! `lockstep trace`: the answer key.

use std::io::Write;

use super::args::{Row, TraceArgs, TraceFormat};
use crate::format::{answer_key, dot, json, markdown};
use crate::search::{Snapshot, Trace};
use crate::teach::explain::narration;
use crate::text::{counted, joined};

pub fn run(args: TraceArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let handout = args.puzzle.first()?.handout();
    let trace = Trace::record(&handout.puzzle);
    match (args.format, args.by) {
        (TraceFormat::Dot, _) => dot::write(out, &trace)?,
        (TraceFormat::Json, Row::Layer) => {
            answer_key::by_layer(&trace).try_for_each(|row| json::write_line(out, &row))?
        }
        (TraceFormat::Json, Row::Code) => {
            answer_key::by_code(&trace).try_for_each(|row| json::write_line(out, &row))?
        }
        (TraceFormat::Text, row) => {
            match row {
                Row::Layer => answer_key::write_layer_table(out, &trace)?,
                Row::Code => answer_key::write_code_table(out, &trace)?,
            }
            writeln!(out, "\n{}", markdown::paragraph(&handout.statement()))?;
            match trace.turns() {
                Some(turns) => writeln!(out, "\nOpen in {}: {}", counted(turns, "turn"), joined(trace.path(), " "))?,
                None => writeln!(out, "\n{}", narration::of_outcome(&Snapshot::new(&trace, trace.finish())))?,
            }
        }
    }
    Ok(())
}
