//! Every number that could be a code is used, or is named in a note.

use super::*;

/// Lines of all kinds. Each `@` becomes a number of its own.
const PIECES: &[&str] = &[
    "deadends: @ @",
    "deadends = [\"@\", \"@\"]",
    "Deadends\n@\n@",
    "dead end @",
    "Target: @",
    "target = \"@\"",
    "start @",
    "The lab starts at @.",
    "",
    "",
    "@",
    "@ @ @",
    "\"@\"",
    "[\"@\"]",
    "@ -> @",
    "@ - @",
    "# @",
    "# Deadends: @ @",
    "// was @",
    "/* @ */",
    "\"\"\"Input: @\"\"\"",
    "Constraints: @",
    "Explanation: it meets @",
    "path: @ @",
    "answer @",
    "queue = [\"@\"]",
    "May @",
    "@-11-03",
    "v@",
    "@ ms",
    "Example 2:",
    "Input:",
    "def f(deadends, target):\n    add(\"@\")",
    "if code == \"@\":",
    "f([\"@\"], \"@\")",
    "\"@\": [\"@\"],",
    "target,deadends,note\n@,@,see @",
    "title,@",
    ",@",
    "Total,,@",
    "{\"target\": \"@\", \"path\": [\"@\"], \"note\": \"not @\", \"@\": 1}",
    "version = 1",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_number_is_dropped_in_silence(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 1..6),
        target in prop::option::weighted(0.3, Just("0517")),
    ) {
        let mut text = pieces.join("\n");
        let numbers: Vec<String> = (0..text.matches('@').count()).map(|nth| format!("{}", 2001 + 37 * nth)).collect();
        for number in &numbers {
            text = text.replacen('@', number, 1);
        }
        // --target replaces the input's own, as the user asked.
        let target = target.filter(|_| !text.to_lowercase().contains("target"));
        for number in &numbers {
            prop_assert!(accounts_for(&text, number, target), "{number} in\n{text}");
        }
    }
}

#[test]
fn a_list_ends_where_it_plainly_does() {
    for text in [
        "Target: 02\nDeadends: 01 91\n\n00 10 11 12 02",
        "Deadends: 01 91\n\n00 10 11 12 02\n\nTarget: 02",
        "Target: 02\nDeadends:\n01\n91\n\n31",
        "target 02, deadends 01 91, 10 slots",
        "Target: 02\nConstraints: the deadends are 01 91",
        "Target: 02\nDeadends: 01,\n\n91",
        "Deadends:\n01\n\n91\n\nTarget: 02",
    ] {
        assert_eq!(answers(text), Ok(vec![puzzle("02", "01 91")]), "{text}");
    }
}

#[test]
fn what_solve_prints_needs_no_note() {
    let mut line = Vec::new();
    let far = puzzle("5555", "5554 0001");
    json::write_line(&mut line, &json::Solved::with_reasons(&far.clone().into())).unwrap();
    assert_eq!(puzzles(line, None), Ok(vec![far]));
}
