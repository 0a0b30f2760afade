//! Where the user stands, in terms that still mean something after the puzzle is edited.

use crate::search::{Moment, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Start,
    /// This many dequeues past the frontier of one of the correct search's layers.
    Layer {
        layer: usize,
        dequeues: usize,
    },
    /// After this many dequeues of another search, which need not have layers.
    Step(usize),
    End,
}

impl Place {
    /// For the correct search. Once a layer holds the target, the user has seen the answer.
    pub fn in_layers(bfs: &Trace, moment: Moment) -> Self {
        match moment {
            Moment::Searching { dequeue, .. } if moment < bfs.end() => {
                let layer = bfs.layer_at(moment);
                Self::Layer { layer, dequeues: dequeue - bfs.layer_range(layer).start }
            }
            _ => Self::End,
        }
    }

    /// `first` and `last` are the ends of the timeline on screen.
    pub fn moment(self, bfs: &Trace, first: Moment, last: Moment) -> Moment {
        match self {
            Self::Start => first,
            Self::Layer { layer, dequeues } => match bfs.layer_range(layer) {
                entries if entries.is_empty() => bfs.end(),
                entries => Moment::after((entries.start + dequeues).min(entries.end - 1)).min(bfs.end()),
            },
            Self::Step(dequeues) => Moment::after(dequeues).min(last),
            Self::End => last,
        }
    }
}
