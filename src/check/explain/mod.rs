//! Finds out why a solution fails on a puzzle: from its recording and its replay, or else by experiments.

pub mod cause;
mod experiments;
mod explainer;
mod explanation;
pub mod rules;
mod stepped_run;
pub mod suspects;

pub use explainer::Explainer;
pub use explanation::Explanation;
pub use stepped_run::SteppedRun;
