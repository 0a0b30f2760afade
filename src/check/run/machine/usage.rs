//! How time limits are applied, so that a busy computer gives the same verdict as an idle one.

use std::time::Duration;

/// On a busy computer, a program may wait this many times longer than it runs without being charged for it.
const QUEUEING: u32 = 10;

/// A program that waits and does not run is stopped this long after its limit.
const PATIENCE: Duration = Duration::from_secs(4);

/// The time that a program has taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub processor: Duration,
    /// By the clock on the wall.
    pub wall: Duration,
}

impl Usage {
    /// The part since `earlier`. Threads that run side by side count once, as Java's compiler threads do.
    pub fn since(self, earlier: Self) -> Self {
        let wall = self.wall.saturating_sub(earlier.wall);
        Self { processor: self.processor.saturating_sub(earlier.processor).min(wall), wall }
    }

    pub fn is_over(self, limit: Duration) -> bool {
        self.processor > limit || self.idle() > limit + PATIENCE
    }

    /// What it counts for when several runs share one allowance of time.
    pub fn cost(self) -> Duration {
        self.processor.max(self.idle())
    }

    /// Whether it used so little of the processor that it must have been sleeping or blocked.
    pub fn was_waiting(self) -> bool {
        self.processor < self.wall / 100
    }

    /// The waiting that a busy computer does not explain.
    fn idle(self) -> Duration {
        self.wall.saturating_sub(self.processor * QUEUEING)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(2);

    fn usage(processor: f64, wall: f64) -> Usage {
        Usage { processor: Duration::from_secs_f64(processor), wall: Duration::from_secs_f64(wall) }
    }

    #[test]
    fn a_busy_computer_costs_a_program_nothing() {
        for slowdown in [1.0, 7.0, 10.0] {
            let within = usage(1.9, 1.9 * slowdown);
            assert!(!within.is_over(LIMIT) && !within.was_waiting());
            assert_eq!(within.cost(), within.processor);
            assert!(usage(2.1, 2.1 * slowdown).is_over(LIMIT));
        }
    }

    #[test]
    fn a_sleeper_is_stopped_by_the_clock() {
        assert!(!usage(0.0, 5.9).is_over(LIMIT));
        assert!(usage(0.0, 6.1).is_over(LIMIT) && usage(0.0, 6.1).was_waiting());
    }

    #[test]
    fn parallel_threads_count_once() {
        assert_eq!(usage(5.0, 2.0).since(usage(1.0, 1.0)), usage(1.0, 1.0));
    }
}
