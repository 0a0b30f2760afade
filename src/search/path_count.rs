//! How many shortest paths reach a code: the sum over its neighbours one layer nearer the start.

use super::{Entry, Snapshot, Trace};
use crate::puzzle::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathCount {
    Exactly(u128),
    /// A neighbour that will add to the count is still waiting in the queue.
    SoFar(u128),
    /// More than 128 bits hold. A maze can double the count every other turn.
    Countless,
}

impl Snapshot<'_> {
    /// For a correct breadth-first search. `None` until `code` has joined the queue.
    pub fn path_count(&self, code: Code) -> Option<PathCount> {
        let entry = self.entry_of(code)?;
        let counts = self.trace.path_counts.get_or_init(|| self.trace.count_paths());
        let (mut sum, mut complete) = (u128::from(entry.depth == 0), true);
        for index in self.trace.predecessors(entry) {
            if self.has_looked(self.trace.entries[index], code) {
                sum = sum.saturating_add(counts[index]);
            } else {
                complete = false;
            }
        }
        Some(match sum {
            u128::MAX => PathCount::Countless,
            _ if complete => PathCount::Exactly(sum),
            _ => PathCount::SoFar(sum),
        })
    }
}

impl Trace {
    /// They take 16 MB on six wheels, and are counted again when next needed.
    pub(crate) fn forget_path_counts(&mut self) {
        self.path_counts.take();
    }

    fn count_paths(&self) -> Vec<u128> {
        let mut counts: Vec<u128> = Vec::with_capacity(self.entries.len());
        for &entry in &self.entries {
            let ways = self.predecessors(entry).map(|index| counts[index]);
            counts.push(ways.fold(u128::from(entry.depth == 0), u128::saturating_add));
        }
        counts
    }

    fn predecessors(&self, entry: Entry) -> impl Iterator<Item = usize> + '_ {
        let lock = self.puzzle.lock();
        let nearer = entry.depth.checked_sub(1).map_or(0..0, |layer| self.layer_range(layer as usize));
        // With two slots, +1 and -1 reach the same code, and a path is a list of codes.
        let distinct = lock.turns().filter(move |turn| turn.up || lock.slots() > 2);
        distinct
            .filter_map(move |turn| self.index_of(lock.turn(entry.code, turn)))
            .filter(move |index| nearer.contains(index))
    }
}
