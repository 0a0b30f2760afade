//! Lessons: a puzzle, then steps that say something, ask something, or set a task.

mod course;
mod facts;
mod file;
mod step;
mod task;

pub use course::{course, open};
pub use file::{is_lesson, parse};
pub use step::{Exercise, Lesson, Step};
pub use task::Task;
