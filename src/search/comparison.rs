//! Two searches of one puzzle on one clock of dequeues.

use super::lines::{OPENING, lines_for};
use super::moment::Moment;
use super::record::{Neighbour, Outcome};
use super::snapshot::Snapshot;
use super::timeline::{StepSize, Timeline, stops_around};
use super::trace::Trace;
use crate::puzzle::Code;

#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    /// Correct breadth-first search, whose layers the layer keys follow.
    pub left: &'a Trace,
    pub right: &'a Trace,
}

/// The first thing that two searches do differently. Pairs are left, then right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// How many codes are in the queue before the loop.
    Roots(usize, usize),
    Takes(Code, Code),
    /// What they make of the same turn from a code. A search that has ended makes nothing of it.
    Neighbours(Code, Option<Neighbour>, Option<Neighbour>),
    /// They do the same, and return different numbers.
    Answer,
}

impl<'a> Comparison<'a> {
    pub fn at(&self, moment: Moment) -> (Snapshot<'a>, Snapshot<'a>) {
        // A search that is made from events has other lines, so the two keep time only by dequeues.
        let left = match self.nearest(moment) {
            Moment::Searching { dequeue, .. } if self.right.is_from_events() => Moment::after(dequeue),
            moment => moment,
        };
        (Snapshot::new(self.left, left), Snapshot::new(self.right, self.nearest(moment)))
    }

    /// Whether the right-hand search did so much needless work that LeetCode might stop it.
    pub fn explodes(&self) -> bool {
        let allowed = self.left.puzzle().lock().size().max(10 * self.left.enqueues());
        self.right.outcome() == Outcome::GaveUp || self.right.enqueues() > allowed
    }

    pub fn first_difference(&self) -> Option<(Moment, Difference)> {
        let Self { left, right } = self;
        let roots = (left.enqueues_after(0), right.enqueues_after(0));
        if roots.0 != roots.1 {
            return Some((Moment::START, Difference::Roots(roots.0, roots.1)));
        }
        let in_the_loop = (1..=left.dequeues().min(right.dequeues())).find_map(|number| self.difference_in(number));
        in_the_loop.or((left.outcome() != right.outcome()).then_some((self.last_stop(), Difference::Answer)))
    }

    /// The first difference, if it is at `moment`. This is asked in every frame, and two searches can
    /// agree for a million dequeues, so it looks back only if they differ here.
    pub fn first_difference_at(&self, moment: Moment) -> Option<Difference> {
        let Moment::Searching { dequeue, .. } = moment else { return None };
        let differs_here = dequeue == 0 && self.left.enqueues_after(0) != self.right.enqueues_after(0)
            || self.difference_in(dequeue).is_some();
        if !differs_here {
            return None;
        }
        let (at, difference) = self.first_difference()?;
        (at == moment).then_some(difference)
    }

    fn difference_in(&self, dequeue: usize) -> Option<(Moment, Difference)> {
        let ours = self.left.taken(dequeue)?.code;
        let theirs = self.right.taken(dequeue)?.code;
        if ours != theirs {
            return Some((Moment::Searching { dequeue, line: 1 }, Difference::Takes(ours, theirs)));
        }
        let mut left = self.left.neighbours(dequeue);
        let mut right = self.right.neighbours(dequeue);
        let mut line = OPENING.len() - 1;
        loop {
            let neighbours = (left.next(), right.next());
            let lines =
                |neighbour: Option<Neighbour>| neighbour.map_or(0, |neighbour| lines_for(neighbour.verdict).len());
            line += lines(neighbours.0).max(lines(neighbours.1));
            if neighbours.0 != neighbours.1 {
                return Some((
                    Moment::Searching { dequeue, line },
                    Difference::Neighbours(ours, neighbours.0, neighbours.1),
                ));
            }
            neighbours.0?;
        }
    }
}

impl Timeline for Comparison<'_> {
    /// Neither the walk back along parents nor the turning wheels are part of a comparison.
    fn nearest(&self, moment: Moment) -> Moment {
        match moment {
            Moment::Turning(_) => self.left.finish(),
            Moment::Searching { .. } => moment.min(self.last_stop()),
        }
    }

    /// The nearest stops of both searches: lines follow the left one for as long as it runs.
    fn stops_around(&self, moment: Moment, size: StepSize) -> Vec<Moment> {
        let both_ways = |trace| stops_around(trace, Trace::clamp(trace, moment), size);
        let mut stops = vec![self.left.finish(), self.last_stop()];
        match (size, moment) {
            (StepSize::Code, Moment::Searching { dequeue, .. }) => {
                stops.extend([dequeue.saturating_sub(1), dequeue, dequeue + 1].map(Moment::after));
            }
            (StepSize::Line, Moment::Searching { dequeue, .. }) if self.right.is_from_events() => {
                if moment <= self.right.finish() {
                    stops.extend(both_ways(self.right));
                }
                stops.extend([dequeue.saturating_sub(1), dequeue + 1].map(Moment::after));
            }
            _ => stops.extend(both_ways(self.left)),
        }
        if size == StepSize::Line {
            stops.extend(both_ways(self.right).filter(|&stop| stop > self.left.finish()));
        }
        stops.retain(|&stop| stop <= self.last_stop());
        stops
    }

    /// When both have finished.
    fn last_stop(&self) -> Moment {
        self.left.finish().max(self.right.finish())
    }
}
