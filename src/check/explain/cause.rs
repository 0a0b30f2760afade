//! The causes of a failure: one for each rule.

use std::ops::Range;

use crate::check::record::When;
use crate::puzzle::Code;
use crate::teach::quiz::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    StartIsTarget,
    StartIsDeadend,
    MissingTurn,
    FalseTurn,
    ThroughDeadend,
    Order,
    DropsShorterPath,
    Count,
    GivesUp,
    NoPathValue,
    Repeats,
    SlowStep,
    NeverStarts,
    SkipsCode,
    ReturnsEarly,
    Recursion,
    KeepsState,
    NoSearch,
}

/// A cause, and the event that showed it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    /// What was seen to happen, in whole sentences.
    pub evidence: String,
    /// The event beside what BFS does, as two rows. It is empty if the run cannot be shown in that way.
    pub rows: Vec<String>,
    /// What the rule tells a learner that the cause and the rows do not.
    pub hint: Option<&'static str>,
    /// The use of the queue at which it shows. `None` if no queue was watched.
    pub at: Option<When>,
    /// Where the trail begins.
    pub events: Vec<Event>,
}

/// A part of a run in which a rule was broken.
#[derive(Clone, Debug)]
pub enum Event {
    /// The function returned or crashed.
    Ended,
    /// One execution.
    Ran(usize),
    UsedQueue(When),
    /// This item was added to the queue, and is wrong in itself.
    Added(When, String),
    /// During these executions, this code should have been made, kept, skipped or noticed, and was not.
    Mishandled(Code, Range<usize>),
}

pub struct Words {
    /// Promised to programs.
    pub name: &'static str,
    /// What went wrong, to follow "Cause:". It must be true of every program that gets this cause.
    pub summary: &'static str,
}

impl Cause {
    pub fn words(self) -> Words {
        let (name, summary) = match self {
            Self::StartIsTarget => ("start-is-target", "it does not return 0 when the start is the target"),
            Self::StartIsDeadend => ("start-is-deadend", "it does not return -1 when the start is a deadend"),
            Self::MissingTurn => ("missing-turn", Rule::TryEveryTurn.bug()),
            Self::FalseTurn => ("false-turn", Rule::OneTurnAtATime.bug()),
            Self::ThroughDeadend => ("through-deadend", Rule::AvoidDeadends.bug()),
            Self::Order => ("order", Rule::ClosestFirst.bug()),
            Self::DropsShorterPath => ("drops-shorter-path", "it throws a shorter path away"),
            Self::Count => ("count", Rule::ReturnTheDistance.bug()),
            Self::GivesUp => ("gives-up", "it gives up too soon"),
            Self::NoPathValue => ("no-path-value", Rule::SayNoPath.bug()),
            Self::Repeats => ("repeats", Rule::ExploreOnce.bug()),
            Self::SlowStep => ("slow-step", "the steps of its search are slow"),
            Self::NeverStarts => ("never-starts", "the search does not begin"),
            Self::SkipsCode => ("skips-code", "it skips a code that it needs"),
            Self::ReturnsEarly => ("returns-early", "it returns before it has found the target"),
            Self::Recursion => ("recursion", "its recursion is a depth-first search"),
            Self::KeepsState => ("keeps-state", "it remembers something from an earlier call"),
            Self::NoSearch => ("no-search", "it does not search"),
        };
        Words { name, summary }
    }

    /// Its trail begins at the end of the run, unless `Finding::because_of` says otherwise.
    pub fn shown_by(self, evidence: String, at: Option<When>) -> Finding {
        Finding { cause: self, evidence, rows: Vec::new(), hint: None, at, events: vec![Event::Ended] }
    }
}

impl Finding {
    pub fn because_of(self, events: impl IntoIterator<Item = Event>) -> Self {
        Self { events: events.into_iter().collect(), ..self }
    }

    pub fn beside(self, rows: Vec<String>) -> Self {
        Self { rows, ..self }
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn line(&self) -> Option<u32> {
        self.at.map(|when| when.line)
    }
}
