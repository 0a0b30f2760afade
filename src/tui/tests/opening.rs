//! Pasting, opening and saving.

use super::*;
use crate::testing::classic;
use crate::tui::{Replace, SaveError};

#[test]
fn a_paste_opens_the_first_puzzle_and_lists_the_rest() {
    let mut user = User::at("classic");
    user.keys("Right*3")
        .paste("[\"01\"]\r\"02\"\r[]\r\"555\"")
        .sees("Read target 02 and 1 deadend. It is the first of 2")
        .sees("Layer 0");
    user.keys("o Down Enter").sees("target 555").keys("u u").sees("Layer 3");
    assert_eq!(user.puzzle(), &classic());
}

#[test]
fn a_bad_paste_changes_nothing() {
    let mut user = User::at("classic");
    user.paste("deadends = [\"O1\u{1b}[2J\"], target = \"02\"").sees("The puzzle has not changed").sees("line 1");
    assert!(user.puzzle() == &classic() && user.effects.is_empty());
}

#[test]
fn a_field_takes_a_list_or_a_whole_puzzle() {
    User::at("classic").keys("d").paste("1111\r2222\r").keys("Enter").sees("Added 1111 and 2222");
    User::at("classic").keys("t deadends=[\"01\"],target=\"02\" Enter").sees("Read target 02 and 1 deadend");
    User::at("classic").keys("o target=123,slots=6 Enter").sees("Read target 123, 6 slots");
}

#[test]
fn a_file_named_like_a_puzzle_is_a_file() {
    let mut user = User::at("classic");
    user.keys("o target-0342.toml Enter Esc C-s").paste("target-0342.toml").keys("Enter");
    assert!(
        matches!(&user.effects[..], [Effect::Load(a), Effect::Save { path: b, .. }] if a == "target-0342.toml" && a == b)
    );
}

#[test]
fn a_file_named_like_a_preset_can_be_chosen() {
    let mut user = User::at("maze");
    user.keys("o class").sees("classic").sees("your own file").keys("Down Enter");
    assert!(matches!(&user.effects[..], [Effect::Load(path)] if path == "class"));
}

#[test]
fn saving_asks_before_it_replaces_another_file() {
    let mut user = User::at("classic");
    let saved = |result| Event::Saved { path: "a.toml".into(), result };
    user.keys("C-s a.toml Enter").send(saved(Err(SaveError::Exists(Vec::new())))).sees("a.toml exists already");
    user.keys("y").send(saved(Err(SaveError::Failed("disk full".into())))).sees("not saved: disk full");
    user.send(saved(Ok(String::new()))).sees("Saved as a.toml").keys("C-s Enter").send(saved(Ok(String::new())));
    user.keys("o maze Enter C-s a.toml Enter");
    let replaces = user.effects.iter().filter_map(|effect| {
        if let Effect::Save { replace, .. } = effect { Some(*replace != Replace::Nothing) } else { None }
    });
    assert_eq!(replaces.collect::<Vec<_>>(), [false, true, true, false]);
}

#[test]
fn a_random_puzzle_keeps_a_small_lock() {
    let mut user = User::at("two-wheels");
    let before = user.puzzle().clone();
    let after = user.keys("r").puzzle().clone();
    assert!(after.lock() == before.lock() && after != before && *user.keys("r").puzzle() != after);
    User::at("classic").keys("r").sees("lockstep --random");
}

#[test]
fn the_puzzles_of_one_input_keep_their_titles() {
    let batch = "{\"title\":\"Monday\",\"target\":\"02\"}\n{\"title\":\"Friday\",\"target\":\"03\"}";
    User::at("classic").paste(batch).keys("o").sees("Friday: target 03").keys("Down Enter").sees("Friday");
}

#[test]
fn what_a_paste_left_over_is_said_first() {
    for (width, height) in [(60, 16), (80, 24)] {
        let mut user = User::at("classic");
        user.resize(width, height).paste("origin 1111, target 0517, deadends 0016");
        user.sees("Line 1: 1111 after \"origin\" was not used; write start = 1111 if it is the start");
        user.paste("Wrong Answer\norigin 2222, target 0517, deadends 0016\nOutput\n2").sees("2222 after").keys("Esc");
        user.paste("Runtime Error\nLast Executed Input\n[\"0016\"]\n\"0517\"").sees("lockstep check FILE");
    }
}

#[test]
fn a_path_that_is_pasted_into_save_or_open_is_a_path() {
    let mut user = User::at("classic");
    user.keys("C-s").paste("target 0517").sees("Save as").sees("target 0517");
    user.keys("Esc o").paste("/class/target 0517").sees("/class/target 0517");
    assert_eq!(user.puzzle(), &crate::testing::classic());
}
