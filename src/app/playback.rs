//! Moving along the timeline, by key and by clock.

use std::time::Duration;

use super::{App, Tone};
use crate::search::{Moment, Place, StepSize};
use crate::teach::View;

/// Steps a minute.
const SPEEDS: [u32; 8] = [15, 30, 60, 120, 300, 600, 1800, 6000];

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

impl App {
    /// How long to wait between ticks. Without one the app sleeps until the next input.
    pub fn tick_interval(&self) -> Option<Duration> {
        self.player.is_playing.then(|| Duration::from_secs(60) / SPEEDS[self.player.speed])
    }

    /// Goes to a layer's frontier, or past the last layer to the end.
    pub fn go_to_layer(&mut self, layer: usize) {
        let is_past_the_end = layer >= self.lead().layer_sizes().len();
        self.jump(if is_past_the_end { self.on_timeline(|it| it.last_stop()) } else { self.lead().frontier(layer) });
    }

    pub(super) fn jump(&mut self, moment: Moment) {
        self.player.is_playing = false;
        self.go(moment);
    }

    pub(super) fn step_by_key(&mut self, size: StepSize, forward: bool) {
        (self.player.size, self.player.is_playing) = (size, false);
        if forward {
            self.ask_or_step();
        } else if let Some(stop) = self.on_timeline(|it| it.previous_stop(self.moment, size)) {
            self.go(stop);
        }
    }

    pub(super) fn step(&mut self) {
        if let Some(stop) = self.next_stop() {
            self.go(stop);
        }
        self.player.is_playing &= self.next_stop().is_some();
    }

    pub(super) fn tick(&mut self) {
        if self.player.is_playing {
            self.notice = None;
            self.ask_or_step();
        }
    }

    pub(super) fn play(&mut self) {
        if self.next_stop().is_none() {
            self.go(Moment::START);
        }
        self.player.is_playing = self.next_stop().is_some();
        if !self.player.is_playing {
            self.tell(Tone::Info, "This search has no steps to play.");
        }
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        self.player.speed = self.player.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        let (speed, of) = (self.player.speed + 1, SPEEDS.len());
        self.tell(Tone::Info, format!("Speed {speed} of {of}: {} steps a minute.", SPEEDS[self.player.speed]));
    }

    /// The Code view shows the mistaken listing, or the correct one.
    pub(super) fn switch_listing(&mut self) {
        self.follows_mistake = self.view != View::Code || !self.follows_mistake;
        self.view = View::Code;
    }

    pub(super) fn go_to_difference(&mut self) {
        if self.followed_mistake().is_none() {
            self.view = View::Compare;
        }
        match self.comparison().first_difference() {
            Some((moment, _)) => self.jump(moment),
            None => self.tell(Tone::Info, "There is no difference: on this puzzle both do exactly the same."),
        }
    }

    fn next_stop(&self) -> Option<Moment> {
        self.on_timeline(|it| it.next_stop(self.moment, self.player.size))
    }

    fn go(&mut self, moment: Moment) {
        self.moment = moment;
        self.note_place();
    }

    /// A search that ends where it begins says nothing about where the user wants to be.
    pub(super) fn note_place(&mut self) {
        if self.trace.end() != Moment::START {
            self.place = Place::of(&self.trace, self.moment);
        }
    }

    pub(super) fn return_to_place(&mut self) {
        self.moment = match self.place {
            Place::End => self.on_timeline(|it| it.last_stop()),
            place => place.in_trace(&self.trace),
        };
        self.note_place();
    }
}
