//! The one state that a code is shown in, wherever it is drawn.

use crate::puzzle::{Code, CodeSet};
use crate::search::{CodeProgress, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeState {
    Unvisited,
    Queued,
    /// Odd and even layers are told apart.
    Done {
        odd: bool,
    },
    Deadend,
    Path,
    Start,
    Target,
}

impl CodeState {
    /// By progress alone: what the search makes of a code, whatever part it plays in the puzzle.
    pub fn in_search(now: &Snapshot<'_>, code: Code) -> Self {
        match now.progress(code) {
            CodeProgress::Unvisited if now.puzzle().is_deadend(code) => Self::Deadend,
            CodeProgress::Unvisited => Self::Unvisited,
            CodeProgress::Queued { .. } => Self::Queued,
            CodeProgress::Done { depth } => Self::Done { odd: depth % 2 == 1 },
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Unvisited => "not visited",
            Self::Queued => "in the queue",
            Self::Done { .. } => "explored",
            Self::Deadend => "deadend",
            Self::Path => "path",
            Self::Start => "start",
            Self::Target => "target",
        }
    }
}

/// Answers for many codes at one moment.
pub struct CodeStates<'a> {
    now: Snapshot<'a>,
    path: CodeSet,
}

impl<'a> CodeStates<'a> {
    pub fn new(now: Snapshot<'a>, path: &[Code]) -> Self {
        Self { now, path: CodeSet::of(now.puzzle().lock(), path.iter().copied()) }
    }

    pub fn of(&self, code: Code) -> CodeState {
        match CodeState::in_search(&self.now, code) {
            _ if code == self.now.puzzle().target() => CodeState::Target,
            CodeState::Deadend => CodeState::Deadend,
            _ if code == self.now.puzzle().start() => CodeState::Start,
            _ if self.path.contains(code) => CodeState::Path,
            state => state,
        }
    }
}
