//! Stepping through the lines that a learner's program ran. A written-out recording stands in for the run.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::check::{Conclusion, Explanation, Reply, SteppedRun, Suspect, Trial, Update, testing};
use crate::teach::source::Source;
use crate::teach::{Language, View};
use crate::tui::StandIn;

const TEXT: &str = "\
def turn(code):
    code = str(int(code) + 1)
def openLock(deadends, target):
    first = '0000'
    turn(first)
";

fn user() -> User {
    let recording = testing::recording(
        TEXT,
        &[
            (3, 1, &["['8888']", "'0001'"]),
            (4, 1, &["'0000'"]),
            (1, 2, &["'0000'"]),
            (2, 2, &["'1'"]),
            (5, 1, &["'0000'"]),
        ],
    );
    let trial = Explanation {
        recording: Some(Arc::new(recording)),
        suspects: vec![Suspect {
            line: 2,
            at: Some(3),
            note: Some("code became '1'".into()),
            is_odd: false,
            statement: 2..=2,
            surroundings: 2..=2,
        }],
        hint: Some("Keep the zeros.".into()),
        ..Trial::new(testing::case("0001", "8888"), Reply::Other("None".into()), Duration::ZERO).into()
    };
    let source = Arc::new(Source { name: "mine.py".into(), language: Language::Python, text: TEXT.into() });
    let mut user = User::at("classic");
    user.app.begin_solution("mine.py".into(), Some(StandIn::Placeholder));
    user.app.workspace.view = View::Code;
    user.resize(80, 24).hears(Update::Checked(Conclusion::Failed(trial.clone().into()).into())).request();
    user.hears(Update::Ran(SteppedRun::new(source, trial).into()));
    user
}

#[test]
fn a_line_step_goes_into_a_helper_and_shows_its_own_variables() {
    let mut user = user();
    user.sees("▸3 def openLock").sees("target = '0001'").keys(".").sees("▸first = '0000'");
    user.keys(".").sees("▸1 def turn").sees("turn was called with code = '0000'").does_not_see("target = ");
    user.keys(". .").sees("▸5").sees(" first = '0000'").keys(",").sees("▸code = '1'");
}

#[test]
fn f_goes_to_where_the_wrong_value_is_made() {
    let mut user = user();
    user.keys("f").sees("▸2").sees("▸code = '1'").sees("Hint: Keep the zeros.");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("own_lines", user.screen());
    });
}

#[test]
fn any_key_works_at_any_size_with_no_queue() {
    for (width, height) in [(60, 16), (80, 24), (200, 56)] {
        let mut user = user();
        user.resize(width, height).keys("Right Down End Left Up Enter Esc Tab Tab Tab Tab Tab Home c c p p f");
        user.sees("▸code = '1'");
    }
}
