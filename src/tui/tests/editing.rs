//! Editing, opening, saving, and trying the lock by hand.

use super::*;
use crate::testing::{classic, code, puzzle};
use crate::tui::{Replace, SaveError};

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
    user.keys("End Enter Left*5 x").sees("1000 is a deadend now").sees("0000 → 9000");
    user.keys("x").sees("0000 →[1000]").keys("u").sees("0000 → 9000").keys("u U C-r").sees("0000 →[1000]");
}

#[test]
fn the_pick_scrolls_through_a_long_frontier() {
    let mut user = User::at("farthest");
    user.keys("Right*10").sees("1-104 of 1,286").keys("Enter }*44").sees("1,286 of 1,286");
    let last = user.app.workspace.trace().layer(10).last().unwrap();
    user.sees(&format!("[{last}]")).keys("Right").sees("no code further");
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
fn the_editor_adds_removes_and_clears_thousands() {
    let mut user = User::with(puzzle("0202", ""));
    user.keys("d 5???,6???,7???,8???,9??? Enter").sees("Added 5,000 deadends").sees("[5000]");
    user.keys("PageDown*199 Delete").sees("Removed 9999").sees("[9998]");
    user.keys("-6??? Enter")
        .sees("Removed 1,000")
        .keys("-???? Enter")
        .sees("Deadends · 0")
        .keys("Esc u")
        .sees("Deadends · 3,999");
}

#[test]
fn an_edit_says_what_it_did_once_the_answer_is_on_screen() {
    let mut user = User::at("two-wheels");
    user.keys("End d 11 Enter").sees("Added 1 deadend. Still 4 turns, by another path.").sees("was 00 → 10 → 11");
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
fn one_list_adds_and_removes() {
    for (list, left) in
        [("11,-01", "11"), ("-01,+11", "11"), ("1?,-12,13,01", "10 11 14 15 16 17 18 19"), ("11,－01", "11")]
    {
        assert_eq!(User::at("two-wheels").keys(&format!("d {list} Enter")).puzzle(), &puzzle("02", left));
    }
    User::at("two-wheels")
        .keys("d 11,-01 Enter")
        .sees("Added 1 deadend and removed 1")
        .keys("10-19 Enter")
        .sees("for a range");
}

#[test]
fn an_edit_drops_the_question_and_undo_brings_it_back() {
    let mut user = User::at("classic");
    user.keys("t 0303 Enter").does_not_see("Will four do").keys("C-s").sees("it is left out").keys("Enter");
    assert!(
        matches!(&user.effects[..], [Effect::Save { text, .. }] if text.contains("0303") && !text.contains("0202"))
    );
    user.keys("Esc u").sees("Will four do");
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
    user.paste("deadends = [\"O1\u{1b}[2J\"], target = \"02\"").sees("The puzzle is as it was").sees("line 1");
    assert!(user.puzzle() == &classic() && user.effects.is_empty());
}

#[test]
fn a_field_takes_a_list_or_a_whole_puzzle() {
    User::at("classic").keys("d").paste("1111\r2222\r").keys("Enter").sees("Added 2 deadends");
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
    user.keys("C-s a.toml Enter").send(saved(Err(SaveError::Exists))).sees("a.toml exists already");
    user.keys("y").send(saved(Err(SaveError::Failed("disk full".into())))).sees("not saved: disk full");
    user.send(saved(Ok(()))).sees("Saved as a.toml").keys("C-s Enter").send(saved(Ok(())));
    user.keys("o maze Enter C-s a.toml Enter");
    let replaces = user.effects.iter().filter_map(|effect| {
        if let Effect::Save { replace, .. } = effect { Some(*replace != Replace::Nothing) } else { None }
    });
    assert_eq!(replaces.collect::<Vec<_>>(), [false, true, true, false]);
}

#[test]
fn by_hand_hides_the_search_then_reviews_the_turns() {
    let mut user = User::at("two-wheels");
    user.keys("End w").does_not_see("Open in").keys("Right Up").sees("Jammed").keys("Up").sees("does not turn");
    user.keys("Backspace Left Up*2 Right Up*2 Left Down*2").sees("the fewest is 4. Turn 2, from 10 to 20");
}

#[test]
fn guessing_hides_the_answer_and_keeps_score() {
    let mut user = User::at("two-wheels");
    user.keys("Down g").sees("Which code leaves the queue next?").does_not_see("next to leave");
    user.sees("your guess");
    user.keys("10 Enter")
        .sees("Right.")
        .keys("Down")
        .sees("Which neighbours of 90")
        .keys("00 Enter")
        .sees("try again. 00 is already marked")
        .keys("80,91,99 Enter")
        .sees("Right this time");
    User::at("maze").keys("g 3 Enter").sees("are deadends").does_not_see("marked");
    user.keys("Down Tab").sees("Skipped.").keys("Down").sees("score 1 of 3").keys("Esc").sees("Guessing is off");
}

#[test]
fn keys_work_with_caps_lock_on_or_in_another_layout() {
    for keys in ["D 11 Enter 91 Enter U Esc", "в 11 Enter 91 Enter г Esc", "В 11 Enter Esc / 91 Enter Ч Г"] {
        assert_eq!(User::at("two-wheels").keys(keys).puzzle(), &puzzle("02", "01 11"), "{keys}");
    }
    User::at("classic").keys("C-ы Йя").sees("> Йя");
}

#[test]
fn a_rush_of_keys_is_a_paste_unless_it_is_a_few_commands() {
    let (commands, mut field) = (User::at("classic"), User::at("classic"));
    field.keys("d");
    let pastes = [
        "deadends = [\"0201\"]\ntarget = \"0202\"",
        "[\"01\"]\n\"02\"",
        "0201 0101\n0202",
        "quit",
        "0000",
        "target 0202",
        "  start 1111\n",
        "Wrong Answer\nInput",
        "open the lock",
        "https://example.org/a",
        "// my solution",
        "死亡数字 0201",
        "rubbish",
    ];
    let typing = [
        "q",
        "xxxxxxxxxx",
        "   ",
        ". . .",
        "t1234\nomaze\nq",
        "d11, 91\n",
        "\t\t\t/0202\nx",
        "mstack\nf",
        "uuuq",
        "g10,90,09\n",
        "du",
    ];
    pastes.iter().for_each(|text| assert!(commands.app.takes_as_paste(text), "{text}"));
    typing.iter().for_each(|text| assert!(!commands.app.takes_as_paste(text), "{text}"));
    assert!(field.app.takes_as_paste(pastes[0]) && !field.app.takes_as_paste("1111, 2222\n"));
}

#[test]
fn keys_work_under_a_korean_or_a_full_width_input_method() {
    assert_eq!(User::at("classic").keys("ㅅ ０００９ Enter").puzzle().target(), code("0009"));
    assert!(matches!(User::at("classic").keys("ㅂ").effects[..], [Effect::Quit]));
}

#[test]
fn a_random_puzzle_keeps_a_small_lock() {
    let mut user = User::at("two-wheels");
    let (before, after) = (user.puzzle().clone(), user.keys("r").puzzle().clone());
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
