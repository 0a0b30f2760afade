//! One step of a lesson being taken. Going to another step makes a new one, so nothing carries over.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::asking::{self, Asking};
use super::picking;
use crate::teach::lesson::{self, Bookmark, Exercise, Task};
use crate::teach::{Attempt, Feedback, Topic, View};
use crate::tui::action::Action;
use crate::tui::card::TextCard;
use crate::tui::field::Field;
use crate::tui::keymap::Context;
use crate::tui::mode::{Mode, Reply, unless};
use crate::tui::scene::{Scene, SizeClass};
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

pub struct LessonActivity {
    bookmark: Bookmark,
    stage: Stage,
    /// The lesson is left when another puzzle is opened.
    opening: u32,
}

enum Stage {
    Reading,
    Asking(Asking),
    /// With how the task stands.
    Doing(Task, String),
    Marked(Feedback),
}

impl LessonActivity {
    /// Sets the whole scene of the bookmark's step.
    pub fn begin(bookmark: Bookmark, workspace: &mut Workspace) -> Reply {
        let step = bookmark.step();
        if *step.handout != *workspace.handout() {
            workspace.open((*step.handout).clone());
            // A lesson's own puzzle is not the user's work.
            workspace.history.take_change();
        }
        (workspace.view, workspace.bookmark) = (step.view, None);
        workspace.compare_with(step.against);
        workspace.jump(step.moment);
        workspace.pick = step.pick.map(|code| picking::of(code, workspace));
        let stage = match &step.exercise {
            Exercise::Read => Stage::Reading,
            Exercise::Ask(question) => Stage::Asking(Asking::new(question.clone(), workspace)),
            Exercise::Do(task) => {
                let standing = task.check(&step.handout.puzzle, workspace.trace(), None);
                Stage::Doing(task.clone(), standing.err().unwrap_or_default())
            }
        };
        Reply::SwitchTo(Box::new(Self { bookmark, stage, opening: workspace.history.current().opening }))
    }

    fn complete(&self, workspace: &mut Workspace) -> Reply {
        let Bookmark { lesson, score, .. } = &self.bookmark;
        let score = if score.asked > 0 { format!(", with a {score}") } else { String::new() };
        workspace.pick = None;
        let (reply, onward) = match lesson.next.and_then(|name| lesson::open(name).ok()) {
            Some(next) => (Self::begin(Bookmark::new(next), workspace), "Here is the next one."),
            None => (Reply::End, "The lock is yours: ? lists the keys."),
        };
        workspace.tell(Tone::Good, format!("Lesson complete{score}. {onward}"));
        reply
    }

    /// Marks the step, and goes on to the moment that shows the answer.
    fn mark(&mut self, feedback: Feedback, workspace: &mut Workspace) -> Reply {
        if let Stage::Asking(Asking { question, .. }) = &self.stage {
            let end = matches!(question.topic, Topic::Returns(..)).then(|| workspace.last_stop());
            workspace.jump(end.or(question.answered_at(workspace.trace())).unwrap_or(workspace.moment()));
        }
        self.bookmark.record(feedback.grade);
        (self.stage, workspace.pick, workspace.notice) = (Stage::Marked(feedback), None, None);
        Reply::CloseDialog
    }

    fn leave(&self, workspace: &mut Workspace) -> Reply {
        workspace.bookmark = Some(self.bookmark.clone());
        Reply::End
    }

    fn card(&self, scene: &Scene<'_>) -> TextCard<'_> {
        let Bookmark { lesson, index, score, .. } = &self.bookmark;
        let (step, plain) = (self.bookmark.step(), |text: &String| Notice { tone: Tone::Plain, text: text.clone() });
        let (paragraphs, field) = match &self.stage {
            Stage::Reading => (vec![plain(&step.say)], None),
            Stage::Asking(asking) => (vec![plain(&step.say), asking.prompt(scene)], Some(&asking.field)),
            Stage::Doing(_, standing) => (vec![plain(&step.say), Notice { tone: Tone::Info, ..plain(standing) }], None),
            Stage::Marked(feedback) => (vec![asking::notice(feedback), plain(&step.then)], None),
        };
        let score = if score.asked > 0 { format!(" · {score}") } else { String::new() };
        let place = format!("{} of {}", index + 1, lesson.steps.len());
        let progress = if scene.size == SizeClass::Projector { place } else { format!("step {place}{score}") };
        TextCard { title: &lesson.title, progress, paragraphs, field }
    }
}

impl Mode for LessonActivity {
    fn contexts(&self, _workspace: &Workspace, below: Vec<Context>) -> Vec<Context> {
        match self.stage {
            Stage::Asking(_) => vec![Context::Question],
            Stage::Doing(..) => [below, vec![Context::Task, Context::Activity]].concat(),
            Stage::Reading | Stage::Marked(_) => [below, vec![Context::Lesson, Context::Activity]].concat(),
        }
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _screen: &Screen) -> Option<&'static str> {
        match (action, &self.stage) {
            (Action::Guess, _) => Some("The lesson asks its own questions. Esc leaves it."),
            (Action::PreviousStep, _) => unless(self.bookmark.index > 0, "This is the first step."),
            (Action::Accept, Stage::Asking(asking)) => asking.field.refusal(),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _screen: &Screen) -> Reply {
        match (action, &self.stage) {
            (Action::Accept | Action::Skip, Stage::Asking(asking)) => asking
                .mark(action, workspace.trace())
                .map_or_else(Reply::Reject, |feedback| self.mark(feedback, workspace)),
            (Action::Skip, Stage::Doing(task, _)) => self.mark(task.skip(), workspace),
            (Action::CannotBeDone, Stage::Doing(task, _)) => self.mark(task.give_up(), workspace),
            (Action::NextStep | Action::PreviousStep, _) => {
                match self.bookmark.moved(if action == Action::NextStep { 1 } else { -1 }) {
                    Some(bookmark) => Self::begin(bookmark, workspace),
                    None => self.complete(workspace),
                }
            }
            (Action::Close, _) => {
                workspace.tell(
                    Tone::Info,
                    if workspace.solution.is_some() {
                        "You left the lesson. Press l to take it up again, or m and yours for your solution."
                    } else {
                        "You left the lesson. Press l to take it up again."
                    },
                );
                self.leave(workspace)
            }
            _ => Reply::Pass,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        if let Stage::Asking(asking) = &mut self.stage { Some(&mut asking.field) } else { None }
    }

    fn after_event(&mut self, workspace: &mut Workspace, attempt: Option<&Attempt>) -> Reply {
        if workspace.history.current().opening != self.opening {
            return self.leave(workspace);
        }
        let Stage::Doing(task, standing) = &mut self.stage else { return Reply::Done };
        match task.check(&self.bookmark.step().handout.puzzle, workspace.trace(), attempt) {
            Ok(feedback) => return self.mark(feedback, workspace),
            Err(how) => *standing = how,
        }
        Reply::Done
    }

    /// The search's own sentence shows only where it adds to the lesson's words, and there is room.
    fn adjust(&self, scene: &mut Scene<'_>) {
        (scene.is_guided, scene.question) = (true, "");
        let adds = match &self.stage {
            Stage::Asking(asking) => return asking.adjust(scene),
            Stage::Reading => scene.moment != self.bookmark.step().moment,
            Stage::Doing(..) => false,
            Stage::Marked(_) => scene.view == View::Compare,
        };
        scene.sentence.take_if(|_| !adds || scene.size == SizeClass::Projector);
    }

    fn card_height(&self, scene: &Scene<'_>, room: Rect) -> u16 {
        self.card(scene).height(scene, room)
    }

    fn draw_card(&self, scene: &Scene<'_>, area: Rect, frame: &mut Frame<'_>) {
        self.card(scene).draw(scene, area, frame);
    }
}
