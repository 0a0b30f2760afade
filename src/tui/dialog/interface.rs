//! What every dialog can do.

use crate::teach::lesson::Bookmark;
use crate::tui::cards::Card;
use crate::tui::event::Effect;
use crate::tui::hits::Hits;
use crate::tui::input::action::Action;
use crate::tui::input::field::Edit;
use crate::tui::input::keymap::Context;
use crate::tui::screen::Editing;
use crate::tui::workspace::Workspace;

pub trait Dialog {
    /// The groups of keys that work now.
    fn contexts(&self) -> Vec<Context>;

    /// Why `action` cannot work now, in words for the user. The footer then leaves its key out.
    fn refusal(&self, _action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        None
    }

    /// This is called only for an action of its own contexts that was not refused.
    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Response;

    /// Takes typed or pasted text, and returns whether it had a field for it.
    fn edit(&mut self, _edit: Edit<'_>) -> bool {
        false
    }

    /// Whether a whole puzzle that is pasted into its field is opened instead.
    fn opens_a_pasted_puzzle(&self) -> bool {
        true
    }

    /// Every dialog has one but the deadend editor, which has [`Self::editing`].
    fn card(&self) -> Option<Card<'_>>;

    /// It takes the place of the sentence.
    fn advice(&self, _workspace: &Workspace) -> Option<String> {
        None
    }

    fn editing(&self) -> Option<Editing<'_>> {
        None
    }
}

/// What a dialog, a paste or a file that has been read asks of the app.
pub enum Response {
    /// Nothing more. An open dialog stays open.
    Done,
    /// Why the text is no good. It stays in its field, for correction.
    Reject(String),
    Close,
    Open(Box<dyn Dialog>),
    BeginLesson(Bookmark),
    ShowSolution,
    Effect(Effect),
}
