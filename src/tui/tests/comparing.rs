//! The Compare view, the mistaken listing, and diagnosis.

use super::*;
use crate::search::Algorithm;
use crate::teach::View;
use crate::testing::puzzle;

#[test]
fn end_runs_until_both_have_finished() {
    let mut user = User::at("classic");
    user.keys("m mark-late Enter Right*7")
        .sees("BFS finished after 822 steps, and the mistaken search is still searching");
    user.keys("End").sees("59,460 added").keys("Left").sees("still searching");
    User::at("farthest").keys("m no-marks Enter End").sees("stopped after adding 500,000 codes");
}

#[test]
fn marking_late_shows_its_repeats_and_its_queue() {
    let mut user = User::at("classic");
    user.keys("m mark-late Enter End").sees("57,954 repeats").sees("longest queue: 685").sees("longest queue: 46,892");
    let mut user = User::at("two-wheels");
    user.keys("m mark-late Enter End");
    assert!(user.screen().matches('!').count() > 10);
}

#[test]
fn choosing_a_mistake_at_the_end_does_not_give_its_answer_away() {
    User::at("one-turn").keys("End m no-wrap Enter").does_not_see("returns").keys("End").sees("returns 9");
}

#[test]
fn the_first_difference_is_told() {
    User::at("classic").keys("f").sees("BFS takes 1000 from the front, but DFS takes 0009");
    User::at("classic").keys("m carry Enter f").sees("from 0000, BFS adds 0900, but the mistaken search adds 9900");
    User::at("classic").keys("m count Enter f").sees("Both took the same steps");
    User::at("classic").keys("m skip Enter f").sees("There is no difference");
}

#[test]
fn a_harmless_mistake_offers_the_puzzle_that_exposes_it() {
    let mut user = User::at("classic");
    user.keys("m skip Enter End")
        .sees("its answer is right here")
        .keys("e End")
        .sees("returns 1, but the right answer is -1");
    user.does_not_see("is right here");
}

#[test]
fn four_wheels_compare_two_waves_and_their_work() {
    let mut user = User::at("classic");
    user.keys("m astar Enter End").sees("822 explored, 1,506 added").sees("9 explored, 51 added");
    assert_eq!(user.screen().matches("towards the target").count(), 2);
    // A* keeps to the bottom rows, where BFS has come to row 7.
    user.sees("7 ██████ · · · · 7 · · · · ·");
}

#[test]
fn the_code_view_follows_the_mistaken_listing() {
    let mut user = User::with(puzzle("0002", ""));
    user.keys("m stack Enter BackTab Down*2").sees("queue.pop()").sees("Neighbours of 0009");
    user.keys("c").sees("queue.popleft()").sees("Neighbours of 1000").keys("c End").sees("stack · returns 8");
}

#[test]
fn a_pasted_result_panel_is_diagnosed() {
    let mut user = User::at("classic");
    user.paste("Wrong Answer\rInput\rdeadends =\r[]\rtarget =\r\"0002\"\rOutput\r39\rExpected\r2");
    user.sees("39 is wrong: the answer is 2")
        .sees("count-dequeues gives exactly 39")
        .keys("Enter End")
        .sees("returns 39");
}

#[test]
fn the_graph_and_the_map_show_the_chosen_search_and_c_switches_back() {
    for view in ["Tab", "Tab Tab"] {
        let mut user = User::at("two-wheels");
        user.keys(view).keys("m dfs Enter Right Right").sees("dfs · step 2").sees("09 was taken").sees("Stack");
        user.keys("c").sees("bfs · Layer 1").sees("10 was taken").does_not_see("a stack");
        user.keys("c End").sees("dfs · returns 8").sees("the right answer is 4").does_not_see("shortest");
        user.keys("c").sees("Open in 4 turns");
    }
}

#[test]
fn every_search_can_be_stepped_through_alone_and_is_never_called_shortest() {
    for (algorithm, preset) in
        Algorithm::all().skip(1).flat_map(|one| ["two-wheels", "classic"].map(|name| (one, name)))
    {
        for (width, height) in [(60, 16), (80, 24), (200, 56)] {
            let mut user = User::at(preset);
            user.resize(width, height).keys(&format!("Tab m {algorithm} Enter"));
            for key in
                "Down . . Right Right Tab Enter Left Esc End Left BackTab Enter Left Right Esc Left Up ,".split(' ')
            {
                user.keys(key)
                    .sees(&format!("{algorithm} · "))
                    .does_not_see("is a shortest path")
                    .does_not_see("no shorter");
            }
        }
    }
}

#[test]
fn depth_first_search_has_a_stack_in_every_view_of_it() {
    for (width, height) in [(60, 16), (80, 24), (200, 56)] {
        let mut user = User::at("two-wheels");
        user.resize(width, height).keys("m dfs Enter");
        for view in [View::Graph, View::Map, View::Code] {
            user.app.workspace.view = view;
            for keys in
                ["Home .", "Down", "Down", "/ 08 Enter", "Esc", "End"].into_iter().chain([",", "Home"]).chain(["."; 15])
            {
                let words = user
                    .keys(keys)
                    .words()
                    .to_lowercase()
                    .replace("be the queue", "")
                    .replace("not a queue", "")
                    .replace("queue.popleft", "");
                assert!(!words.contains("queue"), "{keys}\n{}", user.screen());
            }
        }
        user.sees("stack");
    }
}

#[test]
fn the_inspector_tells_what_the_other_search_did_with_a_code() {
    let mut user = User::with(puzzle("11", "10"));
    user.keys("Tab*2 m ignore Enter End / 10 Enter").sees("10 · on the path, explored").does_not_see("never");
    user.keys("Esc m bidirectional Enter End / 11 Enter").sees("0 turns from 11 in this search");
    user.does_not_see("distance");
    User::with(puzzle("00", "00")).keys("Enter").sees("00 · the target").does_not_see("jams");
}
