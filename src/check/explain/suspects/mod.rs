//! Follows a failed run back to the lines that are most likely to be wrong.
//!
//! The rules say what went wrong with the queue. The modules here find the execution in which that happened, and
//! then the executions that gave it its values.
//!
//! | What went wrong | Module | Where it looks |
//! |---|---|---|
//! | It is recursive, keeps state, or does not search | `shape` | the recursive call; the shared variable |
//! | Something that is not a neighbour was added | `false_turn` | where that value was made |
//! | A neighbour was not added | `missing_turn` | the condition that rejected it, or the loops that should make it |
//! | A code was skipped | `dropped` | the condition that skipped it, and the line that made that true |
//! | A deadend or a visited code got through | `filters`, `passed_deadend` | the test that let it pass, and where its set is filled |
//! | The count is wrong | `count` | the first write that is out of step with the distance |
//! | It passed the target by | `target` | the conditions that compare with the target |
//! | It ended too early, or with the wrong constant | `ending` | the `return`, and the condition that led to it |

mod count;
mod dropped;
mod ending;
mod failed_run;
mod false_turn;
mod filters;
mod flow;
mod lead;
mod missing_turn;
mod order;
mod passed_deadend;
mod shape;
mod target;

pub use failed_run::{Ending, FailedRun};
pub use lead::{Suspect, SuspectExecution, Trail};
pub use order::mentions_a_heap;
pub use shape::kept_state;

use crate::check::explain::cause::Cause;

pub fn explain(run: &FailedRun<'_>) -> Trail {
    let cause = run.finding.map(|finding| finding.cause);
    let lead = shape::recursion(run).or_else(|| shape::no_search(run)).or_else(|| match (run.ending, cause) {
        (Ending::Crashed { line }, _) => false_turn::find(run).or_else(|| ending::crash(run, line)),
        (_, Some(Cause::StartIsDeadend)) => filters::start_is_deadend(run),
        (_, Some(Cause::StartIsTarget)) => ending::start_is_target(run),
        (Ending::Stopped, _) => false_turn::find(run).or_else(|| filters::too_slow(run)),
        (Ending::Returned(_), _) => ending::never_starts(run)
            .or_else(|| false_turn::find(run))
            .or_else(|| ending::too_early(run))
            .or_else(|| filters::ended_from_deadend(run))
            .or_else(|| count::find(run))
            .or_else(|| match cause {
                Some(Cause::ThroughDeadend) => filters::through_deadend(run),
                Some(Cause::Order) => order::find(run),
                Some(Cause::Count) => target::missed(run),
                Some(Cause::MissingTurn) | None => missing_turn::find(run),
                Some(_) => None,
            })
            .or_else(|| ending::never_adds(run))
            .or_else(|| ending::last_decision(run)),
    });
    lead.unwrap_or_default().explained(run.recording)
}
