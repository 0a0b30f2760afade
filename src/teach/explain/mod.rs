//! Sentences about a search: what it has just done, how it differs from another, and why it went wrong.

pub mod catalogue;
mod code_state;
pub mod contrast;
mod diagnosis;
pub mod glossary;
pub mod layer_news;
pub mod narration;
pub mod why;

pub use code_state::{CodeState, CodeStates};
pub use diagnosis::Diagnosis;
