//! `lockstep check`: run learners' solutions, and say what is wrong with each.

mod checked;
mod gradebook;
mod handed_in;
mod json_report;
mod snippet;
mod status_line;
mod table;
mod text_report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::{CheckArgs, PuzzleArgs};
use super::report::{bad_input, say};
use super::shell;
use crate::check::{self, Case, Checklist, Job, Setups};
use crate::format::json;
use crate::teach::source::Source;
use crate::teach::{Language, listing};
use crate::terminal::{Interrupt, files};
use crate::text::counted;
use checked::Checked;
use status_line::StatusLine;

pub fn run(args: CheckArgs, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let own = args.also.as_deref().map(own_puzzles).transpose()?.unwrap_or_default();
    let is_csv = args.csv || !args.json && args.output.has_ending("csv");
    let paths: Vec<PathBuf> = args.files.iter().flat_map(|path| handed_in::solutions(path)).collect();
    let is_one_file = paths.len() == 1 && paths == args.files;
    let interrupt = Interrupt::catch()?;
    let is_interrupted = &|| interrupt.check().is_err();
    let mut setups = Setups::default();
    let mut csv_rows = Vec::new();
    let mut table_rows = Vec::new();
    let mut status = 0;
    for (nth, path) in paths.iter().enumerate() {
        let name = path.display().to_string();
        let line = StatusLine::new(path, nth, paths.len());
        let mut text = String::new();
        let mut checklist = Checklist::default();
        let mut check_source = |source: Source| {
            text.clone_from(&source.text);
            let progress = &|doing: &str| line.show(doing);
            let job = Job { source: source.into(), time_limit: args.time_limit, is_interrupted, progress };
            let (report, explainer) = check::check(job, &own, &mut setups)?;
            checklist = Checklist::of(&report, explainer.as_ref().map(|explainer| explainer.runner()))?;
            Ok::<_, check::Error>(report)
        };
        let report = read_solution(path).and_then(|source| check_source(source).map_err(|error| error.to_string()));
        interrupt.check()?;
        drop(line);
        match &report {
            Err(why) if is_one_file && !is_csv => {
                return Err(bad_input(format!("cannot check {name}: {why}")));
            }
            Err(why) => say(format!("cannot check {name}: {why}")),
            Ok(_) => {}
        }
        let checked = Checked { language: Language::of_file(&name), name, text, report, checklist };
        status = status.max(checked.exit_status());
        match &checked.report {
            _ if args.json => {
                json::write_line(out, &json_report::object(&checked))?;
                out.flush()?;
            }
            _ if is_csv => csv_rows.push(gradebook::row(&checked)),
            Ok(report) if is_one_file => text_report::write(out, &checked, report)?,
            _ => table_rows.push(table::row(&checked)),
        }
    }
    if is_csv {
        gradebook::write(out, &csv_rows)?;
    } else if !table_rows.is_empty() {
        table::write(out, &table_rows)?;
    }
    Ok(ExitCode::from(status))
}

fn read_solution(path: &Path) -> Result<Source, String> {
    // A folder is left among the paths only if no solution was found in it.
    if path.is_dir() {
        return Err(match path.read_dir() {
            Ok(_) => "this folder has no solution file".into(),
            Err(error) => files::plain(&error),
        });
    }
    let source = files::read_source(path)?;
    if listing::is_exercise(&source.text) {
        let python = if cfg!(windows) { "py" } else { "python3" };
        let file = shell::quoted(path).unwrap_or("FILE".into());
        return Err(format!(
            "it is an exercise with tests of its own, and not about the lock.\nTo test it, run: {python} {file}"
        ));
    }
    Ok(source)
}

/// Those that LeetCode's function can take. If it can take none, the option was a mistake.
fn own_puzzles(path: &Path) -> anyhow::Result<Vec<Case>> {
    let all = PuzzleArgs { file: Some(path.into()), ..Default::default() }.read()?.puzzles;
    let why = all.iter().find_map(|found| check::why_unfit(&found.puzzle()));
    let fit = all.iter().filter(|found| check::why_unfit(&found.puzzle()).is_none());
    let fit: Vec<Case> = fit.map(Case::as_written).collect();
    if let Some(why) = why {
        let message =
            format!("{}: {} cannot be tried: {why}", path.display(), counted(all.len() - fit.len(), "puzzle"));
        if fit.is_empty() {
            return Err(bad_input(message));
        }
        say(message);
    }
    Ok(fit)
}
