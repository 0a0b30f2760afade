//! Stepping by the clock.

use std::time::Duration;

use crate::search::StepSize;

/// Steps a minute.
const SPEEDS: [u32; 8] = [15, 30, 60, 120, 300, 600, 1800, 6000];

#[derive(Clone)]
pub struct Player {
    pub is_playing: bool,
    /// The size of the last step, which play repeats.
    pub size: StepSize,
    speed: usize,
}

impl Default for Player {
    fn default() -> Self {
        Self { is_playing: false, size: StepSize::Layer, speed: 2 }
    }
}

impl Player {
    /// The time between steps, while it plays.
    pub fn interval(&self) -> Option<Duration> {
        self.is_playing.then(|| Duration::from_secs(60) / SPEEDS[self.speed])
    }

    pub fn can_change_speed(&self, by: isize) -> bool {
        self.speed.checked_add_signed(by).is_some_and(|speed| speed < SPEEDS.len())
    }

    /// Returns the new speed, in words.
    pub fn change_speed(&mut self, by: isize) -> String {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        format!("Speed {} of {}: {} steps a minute.", self.speed + 1, SPEEDS.len(), SPEEDS[self.speed])
    }
}
