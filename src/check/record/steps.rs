//! Merges what a learner's queue did and the lines that the program ran into one trace, for the app to step through.

use super::recording::Recording;
use super::replay::{Replay, When};
use crate::puzzle::Puzzle;
use crate::search::{Moment, Outcome, QueueEvent, Trace};

pub struct Steps {
    pub trace: Trace,
    /// One for each step of the trace.
    places: Vec<StepLine>,
}

/// Where in the program a step was made.
#[derive(Clone, Copy)]
pub struct StepLine {
    /// It is counted from 1, and is 0 if it is not known.
    pub line: u32,
    /// Its number in the recording, if its variables were recorded.
    pub execution: Option<usize>,
}

impl Steps {
    /// With neither a replay nor a recording, there is one step, which is on no line.
    pub fn new(
        puzzle: &Puzzle,
        replay: Option<&Replay>,
        recording: Option<&Recording>,
        outcome: Outcome,
        crashed_line: Option<u32>,
    ) -> Self {
        let recorded = recording.map_or(0, Recording::len);
        let step = |event: Option<QueueEvent>, at: usize, line: u32| match recording.filter(|_| at < recorded) {
            Some(recording) => (event, StepLine { line: recording.site(at).line(), execution: Some(at) }),
            None => (event, StepLine { line, execution: None }),
        };
        let mut steps = Vec::new();
        let mut next = 0;
        for &(event, When { executed, line, .. }) in replay.map_or(&[][..], Replay::events) {
            let at = match (event, recording) {
                (QueueEvent::AddStart, Some(recording)) => creation_of_queue(recording, executed),
                _ => executed,
            };
            steps.extend((next..at.min(recorded)).map(|at| step(None, at, 0)));
            steps.push(step(Some(event), at, line));
            next = next.max(at + 1);
        }
        steps.extend((next..recorded).map(|at| step(None, at, 0)));
        // The line that crashed never finished, so it shows the variables as the line before it left them.
        let last = recording.filter(|recording| recording.is_complete).map(|_| recorded - 1);
        steps.extend(crashed_line.zip(last).map(|(line, at)| (None, StepLine { line, execution: Some(at) })));
        if steps.is_empty() {
            steps.push(step(None, 0, 0));
        }
        let (events, places) = steps.into_iter().unzip();
        Self { trace: Trace::of_events(puzzle, events, outcome), places }
    }

    /// That of the step which has just been made.
    pub fn place_at(&self, moment: Moment) -> Option<StepLine> {
        self.trace.steps().index_at(self.trace.clamp(moment)).map(|index| self.places[index])
    }

    pub fn moment_of_execution(&self, execution: usize) -> Option<Moment> {
        let index = self.places.iter().rposition(|place| place.execution == Some(execution))?;
        Some(self.trace.steps().moment_of(index))
    }
}

/// A queue that is created with the start in it is first seen when the start is taken, at `first_use`.
fn creation_of_queue(recording: &Recording, first_use: usize) -> usize {
    if first_use >= recording.len() || !recording.site(first_use).alters.is_empty() {
        return first_use;
    }
    let used = &recording.site(first_use).reads;
    (0..first_use).find(|&at| recording.site(at).writes().any(|written| used.contains(&written))).unwrap_or(0)
}
