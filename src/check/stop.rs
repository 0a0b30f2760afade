//! How work that is no longer wanted is ended, on whichever thread it runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone)]
pub struct Stop(Arc<dyn Fn() -> bool + Send + Sync>);

impl Stop {
    /// `is_due` is called often. The work ends as soon as it returns true.
    pub fn when(is_due: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(is_due))
    }

    /// For a part of the work, which also ends when `is_unwanted` is set.
    pub fn or_when(self, is_unwanted: Arc<AtomicBool>) -> Self {
        Self::when(move || self.is_due() || is_unwanted.load(Ordering::Relaxed))
    }

    pub fn is_due(&self) -> bool {
        (self.0)()
    }
}
