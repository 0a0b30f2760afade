//! The reader on the forms that people write, and on what it must refuse.

use proptest::prelude::*;

use super::*;
use crate::format::Found;
use crate::format::text::joined;
use crate::format::{Handout, json};
use crate::puzzle::Puzzle;
use crate::testing::{any_puzzle, code, puzzle, seeded};

fn puzzles(text: impl AsRef<[u8]>, target: Option<&str>) -> Result<Vec<Puzzle>, String> {
    let overrides = Overrides { target: target.map(code), ..Overrides::default() };
    let reading = read(text.as_ref(), &overrides).map_err(|error| error.to_string())?;
    Ok(reading.puzzles.iter().map(Found::puzzle).collect())
}

/// `@T` is the target. `@Q` is the deadends, quoted and with commas; `@S`, `@C` and `@L` are the
/// bare codes with spaces, commas and line ends; `@<before|after>` wraps each.
fn fill(form: &str, puzzle: &Puzzle) -> String {
    let each = |before: &str, after: &str, between| {
        joined(puzzle.deadends().map(|code| format!("{before}{code}{after}")), between)
    };
    let mut text = form.replace("@T", &puzzle.target().to_string()).replace("@Q", &each("\"", "\"", ","));
    for (mark, between) in [("@S", " "), ("@C", ","), ("@L", "\n")] {
        text = text.replace(mark, &each("", "", between));
    }
    while let Some((head, rest)) = text.split_once("@<") {
        let (wrap, tail) = rest.split_once('>').unwrap();
        let (before, after) = wrap.split_once('|').unwrap();
        text = format!("{head}{}{tail}", each(before, after, ", "));
    }
    text
}

/// Forms that can hold any number of deadends.
const FORMS: &[&str] = &[
    r#"Input: deadends = [@Q], target = "@T""#,
    r#"TARGET = '@T'; DEAD_ENDS = [@<'|'>]"#,
    "[@Q]\n\"@T\"",
    "\"@T\"\n[@Q]\n",
    r#"[@Q], "@T""#,
    r#"{"target":"@T","note":"not \"target\": 1234 // really","deadends":[@Q],"path":["1111"],"turns":12}"#,
    r#"{"input": [[@Q], "@T"], "output": 12}"#,
    r#"{"input": "deadends = [@<\"|\">], target = \"@T\"\n", "output": "12"}"#,
    r#"assert Solution().openLock([@Q], "@T") == 12"#,
    r#"self.assertEqual(s.openLock(deadends=[@Q], target="@T"), 12)"#,
    r#"s.openLock([@Q], target="@T")"#,
    "dead = [@Q]\nprint(open_lock(dead, \"@T\"))",
    "deadends: List[str] = [@Q]  # was [\"7777\"]\ntarget: str = \"@T\"",
    r#"assertEquals(12, new Solution().openLock(new String[] {@Q}, "@T"));"#,
    "String[] deadends = new String[]{@Q};\nString target = \"@T\";",
    "List<String> deadEnds = Arrays.asList(@Q); /* target = \"7777\" */ String target = \"@T\";",
    "var deadends = new List<string> { @Q };\nvar target = \"@T\";",
    "const char *deadends[] = {@Q};\nchar target[7] = \"@T\";",
    "std::vector<std::string> deadends{@Q};\nstd::string target(\"@T\");",
    r#"assert_eq!(Solution::open_lock(vec![@<"|".to_string()>], "@T".to_owned()), 12);"#,
    "let deadends: Vec<String> = vec![@<String::from(\"|\")>];\nlet target = String::from(\"@T\");",
    "deadends := []string{@Q}\ntarget := \"@T\"",
    r#"{[]string{@Q}, "@T", 12},"#,
    r#"{name: "case", args: args{deadends: []string{@Q}, target: "@T"}, want: 12},"#,
    "val deadends = arrayOf(@Q)\nval target = \"@T\"",
    "const deadends: string[] = [@<`|`>];\nconst target: string = `@T`;",
    r#"$case = ['deadends' => [@Q], 'target' => '@T'];"#,
    "deadends, target = [@Q], \"@T\"",
    "char* deadends[4] = {@Q}; char* target = \"@T\"; openLock(deadends, 4, target);",
    "deadends <- c(@Q)\ntarget <- \"@T\"",
    "deadends = %w[@S]\ntarget = '@T'",
    "<pre><strong>Input:</strong> deadends = [@<&quot;|&quot;>], target = &quot;@T&quot;\n<b>Output:</b> 12</pre>",
    "**Input:** deadends = \\[@Q\\], target = \"@T\"\n\n**Explanation:** not \"7777\" -> \"7778\", the dead end \"7779\".",
    "## Deadends\n\n```\n[@Q]\n```\n\n## Target\n\n`@T`",
    "| deadends | target | answer |\n|---|---|---|\n| [@Q] | \"@T\" | 12 |",
    "deadends = [@<“|”>]，target = “@T”",
    "示例 1:\n输入：死亡数字 = [@Q]，目标 = \"@T\"\n输出：12\n解释：不能经过 \"7777\"。",
    "예제 1\n막다른 길: [@Q]\n목표 값: \"@T\"\n설명: \"7777\" 불가",
    "// Input: deadends = [@Q], target = \"@T\"\nint openLock() { return 0; }",
    "Dead ends: @S\nTarget code: @T",
    "target,@T\ndeadends,@C",
    "target,deadends\n@T,\"@C\"",
    "def solve(deadends, target):\n    dead = set(deadends)\n    q = deque([('0000', 0)])\n    seen = {'0000'}\n    if '0000' in dead or target == '0000':\n        return -1\n    for d in (-1, 1):\n        pass\n\nprint(solve([@Q], \"@T\"))",
];

/// Forms that need two wheels and two deadends or more to be told from something else.
const LONG_FORMS: &[&str] = &[
    "@S\n@T",
    "@T\n@C\n",
    "@C ; @T",
    "Homework for May 2031\n\nDeadends\n@L\n\nTarget\n@T\n",
    "\"@C\",@T",
    "The deadends are @<|> and the target is @T.",
    "deadends:\n- @L\ntarget: @T",
    "deadends\ttarget\n@L\t@T",
    "a = [@Q]\nt = \"@T\"",
    "open_lock(\"@T\", [@Q])",
    "int f() { q.offer(\"0000\"); seen.put(\"0000\"); add(\"0000\"); }\nvector<string> d = {@Q};\nopenLock(d, \"@T\");",
    "deadends = \"@S\".split()\ntarget = \"@T\"",
];

fn sample() -> Puzzle {
    puzzle("0517", "0016 0500 2517 9107")
}

#[test]
fn every_form_reads_as_the_same_puzzle() {
    let wrong = |form: &&&str| puzzles(fill(form, &sample()), None) != Ok(vec![sample()]);
    let failures: Vec<_> =
        FORMS.iter().chain(LONG_FORMS).filter(wrong).map(|form| (form, puzzles(fill(form, &sample()), None))).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn every_form_survives_the_ways_that_text_is_saved() {
    let utf16 = |text: &str, mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let saved = saved::write(&sample().into());
    let uva = "1\n0 0 0 0\n0 5 1 7\n4\n0 0 1 6\n0 5 0 0\n\n2 5 1 7\n9 1 0 7\n";
    for text in FORMS.iter().chain(LONG_FORMS).map(|form| fill(form, &sample())).chain([saved, uva.into()]) {
        let variants: [Vec<u8>; 8] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\u{feff}{text}").into(),
            utf16(&text, "\u{feff}", u16::to_le_bytes),
            utf16(&text, "\u{feff}", u16::to_be_bytes),
            text.replace(' ', "\u{a0}").into(),
            text.replace('5', "５").into(),
            format!("\n\n{text}\n\n").into(),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(puzzles(variant, None), Ok(vec![sample()]), "variant {index} of {text}");
        }
    }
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
        "Class of 2031\n@L",
        "1. 0016\n2. 0500\n3. 2517\n4. 9107",
    ] {
        assert_eq!(puzzles(fill(form, &sample()), Some("0517")), Ok(vec![sample()]), "{form}");
    }
    assert_eq!(puzzles("0016\n", Some("0517")), Ok(vec![puzzle("0517", "0016")]));
    assert_eq!(puzzles("[]", Some("0517")), Ok(vec![puzzle("0517", "")]));
}

#[test]
fn replacing_a_bare_target_is_told() {
    let overrides = Overrides { target: Some(code("0009")), ..Overrides::default() };
    let reading = read(b"0016 0500\n0517", &overrides).unwrap();
    assert_eq!(reading.puzzles[0].puzzle(), puzzle("0009", "0016 0500"));
    assert!(reading.note.unwrap().starts_with("line 2: 0517 was read as the input's target"));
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
        "deadends;target\n0001;0002\n0011;\n0020;0030\n0021;",
    ] {
        assert_eq!(puzzles(text, None), expected, "{text}");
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
    let starts =
        |text| puzzles(text, None).unwrap().iter().map(|puzzle| puzzle.start().to_string()).collect::<Vec<_>>();
    assert_eq!(
        starts("{\"target\":\"02\"}\n{\"start\":\"11\",\"target\":\"03\"}\n{\"target\":\"04\"}"),
        ["00", "11", "00"]
    );
    assert_eq!(starts("deadends 01, target 02\nstart 11, deadends 01, target 03"), ["00", "11"]);
    assert_eq!(starts("deadends 01\ntarget 02\nstart 11\n\ndeadends 01\ntarget 03"), ["11", "00"]);
}

#[test]
fn a_result_panel_gives_the_learners_answer() {
    let claim = |text: &str| {
        let reading = read(text.as_bytes(), &Overrides::default()).unwrap();
        (reading.is_judged, reading.puzzles[0].claim)
    };
    let input = "Input\ndeadends =\n[\"0001\"]\ntarget =\n\"0002\"\n";
    let panel = format!("Wrong Answer\n3 / 48 testcases passed\n{input}Stdout\n0000 1000\nOutput\n-1\nExpected\n4");
    assert_eq!(claim(&panel), (true, Some(Claim::Returned(-1))));
    assert_eq!(claim(&format!("Time Limit Exceeded\nLast Executed {input}")), (true, Some(Claim::TimedOut)));
    assert_eq!(claim(&format!("{input}Output: 4")), (false, Some(Claim::Returned(4))));
}

#[test]
fn doubtful_input_is_refused_with_its_line_and_cause() {
    for (text, target, expected) in [
        (
            "target = \"0517\"\ndeadends = [\"0016\", \"05000\"]",
            None,
            "line 2: the deadend 05000 has 5 digits; expected 4, like the target 0517: it is too long",
        ),
        (
            "target 0517\r\rdeadends 0016 O5OO",
            None,
            "line 3: \"O5OO\" is not a code; expected 1 to 6 digits: is that a letter O",
        ),
        (
            "0016\n500\n2517",
            Some("0517"),
            "line 2: the deadend 500 has 3 digits; expected 4, like the target 0517: did a spreadsheet drop the leading zeros?",
        ),
        ("0016\n500.0", Some("0517"), "line 2: \"500.0\" is not a code"),
        ("0016\n05x0\n2517", Some("0517"), "line 2: \"05x0\" is not a code"),
        ("0016\n0500 (maybe)\n2517", Some("0517"), "line 2: is 0500 part of the puzzle?"),
        ("[\"0016\", \"05", Some("0517"), "line 1: the list that opens here with [ is never closed"),
        ("deadends = [\"0016\", ...], target = \"0517\"", None, "cut short"),
        ("deadends = [\"0016\", \"abcd\"], target = \"0517\"", None, "\"abcd\" is not a code"),
        ("deadends = [\"0016\", \"\"], target = \"0517\"", None, "\"\" is not a code"),
        ("deadends = [\"0016\", more], target = \"0517\"", None, "\"more\" is not a code"),
        ("deadends = [\"0016\", [\"0500\"]], target = \"0517\"", None, "line 1"),
        ("deadends = [\"0016\"] + [\"0500\"]\ntarget = \"0517\"", None, "is 0500 part of the puzzle?"),
        ("deadends: 0016, oops, 0500\ntarget: 0517", None, "is 0500 part of the puzzle?"),
        ("deadends: 0016-0020\ntarget: 0517", None, "\"0016-0020\" is not a code"),
        ("target 0517, traps 0016 0500", None, "is 0016 part of the puzzle?"),
        ("deadends = [\"0016\"], target = 0517 0518", None, "is 0518 part of the puzzle?"),
        ("dead = set()\ndead.add(\"0016\")\ntarget = \"0517\"", None, "is 0016 part of the puzzle?"),
        ("deadends = [\"0016\"]\n# target = \"0517\"", None, "line 1: these deadends have no target"),
        ("{\"deadends\":[\"0016\"]}\n{\"target\":\"0517\"}", None, "line 1: these deadends have no target"),
        ("deadends = [\"0016\"]\ntarget = \"0517\"\ntarget = \"0518\"", None, "line 3: 0518 has no deadends"),
        ("f(\"1111\", [\"0016\"], \"0517\")", None, "0517 has no deadends"),
        ("0016\n0517", None, "two bare codes, 0016 and 0517, are ambiguous"),
        ("0016 0500\n2517 9107\n0517", None, "no target"),
        ("deadends,target\n0016,0500,0517", None, "line 2: this row has more cells than the header"),
        ("Deadends, all\n0016,0500", Some("0517"), "line 2: is 0500 a deadend?"),
        ("deadends = [], target = \"05", None, "the quote before 05 is never closed"),
        ("{\"target\": \"0517\",\n", None, "line 1: this object is never closed"),
        ("target = \"0517\"\ndeadends =\n", None, "line 2: the deadends have no value"),
        ("{\"target\":\"02\"}\n{\"goat\":\"03\"}\n{\"target\":\"04\"}", None, "line 2: no puzzle was found"),
        ("From 1111 to target 0517, deadends 0016", None, "is 1111 part of the puzzle?"),
        ("0016\nab41", Some("0517"), "line 2: \"ab41\" is not a code"),
        ("deadends,target\n0016,0517\nOOOO,", None, "line 3: \"OOOO\" is not a code"),
        ("deadends,target\n0016,0517\n0500,abcd", None, "line 3: these deadends have no target"),
        ("deadends 01, target 05?7", None, "must be one code"),
        ("deadends 01, target 07, 6 slots", None, "the target 07 does not fit wheels of 6 slots"),
        ("2\n0 0 0 0\n0 5 1 7\n0\n", None, "line 4: this UVa input ends before the start in puzzle 2"),
        ("1\n0 0 0 0\n0 5 1\n1\n0 0 1 6\n", None, "line 3: the target has 3 digits"),
        ("1\n0 0 0 0\n0 5 1 7\n0\n0 0 1 6\n", None, "line 5: this UVa input goes on"),
        ("version = 2\ntarget = { digits = [0] }", None, "line 1: this file is format version 2"),
        ("version = 1\ntarget = \"0517\"\nstrat = \"1111\"", None, "line 3: unknown field `strat`"),
        ("Dear diary", None, "no puzzle was found"),
    ] {
        let refusal = puzzles(text, target).expect_err(text);
        assert!(refusal.contains(expected), "{text}\n{refusal}");
    }
}

#[test]
fn a_saved_file_of_megabytes_reads_back_whole() {
    let handout = Handout {
        puzzle: puzzle("000002", "1????? 2?????"),
        title: "\"deadends\" 1234".into(),
        question: "Why?".into(),
    };
    assert_eq!(read(saved::write(&handout).as_bytes(), &Overrides::default()).unwrap().puzzles[0].handout(), handout);
}

#[test]
fn a_million_brackets_are_only_brackets() {
    for bracket in ["[", "(", "{", "[\"", "<", "/*", "&", "\\"] {
        assert!(puzzles(bracket.repeat(1_000_000), None).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_puzzle_reads_back_from_every_form(any in any_puzzle(100)) {
        let written = puzzle(&any.target().to_string(), &joined(any.deadends(), " "));
        let long_forms = if written.deadends().count() > 1 && written.target().number() > 0 && written.lock().wheels() > 1 { LONG_FORMS } else { &[] };
        for form in FORMS.iter().chain(long_forms) {
            prop_assert_eq!(puzzles(fill(form, &written), None), Ok(vec![written.clone()]), "{}", fill(form, &written));
        }
    }

    #[test]
    fn what_lockstep_writes_reads_back_whole(puzzle in any_puzzle(1000), title in "[ -~é输]{0,20}") {
        let handout = Handout { puzzle, title, question: "Why?".into() };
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

    #[test]
    fn spliced_forms_are_read_or_refused(cuts in prop::collection::vec((prop::sample::select([FORMS, LONG_FORMS].concat()), 0..80_usize, 0..40_usize), 1..6)) {
        let pieces = cuts.iter().flat_map(|&(form, from, length)| fill(form, &sample()).into_bytes().into_iter().skip(from).take(length));
        let bytes: Vec<u8> = pieces.collect();
        for target in [None, Some("0517")] {
            prop_assert!(puzzles(&bytes, target).map_or_else(|refusal| !refusal.is_empty(), |all| !all.is_empty()));
        }
    }
}
