//! An explanation that the app can step through, with the step at which it goes wrong.

use std::sync::Arc;

use super::cause::{Cause, Finding};
use super::explanation::Explanation;
use crate::check::record::Steps;
use crate::check::run::Reply;
use crate::search::{Moment, Outcome, Trace};
use crate::teach::source::{ColouredSource, Source};

/// One run of one version of the file.
pub struct SteppedRun {
    pub explanation: Explanation,
    pub source: ColouredSource,
    pub steps: Steps,
    /// The moment that shows the bug, and its line if that is known.
    pub bug: Option<(Moment, Option<u32>)>,
}

impl SteppedRun {
    pub fn new(source: Arc<Source>, explanation: Explanation) -> Self {
        let Explanation { trial, replay, recording, .. } = &explanation;
        let outcome = match trial.reply.number().map(|number| (number, u32::try_from(number))) {
            Some((_, Ok(turns))) => Outcome::Opened(turns),
            Some((-1, _)) => Outcome::Exhausted,
            _ => Outcome::Unanswered,
        };
        let replay = replay.as_ref().filter(|replay| trial.reply.has_returned() || !replay.has_stalled);
        let crashed_line = if let Reply::Crashed(message) = &trial.reply { message.line } else { None };
        let steps = Steps::new(trial.puzzle(), replay, recording.as_deref(), outcome, crashed_line);
        let bug = find_bug(&explanation, &steps).map(|(moment, line)| (steps.trace.clamp(moment), line));
        Self { explanation, source: ColouredSource::new(source), steps, bug }
    }

    /// Whether anything was seen of the run, apart from how it ended.
    pub fn has_steps(&self) -> bool {
        self.steps.trace.enqueues() > 0 || self.explanation.recording.is_some()
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.explanation.trial.reply, Reply::Crashed(_))
    }
}

/// A line that was not seen to run is shown at the end.
fn find_bug(explanation: &Explanation, steps: &Steps) -> Option<(Moment, Option<u32>)> {
    let (moment, line) = match (explanation.suspects.first(), &explanation.trial.reply, &explanation.finding) {
        (Some(suspect), ..) => (suspect.at.and_then(|at| steps.moment_of_execution(at)), Some(suspect.line)),
        (None, Reply::Crashed(message), _) => (None, message.line),
        (None, _, Some(finding)) => (moment_of(finding, &steps.trace), finding.line()),
        (None, _, None) => return None,
    };
    Some((moment.unwrap_or(steps.trace.finish()), line))
}

fn moment_of(finding: &Finding, trace: &Trace) -> Option<Moment> {
    // These causes show in one step. The others show in what does or does not follow it.
    let shows_in_one_step =
        matches!(finding.cause, Cause::FalseTurn | Cause::Order | Cause::StartIsTarget | Cause::StartIsDeadend);
    Some(match trace.steps().moment_of_event(finding.at?.step)? {
        Moment::Searching { dequeue, .. } if !shows_in_one_step => Moment::after(dequeue),
        moment => moment,
    })
}
