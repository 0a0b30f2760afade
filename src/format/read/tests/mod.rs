//! The reader, from bytes to puzzles.

mod accounting;
mod doubts;
mod forms;
mod panels;

use proptest::prelude::*;

use super::*;
use crate::format::{Found, Handout, json};
use crate::puzzle::Puzzle;
use crate::testing::{any_puzzle, code, puzzle, seeded};
use crate::text::joined;

/// A note is an `Err` too, since clean input gets none. Only a spare digit, such as a test's answer, may be named.
fn puzzles(text: impl AsRef<[u8]>, target: Option<&str>) -> Result<Vec<Puzzle>, String> {
    let overrides = Overrides { target: target.map(code), ..Overrides::default() };
    let mut reading = read(text.as_ref(), &overrides).map_err(|error| error.to_string())?;
    reading.notes.retain(|note| !note.to_string().contains("write slots = N"));
    match &reading.notes[..] {
        [] => Ok(reading.puzzles.iter().map(Found::puzzle).collect()),
        notes => Err(format!("note: {}", joined(notes, "; "))),
    }
}

/// The same, whatever the notes say.
fn answers(text: &str) -> Result<Vec<Puzzle>, ReadError> {
    Ok(read(text.as_bytes(), &Overrides::default())?.puzzles.iter().map(Found::puzzle).collect())
}

/// Whether `number` is used or named in a note, or else the text is refused.
fn accounts_for(text: &str, number: &str, target: Option<&str>) -> bool {
    let overrides = Overrides { target: target.map(code), ..Overrides::default() };
    let Ok(reading) = read(text.as_bytes(), &overrides) else { return true };
    let is_used = |found: &Found| {
        let Handout { puzzle, title, .. } = found.handout();
        let mut codes = puzzle.deadends().chain([puzzle.start(), puzzle.target()]);
        let is_output = found.claim == number.parse().ok().map(crate::format::Claim::Returned);
        codes.any(|used| used == code(number)) || title.contains(number) || is_output
    };
    reading.puzzles.iter().any(is_used) || joined(&reading.notes, " ").contains(number)
}

#[test]
fn the_fixed_numbers_of_leetcodes_statement_get_no_note() {
    let text = "It has 4 circular wheels with '0', '1', '2', '3', '4', '5', '6', '7', '8', '9'. Turn '9' to be '0'.\n\
                Example 2:\nInput: deadends = [\"0001\"], target = \"0002\"\nOutput: 4\n\nConstraints:\nx.length == 4";
    assert_eq!(read(text.as_bytes(), &Overrides::default()).unwrap().notes, []);
}

fn sample() -> Puzzle {
    puzzle("0517", "0016 0500 2517 9107")
}

#[test]
fn a_plain_list_needs_only_a_target() {
    for form in [
        "@S",
        "@C\n",
        "@L",
        "deadends\n@L",
        "id,deadend,note\n1,0016,a\n2,0500,b 7\n3,2517,\n4,9107,c",
        "\u{1b}[1;31m@S\u{1b}[0m",
        "[@Q]",
        "0016 0500\n2517 9107",
        "0016;0500;2517;9107",
        "0016 0500\n2517\n9107",
        "1. 0016\n2. 0500\n3. 2517\n4. 9107",
    ] {
        assert_eq!(puzzles(forms::fill(form, &sample()), Some("0517")), Ok(vec![sample()]), "{form}");
    }
    assert_eq!(puzzles("0016\n", Some("0517")), Ok(vec![puzzle("0517", "0016")]));
    assert_eq!(puzzles("[]", Some("0517")), Ok(vec![puzzle("0517", "")]));
}

#[test]
fn an_input_can_hold_many_puzzles() {
    let expected = Ok(vec![puzzle("0002", "0001 0011"), puzzle("0030", "0020 0021")]);
    for text in [
        "Each of 4 wheels has 10 slots: '0', '1', '9'. The lock starts at '0000'. Given a list of deadends and a target, return -1.\n\
         Example 1:\nInput: deadends = [\"0001\",\"0011\"], target = \"0002\"\nOutput: 4\n\
         Explanation: \"0000\" -> \"0001\" meets the dead end \"0001\".\n\
         Example 2:\nInput: target = \"0030\", deadends = [\"0020\",\"0021\"]\nOutput: 5\n\
         Constraints:\n1 <= deadends.length <= 500\ndeadends[i].length == 4\ntarget is one of '0000' to '9999'.",
        "[\"0001\",\"0011\"]\n\"0002\"\n[\"0020\",\"0021\"]\n\"0030\"",
        "0001 0011\n0002\n\n0020 0021\n0030",
        "cases = [([\"0001\",\"0011\"], \"0002\", 4),\n ([\"0020\",\"0021\"], \"0030\", -1)]",
        "[{\"deadends\":[\"0001\",\"0011\"],\"meta\":{\"n\":1},\"target\":\"0002\"},{\"target\":\"0030\",\"deadends\":[\"0020\",\"0021\"]}]",
        "solve(arrayOf(\"0001\", \"0011\"), \"0002\")\nresult = solve(listOf(\"0020\", \"0021\"), \"0030\")",
        "first = {\"0001\",\"0011\"};\nsecond = \"0002\";\nfirst = {\"0020\",\"0021\"};\nsecond = \"0030\";",
        "[\"0001\",\"0011\"]\n0002\n4\n[\"0020\",\"0021\"]\n0030\n5",
        "name,target,deadends\n2\" dial,0002,0001,0011\n\"over\ntwo lines\",0030,\"0020\n0021\"",
        "deadends 0001 0011, target 0002\nstdout: 4\ndeadends 0020 0021, target 0030\nstdout: 5",
        "1. Target 0002, deadends 0001 0011\nExplanation: ____\n2. Target 0030, deadends 0020 0021",
        "Target: 0002\nDeadends: 0001 0011\n\nDeadends: 0020 0021\nTarget (4 digits): 0030",
        "'''\nInput: deadends and a target\n'''\nf(['0001', '0011'], '0002')\nf(['0020', '0021'], '0030')",
        r#"[{"target":"0002","deadends":{"0001":1,"0011":1}},{"target":"0030","deadends":"0020 0021"}]"#,
        "dead 0001 0011; goal 0002\nExplanation: it meets a dead end.\n\nCase 2: dead ends are 0020 0021; goal is 0030",
        "```\nInput: deadends = [0001, 0011], target = 0002 # 4\n```\n```py\ndeadends = 0020, 0021 // 5\ntarget = 0030\n```",
        "Target,Deadend 1,Deadend 2\n0002,0001,0011\n0030,0020,0021",
        "Name,Target (4 digits),Dead ends (comma separated)\nA,0002,\"0001, 0011\"\nB,0030,0020 0021",
        "deadends;target\n0001;0002\n0011;\n0020;0030\n0021;",
    ] {
        assert_eq!(puzzles(text, None), expected, "{text}");
    }
}

#[test]
fn a_call_with_a_list_of_one_or_of_none_is_a_puzzle() {
    for (list, deadends) in [
        ("nil", ""),
        ("emptyList()", ""),
        ("new String[0]", ""),
        ("List.of()", ""),
        ("vec![]", ""),
        ("arrayOf(\"0020\")", "0020"),
    ] {
        let text = format!("check(s.solve([\"0001\"], \"0002\") == 4)\ncheck(s.solve({list}, \"0030\") == 3)");
        assert_eq!(puzzles(text, None), Ok(vec![puzzle("0002", "0001"), puzzle("0030", deadends)]), "{list}");
    }
}

#[test]
fn a_deadend_named_again_in_prose_is_no_new_puzzle() {
    assert_eq!(
        puzzles("deadends 01 11, target 02\nIt would jam at the dead end 01.", None),
        Ok(vec![puzzle("02", "01 11")])
    );
}

#[test]
fn a_table_cell_may_be_all_wildcards() {
    assert_eq!(puzzles("deadends,target\n??,02", None), Ok(vec![puzzle("02", "??")]));
}

#[test]
fn a_start_stays_with_its_own_puzzle() {
    let starts = |text| answers(text).unwrap().iter().map(|puzzle| puzzle.start().to_string()).collect::<Vec<_>>();
    assert_eq!(
        starts("{\"target\":\"02\"}\n{\"start\":\"11\",\"target\":\"03\"}\n{\"target\":\"04\"}"),
        ["00", "11", "00"]
    );
    assert_eq!(starts(r#"{"start":"11","cases":[{"target":"02"},{"target":"03","start":"22"}]}"#), ["11", "22"]);
    assert_eq!(starts("- deadends: [01]\n  target: 02\n- start: 11\n  deadends: []\n  target: 03"), ["00", "11"]);
    assert_eq!(starts("Start position;Target\n11;02\n;03"), ["11", "00"]);
    assert_eq!(starts("deadends 01, target 02\nstart 11, deadends 01, target 03"), ["00", "11"]);
    assert_eq!(starts("deadends 01\ntarget 02\nstart 11\n\ndeadends 01\ntarget 03"), ["11", "00"]);
    assert_eq!(starts("deadends 01\ntarget 02\n\nCase 2: start 11\ndeadends 01\ntarget 03"), ["00", "11"]);
    assert_eq!(starts("dead:\n01\ngoal:\n02\n\nstart:\n11\ndead:\n01\ngoal:\n03"), ["00", "11"]);
    assert_eq!(starts("Input: dead 01\ngoal 02\nInput: start 11\ndead 01\ngoal 03"), ["00", "11"]);
}

#[test]
fn a_saved_file_of_megabytes_reads_back_whole() {
    let handout = Handout {
        title: "\"deadends\" 1234".into(),
        question: "Why?".into(),
        ..puzzle("000002", "1????? 2?????").into()
    };
    assert_eq!(read(saved::write(&handout).as_bytes(), &Overrides::default()).unwrap().puzzles[0].handout(), handout);
}

#[test]
fn a_million_brackets_are_only_brackets() {
    for bracket in ["[", "(", "{", "[\"", "<", "/*", "&", "\\", "<a ", "f(x):\n ", "Explanation ", "{\"a\":"] {
        assert!(puzzles(bracket.repeat(1_000_000 / bracket.len()), None).is_err());
    }
}

#[test]
fn a_long_line_of_codes_with_and_without_quotes_is_one_list() {
    let line = "0016 \"0500\" 2517 \"9107\" ".repeat(50_000);
    assert_eq!(puzzles(line, Some("0517")), Ok(vec![sample()]));
}

#[test]
fn too_many_puzzles_are_refused() {
    let refusal = puzzles(format!("target,deadends\n{}", "1,2\n".repeat(2_000_001)), None).unwrap_err();
    assert_eq!(refusal, "line 2000002: the input has more than the limit of 2,000,000 puzzles; split it");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_lockstep_writes_reads_back_whole(puzzle in any_puzzle(1000), title in "[ -~é输]{0,20}") {
        let handout = Handout { title, question: "Why?".into(), ..puzzle.into() };
        let reading = read(saved::write(&handout).as_bytes(), &Overrides::default()).unwrap();
        prop_assert_eq!(&reading.puzzles[0].handout(), &handout);

        let mut line = Vec::new();
        json::write_line(&mut line, &json::Solved::new(&handout)).unwrap();
        prop_assert_eq!(puzzles(line.repeat(2), None), Ok(vec![handout.puzzle; 2]));
    }

    #[test]
    fn uva_reads_back(codes in prop::collection::vec("[0-9]{4}", 2..20)) {
        let spaced: Vec<_> = codes.iter().map(|code| joined(code.chars(), " ") + "\n").collect();
        let text = format!("1\n\n{}{}\n{}", spaced[..2].concat(), codes.len() - 2, spaced[2..].concat());
        prop_assert_eq!(puzzles(text, None), Ok(vec![puzzle(&codes[1], &codes[2..].join(" ")).with_start(code(&codes[0]))]));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(puzzles(bytes, None).map_or_else(|refusal| !refusal.contains(char::is_control), |all| !all.is_empty()));
    }

}
