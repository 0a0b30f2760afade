//! The panels that are not yet ratatui widgets, and the scene in the shape that they read.
#![allow(dead_code)]

pub mod canvas;
pub mod layout;
pub mod panels;
pub mod theme;

use super::scene::Scene;
pub use super::theme::{Palette, Tone};
pub use super::workspace::{Pick, Zone};
use crate::puzzle::{Code, Puzzle};
use crate::search::{Comparison, Mistake, Moment, Snapshot, Trace};
use crate::teach::{Attempt, View};

pub enum Mode {
    Watch,
    Pick(Pick),
    Hand(Attempt),
}

pub struct App<'a> {
    pub view: View,
    pub mode: Mode,
    pub moment: Moment,
    pub look: super::theme::Theme,
    pub all: &'a Scene<'a>,
}

impl<'a> App<'a> {
    pub fn new(all: &'a Scene<'a>) -> Self {
        let puzzle = all.puzzle();
        let mut attempt = Attempt::new(puzzle);
        for turn in all.trail.windows(2).filter_map(|pair| puzzle.lock().turn_between(pair[0], pair[1])) {
            attempt.wheel = turn.wheel;
            attempt.turn(puzzle, turn.up);
        }
        attempt.wheel = all.face.wheel.unwrap_or(0);
        let mode = if all.trail.is_empty() { all.pick.map_or(Mode::Watch, Mode::Pick) } else { Mode::Hand(attempt) };
        Self { view: all.view, mode, moment: all.moment, look: all.theme, all }
    }
    pub fn puzzle(&self) -> &'a Puzzle {
        self.all.puzzle()
    }
    pub fn question(&self) -> Option<&str> {
        Some(self.all.question).filter(|it| !it.is_empty())
    }
    pub fn trace(&self) -> &'a Trace {
        self.all.now.trace
    }
    pub fn scene(&self) -> Snapshot<'a> {
        self.all.now
    }
    pub fn followed(&self) -> Snapshot<'a> {
        self.all.followed
    }
    pub fn comparison(&self) -> Comparison<'a> {
        self.all.comparison.unwrap_or(Comparison { left: self.trace(), right: self.all.followed.trace })
    }
    pub fn picked(&self) -> Option<Code> {
        self.all.picked()
    }
    pub fn pick(&self) -> Option<Pick> {
        self.all.pick
    }
    pub fn is_asking(&self) -> bool {
        self.all.is_asking
    }
    pub fn followed_mistake(&self) -> Option<Mistake> {
        self.all.followed.trace.algorithm().mistake()
    }
    pub fn on_the_wheels(&self) -> (Option<Code>, String) {
        (self.all.face.code, self.all.face.caption.clone())
    }
}
