//! The answer as it was before an edit, so that the edit can say what it did.

use crate::puzzle::Code;
use crate::search::{Moment, ShortestPaths, Snapshot, Trace};
use crate::text::{counted, readable};

#[derive(Clone)]
pub struct OldAnswer {
    turns: Option<u32>,
    pub path: Vec<Code>,
    /// How many shortest paths there were, if the answer was on screen.
    paths: Option<u128>,
}

impl OldAnswer {
    /// `moment` is where the user stood.
    pub fn of(trace: &Trace, moment: Option<Moment>) -> Self {
        let was_on_screen = moment.is_some_and(|moment| Snapshot::new(trace, moment).outcome().is_some());
        let paths = if was_on_screen { shortest_paths(trace) } else { None };
        Self { turns: trace.turns(), path: trace.path().to_vec(), paths }
    }

    pub fn change_to(&self, new: &Trace) -> String {
        let turns = self.change_in_turns(new);
        match self.paths.and_then(|old| Some((old, shortest_paths(new)?))) {
            Some((old, new)) if old != new => {
                format!("{turns}. Shortest paths: {} → {}.", readable(old), readable(new))
            }
            _ if self.turns == new.turns() && self.path != new.path() => format!("{turns}, by another path."),
            _ => format!("{turns}."),
        }
    }

    fn change_in_turns(&self, new: &Trace) -> String {
        let turns = |turns: u32| counted(turns, "turn");
        match (self.turns, new.turns()) {
            (None, None) => "Still no path".into(),
            (None, Some(new)) => format!("No path → {}", turns(new)),
            (Some(old), None) => format!("{} → no path", turns(old)),
            (Some(old), Some(new)) if old != new => format!("{old} → {}", turns(new)),
            (Some(same), Some(_)) => format!("Still {}", turns(same)),
        }
    }
}

fn shortest_paths(trace: &Trace) -> Option<u128> {
    Some(ShortestPaths::of(trace)?.count())
}
