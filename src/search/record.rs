//! What a search decides, in the form in which it is recorded.

use crate::puzzle::{Code, Turn};

/// The parent of a root, and the `taken_at` of an entry that is still in the queue when the search ends.
pub(super) const NEVER: u32 = u32::MAX;

/// One code that was added to the queue. Times are dequeue numbers, which count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub code: Code,
    pub depth: u32,
    /// An index into the entries, or [`NEVER`] for a root.
    pub(super) parent: u32,
    /// The dequeue during which it was added, or 0 for a root.
    pub(super) added_at: u32,
    pub(super) taken_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dequeue {
    pub entry: u32,
    /// Two bits for each neighbour, the first lowest; 0 for one that was not looked at.
    pub verdicts: u32,
}

/// After `dequeues` dequeues, the queue holds exactly this layer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layer {
    pub dequeues: u32,
    pub size: u32,
    pub tally: Tally,
}

/// What a search made of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    New = 1,
    Visited = 2,
    Deadend = 3,
}

/// One look at one neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub turn: Turn,
    pub code: Code,
    pub verdict: Verdict,
}

/// What became of the turns from one layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub new: u32,
    pub visited: u32,
    pub deadends: u32,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It reached the target, and returned this many turns.
    Opened(u32),
    StuckStart,
    /// The queue ran empty.
    Exhausted,
    /// It used up its budget of enqueues.
    GaveUp,
    /// A search that is made from events was stopped, or returned something that is no answer.
    Unanswered,
}

/// The one place where "no path" becomes -1.
pub fn answer(turns: Option<u32>) -> i64 {
    turns.map_or(-1, i64::from)
}

impl Outcome {
    /// What the search returned, or `None` if it never did.
    pub fn returned(self) -> Option<i64> {
        match self {
            Self::Opened(turns) => Some(answer(Some(turns))),
            Self::StuckStart | Self::Exhausted => Some(answer(None)),
            Self::GaveUp | Self::Unanswered => None,
        }
    }
}

impl Verdict {
    /// For people. JSON has [`Self::name`].
    pub fn word(self) -> &'static str {
        if self == Self::Visited { "visited" } else { self.name() }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Visited => "seen",
            Self::Deadend => "deadend",
        }
    }
}
