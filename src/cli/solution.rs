//! `--solution`, for the app and for `frame`.

use std::path::Path;

use super::report::bad_input;
use crate::check::{self, Rechecker, Update};
use crate::terminal::{Interrupt, files};
use crate::tui::{App, Event, SolutionUpdate, StandIn};

/// `is_given` says whether the user chose the open puzzle.
pub fn begin(app: &mut App, path: &Path, is_given: bool) -> anyhow::Result<()> {
    let source = files::read_source(path).map_err(|why| cannot_check(path, &why))?;
    if let Some(why) = check::why_unfit(app.workspace.puzzle()) {
        return Err(bad_input(format!("a solution cannot take this puzzle: {why}")));
    }
    app.begin_solution(source.name, (!is_given).then_some(StandIn::Placeholder));
    Ok(())
}

/// What the app's thread does, but once and at once.
pub fn run_once(app: &mut App, path: &Path) -> anyhow::Result<()> {
    let interrupt = Interrupt::catch()?;
    let mut checker = Rechecker::new(interrupt.stop());
    let mut next = checker.check(files::read_source(path));
    while let Some(update) = next {
        if let Update::CannotCheck(why) = update {
            return Err(cannot_check(path, &why));
        }
        app.update(Event::Solution(SolutionUpdate(update)));
        let request = app.solution.as_mut().and_then(|solution| solution.take_request(&app.workspace));
        next = request.and_then(|case| checker.run(&case));
    }
    app.clear_notices();
    Ok(interrupt.check()?)
}

fn cannot_check(path: &Path, why: &str) -> anyhow::Error {
    bad_input(format!("cannot check {}: {why}", path.display()))
}
