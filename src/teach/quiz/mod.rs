//! What the learner is asked to work out, and how their answers are marked.
//!
//! A [`Question`] checks an answer against a snapshot of a search, and [`Tries`] turns that check into a grade.
//! There are two kinds of question: a [`Prediction`] about the correct search, and a [`Move`] in a [`Round`].

mod attempt;
mod feedback;
mod moves;
mod prediction;
mod question;
pub mod reply;
mod round;
mod tries;
mod wrong_move;
mod wrong_prediction;

pub use attempt::Attempt;
pub use feedback::{Feedback, Grade, RoundScore, Score};
pub use moves::Move;
pub use prediction::{Prediction, Topic};
pub use question::{Answer, Check, Choice, Question};
pub use round::Round;
pub use tries::Tries;
pub use wrong_move::Rule;
