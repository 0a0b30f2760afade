//! A search as rows, one a layer or one a code: what a trace worked on paper should come to.

use std::io::{self, Write};

use serde::Serialize;

use super::json::Quoted;
use super::table::{self, Column};
use crate::puzzle::Code;
use crate::search::Trace;
use crate::text::joined;

/// How wide a table's list of codes may be. JSON has them all.
const LIST_WIDTH: usize = 60;

#[derive(Serialize)]
pub struct LayerRow {
    layer: usize,
    size: usize,
    /// The codes in this layer and all before it.
    total: usize,
    /// The deadends that the search ran into while it built this layer.
    deadends: Vec<Quoted>,
    codes: Vec<Quoted>,
}

#[derive(Serialize)]
pub struct CodeRow {
    step: usize,
    code: Quoted,
    layer: u32,
    neighbours: Vec<Neighbour>,
    /// The queue's length after this step.
    queue: usize,
}

#[derive(Serialize)]
struct Neighbour {
    code: Quoted,
    verdict: &'static str,
}

pub fn by_layer(trace: &Trace) -> impl Iterator<Item = LayerRow> {
    trace.layer_sizes().enumerate().map(|(layer, size)| {
        let parents = layer.checked_sub(1).map_or(0..0, |before| trace.layer_range(before));
        LayerRow {
            layer,
            size,
            total: trace.layer_range(layer).end,
            deadends: trace.deadends_hit(parents.start + 1..parents.end + 1).iter().map(Quoted).collect(),
            codes: trace.layer(layer).map(Quoted).collect(),
        }
    })
}

pub fn by_code(trace: &Trace) -> impl Iterator<Item = CodeRow> {
    (1..).zip(&trace.entries()[..trace.dequeues()]).map(|(step, entry)| CodeRow {
        step,
        code: Quoted(entry.code),
        layer: entry.depth,
        neighbours: trace
            .neighbours(step)
            .map(|neighbour| Neighbour { code: Quoted(neighbour.code), verdict: neighbour.verdict.name() })
            .collect(),
        queue: trace.enqueues_after(step) - step,
    })
}

pub fn write_layer_table(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let columns = [
        Column::Number("layer"),
        Column::Number("size"),
        Column::Number("total"),
        Column::Text("deadends reached".into()),
        Column::Text("codes, in queue order".into()),
    ];
    let cells = |row: LayerRow| {
        let numbers = [row.layer, row.size, row.total].map(|number| number.to_string());
        let lists = [(row.deadends, LIST_WIDTH / 3), (row.codes, LIST_WIDTH)];
        [&numbers[..], &lists.map(|(codes, width)| abridged(codes.iter().map(|code| code.0), width))].concat()
    };
    table::write(out, &columns, || by_layer(trace).map(cells))
}

pub fn write_code_table(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let lock = trace.puzzle().lock();
    let mut columns = vec![Column::Number("step"), Column::Text("code".into()), Column::Number("layer")];
    columns.extend(lock.turns().map(|turn| Column::Text(turn.to_string())));
    columns.extend([Column::Number("queue"), Column::Text("in the queue, from its front".into())]);
    let cells = |row: CodeRow| {
        let waiting = trace.entries()[row.step..row.step + row.queue].iter().map(|entry| entry.code);
        [
            vec![row.step.to_string(), row.code.0.to_string(), row.layer.to_string()],
            verdicts(trace, row.step),
            vec![row.queue.to_string(), abridged(waiting, LIST_WIDTH)],
        ]
        .concat()
    };
    table::write(out, &columns, || by_code(trace).map(cells))
}

/// What one dequeue made of each turn.
pub fn verdicts(trace: &Trace, step: usize) -> Vec<String> {
    let mut cells: Vec<_> =
        trace.neighbours(step).map(|neighbour| format!("{} {}", neighbour.code, neighbour.verdict.word())).collect();
    if cells.is_empty() {
        cells.push("the target".into());
    }
    cells.resize(trace.puzzle().lock().turns().len(), String::new());
    cells
}

fn abridged(codes: impl ExactSizeIterator<Item = Code>, width: usize) -> String {
    let mut codes = codes.peekable();
    let fit = codes.peek().map_or(0, |first| width / (first.wheels() + 1));
    match (joined(codes.by_ref().take(fit), " "), codes.len()) {
        (shown, 0) => shown,
        (shown, more) => format!("{shown} and {more} more"),
    }
}
