//! What the user can be doing: one file or folder each. One activity is current, and it alone gets keys and draws
//! the screen. An activity that includes another, as guessing includes exploring, calls that one itself.

mod be_the_queue;
mod building;
mod by_hand;
pub mod explore;
mod guess;
mod interface;
mod lesson;
mod quiz;

use interface::{Activity, Next};

use super::hits::Hits;
use super::input::action::{Action, ActivityKind};
use super::input::field::Edit;
use super::workspace::Workspace;
use crate::teach::lesson::Bookmark;

fn begin(kind: ActivityKind, workspace: &mut Workspace) -> Box<dyn Activity> {
    match kind {
        ActivityKind::ByHand => Box::new(by_hand::ByHand::begin(workspace)),
        ActivityKind::Guess => Box::new(guess::Guess::begin(workspace)),
        ActivityKind::BeTheQueue => Box::new(be_the_queue::BeTheQueue::begin(workspace)),
    }
}

pub struct Activities {
    current: Box<dyn Activity>,
    /// The last of these goes on when the current one ends. With none, the user is exploring again.
    paused: Vec<Box<dyn Activity>>,
}

impl Default for Activities {
    fn default() -> Self {
        Self { current: Box::new(explore::Explore), paused: Vec::new() }
    }
}

impl Activities {
    pub fn in_lesson(bookmark: Bookmark, workspace: &mut Workspace) -> Self {
        Self { current: Box::new(lesson::TakingLesson::begin(bookmark, workspace)), paused: Vec::new() }
    }

    pub fn current(&self) -> &dyn Activity {
        self.current.as_ref()
    }

    pub fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) {
        match (self.current.act(action, workspace, hits), action) {
            (Next::End, _) | (Next::NotHandled, Action::Close) => self.end(),
            (Next::NotHandled, Action::Begin(kind)) => {
                let paused = std::mem::replace(&mut self.current, begin(kind, workspace));
                self.paused.push(paused);
            }
            _ => {}
        }
    }

    pub fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.current.edit(edit)
    }

    pub fn after_event(&mut self, workspace: &mut Workspace) -> Next {
        loop {
            match self.current.after_event(workspace) {
                Next::End => self.end(),
                next => return next,
            }
        }
    }

    fn end(&mut self) {
        self.current = self.paused.pop().unwrap_or_else(|| Box::new(explore::Explore));
    }
}
