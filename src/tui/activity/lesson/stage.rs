//! How far the learner has got with one page of a lesson.

use crate::teach::lesson::{Task, TaskState};
use crate::teach::listing::BuiltProgram;
use crate::teach::quiz::{Feedback, Prediction, Tries};
use crate::tui::activity::be_the_queue::BeTheQueue;
use crate::tui::activity::building::Building;
use crate::tui::activity::by_hand::ByHand;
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
    pub program: BuiltProgram,
}

/// An activity that the learner has started from the page. The wheels are turned under the page's card, and the other
/// two take the whole screen.
pub enum Started {
    ByHand(ByHand),
    Round(Box<BeTheQueue>),
    Building(Building),
}
