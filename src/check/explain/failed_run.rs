//! A trial that failed, with all that was seen of it.

use super::flow::Flow;
use crate::check::record::Replay;
use crate::check::record::recording::Recording;
use crate::check::trial::Trial;

pub struct FailedRun<'a> {
    pub trial: &'a Trial,
    pub replay: Option<&'a Replay>,
    pub recording: Option<&'a Recording>,
    /// As in its `Observation`.
    pub last_taken: Option<&'a str>,
}

impl<'a> FailedRun<'a> {
    pub fn flow(&self) -> Option<Flow<'a>> {
        let has_numbers = self.replay.is_some_and(|replay| replay.has_numbers);
        self.recording.map(|recording| Flow { recording, program: &recording.program, has_numbers })
    }
}
