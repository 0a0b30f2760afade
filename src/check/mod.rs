//! The checker: it runs a learner's file, gives a verdict, and explains a failure.
//!
//! # The order of a check
//!
//! Start at `check_file.rs`. A file that is right needs only the first three steps.
//!
//! | Folder | What it does |
//! |---|---|
//! | 1. `source`, `languages` | parses the file, finds the function, and leaves out the file's own tests |
//! | 2. `run` | finds a compiler or an interpreter, and builds the file with a harness |
//! | 3. `verdict` | tries the puzzles, and shrinks one that fails. How the file is written never decides a verdict |
//! | 4. `explain` | has `record` run that puzzle again, and then finds the cause and the lines that led there |
//!
//! # Glossary
//!
//! - A **job** is a file to check, with the user's options.
//! - A **tool** is a compiler or an interpreter. A **harness** is our code that calls the learner's function.
//! - A language's **support** is what is known about it on any computer. A **setup** is one way to run it on this one.
//! - A **submission** is a job's file as it will be built: without its own tests, and with a setup.
//! - A **runner** is a submission that has been built. A **run** is one process of it, under some **limits**. An
//!   **allowance** is a time that several runs share.
//! - A **case** is a puzzle as the function receives it, and a **reply** is what came of that.
//! - A **trial** is a case with its reply, and perhaps a **circumstance**, such as that it fails only after other cases.
//!   The **tryout** asks cases until one fails.
//! - A **probe** is a call that is inserted after a statement. Each time that it runs is an **execution**, and a
//!   **recording** is the executions with their values.
//! - A **use** is one item added to a container or taken from it. A **replay** is the uses of the queue, as a search.
//! - An **observer** is a runner that reports its uses, and perhaps its executions.
//! - A **cause** is a kind of fault, and a **finding** is a cause with its evidence.
//! - An **event** is a part of the run in which the rule was broken, its **rows** put it beside BFS, and the **trail** is
//!   the lines that led to it.
//! - An **oddity** is something odd that explains the event, and may give the **hint**. A **suspect** is a line that is shown.
//! - An **explanation** is a trial with all of these that are known.
//! - A **report** is the result of a check. Its **conclusion** is how the check ended, and its **verdict** is the one
//!   word for that.
//! - Every puzzle belongs to a **topic**, and the **checklist** says which topics a file passed.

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
mod side_by_side;
mod source;
mod stop;
#[cfg(test)]
pub mod testing;
mod trial;
mod verdict;

pub use case::{Case, why_unfit};
pub use check_file::{Progress, check, role_of};
pub use explain::cause::Cause;
pub use explain::{Explanation, SteppedRun, Suspect};
pub use job::Job;
pub use message::Message;
pub use rechecker::{Rechecker, Update};
pub use record::Replay;
pub use record::recording::{Recording, describe};
pub use report::{Conclusion, Passed, Report};
pub use run::{FileVerdict, Reply, Setups};
pub use side_by_side::side_by_side;
pub use source::Role;
pub use stop::Stop;
pub use trial::Trial;
pub use verdict::puzzles::Topic;
pub use verdict::topics::Checklist;
