//! Turning the wheels by hand, with the search out of sight.

pub mod view;

use super::interface::{Activity, Next};
use crate::puzzle::Code;
use crate::teach::quiz::Attempt;
use crate::text::counted;
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, Direction, unless};
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

pub struct ByHand {
    attempt: Attempt,
    /// It ends when another puzzle is opened.
    opening: u32,
}

impl ByHand {
    pub fn begin(workspace: &mut Workspace) -> Self {
        workspace.stand_still();
        Self { attempt: Attempt::new(workspace.puzzle()), opening: workspace.history.current().opening }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn status(&self) -> Notice {
        Notice::new(Tone::Info, format!("By hand · {}", counted(self.attempt.turns(), "turn")))
    }
}

impl Activity for ByHand {
    fn contexts(&self, _workspace: &Workspace) -> Vec<Context> {
        vec![Context::Hand, Context::Command]
    }

    fn refusal(&self, action: Action, workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        let puzzle = workspace.puzzle();
        match action {
            Action::TakeBack => unless(self.attempt.turns() > 0, "There is no turn to take back."),
            Action::Move(Direction::Left | Direction::Right) => {
                unless(puzzle.lock().wheels() > 1, "There is only one wheel.")
            }
            Action::Move(_) if self.attempt.is_open() => Some("The lock is open."),
            Action::Move(_) => unless(self.attempt.can_turn(puzzle), "A jammed lock does not turn."),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Next {
        let wheels = workspace.puzzle().lock().wheels();
        match action {
            Action::Move(Direction::Left) => self.attempt.wheel = (self.attempt.wheel + wheels - 1) % wheels,
            Action::Move(Direction::Right) => self.attempt.wheel = (self.attempt.wheel + 1) % wheels,
            Action::Move(direction) => self.attempt.turn(workspace.puzzle(), direction == Direction::Up),
            Action::TakeBack => self.attempt.take_back(),
            Action::Close => return Next::End,
            _ => return Next::NotHandled,
        }
        Next::Continue
    }

    fn after_event(&mut self, workspace: &mut Workspace) -> Next {
        if workspace.history.current().opening == self.opening { Next::Continue } else { Next::End }
    }

    fn turning_code(&self, _workspace: &Workspace) -> Option<Code> {
        Some(self.attempt.code())
    }

    fn draw(&self, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        let sentence = Some(self.attempt.sentence(workspace.puzzle()));
        let area = Chrome { status: self.status(), sentence, ..chrome }.draw(screen);
        view::draw(&self.attempt, &[], workspace, area, screen);
    }
}
