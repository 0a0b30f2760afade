//! Small questions to a recording. An answer is true by construction, so it can be shown even if it is not the bug.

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
        control::calls_itself,
        control::takes_the_newest,
        values::alike_but_unequal,
        values::two_kinds_compared,
        values::text_added_to_a_number,
        names::never_read,
        control::loop_left_early,
        values::made_twice,
        values::answer_never_changed,
        control::loop_mixes_layers,
        control::one_outcome,
    ];
    questions.into_iter().find_map(|question| question(scene))
}
