//! How far the learner has got with one page of a lesson.

use crate::teach::lesson::{Task, TaskState};
use crate::teach::listing::Program;
use crate::teach::quiz::{Feedback, Prediction, Tries};
use crate::tui::activity::quiz::Quiz;
use crate::tui::workspace::Notice;

pub enum Stage {
    Reading,
    Asking(Quiz<Prediction>),
    Doing(Doing),
    Marked(Feedback),
    /// The learner has come back to a page that they have answered. It has the answer, if the page has a question.
    Rereading(String),
    /// After the last page.
    Recap,
    /// After the last main lesson, with a summary of the learner's progress.
    CourseRecap(Notice),
}

pub struct Doing {
    pub task: Task,
    pub state: TaskState,
    pub tries: Tries,
    /// The choices of the last try, if the task is to build the program.
    pub program: Program,
}
