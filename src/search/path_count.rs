//! How many shortest paths reach a code: the sum over its neighbours one layer nearer the start.

use super::record::Entry;
use super::snapshot::Snapshot;
use super::trace::Trace;
use crate::puzzle::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathCount {
    Exactly(u128),
    /// A neighbour that will add to the count is still waiting in the queue.
    SoFar(u128),
    /// More than 128 bits hold. A maze can double the count every other turn.
    Countless,
}

impl PathCount {
    /// For a correct breadth-first search. `None` until `code` has been added to the queue.
    pub fn of(now: &Snapshot<'_>, code: Code) -> Option<Self> {
        let trace = now.trace;
        let entry = now.entry_of(code)?;
        let counts = counts_from_start(trace);
        let mut sum = u128::from(entry.depth == 0);
        let mut complete = true;
        for index in predecessors(trace, entry) {
            if now.has_looked(trace.entries[index], code) {
                sum = sum.saturating_add(counts[index]);
            } else {
                complete = false;
            }
        }
        Some(match sum {
            u128::MAX => Self::Countless,
            _ if complete => Self::Exactly(sum),
            _ => Self::SoFar(sum),
        })
    }
}

/// For each of the trace's entries.
pub(super) fn counts_from_start(trace: &Trace) -> &[u128] {
    trace.path_counts.get_or_init(|| count_paths(trace))
}

fn count_paths(trace: &Trace) -> Vec<u128> {
    let mut counts: Vec<u128> = Vec::with_capacity(trace.entries.len());
    for &entry in &trace.entries {
        let ways = predecessors(trace, entry).map(|index| counts[index]);
        counts.push(ways.fold(u128::from(entry.depth == 0), u128::saturating_add));
    }
    counts
}

/// The entries of the layer before that are one turn from `entry`.
pub(super) fn predecessors(trace: &Trace, entry: Entry) -> impl Iterator<Item = usize> {
    let lock = trace.puzzle().lock();
    let nearer = entry.depth.checked_sub(1).map_or(0..0, |layer| trace.layer_range(layer as usize));
    // A path is a list of codes, so two turns to the same code count once.
    lock.distinct_neighbours(entry.code)
        .filter_map(move |code| trace.index_of(code))
        .filter(move |index| nearer.contains(index))
}
