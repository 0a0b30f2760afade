//! `lockstep check`: run learners' solutions, and say what is wrong with each.

mod checked;
mod gradebook;
mod handed_in;
mod json_report;
mod report_folder;
mod snippet;
mod status_line;
mod table;
mod text_report;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use super::args::{CheckArgs, PuzzleArgs};
use super::report::{bad_input, say};
use super::shell;
use crate::check::{self, Case, Job, Progress, Setups, side_by_side};
use crate::format::json;
use crate::teach::source::Source;
use crate::teach::{Language, listing};
use crate::terminal::{Interrupt, files};
use crate::text::counted;
use checked::Checked;
use handed_in::HandedIn;
use status_line::StatusLine;

/// Each solution may take a gigabyte, so no more files than this are checked at once.
const MOST_AT_ONCE: usize = 4;

/// What the command was asked to do.
struct Request {
    args: CheckArgs,
    own_puzzles: Vec<Case>,
    class: Vec<HandedIn>,
    /// With `--reports`, there is one for each of the class.
    report_files: Vec<PathBuf>,
    interrupt: Interrupt,
}

pub fn run(args: CheckArgs, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let own_puzzles = args.also.as_deref().map(own_puzzles).transpose()?.unwrap_or_default();
    let outputs: Vec<&Path> = args.output.file().into_iter().chain(args.reports.as_deref()).collect();
    let class: Vec<HandedIn> = args.files.iter().flat_map(|path| handed_in::find(path, &outputs)).collect();
    let report_files = match &args.reports {
        Some(folder) => report_folder::prepare(folder, &class)?,
        None => Vec::new(),
    };
    let is_one_file = matches!((&class[..], &args.files[..]), ([found], [given]) if found.path == *given);
    let request = Request { args, own_puzzles, class, report_files, interrupt: Interrupt::catch()? };
    let status = if is_one_file && !request.is_csv() { request.one_file(out)? } else { request.whole_class(out)? };
    if let Some(folder) = request.args.reports.as_ref().filter(|_| io::stderr().is_terminal()) {
        say(format!("wrote {} in {}", counted(request.class.len(), "report"), folder.display()));
    }
    Ok(ExitCode::from(status))
}

impl Request {
    fn is_csv(&self) -> bool {
        self.args.csv || !self.args.json && self.args.output.has_ending("csv")
    }

    /// A failure's first lines are written as soon as they are known, since explaining it takes longer.
    fn one_file(&self, out: &mut dyn Write) -> anyhow::Result<u8> {
        let name = self.class[0].path.display().to_string();
        let line = StatusLine;
        let mut written: io::Result<()> = Ok(());
        let checked = self.check(&self.class[0], &mut Setups::default(), &mut |progress| match progress {
            Progress::Doing(doing) => line.show(&format!("lockstep is {doing}...")),
            Progress::Failed(_) if self.args.json => {}
            Progress::Failed(trial) => {
                line.wipe();
                written = writeln!(out, "{}", text_report::opening(&name, trial)).and_then(|()| out.flush());
            }
        });
        drop(line);
        self.interrupt.check()?;
        written?;
        self.write_report_file(0, &checked)?;
        match &checked.report {
            Err(why) => return Err(bad_input(format!("cannot check {name}: {why}"))),
            Ok(_) if self.args.json => json::write_line(out, &json_report::object(&checked))?,
            Ok(report) => text_report::write_rest(out, &checked, report)?,
        }
        Ok(checked.exit_status())
    }

    fn whole_class(&self, out: &mut dyn Write) -> anyhow::Result<u8> {
        let line = StatusLine;
        let show_progress =
            |done: usize| line.show(&format!("{done} of {} checked...", counted(self.class.len(), "file")));
        let new_worker = || {
            let mut setups = Setups::default();
            move |handed_in: &HandedIn| self.check(handed_in, &mut setups, &mut |_| {}).without_recording()
        };
        let mut csv_rows = Vec::new();
        let mut table_rows = Vec::new();
        let mut status = 0;
        let mut done = 0;
        let take = |checked: Checked| -> anyhow::Result<()> {
            self.interrupt.check()?;
            line.wipe();
            if let Err(why) = &checked.report {
                say(format!("cannot check {}: {why}", checked.name));
            }
            self.write_report_file(done, &checked)?;
            if self.args.json {
                json::write_line(out, &json_report::object(&checked))?;
                out.flush()?;
            } else if self.is_csv() {
                csv_rows.push(gradebook::row(&checked));
            } else {
                table_rows.push(table::row(&checked));
            }
            status = status.max(checked.exit_status());
            done += 1;
            show_progress(done);
            Ok(())
        };
        show_progress(0);
        let processors = thread::available_parallelism().map_or(1, usize::from);
        side_by_side(&self.class, processors.min(MOST_AT_ONCE), new_worker, take)?;
        drop(line);
        if self.is_csv() {
            gradebook::write(out, &csv_rows)?;
        } else if !self.args.json {
            table::write(out, &table_rows)?;
        }
        Ok(status)
    }

    fn check(&self, handed_in: &HandedIn, setups: &mut Setups, tell: &mut dyn FnMut(Progress<'_>)) -> Checked {
        let name = handed_in.path.display().to_string();
        let source = match &handed_in.problem {
            Some(problem) => Err(problem.clone()),
            None => read_solution(&handed_in.path),
        };
        let text = source.as_ref().map(|source| source.text.clone()).unwrap_or_default();
        let report = source.and_then(|source| {
            let job = Job {
                source: source.into(),
                time_limit: self.args.time_limit,
                stop: self.interrupt.stop(),
                wants_topics: true,
                is_alone: self.class.len() == 1,
            };
            let (report, _) = check::check(job, &self.own_puzzles, setups, tell).map_err(|error| error.to_string())?;
            Ok(report)
        });
        Checked { language: Language::of_file(&name), name, text, report }
    }

    fn write_report_file(&self, index: usize, checked: &Checked) -> anyhow::Result<()> {
        match self.report_files.get(index) {
            Some(path) => report_folder::write(path, &text_report::to_hand_back(checked)),
            None => Ok(()),
        }
    }
}

fn read_solution(path: &Path) -> Result<Source, String> {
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
