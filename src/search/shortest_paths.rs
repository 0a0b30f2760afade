//! Every shortest path of a correct breadth-first search, without listing them.
//!
//! A code lies on a shortest path if its distance from the start and its distance to the target add up to the answer.
//! The number of paths through it is the product of its counts from the two ends.

use super::path_count::{counts_from_start, predecessors};
use super::trace::Trace;
use crate::puzzle::{Code, CodeMap};

#[derive(Clone, Copy)]
pub struct ShortestPaths<'a> {
    trace: &'a Trace,
    /// The codes that lie on them, layer by layer and in queue order. The first of each layer is on the search's own.
    pub layers: &'a [Vec<Code>],
    /// For each of the trace's entries, how many of them lead on from it to the target.
    onward: &'a [u128],
}

impl<'a> ShortestPaths<'a> {
    /// `None` if there is no path. The trace keeps what is worked out here.
    pub fn of(trace: &'a Trace) -> Option<Self> {
        trace.turns()?;
        let (layers, onward) = trace.shortest_paths.get_or_init(|| work_back(trace));
        Some(Self { trace, layers, onward })
    }

    /// A count that is too large for its type is `u128::MAX`.
    pub fn count(&self) -> u128 {
        self.onward[0]
    }

    pub fn through(&self, code: Code) -> u128 {
        let Some(index) = self.trace.index_of(code) else { return 0 };
        self.onward[index].saturating_mul(counts_from_start(self.trace)[index])
    }

    /// `None` if no shortest path goes through `code`.
    pub fn layer_of(&self, code: Code) -> Option<usize> {
        let index = self.trace.index_of(code).filter(|&index| self.onward[index] > 0)?;
        Some(self.trace.entries()[index].depth as usize)
    }

    /// The codes between the start and the target that all of them go through.
    pub fn bottlenecks(&self) -> Vec<Code> {
        let between = self.layers.get(1..self.layers.len() - 1).unwrap_or_default();
        between.iter().filter(|codes| codes.len() == 1).map(|codes| codes[0]).collect()
    }

    /// The codes of `layer` that are one turn from `code`, and lie on a shortest path.
    pub fn next_to(&self, code: Code, layer: usize) -> impl Iterator<Item = Code> + use<'a> {
        let paths = *self;
        let lock = self.trace.puzzle().lock();
        lock.distinct_neighbours(code).filter(move |&next| paths.layer_of(next) == Some(layer))
    }

    /// The shortest path through `code` that has the most codes in common with `path`, which is a shortest path too.
    pub fn bent_through(&self, path: &[Code], code: Code) -> Vec<Code> {
        let mut bent = path.to_vec();
        if let Some(layer) = self.layer_of(code).filter(|&layer| path[layer] != code) {
            self.rejoin(&mut bent, code, (0..layer).rev());
            self.rejoin(&mut bent, code, layer + 1..path.len());
            bent[layer] = code;
        }
        bent
    }

    /// A breadth-first search of its own: it goes from `code` through `layers` until it meets `path`, and then writes
    /// its way there into `path`.
    fn rejoin(&self, path: &mut [Code], code: Code, layers: impl Iterator<Item = usize>) {
        let mut came_from: CodeMap<Option<Code>> = CodeMap::new(self.trace.puzzle().lock());
        let mut frontier = vec![code];
        let mut passed: Vec<usize> = Vec::new();
        for layer in layers {
            // Where there is a choice, it is the one that the search would make.
            frontier.sort_by_key(|&code| self.trace.index_of(code));
            for from in std::mem::take(&mut frontier) {
                for next in self.next_to(from, layer) {
                    if came_from.get(next).is_none() {
                        came_from.insert(next, Some(from));
                        frontier.push(next);
                    }
                }
            }
            if came_from.get(path[layer]).is_some() {
                let way_back = std::iter::successors(Some(path[layer]), |&code| came_from.get(code).flatten());
                for (&layer, code) in passed.iter().rev().zip(way_back.skip(1)) {
                    path[layer] = code;
                }
                return;
            }
            passed.push(layer);
        }
    }
}

/// A code comes after all that lead to it, so one pass from the target back adds up every count.
fn work_back(trace: &Trace) -> (Vec<Vec<Code>>, Vec<u128>) {
    let entries = trace.entries();
    let mut layers = vec![Vec::new(); trace.path().len()];
    let mut onward = vec![0; entries.len()];
    let target = trace.dequeues() - 1;
    onward[target] = 1;
    for index in (0..=target).rev() {
        let count: u128 = onward[index];
        if count > 0 {
            layers[entries[index].depth as usize].push(entries[index].code);
            for before in predecessors(trace, entries[index]) {
                onward[before] = count.saturating_add(onward[before]);
            }
        }
    }
    for codes in &mut layers {
        codes.reverse();
    }
    (layers, onward)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Puzzle;
    use crate::testing::{any_puzzle, classic, code, seeded};

    #[test]
    fn the_classic_has_58_and_14_go_through_1202() {
        let trace = Trace::record(&classic());
        let paths = ShortestPaths::of(&trace).unwrap();
        assert_eq!(Vec::from_iter(paths.layers.iter().map(Vec::len)), [1, 6, 10, 14, 10, 6, 1]);
        assert_eq!([paths.count(), paths.through(code("1202")), paths.through(code("0302"))], [58, 14, 1]);
    }

    /// Every list of `turns` turns that ends at the target, by trying them all.
    fn list_all(puzzle: &Puzzle, turns: u32) -> Vec<Vec<Code>> {
        let lock = puzzle.lock();
        let mut paths = vec![vec![puzzle.start()]];
        for left in (0..turns).rev() {
            for path in std::mem::take(&mut paths) {
                let mut nexts: Vec<Code> = lock.neighbours(path[path.len() - 1]).collect();
                nexts.dedup();
                nexts.retain(|&next| {
                    !puzzle.is_deadend(next) && !path.contains(&next) && lock.distance(next, puzzle.target()) <= left
                });
                paths.extend(nexts.into_iter().map(|next| [&path[..], &[next]].concat()));
            }
        }
        paths
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn they_agree_with_listing_them_all(puzzle in any_puzzle(130), from: prop::sample::Index) {
            let trace = Trace::record(&puzzle);
            let Some(paths) = ShortestPaths::of(&trace) else { return Ok(()) };
            let all = list_all(&puzzle, trace.turns().unwrap());
            prop_assert_eq!(paths.count(), all.len() as u128);
            prop_assert!(paths.layers.iter().map(|codes| &codes[0]).eq(trace.path()));

            let old = from.get(&all);
            let changes = |path: &Vec<Code>| path.iter().zip(old).filter(|(new, old)| new != old).count();
            for code in puzzle.lock().codes() {
                let through: Vec<&Vec<Code>> = all.iter().filter(|path| path.contains(&code)).collect();
                prop_assert_eq!(paths.through(code), through.len() as u128);
                prop_assert_eq!(paths.layers.concat().contains(&code), !through.is_empty());
                let is_an_end = code == puzzle.start() || code == puzzle.target();
                prop_assert_eq!(paths.bottlenecks().contains(&code), through.len() == all.len() && !is_an_end);
                if let Some(fewest) = through.iter().map(|path| changes(path)).min() {
                    let bent = paths.bent_through(old, code);
                    prop_assert!(through.contains(&&bent) && changes(&bent) == fewest);
                }
            }
        }
    }
}
