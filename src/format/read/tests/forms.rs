//! The forms in which people write one puzzle.

use super::*;

/// `@T` is the target. `@Q` is the deadends, quoted and with commas; `@S`, `@C` and `@L` are the
/// bare codes with spaces, commas and line ends; `@<before|after>` wraps each.
pub fn fill(form: &str, puzzle: &Puzzle) -> String {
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
    r#"{"input": [[@Q], "@T"], "output": 12}"#,
    r#"{"input": "deadends = [@<\"|\">], target = \"@T\"\n", "output": "12"}"#,
    r#"assert Solution().openLock([@Q], "@T") == 12"#,
    r#"self.assertEqual(s.openLock(deadends=[@Q], target="@T"), 12)"#,
    r#"s.openLock([@Q], target="@T")"#,
    "dead = [@Q]\nprint(open_lock(dead, \"@T\"))",
    r#"assertEquals(12, new Solution().openLock(new String[] {@Q}, "@T"));"#,
    "String[] deadends = new String[]{@Q};\nString target = \"@T\";",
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
    "## Deadends\n\n```\n[@Q]\n```\n\n## Target\n\n`@T`",
    "| deadends | target | answer |\n|---|---|---|\n| [@Q] | \"@T\" | 12 |",
    "deadends = [@<“|”>]，target = “@T”",
    "示例 1:\n输入：死亡数字 = [@Q]，目标 = \"@T\"\n输出：12\n解释：不能经过 \"7777\"。",
    "// Input: deadends = [@Q], target = \"@T\"\nint openLock() { return 0; }",
    "Dead ends: @S\nTarget code: @T",
    "target,@T\ndeadends,@C",
    "target,deadends,,\n@T,@C",
    "Target → @T\nDeadends -> [@C]",
    "<?php\n$deadends = [@Q];\necho (new Solution())->openLock($deadends, '@T');",
    "version = 1\ntitle = \"Set in 2031\"\ntarget = \"@T\"\ndeadends = [@Q]",
    "target,deadends\n@T,\"@C\"",
];

/// Forms that need two wheels and two deadends or more to be told from something else.
const LONG_FORMS: &[&str] = &[
    "@S\n@T",
    "Try this:\n```toml\nversion = 1\ntarget = \"@T\"\ndeadends = [@Q]\n```",
    "/* Each wheel has 10\n * slots: '0', '1', and so on up to\n * '8', '9'.\n * The start is '0000'.\n *\n * deadends = [@Q], target = \"@T\"\n */\nvoid up(char *s)\n{\n  s[0] = (s[0] - '0' + 1) % 10 + '0';\n}",
    "@T\n@C\n",
    "{ deadends: [@Q], target: \"@T\" }\nlines = [\n  \"a = b(c)\",\n  \"\",\n]",
    "@C ; @T",
    "\"@C\",@T",
    "The deadends are @<|> and the target is @T.",
    "deadends:\n- @L\ntarget: @T",
    "deadends\ttarget\n@L\t@T",
    "a = [@Q]\nt = \"@T\"",
    "open_lock(\"@T\", [@Q])",
    "deadends = \"@S\".split()\ntarget = \"@T\"",
];

/// Forms that have another number with four digits, and so get a note.
const NOTED_FORMS: &[&str] = &[
    "if dead[\"0000\"] || dead.Has(\"0000\") {}\ntodo = [(cost(\"0000\"), \"0000\")]\ntarget := \"@T\"\ndeadends := []string{@Q}",
    r#"{"target":"@T","note":"not \"target\": 1234 // really","deadends":[@Q],"path":["1111"],"turns":12}"#,
    "deadends: List[str] = [@Q]  # was [\"7777\"]\ntarget: str = \"@T\"",
    "List<String> deadEnds = Arrays.asList(@Q); /* target = \"7777\" */ String target = \"@T\";",
    "**Input:** deadends = \\[@Q\\], target = \"@T\"\n\n**Explanation:** not \"7777\" -> \"7778\", the dead end \"7779\".",
    "예제 1\n막다른 길: [@Q]\n목표 값: \"@T\"\n설명: \"7777\" 불가",
    "Set on 03/11/2031\n\ndeadends = [@Q]\ntarget = \"@T\"",
    "2031-11-03\n[@Q]\n\"@T\"",
    "func solve(deadends []string, target string) int {\n\tleft := map[string]int{target: 0, \"9999\": 1}\n}\nvar n = solve([]string{@Q}, \"@T\")",
    "def solve(deadends, target):\n    dead = set(deadends)\n    q = deque([('0000', 0)])\n    seen = {'0000'}\n    if '0000' in dead or target == '0000':\n        return -1\n    for d in (-1, 1):\n        pass\n\nprint(solve([@Q], \"@T\"))",
    "Homework for May 2031\n\nDeadends\n@L\n\nTarget\n@T\n",
    "int f() { q.offer(\"0000\"); seen.put(\"0000\"); add(\"0000\"); }\nvector<string> d = {@Q};\nopenLock(d, \"@T\");",
];

#[test]
fn every_form_reads_as_the_same_puzzle() {
    for form in FORMS.iter().chain(LONG_FORMS) {
        assert_eq!(puzzles(fill(form, &sample()), None), Ok(vec![sample()]), "{form}");
    }
    for form in NOTED_FORMS {
        let text = fill(form, &sample());
        assert_eq!(answers(&text), Ok(vec![sample()]), "{form}");
        assert!(puzzles(&text, None).is_err_and(|note| note.contains("not used")), "{form}");
    }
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
fn a_file_that_has_lost_its_encoding_still_reads() {
    let text = "deadends = [\"0016\", \"0500\", \"2517\", \"9107\"]\ntarget = \"0517\"";
    let unmarked = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = text
        .bytes()
        .map(|byte| match byte {
            b'"' => 0x94,
            b' ' => 0xa0,
            _ => byte,
        })
        .collect();
    let saved = saved::write(&sample().into()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [unmarked(u16::to_le_bytes), unmarked(u16::to_be_bytes), windows, saved] as [Vec<u8>; 4] {
        assert_eq!(puzzles(bytes, None), Ok(vec![sample()]));
    }
}

/// Each place between two words or signs.
fn places(text: &str) -> Vec<usize> {
    let is_place =
        |&(at, c): &(usize, char)| c.is_whitespace() || text[..at].ends_with([',', '[', ']', '(', ')', '{', '}']);
    text.char_indices().filter(is_place).map(|(at, _)| at).chain([0]).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_puzzle_reads_back_from_every_form(any in any_puzzle(100)) {
        let written = puzzle(&any.target().to_string(), &joined(any.deadends(), " "));
        let long_forms = if written.deadends().count() > 1 && written.target().number() > 0 && written.lock().wheels() > 1 { LONG_FORMS } else { &[] };
        for form in FORMS.iter().chain(long_forms) {
            prop_assert_eq!(answers(&fill(form, &written)), Ok(vec![written.clone()]), "{}", fill(form, &written));
        }
    }

    #[test]
    fn a_stray_code_is_used_or_noted_or_refused(stray in "[3-8][0-9]{2}[3-6]", how in 0..4_usize, place: prop::sample::Index) {
        let uva = "1\n0 0 0 0\n0 5 1 7\n1\n0 0 1 6\n";
        // LeetCode's explanation is the one place where a code in quotes needs no note.
        for form in FORMS.iter().chain(LONG_FORMS).chain(NOTED_FORMS).chain([&uva]).filter(|form| !form.contains("解释")) {
            let mut text = fill(form, &sample());
            text.insert_str(*place.get(&places(&text)), &[" # ", " \"#\" ", ", #,", "\n#\n"][how].replace('#', &stray));
            prop_assert!(accounts_for(&text, &stray, None), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn spliced_forms_are_read_or_refused(cuts in prop::collection::vec((prop::sample::select([FORMS, LONG_FORMS, NOTED_FORMS].concat()), 0..80_usize, 0..40_usize), 1..6)) {
        let pieces = cuts.iter().flat_map(|&(form, from, length)| fill(form, &sample()).into_bytes().into_iter().skip(from).take(length));
        let bytes: Vec<u8> = pieces.collect();
        for target in [None, Some("0517")] {
            prop_assert!(puzzles(&bytes, target).map_or_else(|refusal| !refusal.is_empty(), |all| !all.is_empty()));
        }
    }
}
