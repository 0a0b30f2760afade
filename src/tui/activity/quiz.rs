//! An open question, with the answer that is being typed and the learner's tries. Every activity asks through this.

use crate::search::Snapshot;
use crate::teach::quiz::{Answer, Feedback, Grade, Question, Tries};
use crate::tui::cards::{self, TextCard};
use crate::tui::input::action::Action;
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::theme::Tone;
use crate::tui::workspace::Notice;

pub struct Quiz<Q> {
    pub question: Q,
    /// `None` if the question is answered with one key.
    field: Option<Field>,
    tries: Tries,
    /// Something has been typed since it was asked or last answered, even if that was deleted again.
    pub is_begun: bool,
}

/// What has come of an answer or a skip.
pub struct Marked {
    pub feedback: Feedback,
    /// The learner's answer, if it was right.
    pub right_answer: Option<Answer>,
}

impl Marked {
    /// Whether the question is over, and is not asked again.
    pub fn is_final(&self) -> bool {
        self.feedback.grade != Grade::TryAgain
    }
}

impl<Q: Question> Quiz<Q> {
    pub fn typed(question: Q) -> Self {
        Self { question, field: Some(Field::default()), tries: Tries::default(), is_begun: false }
    }

    pub fn by_one_key(question: Q) -> Self {
        Self { question, field: None, tries: Tries::default(), is_begun: false }
    }

    /// For a question about the search on screen. Until something is typed, the arrows change the view.
    pub fn contexts_over_views(&self) -> Vec<Context> {
        if self.is_field_empty() { vec![Context::Question, Context::Looking] } else { vec![Context::Question] }
    }

    pub fn edit(&mut self, edit: Edit<'_>) -> bool {
        let is_taken = self.field.as_mut().is_some_and(|field| field.edit(edit));
        self.is_begun |= !self.is_field_empty();
        is_taken
    }

    pub fn is_field_empty(&self) -> bool {
        self.field.as_ref().is_some_and(|field| field.text().is_empty())
    }

    pub fn refusal(&self, action: Action) -> Option<&'static str> {
        (action == Action::Accept && self.is_field_empty()).then_some("Type an answer first.")
    }

    /// Takes a skip, a verdict, or else the typed answer. An `Err` says that the text is no answer at all.
    pub fn mark(&mut self, action: Action, now: &Snapshot<'_>) -> Result<Marked, String> {
        let answer = match action {
            Action::Skip => {
                let feedback = Grade::Skipped.because(self.question.solution(now));
                return Ok(Marked { feedback, right_answer: None });
            }
            Action::Judge(verdict) => Answer::Verdict(verdict),
            _ => self.question.read(now.puzzle().lock(), self.field.as_ref().map_or("", Field::text))?,
        };
        let feedback = self.tries.grade(self.question.check(now, &answer));
        if let Some(field) = &mut self.field {
            *field = Field::default();
        }
        self.is_begun = false;
        Ok(Marked { right_answer: feedback.grade.is_right().then_some(answer), feedback })
    }

    pub fn has_hint(&self) -> bool {
        self.tries.hint().is_some()
    }

    /// Any hint comes before `text`, so that it is in sight however long that is.
    pub fn card(&self, now: &Snapshot<'_>, text: Vec<Notice>) -> TextCard<'_> {
        TextCard {
            paragraphs: [paragraphs(self.tries.hint()), text].concat(),
            pinned: cards::paragraphs(&self.question.prompt(now), Tone::Info),
            field: self.field.as_ref(),
            ..TextCard::default()
        }
    }
}

pub fn tone(grade: Grade) -> Tone {
    match grade {
        Grade::Right | Grade::RightAtLast => Tone::Good,
        Grade::TryAgain | Grade::Wrong => Tone::Bad,
        Grade::Almost | Grade::Done | Grade::Skipped => Tone::Info,
    }
}

pub fn paragraphs(feedback: Option<&Feedback>) -> Vec<Notice> {
    feedback.map(|feedback| cards::paragraphs(&feedback.to_string(), tone(feedback.grade))).unwrap_or_default()
}
