//! Lessons: a puzzle, then steps that say something, ask something, or set a task.

mod bookmark;
mod course;
mod facts;
mod file;
mod step;
mod task;

pub use bookmark::Bookmark;
pub use course::{course, open};
pub use file::{is_lesson, parse};
pub use step::{Exercise, Lesson};
pub use task::Task;
