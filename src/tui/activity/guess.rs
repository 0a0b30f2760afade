//! Guessing: this is exploring, but each step forward first asks what it will do.

use super::explore::{self, Explore};
use super::interface::{Activity, Next};
use super::quiz::{self, Quiz};
use crate::search::StepSize;
use crate::teach::View;
use crate::teach::quiz::{Prediction, Score};
use crate::tui::cards::TextCard;
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, ActivityKind};
use crate::tui::input::field::Edit;
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views::{self, Detail, ViewState};
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub struct Guess {
    score: Score,
    quiz: Option<Quiz<Prediction>>,
    /// The question is about this opening of a puzzle.
    opening: u32,
}

impl Guess {
    pub fn begin(workspace: &mut Workspace) -> Self {
        // The questions are about the correct search.
        workspace.follows_other = false;
        if workspace.view == View::Compare {
            workspace.view = View::Search;
        }
        let mut guess = Self::default();
        if workspace.bfs_now().outcome().is_some() {
            workspace.tell(
                Tone::Info,
                "This search has ended, so there is nothing to guess. Press <key:home>, and then <key:layer>.",
            );
        } else if !guess.ask(workspace.player.size, workspace) && !guess.ask(StepSize::Code, workspace) {
            workspace.tell(Tone::Info, "Guess mode is on. Before each step, you will be asked what happens next.");
        }
        guess
    }

    /// Returns whether a step of this size has a question.
    fn ask(&mut self, size: StepSize, workspace: &mut Workspace) -> bool {
        if workspace.is_following_other() {
            return false;
        }
        let question = Prediction::before_step(&workspace.bfs_now(), size, self.score.asked as usize);
        let Some(question) = question else { return false };
        workspace.player.size = size;
        workspace.stand_still();
        self.quiz = Some(Quiz::typed(question));
        self.opening = workspace.history.current().opening;
        true
    }

    fn answer(&mut self, action: Action, workspace: &mut Workspace) {
        let Some(quiz) = &mut self.quiz else { return };
        match quiz.mark(action, &workspace.bfs_now()) {
            Ok(marked) if marked.is_final() => {
                self.quiz = None;
                self.score.add(marked.feedback.grade);
                workspace.step(workspace.player.size);
                workspace.tell(quiz::tone(marked.feedback.grade), marked.feedback.to_string().replace('\n', " "));
            }
            Ok(_) => {}
            Err(why) => workspace.tell(Tone::Bad, why),
        }
    }
}

impl Activity for Guess {
    fn contexts(&self, workspace: &Workspace) -> Vec<Context> {
        match &self.quiz {
            Some(quiz) => quiz.contexts_over_views(),
            None => [Explore.contexts(workspace), vec![Context::Activity]].concat(),
        }
    }

    fn refusal(&self, action: Action, workspace: &Workspace, hits: &Hits) -> Option<&'static str> {
        self.quiz.as_ref().and_then(|quiz| quiz.refusal(action)).or_else(|| Explore.refusal(action, workspace, hits))
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Next {
        match action {
            Action::Accept | Action::Skip => self.answer(action, workspace),
            Action::Begin(ActivityKind::Guess) | Action::Close => {
                workspace.tell(Tone::Info, format!("Guess mode is off. You ended with a {}.", self.score));
                return Next::End;
            }
            Action::Forward(size) => {
                if !self.ask(size, workspace) {
                    workspace.step(size);
                }
            }
            _ => return Explore.act(action, workspace, hits),
        }
        Next::Continue
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.quiz.as_mut().is_some_and(|quiz| quiz.edit(edit))
    }

    fn after_event(&mut self, workspace: &mut Workspace) -> Next {
        if workspace.history.current().opening != self.opening {
            self.quiz = None;
        }
        Next::Continue
    }

    fn draw(&self, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        let mut status = explore::status(workspace);
        status.text.insert_str(0, "Guessing · ");
        let Some(quiz) = &self.quiz else {
            let sentence = Some(Explore::sentence(workspace));
            views::draw(&Explore::state(workspace, screen), Chrome { status, sentence, ..chrome }, screen);
            return;
        };
        let mut state = ViewState::new(workspace, Detail::Full, screen);
        state.ask(&quiz.question);
        let question = quiz.card(&workspace.bfs_now(), Vec::new());
        let card = Some(TextCard { title: "Guess", progress: self.score.to_string(), ..question });
        views::draw(&state, Chrome { status, card, ..chrome }, screen);
    }
}
