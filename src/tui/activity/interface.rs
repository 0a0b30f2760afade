//! What every activity can do.

use crate::puzzle::Code;
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::Action;
use crate::tui::input::field::Edit;
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::views;
use crate::tui::workspace::Workspace;

pub trait Activity {
    /// The groups of keys in the keymap that work now.
    fn contexts(&self, workspace: &Workspace) -> Vec<Context>;

    /// Why `action` cannot work now, in words for the user. The footer then leaves its key out.
    fn refusal(&self, action: Action, workspace: &Workspace, hits: &Hits) -> Option<&'static str>;

    /// Whether the footer should show a key that works.
    fn offers(&self, _context: Context, _action: Action, _workspace: &Workspace) -> bool {
        true
    }

    /// This is called for an action of its own contexts that was not refused. Quitting and opening a dialog are left to
    /// the app.
    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Next;

    /// Takes typed or pasted text, and returns whether it had a field for it.
    fn edit(&mut self, _edit: Edit<'_>) -> bool {
        false
    }

    /// This is called after every event, since a dialog, a paste or the mouse may have changed the puzzle.
    fn after_event(&mut self, _workspace: &mut Workspace) -> Next {
        Next::Continue
    }

    /// Whether it has no card or status of its own, so that those of the learner's solution can show.
    fn is_only_exploring(&self) -> bool {
        false
    }

    /// The code on the wheels, if they are being turned. They roll when it changes.
    fn turning_code(&self, workspace: &Workspace) -> Option<Code> {
        views::face(workspace).turning_code()
    }

    /// Puts its words into `chrome`, draws that, and fills the area that is left.
    fn draw(&self, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>);
}

/// What happens once an activity has acted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Continue,
    /// It continues, and has something to say that must not wait behind a dialog.
    CloseDialog,
    /// The activity does not use the action. `Close` then ends it, and `Begin` pauses it for another.
    NotHandled,
    /// It ends, and the activity that it had paused goes on.
    End,
}

impl Next {
    pub fn closes_dialog(self) -> bool {
        self == Self::CloseDialog
    }
}
