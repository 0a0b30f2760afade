//! Small questions to a recording. Each is asked only about the event, so that its answer is not about another bug.

mod control;
mod names;
mod question;
mod values;

pub use question::{Oddity, Scene};

/// The questions whose answers are seldom harmless come first.
pub fn first(scene: &Scene<'_>) -> Option<Oddity> {
    let questions = [
        names::outlives_a_call,
        names::defined_twice,
        control::stuck_loop,
        control::takes_the_newest,
        values::alike_but_unequal,
        values::two_kinds_compared,
        values::text_added_to_a_number,
        control::loop_left_early,
        control::loop_mixes_layers,
    ];
    questions.into_iter().find_map(|question| question(scene))
}
