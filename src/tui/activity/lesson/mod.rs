//! Taking a lesson: a page, and any activity that the learner has started from it.

mod card;
mod figure;
mod page;
mod setting_up;
mod stage;

use page::OpenPage;
use stage::Started;

use super::by_hand::ByHand;
use super::interface::{Activity, Next};
use crate::puzzle::Code;
use crate::teach::lesson::Bookmark;
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, ActivityKind};
use crate::tui::input::field::Edit;
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::views;
use crate::tui::workspace::Workspace;

pub struct TakingLesson {
    page: OpenPage,
    started: Option<Started>,
}

impl TakingLesson {
    pub fn begin(bookmark: Bookmark, workspace: &mut Workspace) -> Self {
        Self { page: OpenPage::open(bookmark, workspace), started: None }
    }

    fn act_on_started(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Next {
        match &mut self.started {
            None => Next::NotHandled,
            Some(Started::ByHand(by_hand)) => by_hand.act(action, workspace, hits),
            Some(Started::Round(round)) => match round.result() {
                Some(score) if action == Action::Accept => {
                    self.page.mark_round(score, workspace);
                    Next::End
                }
                _ => round.act(action, workspace, hits),
            },
            Some(Started::Building(building)) => {
                let next = building.act(action, workspace, hits);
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
                let is_kept =
                    |context: &Context| !matches!(context, Context::Search | Context::Finished | Context::Lesson);
                let of_page = self.page.contexts(workspace).into_iter().filter(is_kept);
                of_page.chain([Context::Hand]).collect()
            }
            Some(Started::Round(round)) => round.contexts(workspace),
            Some(Started::Building(building)) => building.contexts(workspace),
        }
    }

    fn refusal(&self, action: Action, workspace: &Workspace, hits: &Hits) -> Option<&'static str> {
        match &self.started {
            None => self.page.refusal(action, workspace, hits),
            Some(Started::ByHand(by_hand)) => {
                by_hand.refusal(action, workspace, hits).or_else(|| self.page.refusal(action, workspace, hits))
            }
            Some(Started::Round(round)) => round.refusal(action, workspace, hits),
            Some(Started::Building(building)) => building.refusal(action, workspace, hits),
        }
    }

    fn offers(&self, context: Context, action: Action, workspace: &Workspace) -> bool {
        self.page.offers(context, action, workspace)
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Next {
        match self.act_on_started(action, workspace, hits) {
            Next::NotHandled if action == Action::Begin(ActivityKind::ByHand) => {
                self.started = Some(Started::ByHand(ByHand::begin(workspace)));
            }
            Next::NotHandled => return self.page.act(action, &mut self.started, workspace, hits),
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

    fn turning_code(&self, workspace: &Workspace) -> Option<Code> {
        match &self.started {
            Some(Started::ByHand(by_hand)) => by_hand.turning_code(workspace),
            _ => views::face(workspace).turning_code(),
        }
    }

    fn draw(&self, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        match &self.started {
            None => self.page.draw(None, workspace, chrome, screen),
            Some(Started::ByHand(by_hand)) => self.page.draw(Some(by_hand), workspace, chrome, screen),
            Some(Started::Round(round)) => round.draw(workspace, chrome, screen),
            Some(Started::Building(building)) => building.draw(workspace, chrome, screen),
        }
    }
}
