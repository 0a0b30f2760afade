//! `lockstep worksheet`: homework that fits on paper.

use std::io::Write;

use super::args::WorksheetArgs;
use crate::format::json::{self, Given, Solved};
use crate::format::worksheet;

pub fn run(args: WorksheetArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    for (sheet, handout) in (1..=args.count).zip(worksheet::puzzles(args.seed)) {
        match (args.json, args.key) {
            (true, true) => json::write_line(out, &Solved::new(&handout))?,
            (true, false) => json::write_line(out, &Given::new(&handout))?,
            (false, is_key) => {
                if sheet > 1 {
                    writeln!(out, "{}", worksheet::PAGE_BREAK)?;
                }
                worksheet::write_page(out, &handout, is_key)?;
            }
        }
    }
    Ok(())
}
