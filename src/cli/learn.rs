//! `lockstep learn`: the course, or a teacher's own lesson.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::args::LearnArgs;
use super::report::{bad_input, say};
use super::{app, source};
use crate::format::{ReadError, bad_bytes, decode};
use crate::teach::lesson::{self, Lesson, Progress, course};
use crate::terminal::{self, ProgressFile};
use crate::text::{command, counted, joined, printable};
use crate::tui::{App, Tone, Workspace, stand_in};

pub fn run(args: LearnArgs, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let mut file = ProgressFile::default();
    let Some(name) = args.lesson else {
        list(&file.load(), args.ascii, out)?;
        file.take_warning().into_iter().for_each(say);
        return Ok(ExitCode::SUCCESS);
    };
    let (lesson, damage) = open(&name)?;
    let name = printable(&name.to_string_lossy());
    let step = args.step.unwrap_or(1);
    let steps = counted(lesson.steps.len(), "page");
    if !(1..=lesson.steps.len()).contains(&step) {
        return Err(bad_input(format!("there is no page {step}: {name} has {steps}")));
    }
    let damage = damage.map(|damage| format!("{name}: {damage}"));
    if args.check {
        if let Some(damage) = damage {
            return Err(bad_input(damage));
        }
        writeln!(out, "{name}: {steps}, and no errors")?;
        return Ok(ExitCode::SUCCESS);
    }
    let progress = file.load();
    let bookmark = progress.bookmark(lesson, step);
    let mut app = App::new(Workspace::new((*bookmark.page().handout).clone()), terminal::theme(args.ascii));
    app.workspace.progress = progress;
    app.begin_lesson(bookmark);
    if let Some(damage) = damage {
        app.workspace.tell(Tone::Bad, damage);
    }
    app::launch(app, file, None)
}

fn list(progress: &Progress, ascii: bool, out: &mut dyn Write) -> anyhow::Result<()> {
    let tick = stand_in(terminal::theme(ascii).symbols, '✓').to_string();
    for number in 1..=course::LESSONS {
        let standing = progress.result(number).replace('✓', &tick);
        let row = format!("{number:<2} {:13} {:40} {standing}", course::name(number), course::title(number));
        writeln!(out, "{}", row.trim_end())?;
    }
    match progress.place() {
        Some((number, step)) => {
            writeln!(out, "\nGo on with: {} learn {} --step {step}", command(), course::name(number))?
        }
        None => writeln!(out, "\nBegin with: {} learn graph\nEach lesson leads on to the next.", command())?,
    }
    Ok(())
}

/// A lesson that has bytes which cannot be read still opens, and comes with a note of where they are.
fn open(path: &Path) -> anyhow::Result<(Lesson, Option<ReadError>)> {
    let name = path.to_string_lossy();
    match course::find(&name) {
        Err(_) if path.is_file() || name.contains(['.', '/', '\\']) => {
            let bytes = source::read_file(path)?;
            let damage = bad_bytes(&bytes);
            let lesson = lesson::parse(&decode(&bytes)).map_err(|errors| {
                let all = damage.iter().map(ReadError::to_string).chain(errors);
                bad_input(joined(all.map(|error| format!("{name}: {error}")), "\nlockstep: "))
            })?;
            Ok((lesson, damage))
        }
        number => Ok((number.and_then(course::open).map_err(bad_input)?, None)),
    }
}
