//! All the views show one search at one moment, and an edit keeps that moment.

use proptest::prelude::*;

use super::*;
use crate::search::{Algorithm, Moment};
use crate::teach::View;
use crate::teach::explain::CodeState;
use crate::testing::{all_codes, any_puzzle, seeded};
use crate::tui::Against;

#[test]
fn the_search_that_went_on_past_the_targets_layer_is_the_same_in_every_view() {
    for view in 0..View::ALL.len() {
        let mut user = User::at("classic");
        user.keys(&format!("End Tab*{view} / 5200 Enter")).sees("5200 · in the queue").sees("distance 7");
        user.keys("Esc").resize(120, 36).keys("/ 0202 Enter").sees("0202 · the target, explored");
    }
    User::at("classic").keys("Right*7").sees("149 codes of layer 6 were ahead of 0202 in the queue");
}

#[test]
fn an_edit_keeps_the_step_of_another_search() {
    for (keys, step) in [
        ("Tab*2 m dfs Enter Down*30", 30),
        ("m mark-late Enter Right*7 Down", 823),
        ("Tab*2 m mark-late Enter Tab*3 End Tab*2", 822),
    ] {
        let mut user = User::at("classic");
        user.keys(keys).keys("d 5555 Enter Esc");
        assert_eq!(user.app.workspace.moment(), Moment::after(step), "{keys}");
    }
}

#[test]
fn undoing_an_edit_that_ended_the_search_early_brings_the_layer_back() {
    User::at("classic").keys("Right*5 t 0001 Enter").sees("Layer 1").keys("u").sees("Layer 5");
    User::at("classic").keys("Right*5 d 0000 Enter Esc").sees("No path").keys("u").sees("Layer 5");
}

#[test]
fn a_stack_is_never_at_a_frontier() {
    User::at("classic").keys("Tab*2 m dfs Enter Down").sees("being explored");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_view_says_the_same_of_a_code(
        puzzle in any_puzzle(700), code: prop::sample::Index, other in 0..12_usize, view in 0..5_usize,
        (layers, codes, lines) in (0..14_usize, 0..5_usize, 0..9_usize),
    ) {
        let code = *code.get(&all_codes(puzzle.lock()));
        let mut user = User::with(puzzle);
        user.app.workspace.compare_with(Algorithm::all().nth(other).map(Against::Algorithm));
        user.resize(120, 36).keys(&format!("Tab*{view} Right*{layers} Down*{codes} .*{lines} / {code} Enter"));
        let moment = user.app.workspace.moment();
        for _ in View::ALL {
            let workspace = &user.app.workspace;
            let trace = if workspace.is_following_other() { workspace.comparison().right } else { workspace.trace() };
            let now = crate::search::Snapshot::new(trace, moment);
            let state = CodeState::in_search(&now, code).name().replace("queue", trace.container());
            let screen = user.screen();
            let title = screen.split(&format!("╭ {code} · ")).nth(1).and_then(|rest| rest.split('╮').next());
            prop_assert!(title.is_some_and(|title| title.contains(&state)), "{state} in\n{screen}");
            user.keys("Tab");
        }
    }
}
