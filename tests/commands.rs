//! The commands, on the real binary.
#![cfg(test)]

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

/// `~` is a space inside an argument.
fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lockstep"));
    command.args(args.split_whitespace().map(|arg| arg.replace('~', " "))).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env("LOCKSTEP_COMMAND", "lockstep").env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    let mut child = spawn(args);
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn output(args: &str, input: &str) -> String {
    let (status, out, errors) = run(args, input);
    assert_eq!((status, errors.as_str()), (0, ""), "{args}");
    out
}

fn objects(args: &str, input: &str) -> Vec<Value> {
    output(args, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_prints_one_line_a_puzzle() {
    for (args, input, expected) in [
        ("solve --preset classic --path", "", "6 0000 1000 1100 1200 1201 1202 0202\n"),
        ("solve --preset walled-in --path", "", "-1\n"),
        ("solve --preset classic --deadends 9999", "", "4\n"),
        ("solve --preset classic --target 02 --deadends 01", "", "4\n"),
        ("solve --target 05 --start 11 --slots 6", "ignored", "3\n"),
        ("solve --target 0002 --deadends ???1", "", "8\n"),
        ("solve --random 1", "", "8\n"),
        ("solve - --target 02", "01\r\n11\r\n91\r\n", "6\n"),
        ("solve", "{\"target\":\"02\"}\n{\"target\":\"02\",\"deadends\":[\"00\"]}\n", "2\n-1\n"),
        ("solve", "2\n0 0 0 0\n0 0 0 9\n0\n\n1 1 1 1\n1 1 1 3\n1\n1 1 1 2\n", "1\n4\n"),
    ] {
        assert_eq!(output(args, input), expected, "{args}");
    }
}

#[test]
fn solve_json_has_its_promised_fields() {
    let solved = |args: &str| objects(&format!("solve --json {args}"), "").remove(0);
    assert_eq!(
        solved("--target 02 --deadends 55,01,55"),
        json!({"start": "00", "target": "02", "slots": 10, "deadends": ["01", "55"], "turns": 4,
               "path": ["00", "10", "11", "12", "02"], "layers": [1, 3, 7, 11, 16]})
    );
    assert_eq!(solved("--target 0 --deadends 0")["layers"], json!([1]));
    let stuck = solved("--preset stuck-start");
    assert_eq!((&stuck["turns"], &stuck["path"], &stuck["layers"]), (&json!(-1), &json!([]), &json!([])));
}

#[test]
fn solve_why_gives_the_reasons_under_each_answer() {
    let json = output("solve --why --json --preset classic", "");
    let solved = objects("solve --why --json", &json).remove(0);
    assert_eq!((&solved["direct"], &solved["blocking"]), (&json!(4), &json!({"0102": 4, "0201": 4})));
    assert_eq!(solved["deadends"].as_array().unwrap().len(), 5);
    let puzzles = ["classic", "one-turn", "walled-in"].map(|name| output(&format!("solve --json --preset {name}"), ""));
    insta::assert_snapshot!("why", output("solve --why", &puzzles.concat()));
}

#[test]
fn a_version_1_file_opens_whole() {
    let solved = objects("solve --json tests/fixtures/version-1.toml", "").remove(0);
    assert_eq!((&solved["start"], &solved["target"], &solved["slots"]), (&json!("105"), &json!("432"), &json!(6)));
    assert_eq!(solved["deadends"], json!(["005", "115", "205", "215", "225", "235", "245", "255"]));
    let screen = output("frame --layer 0 --size 100x24 tests/fixtures/version-1.toml", "");
    assert!(screen.contains("Tuesday's homework") && screen.contains("Which way round is shorter?"));
}

#[test]
fn a_listing_that_does_not_use_the_puzzle_says_so() {
    let (status, out, errors) = run("listing --form solution --preset classic", "");
    assert_eq!((status, out), (0, output("listing --form solution", "")));
    assert!(errors.contains("does not use the puzzle"), "{errors}");
}

#[test]
fn bad_input_gets_status_2_a_cause_and_no_results() {
    for (args, input, cause) in [
        ("solve", "", "no puzzle was given"),
        ("solve --deadends 0001", "", "no target"),
        ("solve --target 12a4", "", "\"12a4\" is not a code"),
        ("solve --target 0202 --deadends 123", "", "the deadend 123 has 3 digits; expected 4"),
        ("solve --target 0202 --deadends 201,101", "", "PowerShell drops the leading zeros"),
        ("solve --preset classic --deadends 1212~0~1??5", "", "as in --deadends \"0201,0101\""),
        ("solve --target 0202 --deadends 0201, 0101", "", "put the whole list in quotes"),
        ("listing --form starter --preset classic", "", "Leave the puzzle out"),
        ("solve --target 08 --slots 8", "", "expected digits 0 to 7"),
        ("solve --preset clasic", "", "a similar value exists: 'classic'"),
        ("solve no-such-file.txt", "", "cannot read no-such-file.txt"),
        ("solve", "{\"target\":\"02\"}\n{\"target\":\"0x\"}\n", "line 2"),
        ("solve", "version = 7\n", "format version 7"),
        ("solve", "def openLock(deadends, target):\n  return -1\n", "run lockstep check FILE"),
        ("check README.md", "", "can run only .py"),
        ("worksheet --target 11 --deadends 00", "", "its start is a deadend"),
        ("worksheet --preset classic", "", "it has 4 wheels"),
        ("worksheet --preset two-wheels", "", "its search has 28 steps, and a page has rows for 15"),
        ("worksheet --target 11 --count 2", "", "cannot be used with a puzzle of your own"),
        ("check src/main.rs --also -", "target = 02", "four wheels of ten digits"),
        ("check src/main.rs --time-limit NaN", "", "expected seconds"),
        ("slove", "", "Did you mean the command solve?"),
        ("learn quue", "", "Did you mean \"queue\"?"),
        ("learn queue --step 9", "", "there is no page 9: queue has 8 pages"),
        ("learn tests/fixtures/version-1.toml --check", "", "missing: puzzle, step"),
        ("diagnose --preset classic", "", "--got"),
        ("frame --preset classic --size 80", "", "such as 80x24"),
        ("frame --preset classic --at noon", "", "expected \"layer N\""),
        ("frame --preset classic --animate line", "", "more than 500 frames"),
        ("frame --preset classic --animate layer --format text", "", "--animate writes an SVG"),
        ("--preset classic", "", "Try lockstep solve"),
    ] {
        let (status, out, errors) = run(args, input);
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{args}: {status} {errors}");
    }
}

#[test]
fn powershell_is_blamed_only_for_a_list_that_it_could_have_changed() {
    for deadends in ["201", "0201,101", "12345,1212"] {
        let (status, _, errors) = run(&format!("solve --target 0202 --deadends {deadends}"), "");
        assert!(status == 2 && !errors.contains("PowerShell"), "{errors}");
    }
}

#[test]
fn an_endless_input_is_refused() {
    let mut child = spawn("solve");
    let mut input = child.stdin.take().unwrap();
    let megabytes = (0..1000).take_while(|_| input.write_all(&[b'y'; 1 << 20]).is_ok()).count();
    let output = child.wait_with_output().unwrap();
    assert!(
        megabytes < 70 && output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("64 MiB")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["text", "json", "dot"] {
        let mut child = spawn(&format!("trace --preset farthest --by code --format {format}"));
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn trace_is_an_answer_key() {
    insta::assert_snapshot!("by_layer", output("trace --preset two-wheels", ""));
    insta::assert_snapshot!("by_code", output("trace --target 11 --deadends 01 --by code", ""));
    let rows = objects("trace --preset classic --by code --format json", "");
    assert_eq!((rows.len(), &rows[821]["code"], &rows[821]["queue"]), (822, &json!("0202"), &json!(1506 - 822)));
    assert_eq!(objects("trace --preset classic --format json", "")[6]["codes"].as_array().unwrap().len(), 576);
    let tree = output("trace --preset two-wheels --format dot", "");
    assert_eq!(
        (
            tree.matches("->").count(),
            tree.lines().filter(|line| line.contains("->") && line.contains("penwidth")).count()
        ),
        (37, 4)
    );
}

#[test]
fn a_seed_is_the_same_sheets_in_every_release() {
    insta::assert_snapshot!("sheets", output("worksheet --count 30 --seed 7 --json", ""));
}

#[test]
fn sheets_keys_and_json_are_of_the_same_puzzles() {
    let [sheets, keys, json] =
        ["", "--key", "--json"].map(|flag| output(&format!("worksheet --count 30 --seed 7 {flag}"), ""));
    let solved = objects("solve --json", &json);
    assert_eq!(solved, objects("worksheet --count 30 --seed 7 --json --key", ""));
    let pages: Vec<_> = sheets.split("page-break-after").zip(keys.split("page-break-after")).collect();
    assert_eq!((pages.len(), solved.len(), &solved[29]["title"]), (30, 30, &json!("Sheet 30 of set 7")));
    for ((sheet, key), solved) in pages.iter().zip(solved) {
        let target = format!("**{} target**", solved["target"].as_str().unwrap());
        assert!(sheet.contains(&target) && key.contains(&target) && !sheet.contains(" new  "));
        assert!(key.contains(&format!("Fewest turns: **{}**", solved["turns"])));
    }
    insta::assert_snapshot!("key", output("worksheet --seed 7 --key", ""));
    assert_eq!(output("worksheet --count 500 --json", "").lines().count(), 500);
}

#[test]
fn a_worksheet_takes_a_teachers_own_puzzle() {
    let key = output("worksheet --key --target 11 --deadends 01", "");
    assert!(key.contains("Fewest turns: **2**") && key.contains("**00 → 10 → 11**"), "{key}");
    let shut_in = "version = 1\ntitle = '<b>Mine'\ntarget = '55'\ndeadends = ['01', '09', '10', '90']";
    let page = output("worksheet --key --format html", shut_in);
    assert!(page.contains("<h1>&lt;b&gt;Mine</h1>") && page.contains(">-1<") && page.contains("there is none"));
    assert!(output("worksheet", shut_in).contains(r"### \<b\>Mine"));
}

#[test]
fn frame_draws_any_view_at_any_layer() {
    for view in ["search", "graph", "map", "code", "compare"] {
        let screen = output(&format!("frame --preset classic --view {view} --layer 3 --size 90x30 --ascii"), "");
        assert!(
            screen.is_ascii() && screen.lines().count() == 30 && screen.lines().next().unwrap().ends_with("Layer 3"),
            "{screen}"
        );
    }
    assert!(
        output("frame --preset classic --layer 99 --format ansi", "")
            .contains("\x1b[38;5;29m\x1b[1mLayer 6 · Open in 6 turns")
    );
}

#[test]
fn frame_makes_slides() {
    let slide = output("frame --preset two-wheels --view graph --at code~3~line~6 --bare", "");
    assert!(slide.contains("19 is already visited") && !slide.contains("Search") && !slide.contains("quit"), "{slide}");
    let [dark, light] = ["--format svg", "--light"].map(|flag| output(&format!("frame --preset classic {flag}"), ""));
    assert!(
        light.contains("fill=\"#ffffff\"/>") && !dark.contains("fill=\"#ffffff\"/>") && !light.contains("<animate")
    );

    let film = output("frame --preset two-wheels --animate layer --at layer~2", "");
    let has_layer = |layer: usize| film.contains(&format!(">Layer {layer}<"));
    assert!(film.contains("<animate") && [0, 1, 2, 3].map(has_layer) == [true, true, true, false]);
    assert!(!film.contains("href") && !film.contains("<script"));
}

#[test]
fn compare_runs_everything() {
    insta::assert_snapshot!("compare", output("compare --preset classic", ""));
    let rows = objects("compare --target 5555 --json", "");
    let no_marks = rows.iter().find(|row| row["name"] == "no-marks").unwrap();
    assert_eq!((rows.len(), &no_marks["turns"], &no_marks["enqueues"]), (12, &Value::Null, &json!(500_000)));
}

#[test]
fn diagnose_names_the_mistake_and_a_command_that_shows_it() {
    let told = output("diagnose --target 0009 --got 9", "");
    insta::assert_snapshot!("diagnose", told);
    let command = told.lines().find(|line| line.contains("--against")).unwrap().trim().replace("lockstep", "frame");
    assert!(output(&command, "").contains("no-wrap: returns 9"));

    let panel = "Time Limit Exceeded\ndeadends =\n[]\ntarget =\n\"5555\"";
    assert_eq!(
        objects("diagnose --json", panel),
        [json!({"turns": 20, "got": "timeout", "right": false, "off_by": null, "mistakes": ["mark-late", "no-marks"]})]
    );
    assert!(output("diagnose", panel).contains("codes in a list"));
    let right = output("diagnose --preset walled-in --got -1", "");
    assert!(right.starts_with("-1 is right.\n") && right.contains("lockstep check"));
    assert!(output("diagnose --preset classic --got 77", "").contains("None of the known mistakes"));
}

#[test]
fn lessons_the_listing_and_completions_are_offered() {
    assert!(output("learn", "").contains("9  real-lock     The real lock"));
    assert!(output("learn tests/fixtures/lesson-version-1.toml --check", "").ends_with("3 pages, and no errors\n"));
    assert!(output("listing --preset two-wheels --against stack", "").contains("queue.pop()"));
    assert!(output("completions bash", "").contains("mark-late"));
}

#[test]
fn a_note_goes_to_standard_error_and_the_answer_is_still_given() {
    let (status, out, errors) = run("solve", "origin 11, target 02, deadends 01");
    assert_eq!((status, out.as_str()), (0, "4\n"));
    assert!(errors.starts_with("lockstep: line 1: 11 after \"origin\" was not used"), "{errors}");
    let (status, _, errors) = run("diagnose", "Runtime Error\nLast Executed Input\n[\"0001\"]\n\"0002\"");
    assert!(status == 2 && errors.contains("lockstep check FILE"), "{errors}");
}

#[test]
fn output_replaces_no_puzzle_lesson_or_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("p.txt");
    for (text, args, why) in [
        ("version = 1\ntarget = \"02\"\n", "--preset maze", "it is a saved puzzle"),
        ("version = 1\n[[step]]\n", "--preset maze", "it is a lesson"),
        ("target 02\n", "", "this command reads it"),
    ] {
        std::fs::write(&file, text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_lockstep"));
        command.arg("trace").args(args.split_whitespace()).arg("--output").arg(&file);
        if args.is_empty() {
            command.stdin(std::fs::File::open(&file).unwrap());
        }
        let refusal = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(refusal.contains(why), "{refusal}");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_lesson_that_is_not_utf_8_fails_its_check() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lesson.toml");
    std::fs::write(&file, b"version = 1\ntitle = 't'\npuzzle = 'maze'\n[[step]]\nsay = 'Caf\xe9'\n").unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_lockstep")).arg("learn").arg(&file).arg("--check").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("line 5: some letters cannot be read"));
}

#[test]
fn a_command_after_its_options_is_told_to_come_first() {
    let (status, _, errors) = run("--preset classic solve", "");
    assert!(status == 2 && errors.contains("put it first: lockstep solve"), "{errors}");
}

#[test]
fn a_suggested_command_stays_short() {
    let typed = output("diagnose --target 000009 --deadends 1????? --got 9", "");
    assert!(typed.len() < 2000 && typed.contains("--deadends \"1?????\" --view compare"), "{typed:.2000}");
    assert!(output("diagnose --target 0009 --deadends 0201,0101 --got 9", "").contains("--deadends \"0101,0201\" "));
    let piped = output("diagnose --got 9", "target 000009, deadends 1?????");
    assert!(piped.len() < 2000 && piped.contains("lockstep FILE --view compare"), "{piped:.2000}");
}

#[test]
fn a_suggested_command_starts_this_very_program() {
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_lockstep"));
    let [folder, elsewhere] = [program.parent().unwrap(), env!("CARGO_TARGET_TMPDIR").as_ref()];
    let suggested = |current: &std::path::Path, on_the_path: &std::path::Path| {
        let mut command = Command::new(program);
        command.arg("--help").current_dir(current).env("PATH", on_the_path).env_remove("LOCKSTEP_COMMAND");
        let help = String::from_utf8(command.output().unwrap().stdout).unwrap();
        let example = help.lines().find_map(|line| line.split_once(" check solution.py"));
        example.unwrap().0.trim().to_string()
    };
    assert_eq!(suggested(elsewhere, folder), "lockstep");
    assert_eq!(suggested(folder, elsewhere), if cfg!(windows) { r".\lockstep.exe" } else { "./lockstep" });
    assert!(suggested(elsewhere, elsewhere).len() >= program.as_os_str().len());
}
