//! Asking before a step, and marking answers.

use super::{App, Mode, Notice, Purpose, Tone};
use crate::search::StepSize;
use crate::teach::{Feedback, Question, Score, View};

impl App {
    pub(super) fn toggle_guessing(&mut self) {
        if let Some(score) = self.guessing.take() {
            return self.tell(Tone::Info, format!("Guessing is off, with a {score}."));
        }
        self.guessing = Some(Score::default());
        // The questions are about the correct search.
        self.follows_mistake = false;
        if self.view == View::Compare {
            self.view = View::Search;
        }
        let sizes = [self.player.size, StepSize::Code];
        if let Some(size) =
            sizes.into_iter().find(|&size| self.next_question(size).is_some() && self.now().outcome().is_none())
        {
            self.player.size = size;
            self.ask_or_step();
        } else if self.now().outcome().is_some() {
            self.tell(Tone::Info, "Guessing is on, but this search is over. Press Home, then step.");
        } else {
            self.tell(Tone::Info, "Guessing is on: a step forward asks first.");
        }
    }

    pub(super) fn ask_or_step(&mut self) {
        match self.next_question(self.player.size) {
            Some(question) => self.ask(question),
            None => self.step(),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.open_field(Purpose::Answer(question), String::new());
    }

    fn next_question(&self, size: StepSize) -> Option<Question> {
        let score = self.guessing.filter(|_| self.followed_mistake().is_none())?;
        Question::before_step(&self.now(), size, score.asked)
    }

    pub(super) fn skip(&mut self) {
        let task = self.course.as_ref().and_then(|course| course.task());
        let mark = self
            .asked()
            .map(|question| crate::teach::marking::skip(question, &self.trace))
            .or(task.map(|task| task.skip()));
        if let Some(mark) = mark {
            self.answered(mark);
        }
    }

    pub(super) fn answered(&mut self, mark: Feedback) {
        let Some(score) = &mut self.guessing else { return self.finish_step(mark) };
        score.add(mark.grade);
        self.mode = Mode::Watch;
        self.step();
        self.notice = Some(Notice::from(&mark));
    }
}
