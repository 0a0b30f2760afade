//! An open question and the answer being typed, for the activities that ask.

use crate::search::{Moment, Trace};
use crate::teach::{Feedback, Grade, Question, Topic, marking};
use crate::tui::action::Action;
use crate::tui::field::Field;
use crate::tui::scene::Scene;
use crate::tui::theme::Tone;
use crate::tui::widgets::lock::Face;
use crate::tui::workspace::{Notice, Workspace};

pub struct Asking {
    pub question: Question,
    pub field: Field,
}

impl Asking {
    pub fn new(question: Question, workspace: &mut Workspace) -> Self {
        (workspace.pick, workspace.player.is_playing) = (None, false);
        Self { question, field: Field::default() }
    }

    /// Marks the answer, or the skip. An `Err` says that the text is no answer at all.
    pub fn mark(&self, action: Action, trace: &Trace) -> Result<Feedback, String> {
        match action {
            Action::Skip => Ok(marking::skip(&self.question, trace)),
            _ => marking::mark(&self.question, trace, self.field.text()),
        }
    }

    pub fn prompt(&self, scene: &Scene<'_>) -> Notice {
        Notice { tone: Tone::Info, text: self.question.prompt(scene.now.trace) }
    }

    /// Takes off the screen whatever would give the answer away.
    pub fn adjust(&self, scene: &mut Scene<'_>) {
        (scene.is_asking, scene.is_guided, scene.sentence) = (true, true, None);
        let now = scene.followed;
        let is_between_codes = now.moment == Moment::after(now.dequeues) && now.outcome().is_none();
        match (&self.question.topic, now.head()) {
            (Topic::Next | Topic::Parent(_), _) => scene.face = Face::shut(None, "your guess"),
            (_, Some(head)) if is_between_codes => scene.face = Face::shut(Some(head.code), "next to leave the queue"),
            _ => {}
        }
    }
}

pub fn notice(feedback: &Feedback) -> Notice {
    let tone = match feedback.grade {
        Grade::Right => Tone::Good,
        Grade::Wrong => Tone::Bad,
        Grade::Skipped => Tone::Info,
    };
    Notice { tone, text: feedback.to_string() }
}
