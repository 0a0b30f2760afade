//! `lockstep diagnose`: "my solution returned N".

use std::io::Write;

use serde_json::json;

use super::args::{DiagnoseArgs, PuzzleArgs};
use super::report::bad_input;
use super::{shell, source};
use crate::format::{Claim, PanelVerdict, json};
use crate::puzzle::Puzzle;
use crate::search::{Trace, answer};
use crate::teach::explain::Diagnosis;
use crate::text::{command, joined};

const WIDTH: usize = 80;

pub fn run(args: DiagnoseArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let reading = args.puzzle.read()?;
    let missing = match reading.verdict {
        Some(PanelVerdict::Crashed) => &PanelVerdict::after_a_crash(),
        _ => "what did your solution return? Give --got N or --got timeout, or a result panel with an Output in it",
    };
    let found = source::first_of(reading);
    let claim = args.got.or(found.claim).ok_or_else(|| bad_input(missing))?;
    let puzzle = found.puzzle();
    let diagnosis = Diagnosis::new(&Trace::record(&puzzle), claim);
    if args.json {
        let object = json!({
            "turns": answer(diagnosis.turns),
            "got": if let Claim::Returned(got) = claim { json!(got) } else { json!("timeout") },
            "right": diagnosis.is_right(),
            "off_by": diagnosis.off_by(),
            "mistakes": diagnosis.suspects.iter().map(|suspect| suspect.mistake.name()).collect::<Vec<_>>(),
        });
        return Ok(json::write_line(out, &object)?);
    }
    diagnosis.summary().iter().try_for_each(|paragraph| writeln!(out, "{}", textwrap::fill(paragraph, WIDTH)))?;
    let indented = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    for &suspect in &diagnosis.suspects {
        let [heading, explanation, fix] = diagnosis.explain(suspect);
        writeln!(out, "\n{heading}\n{}\n{}", textwrap::fill(&explanation, &indented), textwrap::fill(&fix, &indented))?;
        let arguments = arguments(&args.puzzle, &puzzle);
        let name = suspect.mistake.name();
        writeln!(out, "  Watch it run:\n    {} {arguments} --view compare --against {name}", command())?;
    }
    Ok(diagnosis.next_steps().iter().try_for_each(|step| writeln!(out, "\n{}", textwrap::fill(step, WIDTH)))?)
}

/// The puzzle spelt out, or how it was given if that would be too long.
fn arguments(given: &PuzzleArgs, puzzle: &Puzzle) -> String {
    let named = |option: &str, value: Option<String>| value.map(|value| format!("--{option} {value}"));
    let file =
        given.file.as_deref().map(|path| shell::quoted(path).filter(|_| path.is_file()).unwrap_or("FILE".into()));
    let is_piped = given.file.is_none() && given.target.is_none() && given.preset.is_none() && given.random.is_none();
    let deadends = given.deadends.as_ref().map(|list| shell::list(list.iter().copied()).unwrap_or("LIST".into()));
    let parts = [
        file.or(is_piped.then(|| "FILE".into())),
        named("preset", given.preset.clone()),
        named("random", given.random.map(|seed| seed.to_string())),
        named("target", given.target.map(|code| code.to_string())),
        named("start", given.start.map(|code| code.to_string())),
        named("slots", given.slots.map(|slots| slots.to_string())),
        named("deadends", deadends),
    ];
    shell::options(puzzle).unwrap_or_else(|| joined(parts.into_iter().flatten(), " "))
}
