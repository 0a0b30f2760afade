//! Asks before a source file is run.

use super::interface::{Dialog, Response};
use super::opening;
use crate::format::{Overrides, Reading, decode, is_solution, read};
use crate::teach::Language;
use crate::text::excerpt;
use crate::tui::cards::{Card, TextCard};
use crate::tui::event::Effect;
use crate::tui::hits::Hits;
use crate::tui::input::action::Action;
use crate::tui::input::keymap::Context;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

pub struct RunFile {
    pub path: String,
    /// Any puzzles that the file holds, such as its own tests.
    pub reading: Option<Reading>,
}

impl Dialog for RunFile {
    fn contexts(&self) -> Vec<Context> {
        vec![Context::Run]
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Response {
        match (action, self.reading.take_if(|_| action == Action::Decline)) {
            (Action::Accept, _) => Response::Effect(Effect::Watch(self.path.clone())),
            (_, Some(reading)) => opening::open(reading, workspace),
            (_, None) => Response::Close,
        }
    }

    fn card(&self) -> Option<Card<'_>> {
        let otherwise = if self.reading.is_some() { "only read the puzzles in it" } else { "leave it" };
        let text = format!(
            "{} is a program. To check it, lockstep runs it now and whenever it is saved. It can do anything that you \
             can do on this computer. Press y to run it, or n to {otherwise}.",
            excerpt(&self.path, 60)
        );
        let card =
            TextCard { title: "Run it?", paragraphs: vec![Notice::new(Tone::Plain, text)], ..TextCard::default() };
        Some(Card::Text(card))
    }
}

/// A file that `o` has read: a solution is asked about, and anything else is opened.
pub fn or_open(path: String, bytes: Result<Vec<u8>, String>, workspace: &mut Workspace) -> Response {
    let is_source = Language::of_file(path.trim_end_matches(['\'', '"'])).is_some();
    match bytes {
        Ok(bytes) if is_source && is_solution(&decode(&bytes)) => {
            Response::Open(Box::new(RunFile { path, reading: read(&bytes, &Overrides::default()).ok() }))
        }
        bytes => opening::file(path, bytes, workspace),
    }
}
