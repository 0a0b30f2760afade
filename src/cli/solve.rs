//! `lockstep solve`: one line a puzzle.

use std::io::Write;

use super::args::SolveArgs;
use crate::format::json::{self, Solved};
use crate::format::text::answer;
use crate::search::{Trace, fewest_turns};

pub fn run(args: SolveArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    for found in args.puzzle.read()?.puzzles {
        if args.json {
            json::write_line(out, &Solved::new(&found.handout()))?;
        } else if args.path {
            let trace = Trace::record(&found.puzzle());
            write!(out, "{}", answer(trace.turns()))?;
            trace.path().iter().try_for_each(|code| write!(out, " {code}"))?;
            writeln!(out)?;
        } else {
            writeln!(out, "{}", answer(fewest_turns(&found.puzzle())))?;
        }
    }
    Ok(())
}
