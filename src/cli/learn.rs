//! `lockstep learn`: the course, or a teacher's own lesson.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::args::LearnArgs;
use super::report::bad_input;
use super::{app, source};
use crate::format::decode;
use crate::teach::lesson::{self, Lesson};
use crate::terminal;
use crate::tui::{App, Workspace};

pub fn run(args: LearnArgs, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let Some(name) = args.lesson else {
        for (number, (name, title)) in (1..).zip(lesson::course()) {
            writeln!(out, "{number}  {name:10} {title}")?;
        }
        writeln!(out, "\nBegin with: lockstep learn graph\nEach lesson leads on to the next.")?;
        return Ok(ExitCode::SUCCESS);
    };
    let lesson = open(&name)?;
    let mut app = App::new(Workspace::new((*lesson.steps[0].handout).clone()), terminal::theme(args.ascii));
    app.begin_lesson(lesson);
    app::launch(app, None)
}

fn open(path: &Path) -> anyhow::Result<Lesson> {
    let name = path.to_string_lossy();
    match lesson::open(&name) {
        Err(_) if path.is_file() || name.contains(['.', '/', '\\']) => {
            lesson::parse(&decode(&source::read_file(path)?)).map_err(|why| bad_input(format!("{name}: {why}")))
        }
        built_in => built_in.map_err(bad_input),
    }
}
