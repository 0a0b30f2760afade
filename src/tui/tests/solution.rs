//! Stepping through a learner's own run. A catalogued search stands in for the file.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::check::testing::explained;
use crate::check::{Conclusion, Explanation, Message, Passed, Reply, SteppedRun, Trial, Update};
use crate::search::{Algorithm, Trace};
use crate::teach::source::Source;
use crate::teach::{Language, View};
use crate::testing::{puzzle, seeded};
use crate::tui::{SolutionUpdate, StandIn};

const TEXT: &str = "while queue:\n\tcode = queue.take()  # \u{1b}[2J\n\tqueue.add(near)\n";

fn trial(name: &str, puzzle: &Puzzle) -> Explanation {
    explained(&Trace::of(puzzle, Algorithm::named(name).unwrap()))
}

fn failed(explanation: Explanation) -> Update {
    Update::Checked(Conclusion::Failed(explanation.into()).into())
}

impl User {
    /// The file makes the mistake `name`, which shows at `target`.
    fn with_solution(name: &str, target: &str) -> Self {
        let mut user = Self::at("classic");
        user.app.begin_solution("mine.py".into(), Some(StandIn::Placeholder));
        user.app.workspace.view = View::Code;
        user.resize(80, 24).sees("Waiting for mine.py");
        user.hears(failed(trial(name, &puzzle(target, "8888")))).runs(name);
        user
    }

    pub(super) fn hears(&mut self, update: Update) -> &mut Self {
        self.send(Event::Solution(SolutionUpdate(update)))
    }

    fn answers(&mut self, trial: impl Fn(&Puzzle) -> Explanation) -> &mut Self {
        let text = (4..=30).fold(TEXT.to_string(), |text, line| format!("{text}# line {line}\n"));
        let source = Arc::new(Source { name: "mine.py".into(), language: Language::Python, text });
        let Some(case) = self.request() else { return self };
        let mut explanation = trial(case.puzzle());
        explanation.trial.case = case;
        self.hears(Update::Ran(SteppedRun::new(source, explanation).into()))
    }

    pub(super) fn request(&mut self) -> Option<crate::check::Case> {
        self.app.solution.as_mut()?.take_request(&self.app.workspace)
    }

    fn runs(&mut self, name: &str) -> &mut Self {
        self.answers(|puzzle| trial(name, puzzle))
    }
}

#[test]
fn f_goes_to_the_step_that_breaks_the_rule() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.sees("the answer is 1. Yours is 9. Press f").keys(".").sees("▸ 2 code =");
    user.keys(".").sees("▸ 3 queue.add").sees("On line 3, it added 1000");
    user.keys("f").sees("▸ 2 code =").sees("0009 missing").sees("did not add 0009").does_not_see("\u{1b}");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("solution", user.screen());
    });
    User::with_solution("stack", "0002").keys("f").sees("yours took 0008");
}

#[test]
fn the_file_scrolls_and_comes_back_at_the_next_step() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("f").does_not_see("line 30").keys("]*9").sees("line 30").sees("Your file has no more lines");
    user.keys("[").does_not_see("line 30").keys(".").sees("▸ 2 code =");
}

#[test]
fn advice_that_does_not_fit_can_be_scrolled_to() {
    let mut user = User::with_solution("carry", "9999");
    user.resize(60, 16).keys("f").does_not_see("yours added").sees("] scroll").keys("]").sees("yours added");
}

#[test]
fn a_move_that_is_no_turn_is_drawn_as_such() {
    let mut user = User::with_solution("carry", "9999");
    user.keys("f")
        .sees("9900 is not a neighbour")
        .keys("BackTab")
        .sees("! not a neighbour")
        .keys("BackTab")
        .sees("!●9900");
    user.keys("Tab*3").sees("yours: searching").sees("5 added").does_not_see("first difference");
}

#[test]
fn a_run_that_explodes_shows_its_first_part() {
    User::with_solution("no-marks", "5555")
        .keys("f")
        .sees("explored it both times")
        .keys("End")
        .sees("only the first part");
}

#[test]
fn an_edit_runs_it_again_and_the_keys_work_meanwhile() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("t 0002 Enter")
        .sees("Waiting for mine.py")
        .sees("own search, and not yours")
        .keys("Down")
        .sees("queue.popleft()");
    user.runs("no-wrap")
        .sees("Yours is 2. Press e")
        .keys("f")
        .sees("found no step")
        .keys("e")
        .runs("no-wrap")
        .sees("Yours is 9");
    user.keys("s 0001 Enter").sees("always starts at 0000");
    assert!(user.request().is_none());
}

#[test]
fn a_run_is_shown_from_its_beginning_whatever_was_pressed_while_it_ran() {
    for keys in ["End", "Right*9", "p"] {
        let mut user = User::with_solution("no-wrap", "0009");
        user.keys("t 0008 Enter").keys(keys).runs("no-wrap");
        assert_eq!(user.app.workspace.moment(), user.app.workspace.first_stop());
        assert!(!user.app.workspace.player.is_playing);
        user.keys("Home").sees("Yours is 8. Press f");
    }
}

#[test]
fn undo_does_not_go_back_to_a_puzzle_that_the_user_never_opened() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("u").sees("There is nothing to undo");
    assert_eq!(user.keys("t 0002 Enter e u").puzzle(), &puzzle("0002", "8888"));
}

#[test]
fn a_pasted_puzzle_is_run_as_it_was_written() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.send(Event::Paste(r#"deadends = ["7777","0100","7777"], target = "0002""#.into()));
    user.runs("no-wrap").sees("the deadends 7777, 0100, 7777");
}

#[test]
fn a_failure_that_the_user_finds_overturns_a_right_verdict() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("t 0002 Enter").hears(Update::Checked(Conclusion::Right(Passed::default()).into()));
    user.runs("no-wrap").sees("mine.py: right");
    user.keys("t 0008 Enter").runs("no-wrap").sees("mine.py: wrong");
    user.keys("t 0002 Enter").runs("no-wrap").sees("mine.py: wrong").does_not_see("right on every puzzle");
}

#[test]
fn the_last_good_run_outlasts_a_bad_save() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("f").hears(Update::Checking).sees("checking").sees("▸ 2 code =");
    user.hears(Update::Checked(Conclusion::Broken(Message::of_lines(["SyntaxError: oh"])).into())).runs("bfs");
    user.sees("SyntaxError: oh").sees("last version that ran").sees("0009 missing");
    user.hears(Update::CannotCheck("no such file".into())).sees("no such file").sees("0009 missing");

    let crash = |puzzle: &Puzzle| {
        Trial::new(puzzle.clone().into(), Reply::Crashed(Message::of_lines(["KeyError: 7"])), Duration::ZERO).into()
    };
    user.hears(failed(crash(&puzzle("0001", "8888")))).answers(crash);
    user.sees("KeyError: 7").sees("last version that ran").sees("0009 missing");
}

#[test]
fn it_can_be_taken_up_again_after_a_lesson() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("l Enter Esc")
        .sees("press m and choose \"yours\"")
        .keys("m yours Enter")
        .runs("no-wrap")
        .keys("f")
        .sees("0009 missing");
}

#[test]
fn a_first_run_that_crashes_is_shown_up_to_the_crash() {
    let mut user = User::with_solution("no-wrap", "0009");
    let message = Message { lines: vec!["KeyError: 7".into()], line: Some(5) };
    user.keys("t 0001 Enter").answers(|puzzle| {
        let right = trial("bfs", puzzle);
        Explanation { trial: Trial { reply: Reply::Crashed(message.clone()), ..right.trial }, ..right }
    });
    user.keys("f").sees("▸ 5 # line 5").sees("KeyError: 7").does_not_see("missing");
}

#[test]
fn with_nothing_seen_of_the_run_it_still_shows_the_file() {
    let mut user = User::with_solution("no-wrap", "0009");
    user.keys("t 0008 Enter").answers(|puzzle| Explanation { replay: None, ..trial("no-wrap", puzzle) });
    user.sees("Yours is 8").sees("code = queue.take()").does_not_see("queue.popleft()");
    user.keys("BackTab").sees("this view shows the correct search");
}

#[test]
fn a_source_file_is_run_only_once_the_user_agrees() {
    let load = || Event::Loaded {
        path: "a.py".into(),
        bytes: Ok(b"def openLock(): return 1\nopenLock([\"0001\", \"0003\"], \"0002\")".into()),
    };
    let mut user = User::at("classic");
    user.send(load()).sees("anything that you can do").keys("n").sees("target 0002");
    assert!(user.effects.is_empty());
    user.send(load()).keys("y");
    assert!(matches!(&user.effects[..], [Effect::Watch(path)] if path == "a.py"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_keys_upset_it(
        (name, target) in prop::sample::select(vec![("no-wrap", "0009"), ("stack", "0002"), ("carry", "9999"), ("astar", "0123")]),
        (width, height) in prop::sample::select(vec![(60, 16), (80, 24), (200, 56)]),
        keys in prop::collection::vec(prop::sample::select(
            "Right Left Down Up . , End Home Tab Tab BackTab Enter Esc f f e c x u U L g w m } [ ] \
             p".split(' ').collect::<Vec<_>>()
        ), 0..40),
    ) {
        let mut user = User::with_solution(name, target);
        user.theme(COLOUR).resize(width, height);
        for key in keys {
            let screen = user.keys(key).runs(name).screen();
            assert!(screen.lines().count() == usize::from(height) && !screen.contains('\u{1b}'));
        }
    }
}

#[test]
fn a_learners_own_stack_is_called_a_stack() {
    let mut user = User::with_solution("stack", "0002");
    user.keys("Home Down*3").sees("from the stack").sees("Stack ·").does_not_see("Queue ·");
}
