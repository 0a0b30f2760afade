//! Capitals, other layouts, and keys that come in a rush.

use super::*;
use crate::testing::{code, puzzle};

#[test]
fn keys_work_as_capitals_or_in_another_layout() {
    for keys in ["D 11 Enter 91 Enter u Esc", "в 11 Enter 91 Enter г Esc", "В 11 Enter Esc / 91 Enter Ч г"] {
        assert_eq!(User::at("two-wheels").keys(keys).puzzle(), &puzzle("02", "01 11"), "{keys}");
    }
    User::at("classic").keys("C-ы Йя").sees("> Йя");
}

#[test]
fn a_stray_capital_does_not_swap_undo_and_redo() {
    let mut user = User::at("classic");
    assert_eq!(user.keys("T 0303 Enter u").puzzle().target(), code("0202"));
    assert_eq!(user.keys("U").puzzle().target(), code("0303"));
    user.keys("P P l").sees("Lessons").keys("Esc L").sees("in C++");
}

#[test]
fn a_key_that_does_nothing_leaves_a_menus_selection_alone() {
    let mut user = User::at("classic");
    user.keys("m Down*3")
        .sees("▸ mark-late")
        .keys("PageDown Left")
        .sees("▸ mark-late")
        .keys("a")
        .sees("▸ dfs or stack");
}

#[test]
fn keys_work_under_a_korean_or_a_full_width_input_method() {
    assert_eq!(User::at("classic").keys("ㅅ ０００９ Enter").puzzle().target(), code("0009"));
    assert!(matches!(User::at("classic").keys("ㅂ").effects[..], [Effect::Quit]));
}

#[test]
fn a_rush_of_keys_is_a_paste_unless_it_is_a_few_commands() {
    let commands = User::at("classic");
    let mut field = User::at("classic");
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
        "xup",
        "r\nxu\t.p",
        "xut1234\n",
    ];
    pastes.iter().for_each(|text| assert!(commands.app.takes_as_paste(text), "{text}"));
    typing.iter().for_each(|text| assert!(!commands.app.takes_as_paste(text), "{text}"));
    assert!(field.app.takes_as_paste(pastes[0]) && !field.app.takes_as_paste("1111, 2222\n"));
}
