//! A learner's program, and a record of the lines that it ran on one puzzle.
//!
//! A **site** is a statement, a condition or a function's heading. An **execution** is one run of one site.

mod describe;
mod printed;
mod program;
mod queue;
mod run;

pub use describe::{describe, describe_crash};
pub use printed::Printed;
pub use program::{Operands, Program, Site, SiteId, SiteKind, Variable, VariableId};
pub use queue::possible_queues;
pub use run::{Probed, Recording};
