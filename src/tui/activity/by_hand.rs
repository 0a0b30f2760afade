//! Turning the wheels by hand, with the search out of sight.

use super::interface::{Activity, Next};
use super::search_scene;
use crate::puzzle::Code;
use crate::search::{Moment, Snapshot};
use crate::teach::quiz::Attempt;
use crate::text::counted;
use crate::tui::input::action::{Action, Direction, unless};
use crate::tui::input::keymap::Context;
use crate::tui::scene::{Scene, Setting};
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views::{HandPicture, Picture};
use crate::tui::widgets::lock::{Face, Latch};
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

    /// `highlighted` are the codes that a lesson names.
    pub fn scene_with<'a>(&'a self, workspace: &'a Workspace, setting: Setting, highlighted: &'a [Code]) -> Scene<'a> {
        let attempt = &self.attempt;
        let latch = match (attempt.is_open(), attempt.is_jammed(workspace.puzzle())) {
            (true, _) => Latch::Open,
            (false, true) => Latch::Jammed,
            (false, false) => Latch::Shut,
        };
        let face = Face {
            code: Some(attempt.code()),
            caption: "you turn the wheels".into(),
            latch,
            wheel: Some(attempt.wheel),
            turns: true,
            wildcards: Vec::new(),
        };
        let now = Snapshot::new(workspace.trace(), Moment::FIRST_LINE);
        Scene {
            tab: workspace.view,
            title: search_scene::title(workspace),
            status: Notice::new(Tone::Info, format!("By hand · {}", counted(attempt.turns(), "turn"))),
            picture: Picture::ByHand(HandPicture {
                theme: setting.look.theme,
                now,
                deadends: workspace.deadends(),
                attempt,
                face,
                highlighted,
            }),
            sentence: Some(attempt.sentence(workspace.puzzle())),
            card: None,
        }
    }
}

impl Activity for ByHand {
    fn contexts(&self, _workspace: &Workspace) -> Vec<Context> {
        vec![Context::Hand, Context::Command]
    }

    fn refusal(&self, action: Action, workspace: &Workspace, _screen: &Screen) -> Option<&'static str> {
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

    fn act(&mut self, action: Action, workspace: &mut Workspace, _screen: &Screen) -> Next {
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

    fn scene<'a>(&'a self, workspace: &'a Workspace, setting: Setting) -> Scene<'a> {
        self.scene_with(workspace, setting, &[])
    }
}
