//! Taking a lesson: a page, and any activity that the learner has started from it.

mod card;
mod figure;
mod page;
mod setting_up;
mod stage;

use page::{OpenPage, Then};

use super::be_the_queue::BeTheQueue;
use super::building::Building;
use super::by_hand::ByHand;
use super::interface::{Activity, Next};
use crate::teach::lesson::Bookmark;
use crate::tui::input::action::{Action, ActivityKind};
use crate::tui::input::field::Edit;
use crate::tui::input::keymap::Context;
use crate::tui::scene::{Scene, Setting};
use crate::tui::screen::Screen;
use crate::tui::workspace::Workspace;

pub struct TakingLesson {
    page: OpenPage,
    started: Option<Started>,
}

/// The learner turns the wheels under the page's card. The other two take the whole screen.
enum Started {
    ByHand(ByHand),
    Round(Box<BeTheQueue>),
    Building(Building),
}

impl TakingLesson {
    pub fn begin(bookmark: Bookmark, workspace: &mut Workspace) -> Self {
        Self { page: OpenPage::open(bookmark, workspace), started: None }
    }

    fn act_on_started(&mut self, action: Action, workspace: &mut Workspace, screen: &Screen) -> Next {
        match &mut self.started {
            None => Next::NotHandled,
            Some(Started::ByHand(by_hand)) => by_hand.act(action, workspace, screen),
            Some(Started::Round(round)) => match round.result().filter(|_| action == Action::Accept) {
                Some(score) => {
                    self.page.mark_round(score, workspace);
                    Next::End
                }
                None => round.act(action, workspace, screen),
            },
            Some(Started::Building(building)) => {
                let next = building.act(action, workspace, screen);
                let Some(program) = building.result() else { return next };
                self.page.mark_program(program, workspace);
                Next::End
            }
        }
    }
}

impl Activity for TakingLesson {
    fn contexts(&self, workspace: &Workspace) -> Vec<Context> {
        match &self.started {
            None => self.page.contexts(workspace),
            Some(Started::ByHand(_)) => {
                // The wheels need the arrows and Backspace.
                let is_kept = |context: &Context| !matches!(context, Context::Search | Context::Lesson);
                let of_page = self.page.contexts(workspace).into_iter().filter(is_kept);
                of_page.chain([Context::Hand]).collect()
            }
            Some(Started::Round(round)) => round.contexts(workspace),
            Some(Started::Building(building)) => building.contexts(workspace),
        }
    }

    fn refusal(&self, action: Action, workspace: &Workspace, screen: &Screen) -> Option<&'static str> {
        match &self.started {
            None => self.page.refusal(action, workspace, screen),
            Some(Started::ByHand(by_hand)) => {
                by_hand.refusal(action, workspace, screen).or_else(|| self.page.refusal(action, workspace, screen))
            }
            Some(Started::Round(round)) => round.refusal(action, workspace, screen),
            Some(Started::Building(building)) => building.refusal(action, workspace, screen),
        }
    }

    fn offers(&self, context: Context, action: Action, workspace: &Workspace) -> bool {
        self.page.offers(context, action, workspace)
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, screen: &Screen) -> Next {
        match self.act_on_started(action, workspace, screen) {
            Next::NotHandled if action == Action::Begin(ActivityKind::ByHand) => {
                self.started = Some(Started::ByHand(ByHand::begin(workspace)));
            }
            Next::NotHandled => match self.page.act(action, workspace, screen) {
                Then::Next(next) => return next,
                Then::Open(bookmark) => *self = Self::begin(bookmark, workspace),
                Then::BeTheQueue(puzzle) => self.started = Some(Started::Round(BeTheQueue::as_task(&puzzle).into())),
                Then::Build(program) => self.started = Some(Started::Building(Building::begin(program))),
            },
            Next::End => self.started = None,
            Next::Continue | Next::CloseDialog => {}
        }
        Next::Continue
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        match &mut self.started {
            Some(Started::Round(round)) => round.edit(edit),
            _ => self.page.edit(edit),
        }
    }

    fn after_event(&mut self, workspace: &mut Workspace) -> Next {
        let attempt = if let Some(Started::ByHand(by_hand)) = &self.started { Some(by_hand.attempt()) } else { None };
        self.page.check_task(attempt, workspace)
    }

    fn scene<'a>(&'a self, workspace: &'a Workspace, setting: Setting) -> Scene<'a> {
        match &self.started {
            None => self.page.scene(workspace, setting),
            Some(Started::ByHand(by_hand)) => {
                let page = self.page.scene(workspace, setting);
                let turning = by_hand.scene_with(workspace, setting, self.page.highlighted(workspace));
                Scene { title: page.title, sentence: page.sentence.and(turning.sentence), card: page.card, ..turning }
            }
            Some(Started::Round(round)) => round.scene(workspace, setting),
            Some(Started::Building(building)) => building.scene(workspace, setting),
        }
    }
}
