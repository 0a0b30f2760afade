//! A lesson, as it stands once its file has been checked.

use std::rc::Rc;

use super::maze::MazeSize;
use super::task::Task;
use crate::format::Handout;
use crate::puzzle::Code;
use crate::search::{Algorithm, Moment};
use crate::teach::View;
use crate::teach::quiz::{Prediction, Topic};

/// A lesson that has been checked against its searches, with its numbers filled in.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    /// At least one.
    pub steps: Vec<LessonPage>,
    pub recap: String,
    /// Its place in the course, from 1. A teacher's own lesson has none.
    pub number: Option<usize>,
}

/// A step sets the whole scene, so it is the same whatever the learner did before it.
#[derive(Clone, Debug)]
pub struct LessonPage {
    pub handout: Rc<Handout>,
    pub view: View,
    /// Only the lock or the graph shows, with no word about the search.
    pub is_plain: bool,
    /// The page's own Python, which it shows in place of the listing.
    pub source: Option<String>,
    /// The puzzle is drawn as a maze of this size.
    pub maze: Option<MazeSize>,
    pub against: Option<Algorithm>,
    pub moment: Moment,
    pub selection: Option<Code>,
    pub highlighted: Vec<Code>,
    pub say: String,
    pub exercise: Exercise,
    /// Said once the question or the task is over.
    pub then: String,
}

#[derive(Clone, Debug)]
pub enum Exercise {
    Read,
    Ask(Prediction),
    Do(Task),
}

impl LessonPage {
    pub fn asks_for_work(&self) -> bool {
        !matches!(self.exercise, Exercise::Read)
    }

    /// Its question or its task is marked by the correct search, so the picture must not be of another.
    pub fn is_about_the_correct_search(&self) -> bool {
        match &self.exercise {
            Exercise::Read => false,
            Exercise::Ask(question) => {
                !matches!(question.topic, Topic::Returns(..) | Topic::Choice(_) | Topic::Number { .. })
            }
            Exercise::Do(_) => true,
        }
    }
}
