//! The searches, and the record that they leave.
//!
//! Each algorithm tells a [`recorder::Recorder`] what it does. The result is a [`Trace`], and a
//! [`Snapshot`] of it at a [`Moment`] answers every question that a screen can ask.

mod algorithm;
mod astar;
mod bfs;
mod bidirectional;
mod comparison;
mod events;
mod find_reasons;
mod lines;
mod mistake;
mod mistaken;
mod moment;
mod path_count;
mod quick;
mod random;
mod reasons;
mod record;
mod recorder;
mod shortest_paths;
mod snapshot;
mod timeline;
mod trace;
mod wave;

#[cfg(test)]
mod tests;

pub use algorithm::Algorithm;
pub use comparison::{Comparison, Difference};
pub use events::QueueEvent;
pub use find_reasons::reasons_for;
pub use lines::Statement;
pub use mistake::{Mistake, Mistakes};
pub use moment::Moment;
pub use path_count::PathCount;
pub use quick::fewest_turns;
pub use random::{SplitMix64, random_puzzle, random_puzzle_on, small_puzzle};
pub use reasons::{Reasons, ShutIn};
pub use record::{Entry, Neighbour, Outcome, Tally, Verdict, answer};
pub use shortest_paths::ShortestPaths;
pub use snapshot::{CodeProgress, Snapshot};
pub use timeline::{StepSize, Timeline};
pub use trace::Trace;
pub use wave::{BoxCounts, WaveBox};
