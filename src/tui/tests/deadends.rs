//! The deadend editor.

use super::*;
use crate::testing::puzzle;
use crate::text::joined;

impl User {
    #[track_caller]
    fn has_list(&mut self, entries: &str) -> &mut Self {
        assert_eq!(joined(self.app.workspace.deadends().entries(), " "), entries);
        self
    }
}

#[test]
fn each_kind_of_edit_takes_at_most_eight_keys() {
    for (keys, left) in [
        ("d 7777 Enter Enter", "0101 0102 0201 1212 2002 7777"),
        ("d -0102 Enter Enter", "0101 0201 1212 2002"),
        ("d Left Backspace Enter", "0101 0102 0201 1212"),
        ("d Right 0210 Enter Enter", "0210 0102 0201 1212 2002"),
        ("d Right*2 w Left Up Enter", "0101 0103 0201 1212 2002"),
        ("d c Enter", ""),
    ] {
        let mut user = User::at("classic");
        user.keys(keys).has_list(left).sees("q quit");
        user.keys("u").has_list("0101 0102 0201 1212 2002");
    }
}

#[test]
fn nothing_moves_when_the_editor_opens_or_the_list_grows() {
    for (width, height) in [(80, 24), (200, 56)] {
        let mut user = User::at("classic");
        let before = user.resize(width, height).keys("Right*3").screen();
        let panel = before.lines().position(|row| row.contains("Deadends")).unwrap();
        let top = |screen: &str| {
            joined(screen.lines().skip(1).take(panel - 1).map(|row| &row[..row.floor_char_boundary(30)]), "\n")
        };
        let opened = user.keys("d").screen();
        let changed = before.lines().zip(opened.lines()).filter(|(before, after)| before != after).count();
        assert!(changed <= 4, "more than the field, the caption and the footer changed:\n{opened}");
        assert_eq!(top(&user.keys("55?5,56?5,57?5,58?5,59?5,54?5 Enter").screen()), top(&before));
    }
}

#[test]
fn every_view_has_room_for_the_editor() {
    for (width, height) in [(60, 16), (70, 50), (80, 24), (120, 30), (200, 56)] {
        for view in 0..5 {
            for place in ["Home", "Right*3", "End"] {
                let mut user = User::at("classic");
                user.resize(width, height).keys(&format!("{place} Tab*{view} d")).sees("> type a code");
                user.keys("Right").sees("[0101]0102");
            }
        }
    }
    User::at("classic").keys("l program Enter d").sees("> type a code");
}

#[test]
fn the_answer_follows_each_turn_and_one_undo_reverses_them_all() {
    let mut user = User::at("classic");
    user.keys("End d Right*3 w Right*3 Up").sees("Moved 0201 to 0202. 6 turns → no path.").sees("▲×▲");
    user.keys("Up").sees("Moved 0202 to 0203. No path → 4 turns.").has_list("0101 0102 0203 1212 2002");
    user.keys("u").has_list("0101 0102 0201 1212 2002").does_not_see("u undo");
}

#[test]
fn every_code_that_was_typed_is_in_the_reply() {
    for (typed, reply, left) in [
        ("-01+10", "Removed 01. Added 10.", "10"),
        ("-01,10", "Removed 01. 10 is not a deadend", ""),
        ("01,11,12", "01 is a deadend already. Added 11 and 12.", "01 11 12"),
        ("11,－01", "Added 11. Removed 01.", "11"),
        ("1?,-12,13,01", "Added 1?. Removed 12, 13 and 01.", "10 11 14 15 16 17 18 19"),
        ("10-19", "For a range", "01"),
    ] {
        User::at("two-wheels").keys(&format!("d {typed} Enter")).sees(reply).has_list(left);
    }
    User::at("two-wheels").keys("d 55 Esc").sees("55 was not used").has_list("01");
}

#[test]
fn a_pattern_is_one_entry() {
    let mut user = User::at("classic");
    user.keys("d ?1?? Enter").sees("Deadends · 1,003").sees("?1?? (1,000)");
    user.keys("Left").sees("[?1?? (1,000)]").keys("w Up").sees("cannot be turned");
    user.keys("Right Up").has_list("0101 0102 0201 1212 2002 ?2??");
    user.keys("w Right*3 Delete").sees("still a deadend, because the list has ?2??");
    user.keys("Right*3 Delete").has_list("0101 0102 1212 2002");
}

#[test]
fn a_long_list_turns_to_the_entry_that_matters() {
    let mut user = User::with(puzzle("9998", "5??? 9999"));
    user.sees("page 1 of 84").keys("Right*4").sees("×9999").sees("page 84 of 84");
    user.keys("d Right").sees("[5000]").keys("Down*2").sees("[5012]").sees("page 2 of");
    user.keys("Up*3").sees("[5996]");
}

#[test]
fn a_clicker_steps_while_the_editor_is_open() {
    let mut user = User::at("classic");
    user.keys("d 77 PageDown*3 PageUp").sees("Layer 2").sees("> 77");
    user.keys("PageDown*4").sees("the answer is 6 turns").does_not_see("Press →");
    User::at("classic").keys("g 8 Enter d PageDown").sees("How many will layer 2 have?").does_not_see("type a code");
}

#[test]
fn a_save_can_follow_an_edit_at_once() {
    User::at("classic").keys("d 7777 Enter C-s").sees("Save as");
}

#[test]
fn a_class_can_watch_the_last_paths_close() {
    let mut user = User::at("classic");
    user.keys("End d 1202 Enter").sees("Shortest paths: 58 → ");
    User::at("classic").keys("Right*8 x").has_list("0101 0102 0201 1212 2002 1202").sees("Shortest paths: 58 → ");
}
