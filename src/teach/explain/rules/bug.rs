//! The moment at which a search goes wrong.

use super::cause::{Cause, Finding};
use crate::search::{Moment, Trace};

#[derive(Clone, Copy, Debug)]
pub struct Bug {
    pub moment: Moment,
    /// The line of the learner's file that shows it, if that is known.
    pub line: Option<u32>,
}

impl Bug {
    /// `trace` is that of the replay in which the finding was made.
    pub fn of_finding(finding: &Finding, trace: &Trace) -> Self {
        // These causes show in one step. The others show in what does or does not follow it.
        let shows_in_one_step =
            matches!(finding.cause, Cause::FalseTurn | Cause::Order | Cause::StartIsTarget | Cause::StartIsDeadend);
        let moment = match finding.at.and_then(|when| trace.watched_steps().moment_of_event(when.step)) {
            Some(Moment::Searching { dequeue, .. }) if !shows_in_one_step => Moment::after(dequeue),
            Some(moment) => moment,
            None => trace.finish(),
        };
        Self { moment: trace.clamp(moment), line: finding.line() }
    }

    /// A line that was not seen to run is shown at the end.
    pub fn of_suspect(line: u32, execution: Option<usize>, trace: &Trace) -> Self {
        let moment = execution.and_then(|at| trace.watched_steps().moment_of_execution(at));
        Self { moment: trace.clamp(moment.unwrap_or(trace.finish())), line: Some(line) }
    }

    pub fn of_crash(line: Option<u32>, trace: &Trace) -> Self {
        Self { moment: trace.finish(), line }
    }
}
