//! What the learner does: turning by hand, guessing, being the queue, and building the program.

use std::collections::{BTreeMap, VecDeque};

use super::*;
use crate::testing::classic;

impl User {
    /// Plays rightly, by what the screen says alone.
    pub(super) fn plays_the_round(&mut self) -> &mut Self {
        let mut queue = VecDeque::from(["00".to_string()]);
        let mut parents = BTreeMap::new();
        let mut turns = -1;
        parents.insert("00".to_string(), String::new());
        loop {
            let screen = self.words();
            let after = |words: &str| screen.split_once(words).map(|(_, rest)| rest[..2].to_string());
            let keys = if let Some((before, _)) = screen.split_once(" has the neighbour ") {
                let from = &before[before.len() - 2..];
                let near = after(" has the neighbour ").unwrap();
                match () {
                    () if parents.contains_key(&near) => "v".into(),
                    () if screen.contains(&format!("×{near}")) => "d".into(),
                    () => {
                        parents.insert(near.clone(), from.into());
                        queue.push_back(near);
                        "n".into()
                    }
                }
            } else if screen.contains("Which code do you take") {
                format!("{} Enter", queue.pop_front().unwrap())
            } else if let Some(child) = after("code is the parent of ") {
                turns = turns.max(0) + 1;
                format!("{} Enter", parents[&child])
            } else if screen.contains("does the search return?") {
                format!("{turns} Enter")
            } else {
                return self.sees("That was the whole search");
            };
            self.keys(&keys).sees("Right");
        }
    }
}

#[test]
fn each_round_is_a_fresh_puzzle_and_the_open_one_is_kept() {
    for (width, height) in [(60, 16), (80, 24), (200, 56)] {
        let mut user = User::at("classic");
        user.resize(width, height).keys("Right*2 b");
        let mut ends = Vec::new();
        for round in 1..=5 {
            ends.push(
                user.sees(&format!("Round {round}")).plays_the_round().screen().replace(&format!("Round {round}"), ""),
            );
            user.keys("Enter").sees("score 0 of 0");
        }
        assert!(ends.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(user.keys("Esc").sees("Layer 2").puzzle(), &classic());
    }
}

#[test]
fn a_small_open_puzzle_is_the_first_round() {
    let mut user = User::at("classic");
    user.paste("target 02, slots 5, deadends 01 11 20 40 44").keys("b").sees("from 00 to 02").sees("×44");
    user.plays_the_round().sees("opens in 3 turns").keys("Enter").sees("Round 2").sees("score 0 of 0");
}

#[test]
fn neighbours_come_in_any_order_and_a_mistake_is_explained_at_once() {
    let mut user = User::at("classic");
    user.keys("l 5 Enter Enter 00 Enter Right").sees("the neighbour 01").keys("v").sees("Not quite");
    user.keys("n").sees("Right this time").keys("Right").sees("no more neighbours").keys("Left n");
    user.sees("it goes through a deadend").keys("d n d 01 Enter").sees("01 was at the front").sees("score 4 of 6");
    user.keys("Esc").sees("Press Enter to begin");
}

#[test]
fn a_built_program_runs_with_all_its_mistakes() {
    let mut user = User::at("classic");
    user.keys("l write Enter Enter").sees("________").keys("b Down").sees("▸ code, distance = queue.pop()");
    user.keys("Enter b a a").sees("the wrong line in blanks 2 and 5").sees("yours");
    user.keys("Enter").sees("blank 2 of").sees("Your choice here was wrong").sees("5 visited × was wrong");
    user.keys("Enter").sees("blank 5 of").keys("Enter").sees("the wrong line in blanks 2 and 5");
    user.keys("BackTab Home .*2").resize(120, 40).sees("! code, distance = queue.pop() ").sees("! visited.add(code)");
}

#[test]
fn by_hand_hides_the_search_then_reviews_the_turns() {
    let mut user = User::at("two-wheels");
    user.keys("End w").does_not_see("Open in").keys("Right Up").sees("is jammed").keys("Up").sees("does not turn");
    user.keys("Backspace Left Up*2 Right Up*2 Left Down*2").sees("but the fewest is 4. Turn 2, from 10 to 20");
}

#[test]
fn guessing_hides_the_answer_and_keeps_score() {
    let mut user = User::at("two-wheels");
    user.keys("Down g").sees("Which code is taken from the queue next?").does_not_see("next code");
    user.sees("hidden for your guess");
    user.keys("10 Enter")
        .sees("Right.")
        .keys("Down")
        .sees("Which neighbours of 90")
        .keys("00 Enter")
        .sees("try again. 00 is already visited")
        .keys("80,91,99 Enter")
        .sees("Right this time");
    User::at("maze").keys("g 3 Enter").sees("are deadends").does_not_see("visited");
    user.keys("Down Tab").sees("Skipped.").keys("Down").sees("score 1 of 3").keys("Esc").sees("Guess mode is off");
}
