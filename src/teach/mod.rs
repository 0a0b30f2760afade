//! What the app says and asks about a search. Every number in it comes from a trace.

mod attempt;
pub mod catalogue;
mod code_state;
pub mod contrast;
mod diagnosis;
mod feedback;
pub mod glossary;
mod language;
pub mod lesson;
pub mod listing;
pub mod marking;
pub mod moment;
pub mod narration;
mod question;
pub mod reply;
pub mod round;
pub mod rules;
mod view;

pub use attempt::Attempt;
pub use code_state::{CodeState, CodeStates};
pub use diagnosis::Diagnosis;
pub use feedback::{Feedback, Grade, Score};
pub use language::Language;
pub use question::{Choice, Question, Topic};
pub use view::View;
