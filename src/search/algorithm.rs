//! The strategies and mistakes that can be run, by name.

use std::fmt;

use super::mistake::{Mistake, Mistakes};

/// A search that can be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Bfs,
    Dfs,
    Bidirectional,
    AStar,
    Mistaken(Mistake),
    /// Breadth-first search with any set of mistakes. It cannot be chosen by name.
    Built(Mistakes),
}

impl Algorithm {
    /// What the Compare view shows until another is chosen.
    pub const DEFAULT_OTHER: Self = Self::Dfs;

    pub const STRATEGIES: [Self; 4] = [Self::Bfs, Self::Dfs, Self::Bidirectional, Self::AStar];

    /// The strategies, then the mistakes.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::STRATEGIES.into_iter().chain(Mistake::ALL.map(Self::Mistaken))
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
            Self::Built(_) => "yours",
        }
    }

    /// The changes to breadth-first search that give this algorithm, if any do.
    pub fn mistakes(self) -> Mistakes {
        match self {
            Self::Dfs => Mistakes::named(Mistake::Stack),
            Self::Mistaken(mistake) => Mistakes::named(mistake),
            Self::Built(mistakes) => mistakes,
            Self::Bfs | Self::Bidirectional | Self::AStar => Mistakes::NONE,
        }
    }

    pub fn is_mistaken(self) -> bool {
        !self.mistakes().is_empty()
    }

    /// Whether codes are taken from the queue in the order in which they were added.
    pub fn is_fifo(self) -> bool {
        !matches!(self, Self::Bidirectional | Self::AStar) && !self.mistakes().has(Mistake::Stack)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
