//! Moments in a search, and the stops that each stepping key makes.
//!
//! There is one timeline: the search, the target leaving the queue, the walk back along parents,
//! then the wheels turning along the path.

use super::Trace;
use super::beat::OPENING;

/// The `beat` of a dequeue's last line, whichever that is. Two searches can so share one clock.
pub(super) const LAST: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    /// Just after line `beat` of dequeue number `dequeue`. Dequeue 0 is the lines before the loop.
    Searching { dequeue: usize, beat: usize },
    /// The search is over, and the wheels have made this many turns of the path.
    Turning(usize),
}

impl Moment {
    /// Layer 0: the start waits alone in the queue.
    pub const HOME: Self = Self::after(0);

    /// When `dequeues` codes have left the queue and had their neighbours looked at.
    pub const fn after(dequeues: usize) -> Self {
        Self::Searching { dequeue: dequeues, beat: LAST }
    }
}

/// The size of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Layer,
    Code,
    Line,
}

/// A moment in terms that still mean something after the puzzle is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// This many dequeues past the frontier of a layer.
    Layer {
        layer: usize,
        dequeues: usize,
    },
    End,
}

impl Place {
    pub const HOME: Self = Self::Layer { layer: 0, dequeues: 0 };
}

/// Something that can be stepped through.
pub trait Timeline {
    fn next_stop(&self, from: Moment, stride: Stride) -> Option<Moment>;
    fn previous_stop(&self, from: Moment, stride: Stride) -> Option<Moment>;
    /// Where the End key goes.
    fn end(&self) -> Moment;
}

impl Timeline for Trace {
    fn next_stop(&self, from: Moment, stride: Stride) -> Option<Moment> {
        let from = self.clamp(from);
        self.stops_around(from, stride).filter(|&stop| stop > from).min()
    }

    fn previous_stop(&self, from: Moment, stride: Stride) -> Option<Moment> {
        let from = self.clamp(from);
        self.stops_around(from, stride).filter(|&stop| stop < from).max()
    }

    /// The frontier that holds the target, or else the search's last line.
    fn end(&self) -> Moment {
        match self.turns() {
            Some(_) if self.algorithm.is_fifo() => self.frontier(self.layers.len() - 1),
            _ => self.finish(),
        }
    }
}

impl Trace {
    /// The search's last line.
    pub(crate) fn finish(&self) -> Moment {
        Moment::after(self.dequeues())
    }

    /// When the queue holds exactly `layer`. Past the last layer, the search's last line.
    pub(crate) fn frontier(&self, layer: usize) -> Moment {
        self.layers.get(layer).map_or(self.finish(), |layer| Moment::after(layer.dequeues as usize))
    }

    /// The last whole frontier reached at `moment`.
    pub(crate) fn layer_at(&self, moment: Moment) -> usize {
        let reached = self.layers.partition_point(|layer| Moment::after(layer.dequeues as usize) <= moment);
        reached.saturating_sub(1)
    }

    /// The nearest moment that this search has, in its one spelling.
    pub(crate) fn clamp(&self, moment: Moment) -> Moment {
        match moment {
            Moment::Turning(turns) if !self.path.is_empty() => Moment::Turning(turns.min(self.path.len() - 1)),
            Moment::Searching { dequeue, beat } if dequeue <= self.dequeues() => {
                let is_last = beat == LAST || beat + 1 >= self.beat_count(dequeue);
                if is_last { Moment::after(dequeue) } else { moment }
            }
            _ => self.finish(),
        }
    }

    pub(crate) fn place_of(&self, moment: Moment) -> Place {
        match moment {
            Moment::Searching { dequeue, .. } if moment < self.end() => {
                let layer = self.layer_at(moment);
                let range = self.layer_range(layer);
                Place::Layer { layer, dequeues: dequeue - range.start }
            }
            _ => Place::End,
        }
    }

    pub(crate) fn moment_of(&self, place: Place) -> Moment {
        match place {
            Place::Layer { layer, dequeues } if layer < self.layers.len() => {
                let range = self.layer_range(layer);
                Moment::after((range.start + dequeues).min(range.end - 1)).min(self.end())
            }
            _ => self.end(),
        }
    }

    /// Some of `stride`'s stops, among them the nearest on either side of `moment`.
    fn stops_around(&self, moment: Moment, stride: Stride) -> impl Iterator<Item = Moment> + '_ {
        let around = |middle: usize| middle.saturating_sub(3)..=middle + 3;
        let (dequeue, beat, turned) = match moment {
            Moment::Searching { dequeue, beat } => (dequeue, beat.min(self.beat_count(dequeue) - 1), 0),
            Moment::Turning(turned) => (self.dequeues(), self.beat_count(self.dequeues()) - 1, turned),
        };
        let mut stops: Vec<Moment> = around(turned).map(Moment::Turning).collect();
        let within = |beat: usize| Moment::Searching { dequeue, beat };
        match stride {
            Stride::Layer => {
                stops.extend(around(self.layer_at(moment)).map(|layer| self.frontier(layer).min(self.end())));
                stops.push(self.end());
            }
            Stride::Code => {
                stops.extend(around(dequeue).map(Moment::after));
                // The target has no neighbours to stop after. It stops on leaving, then at each parent.
                let last = self.dequeues();
                if self.finds_target(last) {
                    stops.push(Moment::Searching { dequeue: last, beat: OPENING - 1 });
                }
                if self.finds_target(dequeue) {
                    stops.extend(around(beat).filter(|&beat| beat > OPENING && beat % 2 == 1).map(within));
                }
            }
            Stride::Line => {
                stops.extend(around(beat).map(within));
                stops.push(Moment::after(dequeue.saturating_sub(1)));
                stops.push(Moment::Searching { dequeue: dequeue + 1, beat: 0 });
            }
        }
        stops.into_iter().map(|stop| self.clamp(stop))
    }
}
