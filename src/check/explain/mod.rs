//! Finds out why a solution fails on a puzzle. It says only what was seen in a run, since one false sentence costs a
//! learner more than ten silences. Nothing here reads the text of the program.
//!
//! 1. `rules` finds the rule that was broken, and the event that broke it, which `rows` puts beside BFS. Where they
//!    show none, `proofs` asks puzzles that can prove one.
//! 2. `trail` goes back from that event to the lines that led there, along the `flow` of the recording.
//! 3. `oddities` looks for something odd that explains the event.
//!
//! `suspects` puts the last two together, and the `explainer` does the runs that all of them need.

pub mod cause;
mod explainer;
mod explanation;
pub mod failed_run;
mod flow;
mod oddities;
mod proofs;
mod rows;
pub mod rules;
mod stepped_run;
mod suspects;
mod trail;

pub use explainer::Explainer;
pub use explanation::Explanation;
pub use stepped_run::SteppedRun;
pub use suspects::Suspect;
