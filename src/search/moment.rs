//! Points in a search.
//!
//! There is one timeline: the search, the target leaving the queue, the walk back along parents,
//! then the wheels turning along the path.

/// The `line` of a dequeue's last line, whichever that is. Two searches can so share one clock.
pub(super) const LAST: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    /// Just after line `line` of dequeue number `dequeue`. Dequeue 0 is the lines before the loop.
    Searching { dequeue: usize, line: usize },
    /// The search is over, and the wheels have made this many turns of the path.
    Turning(usize),
}

impl Moment {
    /// Nothing has been added to the queue yet.
    pub const FIRST_LINE: Self = Self::Searching { dequeue: 0, line: 0 };

    /// Layer 0: the start waits alone in the queue.
    pub const START: Self = Self::after(0);

    /// When `dequeues` codes have been taken from the queue and had their neighbours looked at.
    pub const fn after(dequeues: usize) -> Self {
        Self::Searching { dequeue: dequeues, line: LAST }
    }
}
