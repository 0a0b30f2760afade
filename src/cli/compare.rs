//! `lockstep compare`: every strategy and mistake on one puzzle.

use std::io::Write;

use serde::Serialize;

use super::args::CompareArgs;
use crate::format::json;
use crate::format::table::{self, Column};
use crate::search::{Algorithm, Comparison, Snapshot, Trace};
use crate::text::grouped;

#[derive(Serialize)]
struct Row {
    name: &'static str,
    /// `None` if it gave up.
    turns: Option<i64>,
    dequeues: usize,
    enqueues: usize,
    longest_queue: usize,
    verdict: &'static str,
}

pub fn run(args: CompareArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let correct = Trace::record(&args.puzzle.first()?.puzzle());
    let rows: Vec<Row> = Algorithm::all().map(|algorithm| row(&correct, algorithm)).collect();
    if args.json {
        return Ok(rows.iter().try_for_each(|row| json::write_line(out, row))?);
    }
    let numbers = ["turns", "dequeues", "enqueues", "longest queue"].map(Column::Number);
    let columns: Vec<Column> =
        [Column::Text("name".into())].into_iter().chain(numbers).chain([Column::Text("verdict".into())]).collect();
    let cells = |row: &Row| {
        let turns = row.turns.map_or("-".into(), |turns| turns.to_string());
        vec![
            row.name.into(),
            turns,
            grouped(row.dequeues),
            grouped(row.enqueues),
            grouped(row.longest_queue),
            row.verdict.into(),
        ]
    };
    Ok(table::write(out, &columns, || rows.iter().map(cells))?)
}

fn row(correct: &Trace, algorithm: Algorithm) -> Row {
    let run = Trace::of(correct.puzzle(), algorithm);
    let turns = run.outcome().returned();
    let verdict = match turns {
        None => "gave up",
        Some(_) if run.turns() != correct.turns() => "wrong",
        Some(_) if (Comparison { left: correct, right: &run }).explodes() => "slow",
        Some(_) => "right",
    };
    let longest_queue = Snapshot::new(&run, run.finish()).longest_queue();
    Row { name: algorithm.name(), turns, dequeues: run.dequeues(), enqueues: run.enqueues(), longest_queue, verdict }
}
