//! What to check, and how.

use std::sync::Arc;
use std::time::Duration;

use crate::teach::source::Source;

#[derive(Clone)]
pub struct Job<'a> {
    pub source: Arc<Source>,
    /// For one puzzle, in place of the language's own limit.
    pub time_limit: Option<Duration>,
    /// This is called often. The check ends as soon as it returns true.
    pub is_interrupted: &'a dyn Fn() -> bool,
    /// This is told what the check is doing.
    pub progress: &'a dyn Fn(&str),
}
