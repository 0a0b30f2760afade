//! Saving: ask for a name, and ask again before replacing anything but the puzzle's own unchanged file.

use std::rc::Rc;

use super::interface::{Dialog, Response};
use crate::format::{Fingerprint, Handout, Overrides, SavedFile, read, rewritten};
use crate::text::excerpt;
use crate::tui::cards::Card;
use crate::tui::event::{Effect, Replace, SaveError};
use crate::tui::hits::Hits;
use crate::tui::input::action::Action;
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::theme::Tone;
use crate::tui::workspace::{History, Workspace};

pub struct SaveAs {
    field: Field,
    /// The file exists, and the user is being asked whether to save over it.
    proposal: Option<Proposal>,
}

/// What a save would make of a file that exists.
struct Proposal {
    text: String,
    replace: Replace,
    /// To follow the file's name.
    question: &'static str,
}

impl SaveAs {
    pub fn new(workspace: &Workspace) -> Self {
        let path = workspace.history.own_file().map_or("puzzle.toml", |file| &file.path);
        Self { field: Field::suggesting(path.into()), proposal: None }
    }

    fn save(&mut self, history: &History) -> Effect {
        let path = self.field.text().to_string();
        if let Some(Proposal { text, replace, .. }) = self.proposal.take() {
            return Effect::Save { path, text, replace };
        }
        let own = history.own_file().filter(|file| file.path == path);
        let replace = own.map_or(Replace::Nothing, |file| Replace::Only(file.fingerprint));
        Effect::Save { path, text: history.text_to_save(), replace }
    }
}

/// Keeps as much as it can of the file at `path`, which holds `bytes`.
fn proposal(path: &str, bytes: &[u8], history: &History) -> Proposal {
    let ours = &history.current().handout;
    let own = history.own_file().filter(|file| file.path == path);
    let replace = Replace::Only(Fingerprint::of(bytes));
    let Some((theirs, Some(file))) = read_back(bytes) else {
        let question = match own {
            Some(_) => {
                "was changed outside lockstep, and can no longer be read. Press y to replace it, or n to go back."
            }
            None => "exists already. Press y to replace it, or n to go back.",
        };
        return Proposal { text: history.text_to_save(), replace, question };
    };
    let (handout, question) = match own.map(|own| theirs.with_edits(&own.handout, ours)) {
        Some((both, false)) => (
            both,
            "was changed outside lockstep. Press y to save your edits and keep that change too, or n to go back.",
        ),
        Some((both, true)) => (
            both,
            "was changed outside lockstep, and its start, target or lock conflicts with yours. Press y to use yours, \
             or n to go back. Other changes are kept where they fit.",
        ),
        None => (
            Handout::clone(ours),
            "exists already. Press y to save this puzzle in it, or n to go back. Its comments stay, so check that they \
             and any question still fit.",
        ),
    };
    Proposal { text: rewritten(&file, &handout), replace, question }
}

fn read_back(bytes: &[u8]) -> Option<(Handout, Option<Rc<SavedFile>>)> {
    let reading = read(bytes, &Overrides::default()).ok()?;
    Some((reading.puzzles[0].handout(), reading.saved))
}

/// `result` has the text that was written.
pub fn finished(path: String, result: Result<String, SaveError>, workspace: &mut Workspace) -> Response {
    match result {
        Ok(text) => {
            let (handout, written) = read_back(text.as_bytes()).unzip();
            // A change that was made outside lockstep is now on screen too.
            if let Some(merged) = handout.filter(|handout| handout.puzzle != *workspace.puzzle()) {
                workspace.edit(merged, false);
            }
            workspace.tell(Tone::Good, format!("Saved as {}.", excerpt(&path, 200)));
            workspace.history.set_own_file(path, Fingerprint::of(text.as_bytes()), written.flatten());
            Response::Close
        }
        Err(SaveError::Exists(bytes)) => {
            let proposal = Some(proposal(&path, &bytes, &workspace.history));
            Response::Open(Box::new(SaveAs { field: Field::suggesting(path), proposal }))
        }
        Err(SaveError::Failed(why)) => Response::Reject(format!("not saved: {why}")),
    }
}

impl Dialog for SaveAs {
    fn contexts(&self) -> Vec<Context> {
        vec![if self.proposal.is_some() { Context::Confirm } else { Context::Field }]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        if action == Action::Accept { self.field.refusal() } else { None }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Response {
        if action == Action::Accept {
            self.field.keep_for_correction();
            return Response::Effect(self.save(&workspace.history));
        }
        if self.proposal.take().is_some() { Response::Done } else { Response::Close }
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.proposal.is_none() && self.field.edit(edit)
    }

    fn opens_a_pasted_puzzle(&self) -> bool {
        false
    }

    fn card(&self) -> Option<Card<'_>> {
        let title = if self.proposal.is_some() { "Save over it?" } else { "Save as" };
        Some(Card::Prompt(title, &self.field))
    }

    fn advice(&self, workspace: &Workspace) -> Option<String> {
        let version = workspace.history.current();
        let advice = if let Some(proposal) = &self.proposal {
            format!("{} {}", excerpt(self.field.text(), 120), proposal.question)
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
