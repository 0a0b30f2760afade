//! A search as rows, one a layer or one a code: what a trace worked on paper should come to.

use std::io::{self, Write};

use serde::Serialize;

use super::json::Quoted;
use super::table::{self, Column};
use super::text::joined;
use crate::search::Trace;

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
            .map(|near| Neighbour { code: Quoted(near.code), verdict: near.verdict.name() })
            .collect(),
        queue: trace.enqueues_after(step) - step,
    })
}

pub fn write_layer_table(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let columns = [
        Column::Number("layer"),
        Column::Number("size"),
        Column::Number("total"),
        Column::Text("deadends hit".into()),
        Column::Text("codes, in queue order".into()),
    ];
    let cells = |row: LayerRow| {
        let numbers = [row.layer, row.size, row.total].map(|number| number.to_string());
        [&numbers[..], &[abridged(&row.deadends, LIST_WIDTH / 3), abridged(&row.codes, LIST_WIDTH)]].concat()
    };
    table::write(out, &columns, || by_layer(trace).map(cells))
}

pub fn write_code_table(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let turns = trace.puzzle().lock().turns().len();
    let mut columns = vec![Column::Number("step"), Column::Text("code".into()), Column::Number("layer")];
    columns.extend(trace.puzzle().lock().turns().map(|turn| Column::Text(turn.to_string())));
    columns.push(Column::Number("queue"));
    let cells = |row: CodeRow| {
        let mut neighbours: Vec<String> =
            row.neighbours.iter().map(|near| format!("{} {}", near.code.0, near.verdict)).collect();
        if neighbours.is_empty() {
            neighbours.push("the target".into());
        }
        neighbours.resize(turns, String::new());
        [
            vec![row.step.to_string(), row.code.0.to_string(), row.layer.to_string()],
            neighbours,
            vec![row.queue.to_string()],
        ]
        .concat()
    };
    table::write(out, &columns, || by_code(trace).map(cells))
}

fn abridged(codes: &[Quoted], width: usize) -> String {
    let fit = codes.first().map_or(0, |first| width / (first.0.wheels() + 1));
    let shown = joined(codes.iter().take(fit).map(|code| code.0), " ");
    if codes.len() > fit { format!("{shown} and {} more", codes.len() - fit) } else { shown }
}
