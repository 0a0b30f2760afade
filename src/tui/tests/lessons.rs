//! The course, played to its end.

use std::collections::BTreeSet;

use super::*;
use crate::search::{Algorithm, Trace, fewest_turns};
use crate::teach::lesson;
use crate::testing::{all_codes, classic, code, puzzle};

/// For each step, the keys of a right reply and of a wrong one. Empty for a step that only speaks.
const REPLIES: [(&str, &[(&str, &str)]); 8] = [
    (
        "graph",
        &[("", ""), ("w Right Up", "n"), ("w Up Right Up*2 Left Down", "n"), ("", ""), ("10,90,09 Enter", "01 Enter")],
    ),
    (
        "queue",
        &[
            ("", ""),
            ("10 Enter", "09 Enter"),
            ("80,91,99 Enter", "00 Enter"),
            ("b Enter", "a Enter"),
            ("08 Enter", "19 Enter"),
        ],
    ),
    ("layers", &[("7 Enter", "12 Enter"), ("3 Enter", "2 Enter"), ("c Enter", "b Enter"), ("4 Enter", "2 Enter")]),
    ("parents", &[("10 Enter", "09 Enter"), ("12 Enter", "01 Enter"), ("", ""), ("no Enter", "yes Enter")]),
    ("walls", &[("Enter Left Down x Up*2 x", "n"), ("n", ">"), ("d 03,12,92 Enter", "n")]),
    (
        "real-lock",
        &[
            ("32 Enter", "64 Enter"),
            ("31 Enter", "32 Enter"),
            ("", ""),
            ("", ""),
            ("-1 Enter", "8 Enter"),
            ("b Enter", "a Enter"),
        ],
    ),
    (
        "mistakes",
        &[
            ("b Enter", "a Enter"),
            ("c Enter", "b Enter"),
            ("9 Enter", "1 Enter"),
            ("1 Enter", "-1 Enter"),
            ("b Enter", "c Enter"),
            ("", ""),
        ],
    ),
    ("faster", &[("a Enter", "b Enter"), ("", ""), ("b Enter", "a Enter"), ("", ""), ("6 Enter", "4 Enter")]),
];

#[test]
fn every_lesson_plays_to_its_end_with_right_and_with_wrong_replies() {
    assert!(lesson::course().map(|(name, _)| name).eq(REPLIES.map(|(name, _)| name)));
    for (is_right, (width, height)) in [(true, (80, 24)), (false, (80, 24)), (false, (60, 16))] {
        let mut user = User::at("classic");
        user.resize(width, height).keys("l Enter");
        for (name, replies) in REPLIES {
            let steps = lesson::open(name).unwrap().steps;
            assert_eq!(steps.len(), replies.len(), "{name}");
            for (step, &(right, wrong)) in steps.iter().zip(replies) {
                user.keys("C-l").sees(&step.say).keys(if is_right { right } else { wrong });
                if !right.is_empty() {
                    user.sees(if is_right {
                        "Right."
                    } else if wrong == ">" {
                        "Skipped."
                    } else {
                        "Not quite."
                    })
                    .sees(&step.then);
                }
                user.keys("Enter");
            }
            let asked = replies.iter().filter(|(right, _)| !right.is_empty()).count();
            user.sees(&format!("Lesson complete, with a score {} of {asked}", if is_right { asked } else { 0 }));
        }
        user.sees("The lock is yours").does_not_see("Enter continue");
    }
}

#[test]
fn what_a_step_points_at_is_on_the_screen() {
    User::at("classic").keys("l parents Enter Tab Enter Tab Enter").sees("02 ← ?").keys("Down*2").sees("12 ← 11");
    User::at("classic").keys("l real Enter Tab Enter Tab Enter*3").sees("Look closely at the deadends").sees("9888");
}

#[test]
fn the_wheels_turn_by_hand_at_any_step() {
    User::at("classic")
        .keys("l graph Enter w Up")
        .sees("By hand · 1 turn")
        .keys("Enter")
        .sees("step 2 of 5")
        .does_not_see("By hand");
    User::at("classic")
        .keys("l faster Enter")
        .keys(&"Tab Enter Enter ".repeat(2))
        .keys("Tab w Enter")
        .sees("The lock is yours")
        .does_not_see("step 5");
}

#[test]
fn a_task_cannot_be_met_by_moving_the_target() {
    let mut user = User::at("classic");
    user.keys("l walls Enter t 33 Enter").sees("Open in 6 turns").sees("Keep the lesson's start, target and deadends");
}

#[test]
fn a_lesson_that_was_left_is_taken_up_at_its_step() {
    let mut user = User::at("classic");
    user.keys("l layers Enter Tab Enter Esc").sees("You left the lesson").keys("l Enter").sees("step 2 of 4");
    assert!(user.effects.is_empty());
}

/// A number written into a lesson, not computed by it, must be listed here and checked below.
#[test]
fn written_numbers_are_true() {
    let mut written = BTreeSet::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons")).unwrap() {
        let lesson: toml::Table = std::fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap();
        for step in lesson["step"].as_array().unwrap() {
            let choices = step.get("choice").and_then(|it| it.as_array()).into_iter().flatten();
            let parts = [step].into_iter().chain(choices);
            for text in
                parts.flat_map(|it| ["say", "then", "impossible", "text", "why"].map(|key| it.get(key))).flatten()
            {
                let outside_braces = text.as_str().unwrap().split(['{', '}']).step_by(2);
                written.extend(outside_braces.flat_map(|it| it.split(|c: char| !c.is_ascii_digit())).map(String::from));
            }
        }
    }
    assert_eq!(
        crate::format::text::joined(written, " "),
        " 0 00 000 0000 0001 0002 0009 01 02 0202 09 1 10 19 2 3 5 6 64 8888 9 90"
    );

    let two_wheels = presets::open("two-wheels").unwrap().puzzle;
    assert_eq!(two_wheels, puzzle("02", "01"));
    let trace = Trace::record(&two_wheels);
    assert!(trace.layer(1).eq(["10", "90", "09"].map(code)) && trace.layer(2).any(|it| it == code("19")));
    assert!((0..=3).all(|layer| trace.layer(layer).all(|it| it != code("02"))));
    assert_eq!(["10", "09"].map(|it| two_wheels.lock().distance(code(it), code("19"))), [1, 1]);
    assert_eq!(fewest_turns(&puzzle("02", "01 11 91")), Some(6));
    // Five is impossible because every turn flips the parity of the digits' sum.
    let parity = |code: crate::puzzle::Code| code.digits().sum::<u8>() % 2;
    for from in all_codes(two_wheels.lock()) {
        assert!(two_wheels.lock().neighbours(from).all(|to| parity(to) != parity(from)));
    }
    assert_eq!(
        Trace::record(&puzzle("0202", "")).tally(1),
        crate::search::Tally { new: 32, seen: 64 - 32, deadends: 0 }
    );
    assert_eq!((presets::open("classic").unwrap().puzzle, classic().lock().size()), (classic(), 10_000));
    assert_eq!(presets::open("walled-in").unwrap().puzzle.target(), code("8888"));
    assert_eq!(presets::open("stuck-start").unwrap().puzzle, puzzle("0001", "0000"));
    assert_eq!(Trace::of(&puzzle("0002", ""), Algorithm::Dfs).path()[1], code("0009"));
}

#[test]
fn each_faster_strategy_wins_on_its_own_puzzle() {
    let work = |preset, algorithm| Trace::of(&presets::open(preset).unwrap().puzzle, algorithm).dequeues();
    assert!(work("farthest", Algorithm::AStar) < work("farthest", Algorithm::Bidirectional));
    assert!(work("walled-in", Algorithm::Bidirectional) < work("walled-in", Algorithm::AStar));
}
