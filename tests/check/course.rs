//! What the course tells a learner to do in a second terminal: its commands, and its recipes in the two starters.

use super::*;

const ELSEWHERE: &str = include_str!("../../assets/lessons/elsewhere.toml");
const PROGRAM: &str = include_str!("../../assets/lessons/program.toml");

/// The last function of this heading that a lesson shows.
fn function(lesson: &str, heading: &str) -> String {
    let mut lines = lesson[lesson.rfind(heading).unwrap()..].lines();
    let first = lines.next().unwrap();
    [first].into_iter().chain(lines.take_while(|line| line.starts_with(' '))).map(|line| format!("{line}\n")).collect()
}

/// A starter, filled in with the course's own search and one of its `neighbours` functions.
fn filled_in(form: &str, recipe: &str, call: &str) -> String {
    let search =
        function(PROGRAM, "def bfs(").replace("deadends):", "deadends, more):").replace("(code):", "(code, more):");
    let body = format!("    return {call}\n\n{}{search}", function(ELSEWHERE, recipe));
    listing(&format!("--form {form}")).replacen("    return -1\n", &body, 1)
}

fn maze() -> String {
    filled_in("maze", "def neighbours(square", "bfs(find(maze, 'S'), find(maze, 'T'), set(), maze)")
}

fn ladder() -> String {
    filled_in("word-ladder", "def neighbours(word", "bfs(start, target, set(), words)")
}

fn python(desk: &Desk, file: &str) -> (bool, String) {
    let output = Command::new(PYTHON).arg(file).current_dir(desk.path()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
#[ignore = "needs Python"]
fn the_recipes_pass_the_starters_tests() {
    for program in [maze(), ladder()] {
        let (has_passed, text) = python(Desk::new().write("a.py", program), "a.py");
        assert!(has_passed && text.starts_with("All 9 tests passed."), "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_starter_says_what_is_wrong() {
    for (program, right, wrong, message) in [
        (maze(), "0 <= r < rows and 0 <= c <", "r < rows and c <", "never leaves the maze"),
        (maze(), "r < rows and", "r and", "crashed with IndexError"),
        (maze(), "visited.add(new)", "pass", "had not finished after 2 seconds"),
        (maze(), "popleft()", "pop()", "the nearest square is taken first"),
        (ladder(), " and new in words", "", "The answer is -1, but your function returned 1"),
        (ladder(), "popleft()", "pop()", "the nearest word is taken first"),
        (ladder(), "(start, 0)", "(start, 1)", "is 1 change away"),
    ] {
        assert!(program.contains(right));
        let (has_passed, text) = python(Desk::new().write("a.py", program.replace(right, wrong)), "a.py");
        assert!(!has_passed && text.contains(message), "{wrong}: {text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn every_command_in_a_lesson_works_as_it_is_written() {
    let desk = Desk::new();
    let mut count = 0;
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lessons").read_dir().unwrap() {
        let lesson = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let blocks = lesson.split("```sh").skip(1).map(|rest| rest.split_once("```").unwrap().0.trim());
        for line in blocks.flat_map(str::lines) {
            // The starters are still empty, so their tests must fail.
            match line.split_once(' ').unwrap() {
                ("python", file) => assert!(python(&desk, file).1.starts_with("Test 1 of 9 failed")),
                ("lockstep", args) if args.starts_with("check") => {
                    assert!(desk.run(args).1.contains("does not search"))
                }
                ("lockstep", args) => assert_eq!(desk.run(args).0, 0, "{line}"),
                _ => panic!("{line}"),
            }
            count += 1;
        }
    }
    assert_eq!(count, 6);
}

#[test]
fn check_says_how_to_run_an_exercise() {
    for program in [listing("--form maze"), ladder().replace('\n', "\r\n")] {
        let (status, text) = Desk::new().write("mine.py", program).run("check mine.py");
        assert!(status == 2 && text.contains("To test it, run: py") && text.ends_with(" mine.py\n"), "{text}");
    }
}

#[test]
fn a_starter_refuses_what_it_would_ignore() {
    for args in ["--language java", "--output a.cpp", "--against stack", "--target 0202"] {
        assert_eq!(Desk::new().run(&format!("listing --form maze {args}")).0, 2, "{args}");
    }
}
