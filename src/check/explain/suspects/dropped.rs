//! Finds why a condition turned down a code that should have been explored.

use std::ops::Range;

use super::failed_run::FailedRun;
use super::flow::Clue;
use super::lead::Lead;
use crate::check::explain::cause::Cause;
use crate::check::record::recording::{SiteKind, VariableId};
use crate::puzzle::Code;

/// The code was taken from the queue, and the last condition of its `exploration` skipped it.
pub fn after_it_was_taken(run: &FailedRun<'_>, code: Code, exploration: Range<usize>) -> Option<Lead> {
    let test = run.executions(exploration, SiteKind::If).next_back()?;
    let evidence = format!("It took {code} from the queue, and then skipped it.");
    Some(by_test(run, test, code).cause(Cause::SkipsCode, evidence))
}

/// If the condition found the code in a collection, the line that put it there is the first suspect.
pub fn by_test(run: &FailedRun<'_>, test: usize, code: Code) -> Lead {
    let condition = run.clue(test);
    let body = first_line_inside(run, test);
    let filling = run.collections_read(test).find_map(|set| Some((set, filling_of(run, set, code, test)?)));
    let Some((set, filled)) = filling else {
        let hint =
            format!("{code} is not a deadend and had not been explored, so this condition should let it through.");
        return Lead::new([condition].into_iter().chain(body)).hint(hint);
    };
    let hint = format!(
        "{code} was skipped because line {} had put it into {}. Skip only a deadend, or a code that has been explored \
         or is already waiting in the queue.",
        run.recording.site(filled).line(),
        run.name(set)
    );
    Lead::new([run.clue(filled), condition].into_iter().chain(body)).hint(hint)
}

/// The execution after a condition, if it is in that condition's body.
fn first_line_inside(run: &FailedRun<'_>, test: usize) -> Option<Clue> {
    let next = Some(test + 1).filter(|&next| next < run.recording.len())?;
    (run.recording.site(next).guard == Some(run.recording.site_id(test))).then(|| run.clue(next))
}

/// The last execution before `before` that put a code into a collection.
fn filling_of(run: &FailedRun<'_>, collection: VariableId, code: Code, before: usize) -> Option<usize> {
    let writes_to_it = |&at: &usize| run.recording.site(at).writes().any(|written| written == collection);
    let is_new_in_it =
        |at: usize| run.holds(collection, at, code) && !run.holds(collection, at.saturating_sub(1), code);
    (0..before).rev().filter(writes_to_it).find(|&at| run.reads_code(at, code) || is_new_in_it(at))
}
