//! The answer as it was before an edit, so that the edit can say what it did.

use crate::format::text::counted;
use crate::puzzle::Code;
use crate::search::Trace;

pub struct OldAnswer {
    turns: Option<u32>,
    pub path: Vec<Code>,
}

impl OldAnswer {
    pub fn of(trace: &Trace) -> Self {
        Self { turns: trace.turns(), path: trace.path().to_vec() }
    }

    pub fn change_to(&self, new: &Trace) -> String {
        let turns = |turns: u32| counted(turns, "turn");
        match (self.turns, new.turns()) {
            (None, None) => "Still no path.".into(),
            (None, Some(new)) => format!("No path → {}.", turns(new)),
            (Some(old), None) => format!("{} → no path.", turns(old)),
            (Some(old), Some(new)) if old != new => format!("{old} → {}.", turns(new)),
            (Some(same), Some(_)) if self.path == new.path() => format!("Still {}.", turns(same)),
            (Some(same), Some(_)) => format!("Still {}, by another path.", turns(same)),
        }
    }
}
