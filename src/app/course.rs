//! A lesson being taken.

use super::{App, Mode, Tone};
use crate::search::Place;
use crate::teach::lesson::{self, Exercise, Lesson, Step, Task};
use crate::teach::{Feedback, Score, Topic};

pub struct Course {
    pub lesson: Lesson,
    pub index: usize,
    /// The mark for this step's question or task, once it has one.
    pub mark: Option<Feedback>,
    pub score: Score,
    /// How many steps have been scored. Going back gives no second try.
    scored: usize,
}

impl Course {
    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    /// The task that is still to be done.
    pub fn task(&self) -> Option<&Task> {
        match &self.step().exercise {
            Exercise::Do(task) if self.mark.is_none() => Some(task),
            _ => None,
        }
    }
}

impl App {
    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.shelved = Some(Course { lesson, index: 0, mark: None, score: Score::default(), scored: 0 });
        self.resume_lesson();
    }

    /// Until the learner steps away, the lesson's words say all there is to say.
    pub fn is_where_lesson_speaks(&self) -> bool {
        let is_unmoved = |course: &Course| course.step().moment == self.moment && course.mark.is_none();
        self.course.as_ref().is_some_and(is_unmoved) && !matches!(self.mode, Mode::Hand(_))
    }

    pub(super) fn resume_lesson(&mut self) {
        (self.course, self.guessing) = (self.shelved.take(), None);
        self.set_scene();
    }

    pub(super) fn shelve_lesson(&mut self) {
        self.shelved = self.course.take().or(self.shelved.take());
    }

    pub(super) fn next_step(&mut self) {
        let Some(course) = &mut self.course else { return };
        if course.index + 1 < course.lesson.steps.len() {
            course.index += 1;
            return self.set_scene();
        }
        let score = if course.score.asked > 0 { format!(", with a {}", course.score) } else { String::new() };
        let next = course.lesson.next.and_then(|name| lesson::open(name).ok());
        let onward = if next.is_some() { "Here is the next one." } else { "The lock is yours: ? lists the keys." };
        (self.course, self.mode) = (None, Mode::Watch);
        if let Some(lesson) = next {
            self.begin_lesson(lesson);
        }
        self.tell(Tone::Good, format!("Lesson complete{score}. {onward}"));
    }

    pub(super) fn previous_step(&mut self) {
        if let Some(course) = &mut self.course {
            course.index -= 1;
            self.set_scene();
        }
    }

    pub(super) fn claim_impossible(&mut self) {
        if let Some(task) = self.course.as_ref().and_then(Course::task) {
            self.finish_step(task.give_up());
        }
    }

    /// The mark for the task if it is done, or else how it stands.
    pub(super) fn task_status(&self) -> Option<Result<Feedback, String>> {
        let course = self.course.as_ref()?;
        let attempt = if let Mode::Hand(attempt) = &self.mode { Some(attempt) } else { None };
        Some(course.task()?.check(&course.step().handout.puzzle, &self.trace, attempt))
    }

    pub(super) fn check_task(&mut self) {
        if let Some(Ok(mark)) = self.task_status().filter(|_| self.stroke.is_none()) {
            self.finish_step(mark);
        }
    }

    /// Marks the step, and goes on to the moment that shows the answer.
    pub(super) fn finish_step(&mut self, mark: Feedback) {
        let Some(course) = &mut self.course else { return };
        if course.index >= course.scored {
            course.score.add(mark.grade);
            course.scored = course.index + 1;
        }
        course.mark = Some(mark);
        if !matches!(self.mode, Mode::Hand(_)) {
            self.mode = Mode::Watch;
        }
        self.notice = None;
        if let Exercise::Ask(question) = course.step().exercise.clone() {
            let end = matches!(question.topic, Topic::Returns(..)).then(|| self.on_timeline(|it| it.last_stop()));
            self.jump(end.or(question.answered_at(&self.trace)).unwrap_or(self.moment));
        }
    }

    fn set_scene(&mut self) {
        let Some(course) = &mut self.course else { return };
        course.mark = None;
        let step = course.step().clone();
        if *step.handout != self.version().handout {
            self.history.open((*step.handout).clone(), self.place);
            // A lesson's own puzzle is not the user's work.
            self.history.take_changed();
        }
        self.view = step.view;
        self.compare_with(step.against);
        self.arrive(Place::START);
        self.jump(step.moment);
        if let Some(code) = step.pick {
            self.pick_code(code);
        }
        if let Exercise::Ask(question) = step.exercise {
            self.ask(question);
        }
    }
}
