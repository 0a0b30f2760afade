//! What the app says and asks about a search. Every number in it comes from a trace.

mod attempt;
pub mod catalogue;
mod diagnosis;
pub mod lesson;
pub mod listing;
mod marking;
pub mod narration;
mod question;
pub mod rivalry;
mod standing;
mod view;

pub use attempt::Attempt;
pub use diagnosis::Diagnosis;
pub use marking::{Grade, Mark, Score};
pub use question::{Choice, Question, Topic};
pub use standing::{Standing, Standings};
pub use view::View;
