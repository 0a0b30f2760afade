//! `lockstep worksheet`: homework that fits on paper.

use std::io::Write;

use super::args::{SheetFormat, WorksheetArgs};
use crate::format::json::{self, Given, Solved};
use crate::format::worksheet::{self, Sheet};

pub fn run(args: WorksheetArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let mut handouts = worksheet::puzzles(args.seed).take(args.count.into());
    if args.json {
        return Ok(handouts.try_for_each(|handout| {
            if args.key {
                json::write_line(out, &Solved::new(&handout))
            } else {
                json::write_line(out, &Given::new(&handout))
            }
        })?);
    }
    let sheets: Vec<Sheet> = handouts.map(|handout| Sheet::new(handout, args.key)).collect();
    let of_output = if args.output.has_ending("html") { SheetFormat::Html } else { SheetFormat::Markdown };
    match args.format.unwrap_or(of_output) {
        SheetFormat::Markdown => worksheet::markdown::write(out, &sheets)?,
        SheetFormat::Html => worksheet::html::write(out, &sheets)?,
    }
    Ok(())
}
