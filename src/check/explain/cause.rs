//! The causes of a failure: one for each rule.

use crate::check::record::When;
use crate::teach::quiz::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    StartIsTarget,
    StartIsDeadend,
    MissingTurn,
    FalseTurn,
    ThroughDeadend,
    Order,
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
    /// `None` if no queue was watched.
    pub at: Option<When>,
}

impl Finding {
    pub fn line(&self) -> Option<u32> {
        self.at.map(|when| when.line)
    }
}

pub struct Words {
    /// Promised to programs.
    pub name: &'static str,
    /// What went wrong, to follow "Cause:".
    pub summary: &'static str,
    pub hint: &'static str,
}

impl Cause {
    pub fn words(self) -> Words {
        let (name, summary, hint) = match self {
            Self::StartIsTarget => (
                "start-is-target",
                "it does not test whether the start is the target",
                "Return 0 before the loop if the target is 0000.",
            ),
            Self::StartIsDeadend => (
                "start-is-deadend",
                "it does not return -1 when the start is a deadend",
                "Return -1 before the loop if 0000 is a deadend.",
            ),
            Self::MissingTurn => (
                "missing-turn",
                Rule::TryEveryTurn.bug(),
                "Turn each of the 4 wheels both up and down. 9 and 0 are one turn apart.",
            ),
            Self::FalseTurn => (
                "false-turn",
                Rule::OneTurnAtATime.bug(),
                "One turn changes one digit by 1, and keeps the other digits as they are. 9 is next to 0.",
            ),
            Self::ThroughDeadend => (
                "through-deadend",
                Rule::AvoidDeadends.bug(),
                "Test whether each code is a deadend before you explore it.",
            ),
            Self::Order => (
                "order",
                Rule::ClosestFirst.bug(),
                "Finish all the codes at one distance before any code that is further away.",
            ),
            Self::Count => (
                "count",
                Rule::ReturnTheDistance.bug(),
                "The start has distance 0. Each new code has its parent's distance plus 1, so all the codes of one \
                 layer have the same distance.",
            ),
            Self::GivesUp => (
                "gives-up",
                "it stops while there are still codes in the queue",
                "Return -1 only after the loop, when the queue is empty. At a deadend, just go on to the next code.",
            ),
            Self::NoPathValue => {
                ("no-path-value", Rule::SayNoPath.bug(), "Return -1 after the loop, when the queue is empty.")
            }
            Self::Repeats => (
                "repeats",
                Rule::ExploreOnce.bug(),
                "Mark a code as visited when you add it to the queue, and never add a visited code again.",
            ),
            Self::SlowStep => (
                "slow-step",
                "each step of the search is slow",
                "Keep the visited codes and the deadends in sets instead of lists.",
            ),
            Self::NeverStarts => (
                "never-starts",
                "the search does not begin",
                "Put the start into the queue, and loop for as long as the queue is not empty.",
            ),
            Self::SkipsCode => (
                "skips-code",
                "it skips a code that it should explore",
                "Skip only a deadend, or a code that has been explored before.",
            ),
            Self::ReturnsEarly => (
                "returns-early",
                "it returns before it has found the target",
                "Return only when the code is the target, or when the queue is empty.",
            ),
            Self::Recursion => (
                "recursion",
                "it uses recursion, which is a depth-first search",
                "Recursion follows one path to its end, so the first path that it finds may not be the \
                 shortest. Use a loop that tries all the codes 1 turn away, then all the codes 2 turns away, and \
                 so on.",
            ),
            Self::KeepsState => (
                "keeps-state",
                "it remembers something from an earlier call",
                "LeetCode calls your function many times, so create the queue and the visited set inside the function.",
            ),
            Self::NoSearch => (
                "no-search",
                "it does not search",
                "The answer depends on the deadends, so it must be searched for. To learn how, run: lockstep learn",
            ),
        };
        Words { name, summary, hint }
    }

    pub fn shown_by(self, evidence: String, at: Option<When>) -> Finding {
        Finding { cause: self, evidence, at }
    }
}
