//! The sentence under the view is true and whole, for every strategy, view and kind of moment.

mod claims;
mod facts;
mod said;

use std::collections::BTreeSet;
use std::iter::successors;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use self::claims::Claims;
use self::facts::Facts;
use super::*;
use crate::search::{Algorithm, Moment, StepSize};
use crate::teach::View;
use crate::teach::explain::why;
use crate::testing::{any_puzzle, classic, puzzle, seeded, walled};
use crate::tui::Against;
use crate::tui::activity::explore::words;
use crate::tui::input::key_names;

/// Puzzles that chance seldom makes, and then `count` seeded ones.
fn puzzles(count: usize) -> Vec<Puzzle> {
    let mut runner = TestRunner::new(seeded(1));
    let random = (0..count).map(|_| any_puzzle(300).new_tree(&mut runner).unwrap().current());
    let rare = [
        classic(),
        puzzle("11", "10"),
        puzzle("00", "00"),
        puzzle("02", "00 02"),
        puzzle("55", "01 10 09 90 54 45 56 65"),
        puzzle("003", "??1 ??2"),
        puzzle("222", "111"),
        puzzle("044", "004 013 022 031 040"),
        walled("050", "?3? ?7?", &["535"]),
    ];
    rare.into_iter().chain(random).collect()
}

/// The first and the last few stops of each size, and the first difference.
fn moments(workspace: &mut Workspace) -> BTreeSet<Moment> {
    let mut moments = BTreeSet::from_iter(workspace.comparison().first_difference().map(|(moment, _)| moment));
    for (size, count) in [(StepSize::Layer, 16), (StepSize::Code, 8), (StepSize::Line, 60)] {
        let [first, last] = [workspace.first_stop(), workspace.last_stop()];
        let mut walk = |from: Moment, next: fn(&Workspace, StepSize) -> Option<Moment>| {
            let stops = successors(Some(from), |&moment| {
                workspace.jump(moment);
                next(workspace, size)
            });
            moments.extend(stops.take(count));
        };
        walk(first, Workspace::next_stop);
        walk(last, Workspace::previous_stop);
        walk(last, Workspace::next_stop);
    }
    moments
}

#[test]
fn every_claim_of_every_sentence_is_true() {
    let mut claims = Claims::new();
    for puzzle in puzzles(300) {
        let facts = Facts::of(&puzzle);
        let mut workspace = Workspace::new(puzzle.clone().into());
        for algorithm in Algorithm::all() {
            workspace.compare_with(Some(Against::Algorithm(algorithm)));
            for view in View::ALL {
                workspace.view = view;
                for moment in moments(&mut workspace) {
                    workspace.jump(moment);
                    if let Err(fault) = claims.check(&words::sentence(&workspace), &workspace, &facts) {
                        panic!("{fault}\n{algorithm}, {view:?}, {moment:?}, {puzzle:?}");
                    }
                }
            }
        }
        // The panels of the finished screen have sentences of their own.
        workspace.view = View::Search;
        workspace.jump(workspace.trace().finish());
        let trace = workspace.trace();
        let of_codes = puzzle.lock().codes().filter_map(|code| why::of_code_on_paths(trace, code));
        for sentence in of_codes.chain(why::proof(trace)).chain(why::even_detour(trace)) {
            assert_eq!(claims.check(&sentence, &workspace, &facts), Ok(()), "{puzzle:?}");
        }
    }
    assert_eq!(claims.never_met(), [""; 0]);
}

#[test]
fn a_false_or_unknown_sentence_is_caught() {
    let workspace = Workspace::new(classic().into());
    let check = |text| Claims::new().check(text, &workspace, &Facts::of(&classic()));
    assert_eq!(check("There are 58 shortest paths."), Ok(()));
    assert!(check("There are 57 shortest paths.").is_err());
    assert!(check("The deadend 1212 makes a difference.").is_err());
    assert!(check("BFS is always the fastest.").is_err());
}

#[test]
fn every_sentence_and_reply_is_whole_on_a_small_screen() {
    let keys = ["Home", "Right", "Down", ".*3", "Right*2", "Right", "f", "f", "End", "Left", "Right*2"];
    for puzzle in puzzles(4).into_iter().chain([puzzle("5555", "")]) {
        let mut user = User::with(puzzle);
        for algorithm in Algorithm::all() {
            user.app.workspace.compare_with(Some(Against::Algorithm(algorithm)));
            for view in View::ALL {
                for key in keys {
                    user.app.workspace.view = view;
                    user.rushes(key);
                    user.sees_it_whole(60, 16);
                    user.sees_it_whole(80, 24);
                }
            }
        }
    }
}

impl User {
    /// A reply to a key takes the sentence's place if there is no room for both.
    #[track_caller]
    fn sees_it_whole(&mut self, width: u16, height: u16) {
        self.size = Size::new(width, height);
        let workspace = &self.app.workspace;
        let text = workspace.notice_with_change().map_or_else(|| words::sentence(workspace), |notice| notice.text);
        let screen = self.screen();
        let running = screen.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(running.contains(&key_names::spelled_out(&text, false)), "no {text:?} in\n{screen}");
        // An ellipsis may stand for the codes that a list leaves out, but never for the rest of a word or a number.
        let is_cut = regex::regex!(r"[a-zA-Z,] ?…").is_match(&screen);
        assert!(!is_cut, "{screen}");
    }
}
