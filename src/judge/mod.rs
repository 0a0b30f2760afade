//! Checks a learner's solution: runs it, finds a puzzle that it fails on, shrinks that, and names the cause.
//!
//! Start at `check`. Only answers and time decide a verdict; the queue is watched afterwards, to explain one.

mod built;
mod channel;
mod check;
mod entry;
mod experiments;
mod message;
mod probes;
mod process;
mod queue;
mod reply;
mod report;
mod runner;
mod shrink;
mod toolchain;

pub use built::Built;
pub use channel::deadends_as_given;
pub use check::check;
pub use message::Message;
pub use probes::why_unfit;
pub use process::Error;
pub use reply::Reply;
pub use report::{Report, Trial};
pub use runner::{Job, Source};
