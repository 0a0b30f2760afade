//! What one line of inquiry found, and the list of suspects that is made from it.

use std::collections::VecDeque;

use super::flow::{Clue, feeders};
use crate::check::explain::cause::{Cause, Finding};
use crate::check::record::recording::{Recording, Site, SiteKind, describe};

const MOST_SUSPECTS: usize = 5;

/// The sources of a value are followed through no more than this many executions.
const MOST_CLUES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// A cause that fits better than the one that the queue alone showed.
    pub finding: Option<Finding>,
    /// The most likely first. Each has a line of its own.
    pub suspects: Vec<Suspect>,
    pub hint: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Suspect {
    pub line: u32,
    /// The part of the line that matters.
    pub text: String,
    /// `None` if the line was not seen to run.
    pub execution: Option<SuspectExecution>,
}

#[derive(Clone, Debug)]
pub struct SuspectExecution {
    pub at: usize,
    /// What it did, as a clause.
    pub description: String,
}

#[derive(Default)]
pub struct Lead {
    finding: Option<Finding>,
    clues: Vec<Clue>,
    /// Whether the lines that gave the clues their values are suspects too.
    blames_feeders: bool,
    hint: Option<String>,
}

impl Lead {
    /// The most likely clue comes first.
    pub fn new(clues: impl IntoIterator<Item = Clue>) -> Self {
        Self { blames_feeders: true, ..Self::only(clues) }
    }

    /// For lines that would be wrong whatever values they were given.
    pub fn only(clues: impl IntoIterator<Item = Clue>) -> Self {
        Self { clues: clues.into_iter().collect(), ..Self::default() }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn cause(self, cause: Cause, evidence: String) -> Self {
        Self { finding: Some(cause.shown_by(evidence, None)), ..self }
    }

    /// The clues come first, and then the lines that fed them, with the nearest first.
    pub fn explained(self, recording: &Recording) -> Trail {
        let mut waiting = VecDeque::from(self.clues);
        let mut followed: Vec<Clue> = Vec::new();
        let mut suspects: Vec<Suspect> = Vec::new();
        while let Some(clue) = waiting.pop_front().filter(|_| followed.len() < MOST_CLUES) {
            if followed.contains(&clue) {
                continue;
            }
            followed.push(clue);
            if self.blames_feeders {
                waiting.extend(feeders(recording, clue));
            }
            let site = &recording.program[clue.site];
            if site.kind != SiteKind::Function && suspects.iter().all(|suspect| suspect.line != site.line()) {
                let execution = clue.at.map(|at| SuspectExecution { at, description: describe(recording, at) });
                suspects.push(Suspect { execution, ..Suspect::of(site) });
                suspects.extend(continuation(site).filter(|_| suspects.len() == 1));
            }
        }
        suspects.truncate(MOST_SUSPECTS);
        Trail { finding: self.finding, suspects, hint: self.hint }
    }
}

impl Suspect {
    pub fn of(site: &Site) -> Self {
        Self { line: site.line(), text: site.text.clone(), execution: None }
    }

    pub fn on_line(line: u32) -> Self {
        Self { line, text: String::new(), execution: None }
    }
}

/// A statement that is too long for one line may be wrong on the next.
fn continuation(site: &Site) -> Option<Suspect> {
    site.lines.clone().nth(1).map(Suspect::on_line)
}
