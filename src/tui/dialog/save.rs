//! Saving: ask for a name, and ask again before replacing anything but the puzzle's own unchanged file.

use super::interface::{Dialog, Response};
use crate::format::Fingerprint;
use crate::text::excerpt;
use crate::tui::cards::Card;
use crate::tui::event::{Effect, Replace, SaveError};
use crate::tui::hits::Hits;
use crate::tui::input::action::Action;
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::theme::Tone;
use crate::tui::workspace::Workspace;

pub struct SaveAs {
    field: Field,
    /// The file exists, and the user is being asked whether to replace it.
    is_confirming: bool,
}

impl SaveAs {
    pub fn new(workspace: &Workspace) -> Self {
        Self::of(workspace.history.own_file().map_or("puzzle.toml", |(path, _)| path).into())
    }

    fn of(path: String) -> Self {
        Self { field: Field::suggesting(path), is_confirming: false }
    }

    fn save(&self, workspace: &Workspace) -> Effect {
        let path = self.field.text();
        let replace = match workspace.history.own_file() {
            _ if self.is_confirming => Replace::Anything,
            Some((own, held)) if own == path => Replace::Only(held),
            _ => Replace::Nothing,
        };
        Effect::Save { path: path.into(), text: workspace.history.current().text_to_save(), replace }
    }
}

pub fn finished(path: String, result: Result<(), SaveError>, workspace: &mut Workspace) -> Response {
    match result {
        Ok(()) => {
            workspace.tell(Tone::Good, format!("Saved as {}.", excerpt(&path, 200)));
            workspace
                .history
                .set_own_file(path, Fingerprint::of(workspace.history.current().text_to_save().as_bytes()));
            Response::Close
        }
        Err(SaveError::Exists) => Response::Open(Box::new(SaveAs { is_confirming: true, ..SaveAs::of(path) })),
        Err(SaveError::Failed(why)) => Response::Reject(format!("not saved: {why}")),
    }
}

impl Dialog for SaveAs {
    fn contexts(&self) -> Vec<Context> {
        vec![if self.is_confirming { Context::Confirm } else { Context::Field }]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        if action == Action::Accept { self.field.refusal() } else { None }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Response {
        let response = match action {
            Action::Accept => {
                self.field.keep_for_correction();
                Response::Effect(self.save(workspace))
            }
            _ if self.is_confirming => Response::Done,
            _ => Response::Close,
        };
        self.is_confirming = false;
        response
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        !self.is_confirming && self.field.edit(edit)
    }

    fn opens_a_pasted_puzzle(&self) -> bool {
        false
    }

    fn card(&self) -> Option<Card<'_>> {
        let title = if self.is_confirming { "Replace it?" } else { "Save as" };
        Some(Card::Prompt(title, &self.field))
    }

    fn advice(&self, workspace: &Workspace) -> Option<String> {
        let version = workspace.history.current();
        let advice = if self.is_confirming {
            format!("{} exists already. Press y to replace it, or n to keep it.", excerpt(self.field.text(), 120))
        } else if version.had_question && version.original.is_some() {
            "Type a file's name. You changed the puzzle, so check that the question in the file still fits it.".into()
        } else if version.had_question {
            "Type a file's name. You changed the puzzle, so the question that came with it will not be saved.".into()
        } else {
            "Type a file's name. It is a small TOML file that you can edit and hand out.".into()
        };
        Some(advice)
    }
}
