//! `lockstep solve`: one line a puzzle.

use std::io::Write;

use super::args::SolveArgs;
use crate::format::json::{self, Solution};
use crate::format::text::answer;
use crate::search::{Trace, fewest_turns};

pub fn run(args: SolveArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    for puzzle in args.puzzle.all()?.iter().map(|found| found.puzzle()) {
        if args.json {
            json::write_line(out, &Solution::from(&Trace::record(&puzzle)))?;
        } else if args.path {
            let trace = Trace::record(&puzzle);
            write!(out, "{}", answer(trace.turns()))?;
            trace.path().iter().try_for_each(|code| write!(out, " {code}"))?;
            writeln!(out)?;
        } else {
            writeln!(out, "{}", answer(fewest_turns(&puzzle)))?;
        }
    }
    Ok(())
}
