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

/// A cause, and what showed it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    /// What was seen to happen, in whole sentences.
    pub evidence: String,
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
    /// The rule, as a hint. It says what holds in a correct search, and never what to write.
    pub rule: &'static str,
}

impl Cause {
    pub fn words(self) -> Words {
        let (name, summary, rule) = match self {
            Self::StartIsTarget => (
                "start-is-target",
                "it does not return 0 when the start is the target",
                "The start can be the target, just as any other code can.",
            ),
            Self::StartIsDeadend => (
                "start-is-deadend",
                "it does not return -1 when the start is a deadend",
                "The start can be a deadend, just as any other code can.",
            ),
            Self::MissingTurn => (
                "missing-turn",
                Rule::TryEveryTurn.bug(),
                "A code has 8 neighbours. Each one belongs in the queue, unless it is a deadend or has been visited.",
            ),
            Self::FalseTurn => (
                "false-turn",
                Rule::OneTurnAtATime.bug(),
                "One turn changes one of the 4 digits by 1, and keeps the others as they are. 9 is next to 0.",
            ),
            Self::ThroughDeadend => (
                "through-deadend",
                Rule::AvoidDeadends.bug(),
                "No wheel can turn at a deadend, so a path cannot go through one.",
            ),
            Self::Order => (
                "order",
                Rule::ClosestFirst.bug(),
                "A search that takes a far code while a close one is still waiting can miss a shorter path.",
            ),
            Self::DropsShorterPath => (
                "drops-shorter-path",
                "it throws a shorter path away",
                "If codes are not taken in the order of their distance, the first path to a code may not be the \
                 shortest. A shorter path must then replace it.",
            ),
            Self::Count => (
                "count",
                Rule::ReturnTheDistance.bug(),
                "The answer is the number of turns on a shortest path from 0000 to the target.",
            ),
            Self::GivesUp => (
                "gives-up",
                "it gives up too soon",
                "The answer is -1 only when every code that can be reached has been explored.",
            ),
            Self::NoPathValue => {
                ("no-path-value", Rule::SayNoPath.bug(), "When no code is left to explore, the answer is -1.")
            }
            Self::Repeats => (
                "repeats",
                Rule::ExploreOnce.bug(),
                "Several paths can lead to one code, but that code needs to be explored only once.",
            ),
            Self::SlowStep => (
                "slow-step",
                "the steps of its search are slow",
                "A step should not get slower as more codes are visited. Looking through a list does, and looking in \
                 a set does not.",
            ),
            Self::NeverStarts => (
                "never-starts",
                "the search does not begin",
                "A search begins with the start in the queue, and goes on while the queue is not empty.",
            ),
            Self::SkipsCode => (
                "skips-code",
                "it skips a code that it needs",
                "A code from the queue may be skipped only if it is a deadend, or has been explored before.",
            ),
            Self::ReturnsEarly => (
                "returns-early",
                "it returns before it has found the target",
                "A search is over only when it has found the target, or has no code left to explore.",
            ),
            Self::Recursion => (
                "recursion",
                "it uses recursion, which is a depth-first search",
                "The first path that a depth-first search finds may not be the shortest, and there are too many paths \
                 to try them all. BFS tries every code 1 turn away, then every code 2 turns away, and so on.",
            ),
            Self::KeepsState => (
                "keeps-state",
                "it remembers something from an earlier call",
                "LeetCode calls your function many times in one run, and no call may depend on an earlier one.",
            ),
            Self::NoSearch => (
                "no-search",
                "it does not search",
                "The answer depends on the deadends, so it must be searched for. The app's lessons show how.",
            ),
        };
        Words { name, summary, rule }
    }

    /// Its trail begins at the end of the run, unless `Finding::because_of` says otherwise.
    pub fn shown_by(self, evidence: String, at: Option<When>) -> Finding {
        Finding { cause: self, evidence, at, events: vec![Event::Ended] }
    }
}

impl Finding {
    pub fn because_of(self, events: impl IntoIterator<Item = Event>) -> Self {
        Self { events: events.into_iter().collect(), ..self }
    }

    pub fn line(&self) -> Option<u32> {
        self.at.map(|when| when.line)
    }
}
