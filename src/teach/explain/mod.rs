//! Sentences about a search: what it has just done, how it differs from another, and why it went wrong.

pub mod catalogue;
mod code_state;
pub mod contrast;
mod diagnosis;
pub mod glossary;
mod learner_trace;
pub mod narration;
pub mod recording;
pub mod rules;
pub mod suspects;
pub mod why;

pub use code_state::{CodeState, CodeStates};
pub use diagnosis::Diagnosis;
pub use learner_trace::learner_trace;
