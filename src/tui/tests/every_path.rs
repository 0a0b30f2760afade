//! The codes that lie on shortest paths: choosing another path, and blocking them.

use std::collections::BTreeSet;

use super::*;
use crate::testing::puzzle;
use crate::text::joined;

impl User {
    #[track_caller]
    fn has_chosen(&mut self, path: &str) -> &mut Self {
        assert_eq!(joined(&self.app.workspace.chosen_path, " "), path);
        path.split(' ').fold(self, |user, code| user.sees(&format!("[{code}]")))
    }
}

#[test]
fn the_path_bends_through_the_selected_code_and_is_never_passed_off_as_the_searchs() {
    let mut user = User::at("classic");
    user.keys("End").sees("There are 58 shortest paths").sees("Enter all paths").keys("Enter");
    user.has_chosen("0000 1000 1100 1200 1201 1202 0202").sees("BFS found this one");
    user.sees("14 of 58 shortest paths go through 1202. 6 codes could be the parent of 0202. BFS chose 1202");
    user.keys("Down").has_chosen("0000 9000 9100 9200 9201 9202 0202").sees("9000→ 9100→ 9200→ 9201→");
    user.sees("not the one that BFS found").does_not_see("BFS found this").sees("which was ahead of 9202 in the queue");
    user.keys("Left*3 Down").has_chosen("0000 9000 9001 9101 9201 9202 0202").sees("BFS's own path goes through 1100");
    user.keys("Esc").sees("path 0000 → 1000");
}

#[test]
fn blocking_thins_out_a_layer_until_longer_paths_appear_and_undo_brings_them_back() {
    let mut user = User::at("classic");
    user.keys("End Enter Left*4 x").sees("1000 is a deadend now").sees("Shortest paths: 58 → 52").sees("▸[9000]");
    user.keys("x*4").sees("Every shortest path goes through").keys("x").sees("6 → 8 turns");
    user.keys("u*6").sees("58 shortest paths ·");

    let mut user = User::at("classic");
    user.keys("End Enter x*6").sees("Why there is no path").keys("u").sees("No path → 6 turns").sees("BFS [0000]");
}

#[test]
fn the_finished_screen_names_what_every_path_goes_through() {
    User::at("long-detour").keys("End").sees("and all go through 5550, 5551 and 5552.");
    User::at("one-turn").keys("End").sees("There is only 1 shortest path.");
}

#[test]
fn only_a_detour_on_an_even_number_of_slots_is_said_to_be_even() {
    for (width, height) in [(60, 16), (80, 24), (120, 30)] {
        User::at("classic").resize(width, height).keys("End Enter").sees("needs a turn back");
    }
    User::at("one-turn").keys("End Enter").does_not_see("pairs");
    User::at("classic")
        .paste("target 2, slots 5, deadends 1")
        .keys("End Enter")
        .sees("in 3 turns")
        .does_not_see("pairs");
}

#[test]
fn every_code_of_a_long_path_and_a_wide_layer_can_be_reached() {
    let mut user = User::at("farthest");
    user.resize(60, 16).keys("End Enter").sees("layers 14-20 of 0-20").keys("Left*9");
    let mut selected = BTreeSet::new();
    user.keys("{*130");
    for _ in 0..1286 {
        let code = user.app.workspace.selection.unwrap().code;
        selected.insert(code);
        user.sees(&format!("▸[{code}]")).keys("Down");
    }
    assert_eq!(selected.len(), 1286);
    user.keys("Left*10").sees("▸[0000]");
}

#[test]
fn any_other_code_is_inspected_and_a_step_back_leaves_the_paths() {
    User::at("classic").keys("End / 0302 Enter").sees("1 of 58").keys("/ 5200 Enter").sees("5200 · in the queue");
    User::at("classic").keys("End Enter Down PageUp").does_not_see("[9202]").sees("Following the parents");
    User::at("classic").keys("End Enter").does_not_see("Space step").keys("Space").sees("turn 0 of 6");
}

#[test]
fn a_huge_count_is_rounded() {
    User::with(puzzle("55555", "")).keys("End Enter").sees("About 2.0 × 10^16 shortest paths");
}
