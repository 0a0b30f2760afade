//! One page of a lesson. Going to another page makes a new one, so nothing carries over.

use super::figure::Figure;
use super::stage::{Doing, Stage};
use super::{card, setting_up};
use crate::puzzle::{Code, Puzzle};
use crate::teach::View;
use crate::teach::explain::catalogue;
use crate::teach::lesson::{Bookmark, Exercise, Goal, Task, TaskState, course};
use crate::teach::listing::Program;
use crate::teach::quiz::{Attempt, Check, Feedback, Grade, Question, RoundScore, Tries};
use crate::tui::activity::explore::Explore;
use crate::tui::activity::interface::{Activity, Next};
use crate::tui::activity::quiz::Quiz;
use crate::tui::activity::search_scene::{self, Guidance};
use crate::tui::cards::{Card, Height, TextCard};
use crate::tui::input::action::{Action, ActivityKind, Direction, unless};
use crate::tui::input::field::Edit;
use crate::tui::input::key_names;
use crate::tui::input::keymap::Context;
use crate::tui::look::SizeClass;
use crate::tui::scene::{Scene, Setting};
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views::{Detail, Picture};
use crate::tui::workspace::{Notice, OwnProgram, Workspace};

pub struct OpenPage {
    bookmark: Bookmark,
    stage: Stage,
    figure: Option<Figure>,
    scroll: usize,
    /// The learner has asked for a view, so even a long question makes room for it.
    is_looking: bool,
    /// The lesson is left when another puzzle is opened.
    opening: u32,
}

/// What a page asks of its lesson, once it has acted.
pub enum Then {
    Next(Next),
    Open(Bookmark),
    BeTheQueue(Puzzle),
    Build(Program),
}

const STAY: Then = Then::Next(Next::Continue);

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
                Stage::Doing(Doing { task: task.clone(), state, tries: Tries::default(), program: Program::default() })
            }
        };
        Self { figure: Figure::of(&bookmark), bookmark, stage, scroll: 0, is_looking: false, opening }
    }

    pub fn contexts(&self, workspace: &Workspace) -> Vec<Context> {
        let own = match &self.stage {
            Stage::Asking(quiz) => {
                // Backspace deletes what has been typed, and only then goes back a page.
                let back = Vec::from_iter(quiz.is_field_empty().then_some(Context::Lesson));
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

    pub fn refusal(&self, action: Action, workspace: &Workspace, screen: &Screen) -> Option<&'static str> {
        match (action, &self.stage) {
            (Action::Begin(ActivityKind::Guess), _) => {
                Some("The lesson asks its own questions. Press <key:close> to leave it.")
            }
            (Action::PreviousPage, _) => unless(self.bookmark.index > 0, "This is the first page."),
            (Action::ScrollCard(direction), _) => unless(
                self.scrolled(direction, workspace, screen)
                    .or(self.scrolled_source(direction, workspace, screen))
                    .is_some(),
                "There is no more text in that direction.",
            ),
            (Action::Accept, Stage::Asking(quiz)) => quiz.refusal(action),
            (Action::CannotBeDone, Stage::Doing(doing)) => {
                unless(!doing.task.has_own_screen(), "This one can be done.")
            }
            (Action::Accept, Stage::Doing(Doing { task, state: TaskState::Open(_), .. })) => {
                unless(task.has_own_screen(), "The task is not done yet.")
            }
            _ => Explore.refusal(action, workspace, screen),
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

    pub fn act(&mut self, action: Action, workspace: &mut Workspace, screen: &Screen) -> Then {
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
            (Action::ScrollCard(direction), _) => self.scroll(direction, workspace, screen),
            // Enter shows the rest of a long text before it goes on.
            (Action::Accept, _) => match self.scrolled(Direction::Down, workspace, screen) {
                Some(scroll) => self.scroll = scroll,
                None => return self.go_on(workspace),
            },
            (Action::PreviousPage, Stage::Recap | Stage::CourseRecap(_)) => {
                let mut bookmark = self.bookmark.clone();
                bookmark.index = bookmark.undone_pages().first().map_or(bookmark.index, |page| page - 1);
                return Then::Open(bookmark);
            }
            (Action::PreviousPage, _) => return self.bookmark.moved(-1).map_or(STAY, Then::Open),
            (Action::NextView | Action::PreviousView, _) => {
                self.is_looking = true;
                // If the card had hidden the view, the first press only brings that back.
                if !screen.picture.is_empty() {
                    Explore.act(action, workspace, screen);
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
                return Then::Next(self.leave(workspace));
            }
            _ => return Then::Next(Explore.act(action, workspace, screen)),
        }
        STAY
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
    pub fn mark_program(&mut self, program: Program, workspace: &mut Workspace) {
        let Stage::Doing(doing) = &mut self.stage else { return };
        let result = catalogue::try_out(program.mistakes());
        let failing = result.as_ref().err().map(|failure| failure.right.puzzle());
        self.opening = setting_up::for_built_program(program, failing, self.bookmark.page(), workspace);
        doing.program = program;
        let feedback = doing.tries.grade(Task::check_program(program, &result));
        self.record(feedback, workspace);
    }

    /// What Enter does, where there is nothing to answer.
    fn go_on(&mut self, workspace: &mut Workspace) -> Then {
        let number = self.bookmark.lesson.number;
        self.stage = match (&self.stage, self.bookmark.moved(1)) {
            (Stage::Doing(Doing { state: TaskState::Almost(_, feedback), .. }), _) => {
                self.record(feedback.clone(), workspace);
                return STAY;
            }
            (Stage::Doing(doing), _) if doing.task.goal == Goal::Build => return Then::Build(doing.program),
            (Stage::Doing(_), _) => {
                workspace.player.is_playing = false;
                return Then::BeTheQueue(self.bookmark.page().handout.puzzle.clone());
            }
            (_, Some(next)) => return Then::Open(next),
            (Stage::Recap, _) if number == Some(course::MAIN_LESSONS) => {
                Stage::CourseRecap(card::course_summary(&workspace.progress))
            }
            (Stage::Recap, _)
                if let Some(next) = number.and_then(course::next).and_then(|next| course::open(next).ok()) =>
            {
                return Then::Open(Bookmark::new(next));
            }
            (Stage::Recap | Stage::CourseRecap(_), _) => {
                workspace.tell(
                    Tone::Good,
                    "Now explore by yourself. Press <key:help> for the keys, or <key:lessons> for the lessons.",
                );
                return Then::Next(Next::End);
            }
            _ => {
                workspace.progress.note_end(&self.bookmark);
                Stage::Recap
            }
        };
        self.scroll = 0;
        workspace.selection = None;
        STAY
    }

    /// Keeps the grade. Unless there is to be another try, it goes on to the moment that shows the answer.
    fn record(&mut self, feedback: Feedback, workspace: &mut Workspace) {
        self.bookmark.record(feedback.grade);
        workspace.progress.note_place(&self.bookmark);
        self.scroll = 0;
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
        TextCard { scroll: self.scroll, height, ..card::card(&self.bookmark, &self.stage, workspace.trace(), size) }
    }

    fn scrolled(&self, direction: Direction, workspace: &Workspace, screen: &Screen) -> Option<usize> {
        let inside = Some(screen.top_card).filter(|inside| !inside.is_empty())?;
        self.card(workspace, screen.look.size).scrolled(direction, screen.look.theme, inside)
    }

    /// The card scrolls first, and then the page's source.
    fn scroll(&mut self, direction: Direction, workspace: &Workspace, screen: &Screen) {
        let source_top = self.scrolled_source(direction, workspace, screen);
        match (self.scrolled(direction, workspace, screen), &mut self.figure) {
            (Some(scroll), _) => self.scroll = scroll,
            (None, Some(figure)) => figure.source_top = source_top,
            (None, None) => {}
        }
    }

    fn scrolled_source(&self, direction: Direction, workspace: &Workspace, screen: &Screen) -> Option<usize> {
        self.shown_figure(workspace)?.scrolled(direction, workspace, screen)
    }

    fn shown_figure(&self, workspace: &Workspace) -> Option<&Figure> {
        self.figure.as_ref().filter(|_| workspace.view == self.bookmark.page().view)
    }

    /// The codes that the page names, until the learner steps away from them.
    pub fn highlighted(&self, workspace: &Workspace) -> &[Code] {
        let page = self.bookmark.page();
        let is_as_opened = workspace.moment() == page.moment && workspace.puzzle().lock() == page.handout.puzzle.lock();
        if is_as_opened { &page.highlighted } else { &[] }
    }

    /// The puzzle's title and the search's status are left out, since they could give an answer away.
    pub fn scene<'a>(&'a self, workspace: &'a Workspace, setting: Setting) -> Scene<'a> {
        let page = self.bookmark.page();
        let guidance = Guidance {
            detail: if page.is_plain && workspace.view == page.view { Detail::Plain } else { Detail::Full },
            puzzle_question: "",
            highlighted: self.highlighted(workspace),
            question: if let Stage::Asking(quiz) = &self.stage { Some(&quiz.question) } else { None },
        };
        let figure = self.shown_figure(workspace);
        // The search's own sentence shows only where it adds to the lesson's words, and there is room.
        let has_sentence = match self.stage {
            _ if setting.look.size == SizeClass::Projector || figure.is_some() => false,
            Stage::Reading => workspace.moment() != page.moment,
            Stage::Marked(_) => workspace.view == View::Compare,
            _ => false,
        };
        let is_named = workspace.against().is_some() && matches!(workspace.view, View::Graph | View::Map);
        let name =
            if is_named { format!("{} · ", catalogue::name_of(workspace.shown().trace)) } else { String::new() };
        Scene {
            tab: workspace.view,
            title: String::new(),
            status: Notice::new(Tone::Info, name + &card::place_in_course(&self.bookmark.lesson)),
            picture: match figure {
                Some(figure) => Picture::Figure(figure.picture(workspace, setting.look.theme, guidance.highlighted)),
                None => search_scene::picture(workspace, setting, guidance),
            },
            sentence: has_sentence.then(|| search_scene::sentence(workspace)),
            card: Some(Card::Text(self.card(workspace, setting.look.size))),
        }
    }
}
