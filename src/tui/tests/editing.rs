//! Editing the puzzle.

use super::*;
use crate::testing::code;

#[test]
fn an_edit_keeps_the_layer_or_the_end() {
    User::at("classic")
        .keys("Right*3 t 5555 Enter")
        .sees("Layer 3")
        .keys("End t 0003 Enter")
        .sees("Layer 3 · Open in 3 turns");
    User::at("classic").keys("End t 5555 Enter").sees("Open in 20 turns").keys("u").sees("Open in 6 turns");
    User::at("classic")
        .keys("Right*2 d 0000 Enter Esc")
        .sees("No path")
        .keys("u")
        .sees("Layer 2")
        .does_not_see("Open in");
}

#[test]
fn blocking_a_path_code_reroutes_the_path() {
    let mut user = User::at("classic");
    user.keys("Tab*2 End / 1000 Enter x").sees("1000 is a deadend now").sees("0000 → 9000");
    user.keys("x").sees("0000 →[1000]").keys("u").sees("0000 → 9000").keys("u U C-r").sees("0000 →[1000]");
}

#[test]
fn the_selection_scrolls_through_a_long_frontier() {
    let mut user = User::at("farthest");
    user.keys("Right*10").keys("Enter").sees("more codes").keys("}*44");
    let last = user.app.workspace.trace().layer(10).last().unwrap();
    user.sees(&format!("[{last}]")).keys("Right").sees("no more codes");
}

#[test]
fn a_mistyped_code_stays_for_correction() {
    let mut user = User::at("classic");
    user.keys("s 111 Enter").sees("> 111").sees("111 has 3 digits; expected 4");
    assert_eq!(user.keys("1 Enter").puzzle().start(), code("1111"));
    user.keys("d 5555,12x4 Enter").sees("> 5555,12x4").sees("\"12x4\" is not a code");
    assert!(!user.puzzle().is_deadend(code("5555")));
}

#[test]
fn an_edit_says_what_it_did_once_the_answer_is_on_screen() {
    let mut user = User::at("two-wheels");
    user.keys("End d 11 Enter").sees("Added 11. Still 4 turns. Shortest paths: 2 → 1.").sees("was 00 → 10 → 11");
    user.keys("9")
        .does_not_see("was 00")
        .keys("1 Enter")
        .sees("4 → 6 turns")
        .keys("02 Enter")
        .sees("6 turns → no path");
    user.keys("u").sees("Undone. No path → 6 turns").keys("U").sees("Redone. 6 turns → no path").keys("u C-r u");
    user.keys("55 Enter").sees("Still 6 turns.").does_not_see("was 00").keys("Esc t 10 Enter").sees("6 → 1 turn.");
    user = User::at("two-wheels");
    user.keys("d 11,91 Enter").does_not_see("6 turns").keys("Esc Right End").sees("After the edit: 4 → 6 turns");
    user.keys("Left End").does_not_see("4 → 6");
}

#[test]
fn an_edit_drops_the_question_and_undo_brings_it_back() {
    let mut user = User::at("classic");
    user.keys("t 0303 Enter").does_not_see("What about here").keys("C-s").sees("will not be saved").keys("Enter");
    assert!(
        matches!(&user.effects[..], [Effect::Save { text, .. }] if text.contains("0303") && !text.contains("0202"))
    );
    user.keys("Esc u").sees("What about here");
}

#[test]
fn a_burst_of_edits_is_reported_as_one() {
    let mut user = User::at("two-wheels");
    user.keys("Tab*2 End / 11 Enter");
    for key in [KeyCode::Char('x'), KeyCode::Up, KeyCode::Up, KeyCode::Char('x')] {
        user.app.update(Event::Key(key.into()));
    }
    user.sees("91 is a deadend now. 4 → 6 turns.");
}
