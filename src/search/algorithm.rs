//! The strategies and mistakes that can be run, by name.

use std::fmt;

/// A search that can be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Bfs,
    Dfs,
    Bidirectional,
    AStar,
    Mistaken(Mistake),
    /// A learner's own program. It cannot be chosen by name, since it is recorded elsewhere.
    Watched,
}

/// A classic slip in writing breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MarkLate,
    NoMarks,
    Stack,
    NoWrap,
    Carry,
    CountDequeues,
    SkipStartCheck,
    IgnoreDeadends,
}

impl Mistake {
    pub const ALL: [Self; 8] = [
        Self::MarkLate,
        Self::NoMarks,
        Self::Stack,
        Self::NoWrap,
        Self::Carry,
        Self::CountDequeues,
        Self::SkipStartCheck,
        Self::IgnoreDeadends,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::MarkLate => "mark-late",
            Self::NoMarks => "no-marks",
            Self::Stack => "stack",
            Self::NoWrap => "no-wrap",
            Self::Carry => "carry",
            Self::CountDequeues => "count-dequeues",
            Self::SkipStartCheck => "skip-start-check",
            Self::IgnoreDeadends => "ignore-deadends",
        }
    }
}

impl Algorithm {
    /// What the Compare view shows until another is chosen.
    pub const DEFAULT_OTHER: Self = Self::Dfs;

    /// The strategies, then the mistakes.
    pub fn all() -> impl Iterator<Item = Self> {
        let strategies = [Self::Bfs, Self::Dfs, Self::Bidirectional, Self::AStar];
        strategies.into_iter().chain(Mistake::ALL.map(Self::Mistaken))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|algorithm| algorithm.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Bidirectional => "bidirectional",
            Self::AStar => "astar",
            Self::Mistaken(mistake) => mistake.name(),
            Self::Watched => "yours",
        }
    }

    /// The change to breadth-first search that gives this algorithm, if one does.
    pub fn mistake(self) -> Option<Mistake> {
        match self {
            Self::Dfs => Some(Mistake::Stack),
            Self::Mistaken(mistake) => Some(mistake),
            Self::Bfs | Self::Bidirectional | Self::AStar | Self::Watched => None,
        }
    }

    /// Whether codes leave the queue in the order in which they joined.
    pub fn is_fifo(self) -> bool {
        self == Self::Bfs || self.mistake().is_some_and(|mistake| mistake != Mistake::Stack)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
