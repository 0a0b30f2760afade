//! The Search view's story: the search spreads, the path is rebuilt, and the answer is explained.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::search::{Moment, Trace};
use crate::testing::{any_puzzle, puzzle, seeded};

impl User {
    /// Enter selects the code on the wheels.
    fn wheels(&mut self) -> String {
        let selected = self.keys("Enter").selected();
        self.keys("Esc");
        selected
    }

    fn selected(&self) -> String {
        self.app.workspace.selection.unwrap().code.to_string()
    }

    /// The words of the panel on the right of an 80x24 screen.
    fn main_panel(&mut self) -> String {
        let rows: Vec<String> = self.screen().lines().skip(1).map(|row| row.chars().skip(36).collect()).collect();
        let rows = rows.iter().take_while(|row| !row.ends_with('╯')).cloned().collect::<Vec<_>>().join(" ");
        rows.replace(['│', '─', '╮'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn the_wheels_close_in_on_the_target_and_then_turn_back_to_the_start() {
    let mut user = User::at("classic");
    let shown: Vec<String> = (0..13).map(|_| user.keys("Right").wheels()).collect();
    assert_eq!(shown.join(" "), "0100 0200 1200 1201 1202 0202 0202 1202 1201 1200 1100 1000 0000");
    user.does_not_see("Why").keys("Right").sees("Why 6 turns").sees("the target: open");
    assert_eq!(user.screen(), User::at("classic").keys("End").screen());
}

#[test]
fn a_large_layer_keeps_the_front_of_the_queue_and_the_closest_code() {
    User::at("classic")
        .keys("Right*4")
        .sees("3000 → 4000 3100 3900 3010 3090 3001 3009")
        .sees("… 17 more codes")
        .sees("1200 → 1300 1210 1290▸1201 1209")
        .sees("Without the deadends, 0202 would be in")
        .sees("deadends 0102 0201")
        .sees("(2 next to target)")
        .sees("316 of 10,000 codes reached");
}

#[test]
fn the_path_grows_from_the_target_by_one_parent_a_press() {
    let mut user = User::at("classic");
    user.keys("Right*6").sees("path ? ? ? ? ? ? [0202]").does_not_see(": open");
    user.keys("Right*2 Down").sees("path ? ? ? ? [1201]← 1202 ← 0202");
}

#[test]
fn no_step_after_the_finished_screen_goes_back_into_the_search() {
    for view in 0..4 {
        for key in ["Right", "Down", "."] {
            let mut user = User::at("classic");
            assert_eq!(user.keys(&format!("Tab*{view} End {key}")).app.workspace.moment(), Moment::Turning(0));
        }
    }
}

#[test]
fn every_code_of_a_folded_layer_can_be_selected() {
    let mut user = User::at("classic");
    user.keys("Right*3 Enter Left*20");
    let mut selected = BTreeSet::new();
    for _ in 0..86 {
        let code = user.selected();
        user.sees(&format!("[{code}]")).keys("Right");
        selected.insert(code);
    }
    assert_eq!(selected.len(), 86);
}

#[test]
fn the_finished_screen_explains_each_kind_of_answer() {
    for (target, deadends, reason) in [
        ("0202", "0201 0101 0102 1212 2002", "a difference: without 0102: 4 turns without 0201: 4 turns There are 58"),
        ("0202", "", "There are no deadends"),
        ("0009", "8888", "No deadend makes a difference. With no deadends, it also takes 1 turn."),
        (
            "0003",
            "???1 ???2",
            "No single deadend makes the difference, but every direct route meets one of these: 0001 0002",
        ),
        ("0005", "???1 ???9", "The start 0000 is shut in. It can reach only 999 other codes, because of these 2,000"),
        ("0005", "???1 ???2 ???8 ???9", "No single deadend makes the difference."),
        ("0000", "0000", "The start 0000 is the target, so no wheel has to turn. It is also a deadend"),
        (
            "0202",
            "0000",
            "The start 0000 is a deadend, so no wheel can turn. Without the deadend 0000, it would take 4",
        ),
        ("0202", "0202", "The target 0202 is a deadend"),
        ("0202", "0000 0202", "are both deadends"),
        ("5", "4 6", "The target 5 is shut in. Both of its neighbours are deadends: 4 6"),
    ] {
        let panel = User::with(puzzle(target, deadends)).keys("End").main_panel();
        assert!(panel.contains(reason), "{target} {deadends}: {panel}");
    }
    let walled_in = User::at("walled-in").keys("End").main_panel();
    assert!(walled_in.contains("9,991 were explored 8 are deadends 1 cannot be reached"), "{walled_in}");
}

#[test]
fn only_the_deadends_that_matter_are_highlighted_at_the_end() {
    User::at("classic").keys("End").sees("0101×0102×0201 1212 2002");
}

#[test]
fn the_code_on_the_wheels_can_be_blocked_but_never_an_end() {
    User::at("classic").keys("Right*4").sees("x block").keys("x").sees("1201 is a deadend now");
    User::at("classic").keys("End x").sees("Select a code first");
}

#[test]
fn one_key_leads_through_the_three_examples_until_a_puzzle_is_edited() {
    let touring = || {
        let mut user = User::at("classic");
        user.app.workspace.examples = &presets::EXAMPLES[1..];
        user
    };
    let mut user = touring();
    user.keys("Right*21").sees("next example").keys("Right").sees("example 2 of 3").sees("target 0009");
    user.keys("Right*7").sees("example 3 of 3").keys("Right*22").sees("Why there is no path").sees("This is the end");
    touring().keys("Right x Right*30").sees("target 0202").sees("This is the end");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_shown_and_the_folded_codes_add_up_to_the_layer(puzzle in any_puzzle(1300), layer in 2..6_usize) {
        let Some(size) = Trace::record(&puzzle).layer_sizes().nth(layer) else { return Ok(()) };
        let screen = User::with(puzzle).keys(&format!("Right*{layer}")).screen();
        let rows = screen.lines().skip_while(|row| !row.contains("its new codes")).skip(1);
        let rows = rows.map_while(|row| row.strip_suffix('│')?.rsplit('│').next().filter(|row| !row.trim().is_empty()));
        let count = |row: &str| match row.trim().strip_prefix("… ") {
            Some(fold) => fold.split(' ').next().unwrap().parse().unwrap(),
            None => row.rsplit('→').next().unwrap().split([' ', '▸']).filter(|word| word.parse::<u32>().is_ok()).count(),
        };
        prop_assert_eq!(rows.map(count).sum::<usize>(), size, "{}", screen);
    }
}
