//! The searches, and the record that they leave.
//!
//! Each algorithm tells a [`recorder::Recorder`] what it does. The result is a [`Trace`], and a
//! [`Snapshot`] of it at a [`Moment`] answers every question that a screen can ask.

mod algorithm;
mod astar;
mod beat;
mod bfs;
mod bidirectional;
mod mistaken;
mod path_count;
mod quick;
mod race;
mod random;
mod recorder;
mod snapshot;
mod timeline;
mod trace;

#[cfg(test)]
mod tests;

pub use algorithm::{Algorithm, Mistake};
pub use beat::Line;
pub use path_count::PathCount;
pub use quick::fewest_turns;
pub use race::{Difference, Race};
pub use random::random_puzzle;
pub use snapshot::{Progress, Snapshot};
pub use timeline::{Moment, Place, Stride, Timeline};
pub use trace::{Entry, Look, Outcome, Tally, Trace, Verdict};
