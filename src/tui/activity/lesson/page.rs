//! One page of a lesson. Going to another page makes a new one, so nothing carries over.

use super::figure::Figure;
use super::stage::{Doing, Stage, Started};
use super::{card, setting_up};
use crate::puzzle::Code;
use crate::teach::View;
use crate::teach::explain::catalogue;
use crate::teach::lesson::{Bookmark, Exercise, Goal, Task, TaskState, course};
use crate::teach::listing::BuiltProgram;
use crate::teach::quiz::{Attempt, Check, Feedback, Grade, Question, RoundScore, Tries};
use crate::tui::activity::be_the_queue::BeTheQueue;
use crate::tui::activity::building::Building;
use crate::tui::activity::by_hand::{self, ByHand};
use crate::tui::activity::explore::{self, Explore};
use crate::tui::activity::interface::{Activity, Next};
use crate::tui::activity::quiz::Quiz;
use crate::tui::cards::{Height, TextCard};
use crate::tui::chrome::Chrome;
use crate::tui::hits::{Hits, Scroll};
use crate::tui::input::action::{Action, ActivityKind, Direction, unless};
use crate::tui::input::field::Edit;
use crate::tui::input::key_names;
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::theme::Tone;
use crate::tui::views::{self, Detail, ViewState};
use crate::tui::workspace::{Notice, OwnProgram, Workspace};

pub struct OpenPage {
    bookmark: Bookmark,
    stage: Stage,
    figure: Option<Figure>,
    scroll: Scroll,
    /// The learner has asked for a view, so even a long question makes room for it.
    is_looking: bool,
    /// The lesson is left when another puzzle is opened.
    opening: u32,
}

impl OpenPage {
    /// Sets up the workspace for the bookmark's page.
    pub fn open(bookmark: Bookmark, workspace: &mut Workspace) -> Self {
        let page = bookmark.page();
        let opening = setting_up::for_page(page, workspace);
        workspace.bookmark = None;
        workspace.progress.note_place(&bookmark);
        let stage = match &page.exercise {
            Exercise::Read => Stage::Reading,
            Exercise::Ask(question) if bookmark.is_answered() => {
                Stage::Rereading(question.solution(&workspace.bfs_now()))
            }
            Exercise::Do(_) if bookmark.is_answered() => Stage::Rereading("You have already tried this task.".into()),
            Exercise::Ask(question) => {
                workspace.stand_still();
                Stage::Asking(Quiz::typed(question.clone()))
            }
            Exercise::Do(task) => {
                let state = task.check(&page.handout.puzzle, workspace.trace(), None);
                Stage::Doing(Doing {
                    task: task.clone(),
                    state,
                    tries: Tries::default(),
                    program: BuiltProgram::default(),
                })
            }
        };
        Self { figure: Figure::of(&bookmark), bookmark, stage, scroll: Scroll::default(), is_looking: false, opening }
    }

    pub fn contexts(&self, workspace: &Workspace) -> Vec<Context> {
        let own = match &self.stage {
            Stage::Asking(quiz) => {
                // Once an answer is begun, Backspace only deletes, so that one press too many does not lose the page.
                let back = if quiz.is_begun { Vec::new() } else { vec![Context::Lesson] };
                return [quiz.contexts_over_views(), back, vec![Context::Card]].concat();
            }
            // Enter is left to select the first code to block.
            Stage::Doing(doing) if matches!(doing.task.goal, Goal::Force(_)) && workspace.selection.is_none() => {
                vec![Context::Task, Context::Lesson]
            }
            Stage::Doing(_) => vec![Context::Task, Context::Lesson, Context::Onward],
            _ => vec![Context::Lesson, Context::Onward],
        };
        [Explore.contexts(workspace), own, vec![Context::Card, Context::Activity]].concat()
    }

    pub fn refusal(&self, action: Action, workspace: &Workspace, hits: &Hits) -> Option<&'static str> {
        match (action, &self.stage) {
            (Action::Begin(ActivityKind::Guess), _) => {
                Some("The lesson asks its own questions. Press <key:close> to leave it.")
            }
            (Action::PreviousPage, _) => unless(self.bookmark.index > 0, "This is the first page."),
            (Action::ScrollCard(direction), _) => {
                unless(self.scroll.moved(direction, hits).is_some(), "There is no more text in that direction.")
            }
            (Action::Accept, Stage::Asking(quiz)) => quiz.refusal(action),
            (Action::CannotBeDone, Stage::Doing(doing)) => {
                unless(!doing.task.has_own_screen(), "This one can be done.")
            }
            (Action::Accept, Stage::Doing(Doing { task, state: TaskState::Open(_), .. })) => {
                unless(task.has_own_screen(), "The task is not done yet.")
            }
            _ => Explore.refusal(action, workspace, hits),
        }
    }

    /// The footer has the lesson's own keys, and of the others only those that the page asks for.
    pub fn offers(&self, context: Context, action: Action, workspace: &Workspace) -> bool {
        let is_wall_task = matches!(&self.stage, Stage::Doing(doing) if matches!(doing.task.goal, Goal::Force(_)));
        if context != Context::Search || is_wall_task && matches!(action, Action::Select | Action::Undo) {
            return true;
        }
        let card = self.card(workspace, SizeClass::Standard);
        card.paragraphs.iter().chain(&card.pinned).any(|paragraph| key_names::names(&paragraph.text, action))
    }

    /// A task may begin an activity in `started`, and going to another page ends any that is there.
    pub fn act(
        &mut self,
        action: Action,
        started: &mut Option<Started>,
        workspace: &mut Workspace,
        hits: &Hits,
    ) -> Next {
        match (action, &mut self.stage) {
            (Action::Accept | Action::Skip, Stage::Asking(quiz)) => match quiz.mark(action, &workspace.bfs_now()) {
                Ok(marked) => self.record(marked.feedback, workspace),
                Err(why) => workspace.tell(Tone::Bad, why),
            },
            (Action::Skip, Stage::Doing(doing)) => {
                let feedback = Grade::Skipped.because(doing.task.solution());
                self.record(feedback, workspace);
            }
            (Action::CannotBeDone, Stage::Doing(doing)) => {
                let feedback = doing.tries.grade(doing.task.check_impossible());
                self.record(feedback, workspace);
            }
            (Action::ScrollCard(direction), _) => {
                self.scroll = self.scroll.moved(direction, hits).unwrap_or(self.scroll)
            }
            // Enter shows the rest of a long text before it goes on.
            (Action::Accept, _) => match hits.card.turned(Direction::Down) {
                Some(top) => self.scroll.card_top = top,
                None => return self.go_on(started, workspace),
            },
            (Action::PreviousPage, Stage::Recap | Stage::CourseRecap(_)) => {
                let mut bookmark = self.bookmark.clone();
                bookmark.index = bookmark.undone_pages().first().map_or(bookmark.index, |page| page - 1);
                self.turn_to(bookmark, started, workspace);
            }
            (Action::PreviousPage, _) if let Some(previous) = self.bookmark.moved(-1) => {
                self.turn_to(previous, started, workspace)
            }
            (Action::NextView | Action::PreviousView, _) => {
                self.is_looking = true;
                // If the card had hidden the view, the first press only brings that back.
                if hits.has_view {
                    Explore.act(action, workspace, hits);
                }
            }
            (Action::Close, _) => {
                let solution = if !matches!(workspace.program, OwnProgram::None) {
                    " To see your solution again, press <key:searches> and choose \"yours\"."
                } else {
                    ""
                };
                workspace
                    .tell(Tone::Info, format!("You left the lesson. Press <key:lessons> to continue it.{solution}"));
                return self.leave(workspace);
            }
            _ => return Explore.act(action, workspace, hits),
        }
        Next::Continue
    }

    pub fn edit(&mut self, edit: Edit<'_>) -> bool {
        if let Stage::Asking(quiz) = &mut self.stage { quiz.edit(edit) } else { false }
    }

    /// Sees whether the task has been done, by an edit or by the `attempt` on the lock.
    pub fn check_task(&mut self, attempt: Option<&Attempt>, workspace: &mut Workspace) -> Next {
        if workspace.history.current().opening != self.opening {
            return self.leave(workspace);
        }
        let Stage::Doing(doing) = &mut self.stage else { return Next::Continue };
        doing.state = doing.task.check(&self.bookmark.page().handout.puzzle, workspace.trace(), attempt);
        match &doing.state {
            TaskState::Done(reason) => {
                let feedback = doing.tries.grade(Check::Right(reason.clone()));
                self.record(feedback, workspace);
                return Next::CloseDialog;
            }
            TaskState::Almost(..) => {
                self.bookmark.record(Grade::Almost);
                doing.tries.note_near_miss();
            }
            TaskState::Open(_) => {}
        }
        Next::Continue
    }

    pub fn mark_round(&mut self, round: RoundScore, workspace: &mut Workspace) {
        workspace.jump(workspace.last_stop());
        self.bookmark.record_round(round);
        self.record(round.feedback(), workspace);
    }

    /// Runs what was built, and shows it beside the correct search on a puzzle that it fails.
    pub fn mark_program(&mut self, program: BuiltProgram, workspace: &mut Workspace) {
        let Stage::Doing(doing) = &mut self.stage else { return };
        let result = catalogue::try_out(program.mistakes());
        let failing = result.as_ref().err().map(|failure| failure.right.puzzle());
        self.opening = setting_up::for_built_program(program, failing, self.bookmark.page(), workspace);
        doing.program = program;
        let feedback = doing.tries.grade(Task::check_program(program, &result));
        self.record(feedback, workspace);
    }

    fn turn_to(&mut self, bookmark: Bookmark, started: &mut Option<Started>, workspace: &mut Workspace) {
        *self = Self::open(bookmark, workspace);
        *started = None;
    }

    /// What Enter does, where there is nothing to answer.
    fn go_on(&mut self, started: &mut Option<Started>, workspace: &mut Workspace) -> Next {
        let number = self.bookmark.lesson.number;
        match (&self.stage, self.bookmark.moved(1)) {
            (Stage::Doing(Doing { state: TaskState::Almost(_, feedback), .. }), _) => {
                self.record(feedback.clone(), workspace);
            }
            (Stage::Doing(doing), _) if doing.task.goal == Goal::Build => {
                *started = Some(Started::Building(Building::begin(doing.program)));
            }
            (Stage::Doing(_), _) => {
                workspace.player.is_playing = false;
                let round = BeTheQueue::as_task(&self.bookmark.page().handout.puzzle);
                *started = Some(Started::Round(Box::new(round)));
            }
            (_, Some(next)) => self.turn_to(next, started, workspace),
            (Stage::Recap, _) if number == Some(course::MAIN_LESSONS) => {
                self.sum_up(Stage::CourseRecap(card::course_summary(&workspace.progress)), workspace);
            }
            (Stage::Recap, _)
                if let Some(next) = number.and_then(course::next).and_then(|next| course::open(next).ok()) =>
            {
                self.turn_to(Bookmark::new(next), started, workspace);
            }
            (Stage::Recap | Stage::CourseRecap(_), _) => {
                workspace.tell(
                    Tone::Good,
                    "Now explore by yourself. Press <key:help> for the keys, or <key:lessons> for the lessons.",
                );
                return Next::End;
            }
            _ => {
                workspace.progress.note_end(&self.bookmark);
                self.sum_up(Stage::Recap, workspace);
            }
        }
        Next::Continue
    }

    fn sum_up(&mut self, recap: Stage, workspace: &mut Workspace) {
        self.stage = recap;
        self.scroll.card_top = 0;
        workspace.selection = None;
    }

    /// Keeps the grade. Unless there is to be another try, it goes on to the moment that shows the answer.
    fn record(&mut self, feedback: Feedback, workspace: &mut Workspace) {
        self.bookmark.record(feedback.grade);
        workspace.progress.note_place(&self.bookmark);
        self.scroll.card_top = 0;
        if feedback.grade == Grade::TryAgain {
            return;
        }
        if let Stage::Asking(Quiz { question, .. }) = &self.stage {
            workspace.view = self.bookmark.page().view;
            setting_up::for_answer(question, workspace);
        }
        self.bookmark.close_page(feedback.grade);
        self.stage = Stage::Marked(feedback);
        workspace.selection = None;
        workspace.notice = None;
    }

    fn leave(&self, workspace: &mut Workspace) -> Next {
        // The place in the course is kept with the progress, so only a teacher's own lesson needs a bookmark.
        workspace.bookmark = Some(self.bookmark.clone()).filter(|bookmark| bookmark.lesson.number.is_none());
        Next::End
    }

    fn card(&self, workspace: &Workspace, size: SizeClass) -> TextCard<'_> {
        let height = if self.is_looking { Height::BesidePicture } else { Height::PinnedTextFirst };
        TextCard {
            scroll: self.scroll.card_top,
            height,
            ..card::card(&self.bookmark, &self.stage, workspace.trace(), size)
        }
    }

    /// The codes that the page names, until the learner steps away from them.
    fn highlighted(&self, workspace: &Workspace) -> &[Code] {
        let page = self.bookmark.page();
        let is_as_opened = workspace.moment() == page.moment && workspace.puzzle().lock() == page.handout.puzzle.lock();
        if is_as_opened { &page.highlighted } else { &[] }
    }

    /// The puzzle's title and the search's status are left out, since they could give an answer away.
    pub fn draw(&self, by_hand: Option<&ByHand>, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        let page = self.bookmark.page();
        let figure = if workspace.view == page.view { self.figure.as_ref() } else { None };
        let card = Some(self.card(workspace, screen.size));
        let mut chrome =
            Chrome { title: String::new(), is_unsaved: false, status: self.status(workspace), card, ..chrome };
        if screen.size != SizeClass::Projector && figure.is_none() && self.needs_sentence(workspace) {
            chrome.sentence = Some(match by_hand {
                Some(by_hand) => by_hand.attempt().sentence(workspace.puzzle()),
                None => explore::sentence(workspace),
            });
        }
        if let Some(by_hand) = by_hand {
            let area = Chrome { status: by_hand.status(), ..chrome }.draw(screen);
            by_hand::view::draw(by_hand.attempt(), self.highlighted(workspace), workspace, area, screen);
            return;
        }

        let detail = if page.is_plain && workspace.view == page.view { Detail::Plain } else { Detail::Full };
        let mut state = ViewState::new(workspace, detail, screen);
        state.marks.highlighted = self.highlighted(workspace).to_vec();
        state.source_top = self.scroll.source_top;
        if let Some(figure) = figure {
            figure.draw(&state, chrome.draw(screen), screen);
            return;
        }
        if let Stage::Asking(quiz) = &self.stage {
            state.ask(&quiz.question);
        }
        views::draw(&state, chrome, screen);
    }

    /// The search's own sentence shows only where it adds to the lesson's words.
    fn needs_sentence(&self, workspace: &Workspace) -> bool {
        match self.stage {
            Stage::Reading => workspace.moment() != self.bookmark.page().moment,
            Stage::Marked(_) => workspace.view == View::Compare,
            _ => false,
        }
    }

    fn status(&self, workspace: &Workspace) -> Notice {
        let mut status = card::place_in_course(&self.bookmark.lesson);
        if workspace.against().is_some() && matches!(workspace.view, View::Graph | View::Map) {
            status = format!("{} · {status}", catalogue::name_of(workspace.shown().trace));
        }
        Notice::new(Tone::Info, status)
    }
}
