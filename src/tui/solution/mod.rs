//! The learner's own file in the app. This is the only part of `tui` that knows of the checker.
//!
//! The app keeps a [`Solution`] beside the workspace. It gives the workspace a run to show, as a `ProgramRun`, and it
//! adds its own keys, its status and its card to exploring.

mod card;
mod keys;
mod program_run;
mod state;
mod updates;
mod view;

pub use keys::{act, refusal};
pub use state::{Solution, StandIn};
pub use updates::{SolutionUpdate, begin, come_back, receive};
pub use view::draw;
