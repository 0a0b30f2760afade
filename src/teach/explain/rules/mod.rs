//! The rules of the search, and which of them a failed run broke.
//!
//! Right solutions break these rules all the time: they search from both ends, use A*, or queue a deadend and
//! drop it later. So the rules never decide a verdict. They only explain a failure that has been shown.

mod bug;
mod cause;
mod find_cause;
mod queue_log;
mod replay;

pub use bug::Bug;
pub use cause::{Cause, Finding};
pub use find_cause::{first_jump, of_a_slow_run, of_a_wrong_run, of_the_start};
pub use queue_log::{Operation, OperationKind, QueueLog};
pub use replay::{QueueEntry, Replay, When};
