//! A text to scroll through: the help, or a diagnosis.

use super::interface::{Dialog, Response};
use crate::search::Algorithm;
use crate::teach::explain::Diagnosis;
use crate::tui::activity::explore;
use crate::tui::cards::help::Help;
use crate::tui::cards::{Card, PageCard, PageText};
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, unless};
use crate::tui::input::keymap::Context;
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
}

impl Dialog for Reader {
    fn contexts(&self) -> Vec<Context> {
        let own = if matches!(self.text, PageText::Help(_)) { Context::Help } else { Context::Diagnosis };
        vec![own, Context::Page, Context::Command]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, hits: &Hits) -> Option<&'static str> {
        match action {
            Action::Move(_) => unless(scrolled(action, hits).is_some(), "There is no more text in that direction."),
            Action::Glossary => unless(scrolled(action, hits).is_some(), "This is the glossary."),
            Action::Accept => unless(self.suspect.is_some(), "There is no mistake to watch."),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Response {
        match (action, self.suspect) {
            (Action::Move(_) | Action::Glossary, _) => {
                self.scroll = scrolled(action, hits).unwrap_or(self.scroll);
                Response::Done
            }
            (Action::Accept, Some(suspect)) => {
                explore::compare_with(suspect, workspace);
                Response::Close
            }
            _ => Response::Close,
        }
    }

    fn card(&self) -> Option<Card<'_>> {
        Some(Card::Page(PageCard { title: self.title, text: &self.text, scroll: self.scroll }))
    }
}

/// The top row after `action`. `None` if the page would not move.
fn scrolled(action: Action, hits: &Hits) -> Option<usize> {
    let shown = &hits.card.shown;
    let rows = match action {
        Action::Move(direction) => direction.offset(1, shown.len()),
        _ => hits.glossary as isize - shown.start as isize,
    };
    hits.card.scrolled(rows)
}
