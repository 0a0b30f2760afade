//! `lockstep solve`: one line a puzzle, and with `--why` its reasons under it.

use std::io::{self, Write};

use super::args::SolveArgs;
use crate::format::json::{self, Solved};
use crate::search::{Trace, answer, fewest_turns};
use crate::teach::explain::why::{List, Point, Why};
use crate::text::{grouped, joined};

/// The most rows of one list of reasons, and how many deadends stand in a row.
const MOST_ROWS: usize = 12;
const DEADENDS_IN_A_ROW: usize = 10;

pub fn run(args: SolveArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    for found in args.puzzle.read()?.puzzles {
        if args.json {
            let solved = if args.why { Solved::with_reasons } else { Solved::new };
            json::write_line(out, &solved(&found.handout()))?;
        } else if args.path || args.why {
            let trace = Trace::record(&found.puzzle());
            write!(out, "{}", answer(trace.turns()))?;
            if args.path {
                trace.path().iter().try_for_each(|code| write!(out, " {code}"))?;
            }
            writeln!(out)?;
            if args.why {
                Why::of(&trace).points.iter().try_for_each(|point| write_point(point, out))?;
            }
        } else {
            writeln!(out, "{}", answer(fewest_turns(&found.puzzle())))?;
        }
    }
    Ok(())
}

/// It is indented, so that the answers are still the only lines that begin in the first column.
fn write_point(Point { sentence, list }: &Point<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "  {sentence}")?;
    let in_a_row = if matches!(list, List::Deadends(_)) { DEADENDS_IN_A_ROW } else { 1 };
    let shown: Vec<_> = list.items().take(MOST_ROWS * in_a_row).collect();
    for row in shown.chunks(in_a_row) {
        writeln!(out, "    {}", joined(row, " "))?;
    }
    if shown.len() < list.count() {
        writeln!(out, "    and {} more", grouped(list.count() - shown.len()))?;
    }
    Ok(())
}
