//! The Search view's story: the search spreads, the path is rebuilt, and the answer is explained.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::puzzle::Code;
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
}

#[test]
fn the_wheels_rest_on_the_front_of_the_queue_and_then_follow_three_parents() {
    let mut user = User::at("classic");
    let shown: Vec<String> = (0..10).map(|_| user.keys("Right").wheels()).collect();
    assert_eq!(shown.join(" "), "1000 2000 3000 4000 5000 5100 0202 1202 1201 1200");
    user.does_not_see("Why").keys("Right").sees("Why 6 turns").sees("the target: open");
    assert_eq!(user.screen(), User::at("classic").keys("End").screen());
}

#[test]
fn the_wheels_spin_only_through_codes_that_the_step_explored_and_any_key_stops_them() {
    let mut user = User::at("classic");
    user.keys("Right*4");
    let layer: Vec<Code> = user.app.workspace.trace().layer(3).collect();
    let mut spun = Vec::new();
    while let Some(code) = user.app.animation.spinning_code() {
        spun.push(layer.iter().position(|&explored| explored == code).unwrap());
        user.send(Event::AnimationFrame);
    }
    assert!(spun.len() == 6 && spun.is_sorted() && user.app.frame_time().is_none(), "{spun:?}");
    assert!(user.keys("Right").app.frame_time().is_some() && user.keys("C-l").app.frame_time().is_none());
}

#[test]
fn after_three_parents_one_press_plays_the_rest_of_the_path() {
    let mut user = User::at("classic");
    user.keys("Right*6").sees("path ? ? ? ? ? ? 0202").does_not_see(": open");
    user.keys("Right*3").sees("path ? ? ? ? [1201]← 1202 ← 0202").sees("[1201] 1202←").keys("Right*2");
    let mut known = Vec::new();
    while user.app.frame_time().is_some() {
        known.push(user.app.workspace.now().walked_back().len());
        user.send(Event::AnimationFrame);
    }
    assert_eq!(known, [5, 6, 7]);
    user.sees("1000→ 1100→ 1200→ 1201→ 1202↓");
    User::at("long-detour").keys("Right*37").sees("Why 32 turns");
}

#[test]
fn real_codes_come_first_and_whenever_one_is_stepped_to_or_selected() {
    let mut user = User::at("classic");
    user.keys("Right").sees("→▸1000 is added").keys("Right").sees("×0101 =1100").does_not_see("towards");
    user.keys("Right").sees("front 3000 2100").sees("██44██").sees("44 + 26 + 16 = 86 codes");
    user.keys("Down").sees("Layer 4 is growing").keys("Up Enter").sees("2000 →[3000]").does_not_see("towards");
    // A large screen has both, and marks the selected code's box.
    user.resize(120, 30).sees("2000 →[3000]").sees("3 [3000] ·");
}

#[test]
fn each_layer_says_what_is_new() {
    for (preset, layer, news) in [
        ("classic", 4, "0202 would be in this layer. The deadends 0102 and 0201 block every direct path."),
        ("classic", 5, "132 of these codes have made no turn towards 0202."),
        ("walled-in", 7, "BFS has met a wall."),
        ("walled-in", 9, "Layer 9 has 1,220 codes. The target is not in it."),
        ("walled-in", 11, "begun to shrink, from 1,286 codes to 1,224."),
        ("long-detour", 15, "down to one code, 5550."),
        ("long-detour", 18, "growing again, from 1 code to 7."),
    ] {
        User::at(preset).keys(&format!("Right*{layer}")).sees(news);
    }
}

#[test]
fn an_edit_marks_its_box_and_bends_the_path() {
    let mut user = User::with(puzzle("0003", ""));
    user.keys("End d 0001").sees("0 0000→ [0001] 0002→ 0003").keys("Enter").sees("0 0000↑ [0001]");
    user.keys("Right w Up").sees("1 ░░░░░░░░░ [1001]").sees("0 0000→ 0001→ 0002→ 0003");
}

#[test]
fn the_path_is_never_cropped() {
    for preset in presets::names().into_iter().filter(|&preset| !User::at(preset).puzzle().lock().is_flat()) {
        for (width, height) in [(60, 16), (80, 24), (120, 30), (200, 56)] {
            let mut user = User::at(preset);
            let screen = user.resize(width, height).keys("End").picture();
            let area = user.area_of("WavePanel");
            let inside = area.inner(ratatui::layout::Margin::new(1, 1));
            let count = |arrow: &str| inside.positions().filter(|&at| screen[at].symbol() == arrow).count();
            // Each axis has an arrow too. What goes up must come down, and the path must cross every column.
            let has_path = user.app.workspace.trace().turns().is_some();
            assert_eq!(count("↑") - 1, count("↓"), "{}", user.screen());
            assert!(!has_path || count("→") > user.puzzle().direct_distance() as usize, "{}", user.screen());
        }
    }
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
        ("0202", "0201 0101 0102 1212 2002", "it takes 4 turns. The deadends 0102 and 0201 make a difference."),
        ("0202", "", "There are no deadends"),
        ("0009", "8888", "No deadend makes a difference"),
        ("0003", "???1 ???2", "No single deadend makes a difference, but 2 together block every direct path."),
        ("0005", "???1 ???9", "The start 0000 is shut in by deadends, with 999 other codes."),
        ("0000", "0000", "The start 0000 is the target, so no wheel"),
        ("0202", "0000", "The start 0000 is a deadend."),
        ("0202", "0202", "The target 0202 is a deadend"),
        ("0202", "0000 0202", "are both deadends"),
        ("5", "4 6", "The target 5 is shut in, because every neighbour of it is a deadend."),
        (
            "55",
            "01 10 09 90 54 45 56 65",
            "The start 00 is shut in, because every neighbour of it is a deadend. The target 55 is shut in too.",
        ),
    ] {
        User::with(puzzle(target, deadends)).keys("End").sees(reason);
    }
}

#[test]
fn only_the_deadends_that_matter_are_highlighted_at_the_end() {
    User::at("classic").keys("End").sees("0101×0102×0201 1212 2002");
}

#[test]
fn the_code_on_the_wheels_can_be_blocked_but_never_an_end() {
    User::at("classic").keys("Right*4").sees("x block").keys("x").sees("4000 is a deadend now");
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
    user.keys("Right*18").sees("next example").keys("Right").sees("example 2 of 3").sees("target 0009");
    user.keys("Right*7").sees("example 3 of 3").keys("Right*22").sees("Why there is no path").sees("This is the end");
    touring().keys("Right x Right*30").sees("target 0202").sees("This is the end");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_shown_and_the_folded_codes_add_up_to_the_layer(puzzle in any_puzzle(1300), layer in 2..6_usize) {
        let Some(size) = Trace::record(&puzzle).layer_sizes().nth(layer) else { return Ok(()) };
        let mut user = User::with(puzzle);
        let picture = user.resize(120, 30).keys(&format!("Right*{layer}")).picture();
        let screen = export::text(&picture);
        let rows = user.app.hits.frontier.rows().skip(1);
        let rows = rows.map(|row| row.positions().map(|at| picture[at].symbol()).collect::<String>());
        let count = |row: String| match row.trim().strip_prefix("… ") {
            Some(fold) => fold.split(' ').next().unwrap().parse().unwrap(),
            None => row.rsplit('→').next().unwrap().split([' ', '▸']).filter(|word| word.parse::<u32>().is_ok()).count(),
        };
        prop_assert_eq!(rows.map(count).sum::<usize>(), size, "{}", screen);
    }
}
