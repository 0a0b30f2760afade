//! Runs a solution again to see what it does. Nothing that is seen here changes a verdict.
//!
//! `probes` makes the program report each line, and those reports become a `recording`. The harness reports every
//! container, `queue_sites` tells which is the queue, and its `queue_log` becomes a `replay`. The `observer` gets both
//! from one run, and `steps` merges them for the app.

mod observer;
mod observers;
pub mod probes;
mod queue_log;
mod queue_sites;
pub mod recording;
mod replay;
mod steps;

pub use observer::Observation;
pub use observers::Observers;
pub use queue_log::{Operation, OperationKind, QueueLog};
pub use replay::{QueueEntry, Replay, When};
pub use steps::Steps;
