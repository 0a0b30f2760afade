//! What is refused, and what is read with a note.

use super::*;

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
        ("[\"0016\", \"05", Some("0517"), "line 1: the quote before 05 is never closed"),
        ("deadends = [\"0016\", ...], target = \"0517\"", None, "in place of some codes"),
        ("deadends = [\"0016\", \"abcd\"], target = \"0517\"", None, "\"abcd\" is not a code"),
        ("deadends = [\"0016\", \"\"], target = \"0517\"", None, "\"\" is not a code"),
        ("deadends = [\"0016\", more], target = \"0517\"", None, "\"more\" is not a code"),
        ("deadends = [\"0016\", [\"0500\"]], target = \"0517\"", None, "line 1"),
        ("deadends: 0016-0020\ntarget: 0517", None, "\"0016-0020\" is not a code"),
        ("deadends = [\"0016\"]\n# target = \"0517\"", None, "line 1: these deadends have no target"),
        ("{\"deadends\":[\"0016\"]}\n{\"target\":\"0517\"}", None, "line 1: these deadends have no target"),
        ("deadends = [\"0016\"]\ntarget = \"0517\"\ntarget = \"0518\"", None, "line 3: 0518 has no deadends"),
        ("f(\"1111\", [\"0016\"], \"0517\")", None, "0517 has no deadends"),
        ("0016\n0517", None, "two codes, 0016 and 0517, have no labels"),
        ("0016 0500\n2517 9107\n0517", None, "no target"),
        ("deadends = [], target = \"05", None, "the quote before 05 is never closed"),
        ("{\"target\": \"0517\",\n", None, "line 1: this is not valid JSON: it is never closed"),
        ("target = \"0517\"\ndeadends =\n", None, "line 2: the deadends have no value"),
        ("{\"target\":\"02\"}\n{\"goat\":\"03\"}\n{\"target\":\"04\"}", None, "line 2: no puzzle was found"),
        ("0016\nab41", Some("0517"), "line 2: \"ab41\" is not a code"),
        ("deadends,target\n0016,0517\nOOOO,", None, "line 3: \"OOOO\" is not a code"),
        ("deadends,target\n0016,0517\n0500,abcd", None, "line 3: \"abcd\" is not a code"),
        ("deadends 01, target 05?7", None, "must be one code"),
        ("deadends 01, target 07, 6 slots", None, "the target 07 does not fit wheels of 6 slots"),
        ("2\n0 0 0 0\n0 5 1 7\n0\n", None, "line 4: this UVa input ends before the start in puzzle 2"),
        ("1\n0 0 0 0\n0 5 1\n1\n0 0 1 6\n", None, "line 3: the target has 3 digits"),
        (
            "1\n0 0 0 0\n0 5 1 7\n0\n0 0 1 6\n",
            None,
            "line 5: the first line of this UVa input says that it has 1 puzzle",
        ),
        ("version = 2\ntarget = { digits = [0] }", None, "line 1: this file is format version 2"),
        ("version = 1\ntarget = \"0517\"\nstrat = \"1111\"", None, "line 3: unknown field `strat`"),
        ("[\"0016\", \"0500\"", Some("0517"), "line 1: the list that opens here with [ is never closed"),
        ("deadends: 0016..0020\ntarget: 0517", None, "for a range, list its codes"),
        ("version = 1\ntitle = Quiz\ntarget = \"0517\"", None, "line 2: string values must be quoted"),
        ("version = 1\ntarget = 0517\ndeadends = [\n0016,\n05x0]", None, "line 5: \"05x0\" is not a code"),
        ("version = 1\ntarget = 0517\ndeadends = [0016, 0500", None, "line 3"),
        ("version = 1\ndeadends = [0016, 0500\ntarget = [0517]", None, "line 3"),
        ("{\"target\":\"02\"}\n{\"target\":\"03\",\"deadends\":[\"01\"}", None, "line 2: this is not valid JSON"),
        ("{\n\"target\":\"02\",\n\"goal\":\"03\"}", None, "line 3: 03 is a second target"),
        ("void open() {\n  if (!dead.has(\"0000\")) queue.add(\"0000\");\n}", None, "no puzzle was found"),
        ("deadends = [\"0016\", \"was 0500\"], target = \"0517\"", None, "is not a code"),
        ("target 0 5 1 7", None, "spaces between its digits"),
        ("target 02, deadends 01\nsame target, deadends 11", None, "line 2: these deadends have no target"),
        ("Dear diary", None, "no puzzle was found"),
    ] {
        let refusal = puzzles(text, target).expect_err(text);
        assert!(refusal.contains(expected) && !refusal.starts_with("note"), "{text}\n{refusal}");
    }
}

#[test]
fn what_is_left_over_or_guessed_is_noted() {
    for (text, target, expected) in [
        (
            "origin: 1111\ndeadends: 0016\ntarget: 0517",
            None,
            "line 1: 1111 after \"origin\" was not used; write start = 1111 if it is the start",
        ),
        ("0517 is the target, 0016 the deadend", None, "line 1: 0016 was read as the target"),
        ("From 1111 to target 0517, deadends 0016", None, "line 1: 1111 after \"From\" was not used"),
        ("origin: 2031\ndeadends: 0016\ntarget: 0517", None, "line 1: 2031 after"),
        ("target 0517\ndeadends 0016\n\n2031 edition", None, "line 4: 2031 was not used"),
        ("target 0517, traps 0016 0500", None, "line 1: 0016 and 0500 after \"traps\" were not used"),
        ("target 0517\nnot usable: 0000", None, "line 2: 0000 after \"usable\" was not used"),
        ("deadends = [\"0016\"] + [\"0500\"]\ntarget = \"0517\"", None, "line 1: 0500 was not used"),
        ("dead = [\"0016\"]\ndead.add(\"0000\")\ntarget = \"0517\"", None, "line 2: 0000 after \"add\""),
        ("# origin: 1111\n# deadends: 0016\n# target: 0517", None, "line 1: 1111 after"),
        ("0016\n0500 (maybe)\n2517", Some("0517"), "line 2: 0500 was not used"),
        ("deadends = load(path)\ntarget = \"0517\"", None, "line 1: no codes follow this label"),
        (
            "Every lock starts at 11.\n1. target 02, deadends 01\n2. target 03, no deadends",
            None,
            "line 1: this line gave the start for only one puzzle",
        ),
        ("Wheels show the digits 0 to 5. Target 02, deadends 01.", None, "write slots = N"),
        ("target 02\na) deadends 01\nb) deadends 11", None, "line 3: 11 was read as one more deadend"),
        ("0016 0500\n0517", Some("0009"), "line 2: 0517 was read as the input's target"),
        ("Start hour: 1030\ntarget 0517", None, "line 1: 1030 was read as the start"),
        (
            "start 11\n\ndeadends 01, target 02\ndeadends 01, target 03",
            None,
            "line 1: this line gave the start for only one puzzle",
        ),
        (
            "deadends 01\ntarget 02\nstart 11\ndeadends 01\ntarget 03",
            None,
            "line 3: this line gave the start for only one puzzle",
        ),
        ("{\"origin\": \"11\",\n\"target\": \"02\"}", None, "line 1: 11 after \"origin\" was not used"),
        (
            "{\"walls\": [\"01\"], \"target\": \"02\"}",
            None,
            "line 1: the list under \"walls\" was taken as the deadends",
        ),
        (
            "{\"target\":\"02\"}\n{\"case\":[[\"01\"],\"03\"],\"at\":\"11\"}",
            None,
            "line 2: 11 after \"at\" was not used",
        ),
        ("Start: 1111\ntarget,deadends\n0517,0016", None, "line 1: 1111 after \"Start\" was not used"),
        ("origin,target,deadends\n1111,0517,0016", None, "line 2: 1111 after \"origin\" was not used"),
        ("deadends,target\n0016,0500,0517", None, "line 2: this row is longer than the header"),
        ("name,target,deadends\na,0517,0016\nb,,0500", None, "line 3: this row has no target"),
        (
            "target 0517\na 1111\nb 2222\nc 3333\nd 4444\ne 5555",
            None,
            "line 4: 3333, 4444 and 5555, from this line on, were not used",
        ),
        ("# Deadends: 0016 0500\n\nTarget: 0517", None, "line 1: 0016 and 0500 after \"Deadends\" were not used"),
        ("Class of 2031\n0016\n0500", Some("0517"), "line 1: 2031 after \"of\" was not used"),
        ("target 0517\ndeadends 0016 0500\n2031", None, "line 3: 2031 was read as a deadend, although it stands apart"),
        ("target 0517\ndeadends 0016, 0500. 2517 is safe.", None, "line 2: 2517 was not used"),
        ("target 0517\ndeadends 0016, 1111 is the start", None, "line 2: the words after 1111 were not used"),
        ("target 0517\ndeadends 0016 and all that end in 1", None, "line 2: the words after 0016 were not used"),
        ("target 0517\ndeadends 0016 - 0020", None, "line 2: 0016 - 0020 was not read as a range"),
        ("target,deadends\n0517,0016 - 0020", None, "line 2: 0016 - 0020 was not read as a range"),
        ("target,deadends\n0517,0016 (not 0500)", None, "line 2: \"not\" was not used, and every code beside it"),
        ("{\"target\": \"0517\", \"deadends\": \"0016 (was 0500)\"}", None, "line 1: \"was\" was not used"),
        ("{\"target\": \"0517\", \"deadends\": [\"0016 removed\"]}", None, "line 1: \"removed\" was not used"),
        ("target 0517\ndeadends 0016, ~~0500~~", None, "line 2: ~~0500~~ was read as if it were not crossed out"),
        ("target|deadends\n0517|~~0016 0500~~", None, "line 2: ~~0016 0500~~ was read as if it were not crossed"),
        ("target,deadends\n0517 before:0518,0016", None, "line 2: 0518 after \"before\" was not used"),
        ("The lab starts at 0900.\ntarget 0517", None, "line 1: 0900 was read as the start"),
        ("target 05, each wheel goes up to 5, deadends 01", None, "line 1: 5 after \"to\" was not used"),
        ("slots 6\ntarget 05 deadends 11\ntarget 04 deadends 11", None, "gave the slots for only one puzzle"),
        ("start 11\ntarget 05 deadends 12\ntarget 04 deadends 12", None, "gave the start for only one puzzle"),
        ("Two wheels of five slots.\ntarget 04", None, "line 1: \"five slots\" was not used"),
        ("slots,6\ntarget,deadends\n02,01", None, "line 1: 6 after \"slots\" was not used"),
        ("{\"target\": \"03\", \"slotts\": 4}", None, "line 1: 4 after \"slotts\" was not used"),
        ("title,target,deadends\nA,0517,0016\nB,,0500", None, "line 3: this row has no target"),
        ("target,deadends\n517,116\n,500", None, "may have dropped the leading zeros"),
        ("target,517\ndeadends,116,500", None, "may have dropped its leading zeros"),
        ("version = 1\ntarget = '0517' # not 0517 or 0518", None, "line 2: 0518 after \"or\" was not used"),
    ] {
        let overrides = Overrides { target: target.map(code), ..Overrides::default() };
        let told = format!("note: {}", joined(read(text.as_bytes(), &overrides).expect(text).notes, "; "));
        assert!(told.starts_with("note: ") && told.contains(expected), "{text}\n{told}");
    }
}

#[test]
fn a_file_typed_by_hand_is_read_with_a_note() {
    let clean = r#"{"target": "0517", "deadends": ["0016", "0500"]}"#;
    let with_comma = r#"{"target": "0517", "deadends": ["0016", "0500", ]}"#;
    for (text, count, note) in [
        (
            format!("{clean}\n{with_comma}\n{clean}"),
            3,
            "line 2: this line was read, although it is not valid JSON: a comma",
        ),
        (format!("{with_comma}\n{clean}"), 2, "line 1: this line was read"),
        (format!("{clean}\n{}", clean.replace("\"0517\"", "0517")), 2, "line 2: this line was read"),
        ("version = 1\ntarget = 0517\ndeadends = [0016, 0500]".into(), 1, "line 2: 0517 was read, although each"),
        (
            "version = 1\ntarget = '0517'\ndeadends = [\n  \"0016\", # not [0016]\n  0500,\n]".into(),
            1,
            "line 3: 0500 was",
        ),
        ("version = 1\nstart = 0000\ndeadends = 0016 0500 # two\ntarget = 0517".into(), 1, "line 2: 0000 was"),
    ] {
        let reading = read(text.as_bytes(), &Overrides::default()).expect(&text);
        let all: Vec<Puzzle> = reading.puzzles.iter().map(Found::puzzle).collect();
        assert_eq!(all, vec![puzzle("0517", "0016 0500"); count], "{text}");
        assert!(matches!(&reading.notes[..], [only] if only.to_string().starts_with(note)), "{:?}", reading.notes);
    }
    let titled = read(b"version = 1\ntitle = \"Week 3\"\ntarget = 1234", &Overrides::default()).unwrap();
    assert_eq!(titled.puzzles[0].handout().title, "Week 3");
}

#[test]
fn a_lookup_table_is_no_puzzle() {
    let tables = [
        r#"MOVES = {"0": ("9", "1"), "1": ("0", "2"), "2": ("1", "3")}"#,
        "TURNS = {\n    '0': ['9', '1'],\n    '1': ['0', '2'],\n    '2': ['1', '3'],\n}",
        "MOVES = {\n    0: (9, 1),\n    1: (0, 2),\n}",
        "map<char, vector<char>> moves = {{'0', {'9', '1'}}, {'1', {'0', '2'}}};",
        "turns.put(\"0\", List.of(\"9\", \"1\"));\nturns.put(\"1\", List.of(\"0\", \"2\"));",
    ];
    let of_two_wheels = r#"NEXT = {"00": ["01", "10"], "01": ["00", "11"]}"#;
    for rest in ["deadends = [\"0016\"]\ntarget = \"0517\"", "print(open_lock([\"0016\"], \"0517\"))"] {
        for table in tables.iter().chain([&of_two_wheels]) {
            for text in [format!("{table}\n{rest}"), format!("{rest}\n{table}")] {
                assert_eq!(answers(&text), Ok(vec![puzzle("0517", "0016")]), "{text}");
            }
        }
    }
}

#[test]
fn calls_may_be_for_different_locks() {
    let calls = "solve(['0016'], '0517')\nsolve(['01'], '02')";
    assert_eq!(puzzles(calls, None), Ok(vec![puzzle("0517", "0016"), puzzle("02", "01")]));
    assert_eq!(answers("solve('5', ['4', '6'])"), Ok(vec![puzzle("5", "4 6")]));
}

#[test]
fn a_spreadsheet_is_blamed_only_for_codes_that_came_from_a_file() {
    let typed = Overrides { target: Some(code("23")), ..Overrides::default() };
    let refusals =
        [typed.apply(&Handout::random(7)).unwrap_err().to_string(), puzzles("deadends 0016", Some("23")).unwrap_err()];
    assert!(refusals.iter().all(|refusal| refusal.ends_with("like the target 23")), "{refusals:?}");
}
