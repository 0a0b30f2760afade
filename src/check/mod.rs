//! Everything about a learner's file: running it, judging it, and explaining why it fails.
//!
//! # The order of a check
//!
//! Start at `check_file.rs`, which calls each of these in turn.
//!
//! | Folder | What it does |
//! |---|---|
//! | 1. `source`, `languages` | parses the file, finds the function, and leaves out the file's own tests |
//! | 2. `run` | finds a compiler or an interpreter, builds the file with a harness, and asks it puzzles |
//! | 3. `verdict` | tries the puzzles, and shrinks one that fails. Only answers and time decide a verdict |
//! | 4. `record` | runs that puzzle again, with its lines recorded and its queue watched |
//! | 5. `explain` | finds the rule that was broken, and the lines that led there |
//!
//! # Glossary
//!
//! - A **job** is a file to check, with the user's options.
//! - A language's **support** is what is known about it on any computer. A **setup** is one way to run it on this one.
//! - A **submission** is a job's file as it will be built: without its own tests, and with a setup.
//! - A **runner** is a submission that has been built. A **run** is one process of it, under some **limits**.
//! - A **case** is a puzzle as the function receives it, and a **reply** is what came of that.
//! - A **trial** is a case with its reply, and perhaps a **circumstance**, such as that it fails only after other cases.
//! - A **recording** is the lines that ran, with their values. A **replay** is what the queue did.
//! - A **cause** is a rule of the search that was broken, and a **finding** is a cause with its evidence.
//! - A **suspect** is a line to look at.
//! - An **explanation** is a trial with all of these that are known.
//! - A **report** is the result of a check. Its **conclusion** has the **verdict**.

mod case;
mod check_file;
mod error;
mod explain;
mod job;
mod languages;
mod message;
mod rechecker;
mod record;
mod report;
mod run;
mod source;
#[cfg(test)]
pub mod testing;
mod trial;
mod verdict;

pub use case::{Case, why_unfit};
pub use check_file::check;
pub use error::Error;
pub use explain::suspects::{Suspect, SuspectExecution};
pub use explain::{Explanation, SteppedRun};
pub use job::Job;
pub use message::Message;
pub use rechecker::{Rechecker, Update};
pub use record::Replay;
pub use record::recording::{Recording, describe};
pub use report::{Conclusion, Passed, Report};
pub use run::{Reply, Setups, Verdict};
pub use trial::{Circumstance, Trial};
pub use verdict::puzzles::Topic;
pub use verdict::topics::{Checklist, Pace};
