//! `lockstep worksheet`: homework that fits on paper.

use std::io::Write;

use super::args::{PuzzleArgs, SheetFormat, WorksheetArgs};
use super::report::{bad_input, say};
use crate::format::json::{self, Given, Solved};
use crate::format::worksheet::{self, Sheet};
use crate::format::{Found, Handout};

pub fn run(args: WorksheetArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let handouts = handouts(&args)?;
    if args.json {
        return Ok(handouts.iter().try_for_each(|handout| {
            if args.key {
                json::write_line(out, &Solved::new(handout))
            } else {
                json::write_line(out, &Given::new(handout))
            }
        })?);
    }
    let sheet = |(number, handout): (usize, Handout)| {
        let title = if handout.title.is_empty() { format!("Puzzle {number}") } else { handout.title };
        Sheet::new(Handout { title, ..handout }, args.key)
            .map_err(|why| bad_input(format!("puzzle {number} cannot be a worksheet: {why}")))
    };
    let sheets: Vec<Sheet> = (1..).zip(handouts).map(sheet).collect::<Result<_, _>>()?;
    let of_output = if args.output.has_ending("html") { SheetFormat::Html } else { SheetFormat::Markdown };
    match args.format.unwrap_or(of_output) {
        SheetFormat::Markdown => worksheet::markdown::write(out, &sheets)?,
        SheetFormat::Html => worksheet::html::write(out, &sheets)?,
    }
    Ok(())
}

/// The teacher's own puzzles, or else some that are made up.
fn handouts(args: &WorksheetArgs) -> anyhow::Result<Vec<Handout>> {
    let asks_for_a_set = args.count.is_some() || args.seed.is_some();
    if asks_for_a_set && args.puzzle != PuzzleArgs::default() {
        return Err(bad_input("--count and --seed make up puzzles, so they cannot be used with a puzzle of your own"));
    }
    if !asks_for_a_set && let Some(reading) = args.puzzle.try_read()? {
        reading.notes.iter().for_each(say);
        return Ok(reading.puzzles.iter().map(Found::handout).collect());
    }
    Ok(worksheet::puzzles(args.seed.unwrap_or(1)).take(args.count.unwrap_or(1).into()).collect())
}
