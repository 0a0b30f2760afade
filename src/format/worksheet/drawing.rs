//! A sheet's graph as SVG. The first wheel chooses the row, and the second the column. The style sheet has its looks.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::puzzle::{Code, Turn};

/// From one node to the next, and from the outer nodes to the picture's edge. A wider gap would make the codes of a
/// lock with ten slots too small to read.
const GAP: i32 = 54;
const MARGIN: i32 = 42;

pub fn write(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    let lock = sheet.puzzle.lock();
    let size = 2 * MARGIN + GAP * (i32::from(lock.slots()) - 1);
    writeln!(out, "<svg viewBox=\"0 0 {size} {size}\" role=\"img\" aria-label=\"The graph of the lock\">")?;
    for code in lock.codes() {
        lock.turns().try_for_each(|turn| write_half_edge(out, sheet, code, turn))?;
    }
    lock.codes().try_for_each(|code| write_node(out, sheet, code))?;
    writeln!(out, "</svg>")
}

fn centre(code: Code) -> (i32, i32) {
    (MARGIN + GAP * i32::from(code.digit(1)), MARGIN + GAP * i32::from(code.digit(0)))
}

/// Each end draws its own half of an edge, so one that wraps round leaves on one side and comes back on the other.
fn write_half_edge(out: &mut dyn Write, sheet: &Sheet, code: Code, turn: Turn) -> io::Result<()> {
    let other = sheet.puzzle.lock().turn(code, turn);
    let class = sheet.key.as_ref().map_or("edge", |key| {
        let is_parent = |parent: Code, child: Code| key.parent_of(child).is_some_and(|entry| entry.code == parent);
        match is_parent(code, other) || is_parent(other, code) {
            true if key.path().contains(&code) && key.path().contains(&other) => "path",
            true => "tree",
            false => "edge",
        }
    });
    let wraps = code.digit(turn.wheel).abs_diff(other.digit(turn.wheel)) > 1;
    let length = if wraps { MARGIN } else { GAP / 2 } * if turn.up { 1 } else { -1 };
    let (x, y) = centre(code);
    let axis = if turn.wheel == 0 { 'v' } else { 'h' };
    writeln!(out, "<path class=\"{class}\" d=\"M{x} {y}{axis}{length}\"/>")
}

fn write_node(out: &mut dyn Write, sheet: &Sheet, code: Code) -> io::Result<()> {
    let (class, note) = match code {
        _ if sheet.puzzle.is_deadend(code) => ("deadend", "×"),
        _ if code == sheet.puzzle.start() => ("end", "start"),
        _ if code == sheet.puzzle.target() => ("end", "target"),
        _ => ("node", ""),
    };
    let (x, y) = centre(code);
    let baseline = if note.is_empty() { 6 } else { 1 };
    writeln!(
        out,
        "<g class=\"{class}\" transform=\"translate({x} {y})\"><circle r=\"19\"/><text y=\"{baseline}\">{code}</text>\
         <text class=\"note\" y=\"12\">{note}</text></g>"
    )
}
