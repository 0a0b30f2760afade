//! `lockstep diagnose`: "my solution returned N".

use std::io::Write;

use serde_json::json;

use super::args::{DiagnoseArgs, PuzzleArgs};
use super::report::bad_input;
use super::shell;
use crate::format::text::answer;
use crate::format::{Claim, json};
use crate::puzzle::Puzzle;
use crate::search::Trace;
use crate::teach::Diagnosis;

const WIDTH: usize = 80;

pub fn run(args: DiagnoseArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let found = args.puzzle.first()?;
    let missing =
        "what did your solution return? Give --got N or --got timeout, or a result panel with an Output in it";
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
        let [deed, explanation, fix] = diagnosis.explain(suspect);
        writeln!(out, "\n{deed}\n{}\n{}", textwrap::fill(&explanation, &indented), textwrap::fill(&fix, &indented))?;
        let (arguments, name) = (arguments(&args.puzzle, &puzzle), suspect.mistake.name());
        writeln!(out, "  Watch it run:\n    lockstep {arguments} --view compare --against {name}")?;
    }
    Ok(diagnosis.next_steps().iter().try_for_each(|step| writeln!(out, "\n{}", textwrap::fill(step, WIDTH)))?)
}

/// The puzzle spelt out, or where it came from if that would be too long.
fn arguments(given: &PuzzleArgs, puzzle: &Puzzle) -> String {
    let file = given.file.as_deref().filter(|path| path.is_file()).and_then(shell::quoted);
    let source =
        file.or(given.preset.as_ref().map(|name| format!("--preset {name}"))).filter(|_| given.overrides().is_empty());
    shell::short_options(puzzle).or(source).unwrap_or_else(|| shell::options(puzzle))
}
