//! What to check, and how.

use std::sync::Arc;
use std::time::Duration;

use super::stop::Stop;
use crate::teach::source::Source;

#[derive(Clone)]
pub struct Job {
    pub source: Arc<Source>,
    /// For one puzzle, in place of the language's own limit.
    pub time_limit: Option<Duration>,
    pub stop: Stop,
    /// Whether a file that fails is tried on every topic.
    pub wants_topics: bool,
    /// No other file is being checked, so a processor is free for work that may turn out to be needless.
    pub is_alone: bool,
}
