//! Checks a learner's solution: runs it, finds a puzzle that it fails on, shrinks that, and names the cause.
//!
//! Start at `check`. Only answers and time decide a verdict; the run is recorded afterwards, to explain one.
//!
//! | Module | Its job |
//! |---|---|
//! | `source` | parses the file, and leaves out its own tests, and places probes in it |
//! | `languages` | all that is particular to each language |
//! | `machine` | finds tools, runs processes, and measures them |
//! | `run` | builds the file with a harness, and asks it puzzles |
//! | `puzzles` | what it is asked |
//! | `shrink` | makes a failing puzzle small |
//! | `topics` | finds which topics a failing solution has got right |
//! | `explain` | runs it again with its lines recorded, and finds the cause |

mod case;
mod check;
mod error;
mod explain;
mod job;
mod languages;
mod machine;
mod message;
mod puzzles;
mod report;
mod run;
mod shrink;
mod source;
#[cfg(test)]
pub mod testing;
mod topics;
mod trial;
mod tryout;

pub use case::{Case, why_unfit};
pub use check::check;
pub use error::Error;
pub use explain::Built;
pub use job::Job;
pub use languages::syntax_kinds;
pub use message::Message;
pub use puzzles::Topic;
pub use report::{Conclusion, Passed, Report};
pub use run::{Reply, Toolbox, Verdict};
pub use source::Source;
pub use topics::{Checklist, Pace};
pub use trial::{Remark, Trial};
