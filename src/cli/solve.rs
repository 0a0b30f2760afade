//! `lockstep solve`: one line a puzzle, and with `--why` its reasons under it.

use std::io::{self, Write};

use super::args::SolveArgs;
use crate::format::json::{self, Solved};
use crate::search::{Reasons, Trace, answer, fewest_turns, reasons_for};
use crate::teach::explain::why;
use crate::text::{counted, grouped, joined};

/// The most deadends that are listed.
const MOST_LISTED: usize = 12;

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
                write_reasons(&trace, out)?;
            }
        } else {
            writeln!(out, "{}", answer(fewest_turns(&found.puzzle())))?;
        }
    }
    Ok(())
}

/// They are indented, so that the answers are still the only lines that begin in the first column.
fn write_reasons(trace: &Trace, out: &mut dyn Write) -> io::Result<()> {
    let [proof, _] = why::proof(trace);
    writeln!(out, "  {proof}")?;
    writeln!(out, "  {}", why::cause(trace))?;

    let Reasons { blocking, blamed, .. } = reasons_for(trace);
    for blocking in blocking.iter().take(MOST_LISTED) {
        writeln!(out, "    without {}: {}", blocking.deadend, counted(blocking.turns, "turn"))?;
    }
    if blocking.is_empty() && !blamed.is_empty() {
        writeln!(out, "    {}", joined(blamed.iter().take(MOST_LISTED), " "))?;
    }
    let count = if blocking.is_empty() { blamed.len() } else { blocking.len() };
    if count > MOST_LISTED {
        writeln!(out, "    and {} more", grouped(count - MOST_LISTED))?;
    }

    if let Some(even) = why::even_detour(trace) {
        writeln!(out, "  {even}")?;
    }
    if let Some(paths) = why::path_count(trace) {
        return writeln!(out, "  {paths}");
    }
    let all = trace.puzzle().lock().size();
    let deadends = trace.puzzle().deadend_set().len();
    writeln!(out, "  Of all {} codes:", grouped(all))?;
    let parts =
        [("explored", trace.dequeues()), ("deadends", deadends), ("not visited", all - trace.dequeues() - deadends)];
    for (state, count) in parts {
        writeln!(out, "    {state}: {}", grouped(count))?;
    }
    Ok(())
}
