//! The stops that each size of step makes.

use super::lines::OPENING;
use super::moment::Moment;
use super::trace::Trace;

/// The size of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSize {
    Layer,
    Code,
    Line,
}

impl StepSize {
    pub const ALL: [Self; 3] = [Self::Layer, Self::Code, Self::Line];

    pub fn name(self) -> &'static str {
        match self {
            Self::Layer => "layer",
            Self::Code => "code",
            Self::Line => "line",
        }
    }
}

/// So many parents show the idea. A step of a layer then follows all the rest at once.
const PARENTS_ONE_BY_ONE: usize = 3;

/// Something that can be stepped through.
pub trait Timeline {
    /// The nearest moment that it has.
    fn nearest(&self, moment: Moment) -> Moment;
    /// Some of the stops for `size`, among them the nearest on either side of `moment`.
    fn stops_around(&self, moment: Moment, size: StepSize) -> Vec<Moment>;
    /// Where the End key goes.
    fn last_stop(&self) -> Moment;

    fn next_stop(&self, from: Moment, size: StepSize) -> Option<Moment> {
        let from = self.nearest(from);
        self.stops_around(from, size).into_iter().filter(|&stop| stop > from).min()
    }

    fn previous_stop(&self, from: Moment, size: StepSize) -> Option<Moment> {
        let from = self.nearest(from);
        self.stops_around(from, size).into_iter().filter(|&stop| stop < from).max()
    }
}

/// Even a step of a layer stops when the target is taken from the queue, and then at the first few parents.
impl Timeline for Trace {
    fn nearest(&self, moment: Moment) -> Moment {
        self.clamp(moment)
    }

    fn stops_around(&self, moment: Moment, size: StepSize) -> Vec<Moment> {
        let mut stops: Vec<Moment> = stops_around(self, moment, size).collect();
        if size == StepSize::Layer && self.turns().is_some() {
            let target_taken = self.after_parents(0);
            stops.retain(|&stop| stop < target_taken || stop > self.finish());
            stops.extend((0..=PARENTS_ONE_BY_ONE).map(|parents| self.after_parents(parents)));
            stops.push(self.finish());
        }
        stops
    }

    fn last_stop(&self) -> Moment {
        self.finish()
    }
}

/// The stops of one size alone, with none added for the parents.
pub(super) fn stops_around(trace: &Trace, moment: Moment, size: StepSize) -> impl Iterator<Item = Moment> {
    let around = |middle: usize| middle.saturating_sub(3)..=middle + 3;
    let (dequeue, line, turned) = match moment {
        Moment::Searching { dequeue, line } => (dequeue, line.min(trace.lines(dequeue).len() - 1), 0),
        Moment::Turning(turned) => (trace.dequeues(), trace.lines(trace.dequeues()).len() - 1, turned),
    };
    let mut stops: Vec<Moment> = around(turned).map(Moment::Turning).collect();
    let within = |line: usize| Moment::Searching { dequeue, line };
    // A search that has no layers is stepped through by codes.
    match if size == StepSize::Layer && !trace.is_fifo() { StepSize::Code } else { size } {
        StepSize::Layer => {
            stops.extend(around(trace.layer_at(moment)).map(|layer| trace.frontier(layer).min(trace.end())));
            stops.push(trace.end());
        }
        StepSize::Code => {
            stops.extend(around(dequeue).map(Moment::after));
            // The target has no neighbours to stop after. It stops on leaving, then at each parent.
            let last = trace.dequeues();
            if trace.finds_target(last) {
                stops.push(trace.after_parents(0));
            }
            if trace.finds_target(dequeue) {
                stops.extend(around(line).filter(|&line| line > OPENING.len() && line % 2 == 1).map(within));
            }
        }
        StepSize::Line => {
            stops.extend(around(line).map(within));
            stops.push(Moment::after(dequeue.saturating_sub(1)));
            stops.push(Moment::Searching { dequeue: dequeue + 1, line: 0 });
        }
    }
    stops.into_iter().map(|stop| trace.clamp(stop))
}
