//! A run of the learner's file, as the views see it.

use crate::check::{Explanation, Message, Recording, Replay, Reply, SteppedRun, Trial, describe};
use crate::search::{Moment, Snapshot, Statement, Trace};
use crate::teach::View;
use crate::teach::explain::narration;
use crate::teach::source::ColouredSource;
use crate::text::printable;
use crate::tui::workspace::{ProgramRun, Recorded, Variable};

impl ProgramRun for SteppedRun {
    fn trace(&self) -> &Trace {
        &self.steps.trace
    }

    fn source(&self) -> &ColouredSource {
        &self.source
    }

    fn line_at(&self, moment: Moment) -> u32 {
        let of_bug = self.bug.filter(|&(bug, _)| bug == self.trace().clamp(moment)).and_then(|(_, line)| line);
        of_bug.or(self.steps.place_at(moment).map(|place| place.line)).unwrap_or(0)
    }

    fn recorded(&self) -> Option<Recorded> {
        let recording = self.explanation.recording.as_ref()?;
        Some(Recorded { lines: recording.len(), variables: recording.program.variables.len() })
    }

    fn variables_at(&self, moment: Moment) -> Option<Vec<Variable<'_>>> {
        let (recording, at) = execution_at(self, moment)?;
        let variables = recording.variables(at).into_iter().map(|state| Variable {
            name: state.name,
            value: &state.value.0,
            has_just_changed: state.has_just_changed,
            is_in_use: state.is_in_use,
        });
        Some(variables.collect())
    }

    fn sentence(&self, moment: Moment, view: View) -> String {
        let trial = &self.explanation.trial;
        let now = Snapshot::new(self.trace(), moment);
        let is_last = now.moment == self.trace().finish();
        if view == View::Code
            && let Some((recording, at)) = execution_at(self, moment)
        {
            let is_cut = is_last && !(recording.is_complete && trial.reply.has_returned());
            let end = if is_cut { end_of_recording(trial, recording) } else { String::new() };
            let line = recording.site(at).line();
            return format!("On line {line}, {}.{}{end}", describe(recording, at), use_of_queue(&now));
        }
        if self.trace().enqueues() == 0 {
            return "This program could not be followed line by line.".into();
        }
        let last_step = narration::sentence_for_solution(&now, self.line_at(moment));
        if is_last { at_the_end(&self.explanation, last_step) } else { last_step }
    }

    fn bug(&self) -> Option<Moment> {
        self.bug.map(|(moment, _)| moment)
    }
}

/// The recorded execution that has just finished.
fn execution_at(run: &SteppedRun, moment: Moment) -> Option<(&Recording, usize)> {
    run.explanation.recording.as_deref().zip(run.steps.place_at(moment)?.execution)
}

fn use_of_queue(now: &Snapshot<'_>) -> String {
    let container = now.trace.container();
    match (now.statement(), now.current(), now.neighbour()) {
        (Statement::Dequeue, Some(taken), _) => format!(" {} was taken from the {container}.", taken.code),
        (Statement::Enqueue, _, Some(added)) => format!(" {} was added to the {container}.", added.code),
        _ => String::new(),
    }
}

fn end_of_recording(trial: &Trial, recording: &Recording) -> String {
    match &trial.reply {
        Reply::Crashed(Message { line: Some(line), .. }) if recording.is_complete => {
            format!(" Then line {line} crashed.")
        }
        _ => format!(" The recording ends here. Yours {}.", trial.ending()),
    }
}

/// Why there are no more steps.
fn at_the_end(Explanation { trial, replay, .. }: &Explanation, last_step: String) -> String {
    match replay.as_ref().and_then(Replay::first_non_code) {
        Some(item) => {
            format!("Next it added {}. The lock cannot show that, so the picture stops here.", printable(item))
        }
        None if trial.reply.has_returned() && replay.as_ref().is_some_and(|replay| !replay.is_partial) => {
            format!("{last_step} Then it returned {}.", trial.reply.shown())
        }
        None => format!("Yours {}. This is only the first part of its run.", trial.ending()),
    }
}
