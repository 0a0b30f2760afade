//! The modes. One is active at a time, and Esc leads out of each.

use super::{App, Field, Menu, Pick, Purpose};
use crate::teach::{Attempt, Diagnosis, Feedback, Grade};

pub enum Mode {
    Watch,
    Pick(Pick),
    Hand(Attempt),
    Field(Field),
    Menu(Menu),
    /// May this file be replaced?
    Confirm(String),
    Page {
        page: Page,
        scroll: usize,
        back: Box<Mode>,
    },
}

/// A text to read, over the view.
pub enum Page {
    Help,
    Diagnosis(Diagnosis),
}

pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Info,
    Good,
    Bad,
}

impl From<&Feedback> for Notice {
    fn from(mark: &Feedback) -> Self {
        let tone = match mark.grade {
            Grade::Right => Tone::Good,
            Grade::Wrong => Tone::Bad,
            Grade::Skipped => Tone::Info,
        };
        Self { tone, text: mark.to_string() }
    }
}

impl App {
    pub fn mode_name(&self) -> &'static str {
        match &self.mode {
            Mode::Watch if self.player.is_playing => "Play",
            Mode::Watch if self.course.is_some() => "Lesson",
            Mode::Watch if self.guessing.is_some() => "Guess",
            Mode::Watch => "Step",
            Mode::Pick(_) => "Pick",
            Mode::Hand(_) => "By hand",
            Mode::Field(field) => match field.purpose {
                Purpose::Target => "Target",
                Purpose::Start => "Start",
                Purpose::Deadends { .. } => "Deadends",
                Purpose::Find => "Find",
                Purpose::Save => "Save",
                Purpose::Answer(..) if self.course.is_some() => "Lesson",
                Purpose::Answer(..) => "Guess",
            },
            Mode::Menu(menu) => menu.title,
            Mode::Confirm(_) => "Save",
            Mode::Page { page: Page::Help, .. } => "Help",
            Mode::Page { page: Page::Diagnosis(_), .. } => "Diagnosis",
        }
    }

    pub(super) fn show_page(&mut self, page: Page) {
        let back = Box::new(std::mem::replace(&mut self.mode, Mode::Watch));
        self.mode = Mode::Page { page, scroll: 0, back };
    }

    pub(super) fn escape(&mut self) {
        let was_asking = self.is_asking();
        match std::mem::replace(&mut self.mode, Mode::Watch) {
            Mode::Page { back, .. } => self.mode = *back,
            Mode::Confirm(path) => self.open_field(Purpose::Save, path),
            Mode::Watch => self.wind_down(),
            _ if was_asking => self.wind_down(),
            _ => {}
        }
    }

    /// Esc with nothing open stops whatever is going on.
    fn wind_down(&mut self) {
        if self.player.is_playing {
            self.player.is_playing = false;
        } else if self.guessing.is_some() {
            self.toggle_guessing();
        } else if self.course.is_some() {
            self.shelve_lesson();
            self.tell(Tone::Info, "You left the lesson. Press l to take it up again.");
        } else {
            self.tell(Tone::Info, "Nothing is open. Press q to quit.");
        }
    }
}
