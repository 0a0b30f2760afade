//! `lockstep` with no command: the app.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::{AppArgs, ViewArgs};
use super::report::{bad_input, say};
use super::{shell, solution, source};
use crate::format::{Reading, presets, saved};
use crate::teach::{Language, View};
use crate::terminal::autosave::{self, Autosave};
use crate::terminal::{self, AppExit, ProgressFile, files};
use crate::text::command;
use crate::tui::{Against, App, Workspace};

pub fn run(mut args: AppArgs) -> anyhow::Result<ExitCode> {
    let own_file = args.puzzle.file.clone().filter(|path| path.is_file() && args.puzzle.overrides().is_empty());
    if args.resume {
        args.puzzle.file = Some(
            autosave::newest().ok_or_else(|| bad_input("there is nothing to resume: no puzzle has been edited yet"))?,
        );
    }
    let reading = args.puzzle.try_read()?;
    let saved = reading.as_ref().and_then(|reading| reading.saved.clone());
    let mut app = App::new(workspace(&args.view, reading.as_ref())?, terminal::theme(args.view.ascii));
    app.workspace.history.set_original(saved, own_file.as_deref().and_then(Path::to_str));
    if let Some(path) = &args.view.solution {
        solution::begin(&mut app, path, reading.is_some())?;
    } else if reading.is_none() {
        app.workspace.examples = &presets::EXAMPLES[1..];
    }
    if let Some(reading) =
        reading.filter(|reading| reading.puzzles.len() > 1 || reading.verdict.is_some() || !reading.notes.is_empty())
    {
        app.receive(reading);
    }
    let mut progress = ProgressFile::default();
    app.workspace.progress = progress.load();
    launch(app, progress, args.view.solution)
}

/// What the app begins with. The `frame` command uses it too.
pub fn workspace(args: &ViewArgs, reading: Option<&Reading>) -> anyhow::Result<Workspace> {
    let mut workspace = Workspace::new(source::or_default(reading)?);
    if let Some(reading) = reading {
        workspace.history.set_as_read(&reading.puzzles[0]);
    }
    let own = args.solution.as_ref().and_then(|path| Language::of_file(&path.to_string_lossy()));
    workspace.language = args.language.or(own).unwrap_or_default();
    workspace.compare_with(args.against.map(Against::Algorithm));
    workspace.view = args
        .view
        .or(args.against.map(|_| View::Compare))
        .or(args.solution.as_ref().map(|_| View::Code))
        .unwrap_or_default();
    Ok(workspace)
}

pub fn launch(mut app: App, progress: ProgressFile, solution: Option<PathBuf>) -> anyhow::Result<ExitCode> {
    if let Some(why) = terminal::why_unusable() {
        return Err(bad_input(format!(
            "the app cannot run: {why}. Try {0} solve for the answer, or {0} frame for a picture",
            command()
        )));
    }
    let mut autosave = Autosave::default();
    let ending = terminal::run(&mut app, &mut autosave, progress, solution);
    say_how_to_reopen(autosave);
    Ok(match ending? {
        AppExit::Quit => ExitCode::SUCCESS,
        AppExit::Signal(signal) => ExitCode::from(128 + signal as u8),
    })
}

fn say_how_to_reopen(mut autosave: Autosave) {
    let Some(puzzle) = autosave.latest().map(|version| version.handout.puzzle.clone()) else { return };
    let arguments = match shell::options(&puzzle).ok_or_else(|| autosave.file()) {
        Ok(options) => options,
        Err(Ok(file)) => shell::quoted(&file).unwrap_or("--resume".into()),
        Err(Err(error)) => {
            say(format!("the puzzle could not be kept in the state folder: {}", files::plain(&error)));
            // This is the only copy left, so it is given whole, however long.
            let _ = write!(io::stderr(), "To keep it, save this as a file:\n{}", saved::write(&puzzle.into()));
            return;
        }
    };
    let _ = writeln!(io::stderr(), "To open this puzzle again:\n  {} {arguments}", command());
}
