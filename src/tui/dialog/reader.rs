//! A text to scroll through: the help, or a diagnosis.

use super::interface::{Dialog, Response};
use crate::search::Algorithm;
use crate::teach::explain::Diagnosis;
use crate::tui::activity::explore;
use crate::tui::cards::help::{self, Help};
use crate::tui::cards::{Card, PageCard, PageText};
use crate::tui::input::action::{Action, unless};
use crate::tui::input::keymap::Context;
use crate::tui::scene::Overlay;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

pub struct Reader {
    title: &'static str,
    text: PageText,
    /// The mistake that a diagnosis offers to run.
    suspect: Option<Algorithm>,
    scroll: usize,
}

impl Reader {
    pub fn help(help: Help) -> Self {
        Self { title: "Help", text: PageText::Help(help), suspect: None, scroll: 0 }
    }

    /// `notes` are what the reader said about the result panel.
    pub fn diagnosis(diagnosis: &Diagnosis, notes: String) -> Self {
        let mut paragraphs = vec![Notice::new(Tone::Bad, notes)];
        paragraphs.extend(diagnosis.summary().into_iter().map(|text| Notice::new(Tone::Plain, text)));
        for &suspect in &diagnosis.suspects {
            let [heading, why, fix] = diagnosis.explain(suspect);
            paragraphs.push(Notice::new(Tone::Info, heading));
            paragraphs.extend([why, fix].map(|text| Notice::new(Tone::Plain, text)));
        }
        paragraphs.extend(diagnosis.next_steps().into_iter().map(|step| Notice::new(Tone::Info, step)));
        Self {
            title: "Your solution's answer",
            text: PageText::Paragraphs(paragraphs),
            suspect: diagnosis.suspects.first().map(|suspect| Algorithm::Mistaken(suspect.mistake)),
            scroll: 0,
        }
    }

    /// Where `action` scrolls to. `None` if the page would not move.
    fn scrolled(&self, action: Action, screen: &Screen) -> Option<usize> {
        let theme = screen.look.theme;
        let inside = screen.top_card;
        let rows = self.text.lines(theme, inside.width).len();
        let last = rows.saturating_sub(inside.height.into());
        let from = self.scroll.min(last);
        let to = match action {
            Action::Move(direction) => from.saturating_add_signed(direction.offset(1, inside.height.into())),
            _ => rows - help::glossary_rows(theme, inside.width),
        };
        Some(to.min(last)).filter(|&to| to != from)
    }
}

impl Dialog for Reader {
    fn contexts(&self) -> Vec<Context> {
        let own = if matches!(self.text, PageText::Help(_)) { Context::Help } else { Context::Diagnosis };
        vec![own, Context::Page, Context::Command]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, screen: &Screen) -> Option<&'static str> {
        match action {
            Action::Move(_) => {
                unless(self.scrolled(action, screen).is_some(), "There is no more text in that direction.")
            }
            Action::Glossary => unless(self.scrolled(action, screen).is_some(), "This is the glossary."),
            Action::Accept => unless(self.suspect.is_some(), "There is no mistake to watch."),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, screen: &Screen) -> Response {
        match (action, self.suspect) {
            (Action::Move(_) | Action::Glossary, _) => {
                self.scroll = self.scrolled(action, screen).unwrap_or(self.scroll);
                Response::Done
            }
            (Action::Accept, Some(suspect)) => {
                explore::compare_with(suspect, workspace);
                Response::Close
            }
            _ => Response::Close,
        }
    }

    fn overlay<'a>(&'a self, _workspace: &'a Workspace) -> Overlay<'a> {
        Overlay {
            card: Card::Page(PageCard { title: self.title, text: &self.text, scroll: self.scroll }),
            advice: None,
        }
    }
}
