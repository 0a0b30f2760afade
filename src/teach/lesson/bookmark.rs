//! How far a learner has got in a lesson.

use std::rc::Rc;

use super::step::{Lesson, Step};
use crate::teach::{Grade, Score};

#[derive(Clone)]
pub struct Bookmark {
    pub lesson: Rc<Lesson>,
    pub index: usize,
    pub score: Score,
    /// How many steps have been scored. Going back gives no second try.
    scored: usize,
}

impl Bookmark {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson: Rc::new(lesson), index: 0, score: Score::default(), scored: 0 }
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    /// `None` past either end of the lesson.
    pub fn moved(&self, by: isize) -> Option<Self> {
        let index = self.index.checked_add_signed(by).filter(|&index| index < self.lesson.steps.len())?;
        Some(Self { index, ..self.clone() })
    }

    pub fn record(&mut self, grade: Grade) {
        if self.index >= self.scored {
            self.score.add(grade);
            self.scored = self.index + 1;
        }
    }
}
