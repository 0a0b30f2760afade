//! The wave: a picture of the whole lock, in which each code has one fixed box.
//!
//! A code's **direct distance** from another is the fewest turns between them with no deadends. Of the turns that lead
//! directly from the start to a code, some lead towards the target and the rest lead away from it. Those two numbers
//! are its box. For the target 0202:
//!
//! ```text
//! up 1   1000   1100   1200   1201   1202
//!    0   0000   0100   0200   0201   0202
//!           0      1      2      3      4  across
//! ```
//!
//! So the bottom row holds the direct paths, and with no deadends each layer is one diagonal.

use std::collections::BTreeMap;

use super::record::{Dequeue, Entry};
use crate::puzzle::{Code, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WaveBox {
    pub across: usize,
    pub up: usize,
}

impl WaveBox {
    pub fn of(code: Code, puzzle: &Puzzle) -> Self {
        let lock = puzzle.lock();
        Self::at(lock.distance(puzzle.start(), code), lock.distance(code, puzzle.target()), puzzle.direct_distance())
    }

    /// With an odd number of slots, a turn can lead neither towards the target nor away. That half step counts as away,
    /// so that the bottom row still holds only the direct paths.
    fn at(from_start: u32, from_target: u32, direct: u32) -> Self {
        let across = (from_start + direct - from_target) / 2;
        Self { across: across as usize, up: (from_start - across) as usize }
    }
}

/// What a box, or a group of boxes, holds at one moment. A code that was added twice counts twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoxCounts {
    pub codes: usize,
    pub deadends: usize,
    pub queued: usize,
    pub explored: usize,
}

impl BoxCounts {
    pub fn is_wall(self) -> bool {
        self.codes > 0 && self.deadends == self.codes
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            codes: self.codes + other.codes,
            deadends: self.deadends + other.deadends,
            queued: self.queued + other.queued,
            explored: self.explored + other.explored,
        }
    }
}

/// One whole search, sorted into boxes.
#[derive(Clone)]
pub struct Wave {
    pub columns: usize,
    pub rows: usize,
    /// How many rows, from the bottom, the search ever comes to.
    pub rows_reached: usize,
    /// The deadends of the first box between the start and the target that holds nothing else. They block every direct
    /// path. It is empty if there is no such box.
    pub wall: Vec<Code>,
    /// Row by row.
    boxes: Vec<BoxRecord>,
}

#[derive(Clone, Default)]
struct BoxRecord {
    codes: usize,
    deadends: usize,
    /// Which of the search's enqueues and dequeues were of its codes, counted from 0 and in order.
    enqueues: Vec<u32>,
    dequeues: Vec<u32>,
}

impl Wave {
    pub(super) fn new(puzzle: &Puzzle, entries: &[Entry], dequeues: &[Dequeue]) -> Self {
        let sizes = box_sizes(puzzle);
        let columns = puzzle.direct_distance() as usize + 1;
        let rows = sizes.keys().map(|place| place.up + 1).max().unwrap_or(1);
        let index = |place: WaveBox| place.up * columns + place.across;
        let index_of = |code: Code| index(WaveBox::of(code, puzzle));

        let mut boxes = vec![BoxRecord::default(); rows * columns];
        for (place, codes) in sizes {
            boxes[index(place)].codes = codes;
        }
        for deadend in puzzle.deadends() {
            boxes[index_of(deadend)].deadends += 1;
        }
        let box_of_entry: Vec<u16> = entries.iter().map(|entry| index_of(entry.code) as u16).collect();
        for (number, &index) in (0..).zip(&box_of_entry) {
            boxes[usize::from(index)].enqueues.push(number);
        }
        for (number, dequeue) in (0..).zip(dequeues) {
            boxes[usize::from(box_of_entry[dequeue.entry as usize])].dequeues.push(number);
        }

        let rows_reached = box_of_entry.iter().max().map_or(0, |&last| usize::from(last) / columns + 1);
        let wall = match (1..columns - 1).find(|&across| boxes[across].deadends == boxes[across].codes) {
            Some(across) => puzzle.deadends().filter(|&deadend| index_of(deadend) == across).collect(),
            None => Vec::new(),
        };
        Self { columns, rows, rows_reached, wall, boxes }
    }

    pub fn places(&self) -> impl Iterator<Item = WaveBox> {
        (0..self.columns).flat_map(|across| (0..self.rows).map(move |up| WaveBox { across, up }))
    }

    /// When so many codes have been added to the queue, and so many taken from it.
    pub(super) fn counts(&self, place: WaveBox, enqueues: usize, dequeues: usize) -> BoxCounts {
        let record = &self.boxes[place.up * self.columns + place.across];
        let added = record.enqueues.partition_point(|&number| (number as usize) < enqueues);
        let explored = record.dequeues.partition_point(|&number| (number as usize) < dequeues);
        BoxCounts { codes: record.codes, deadends: record.deadends, queued: added - explored, explored }
    }
}

/// Direct distances add up wheel by wheel, so the codes can be counted without being listed.
fn box_sizes(puzzle: &Puzzle) -> BTreeMap<WaveBox, usize> {
    let lock = puzzle.lock();
    let turns = |end: Code, wheel: usize, digit: u8| lock.distance(end, end.with_digit(wheel, digit));
    let mut by_distances: BTreeMap<(u32, u32), usize> = BTreeMap::from([((0, 0), 1)]);
    for wheel in 0..lock.wheels() {
        for ((from_start, from_target), codes) in std::mem::take(&mut by_distances) {
            for digit in 0..lock.slots() {
                let from_start = from_start + turns(puzzle.start(), wheel, digit);
                let from_target = from_target + turns(puzzle.target(), wheel, digit);
                *by_distances.entry((from_start, from_target)).or_default() += codes;
            }
        }
    }
    let mut sizes: BTreeMap<WaveBox, usize> = BTreeMap::new();
    for ((from_start, from_target), codes) in by_distances {
        *sizes.entry(WaveBox::at(from_start, from_target, puzzle.direct_distance())).or_default() += codes;
    }
    sizes
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra_all;
    use proptest::prelude::*;

    use super::*;
    use crate::search::{Algorithm, Moment, Snapshot, Trace};
    use crate::testing::{any_puzzle, classic, code, seeded};

    #[test]
    fn layer_4_of_the_classic_is_a_diagonal_that_ends_at_a_wall() {
        let trace = Trace::record(&classic());
        let now = Snapshot::new(&trace, trace.frontier(4));
        let diagonal = [0, 1, 2, 3, 4].map(|across| now.in_box(WaveBox { across, up: 4 - across }).queued);
        assert_eq!(diagonal, [83, 52, 45, 10, 0]);
        let wave = trace.wave();
        assert_eq!((wave.columns, wave.rows, &wave.wall[..]), (5, 17, &["0102", "0201"].map(code)[..]));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_box_holds_what_a_naive_search_puts_there(puzzle in any_puzzle(700), steps in 0..300_usize, depth_first: bool) {
            let lock = puzzle.lock();
            let distances_from = |end: Code| {
                let found = dijkstra_all(&end, |&code| lock.neighbours(code).map(|next| (next, 1_usize)).collect::<Vec<_>>());
                move |code: Code| found.get(&code).map_or(0, |&(_, turns)| turns)
            };
            let (a, b) = (distances_from(puzzle.start()), distances_from(puzzle.target()));
            let direct = a(puzzle.target());
            let place = |code| WaveBox { across: (a(code) + direct - b(code)) / 2, up: (a(code) + b(code) - direct).div_ceil(2) };

            let mut visited = Vec::from_iter((!puzzle.is_stuck()).then_some(puzzle.start()));
            let mut queue = visited.clone();
            let mut explored = Vec::new();
            while explored.len() < steps && !queue.is_empty() && explored.last() != Some(&puzzle.target()) {
                let code = queue.remove(if depth_first { queue.len() - 1 } else { 0 });
                explored.push(code);
                for next in lock.neighbours(code).filter(|&next| code != puzzle.target() && !puzzle.is_deadend(next)) {
                    if !visited.contains(&next) {
                        visited.push(next);
                        queue.push(next);
                    }
                }
            }

            let trace = Trace::of(&puzzle, if depth_first { Algorithm::Dfs } else { Algorithm::Bfs });
            let now = Snapshot::new(&trace, Moment::after(explored.len()));
            let mut expected: BTreeMap<WaveBox, BoxCounts> = BTreeMap::new();
            for code in lock.codes() {
                prop_assert_eq!(WaveBox::of(code, &puzzle), place(code));
                let counts = expected.entry(place(code)).or_default();
                counts.codes += 1;
                counts.deadends += usize::from(puzzle.is_deadend(code));
                counts.queued += usize::from(queue.contains(&code));
                counts.explored += usize::from(explored.contains(&code));
            }
            for (place, counts) in expected {
                prop_assert_eq!(now.in_box(place), counts);
            }
        }
    }
}
