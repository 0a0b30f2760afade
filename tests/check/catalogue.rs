//! The listing in each language: it is right, and each mistake of it does what the app shows and gets its cause.

use super::*;

const PROGRAM: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// Each with its verdict and cause, and a puzzle on which its program ends.
const MISTAKES: [(&str, &str, &str); 8] = [
    ("mark-late", "slow repeats", "--preset two-wheels"),
    ("no-marks", "slow repeats", "--preset two-wheels"),
    ("stack", "wrong order", "--preset classic"),
    ("no-wrap", "wrong missing-turn", "--target 0909"),
    ("carry", "wrong false-turn", "--target 554 --slots 6"),
    ("count-dequeues", "wrong count", "--preset classic"),
    ("skip-start-check", "wrong start-is-deadend", "--preset stuck-start"),
    ("ignore-deadends", "wrong through-deadend", "--preset classic"),
];

/// Runs a command line in the folder, and returns what it printed. `./main` is the program that was built there.
fn run_in(desk: &Desk, line: &str) -> String {
    let mut words = line.split(' ');
    let program = match words.next().unwrap() {
        "./main" => desk.path().join(PROGRAM),
        other => other.into(),
    };
    let output = Command::new(program).args(words).current_dir(desk.path()).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace("\r\n", "\n")
}

/// A name for a program in this language, and the command lines that build and run it.
fn how_to_run(language: &str) -> (&'static str, Vec<String>) {
    let compiled = |line: &str| vec![format!("{line} -o {PROGRAM}"), "./main".into()];
    match language {
        "python" => ("Main.py", vec![format!("{PYTHON} Main.py")]),
        "cpp" => ("Main.cpp", compiled("g++ -std=c++17 -Wall -Werror Main.cpp")),
        "java" => ("Main.java", vec!["javac -Xlint:all -Werror Main.java".into(), "java Main".into()]),
        "javascript" => ("Main.js", vec!["node Main.js".into()]),
        _ => ("Main.rs", compiled("rustc --edition 2021 Main.rs")),
    }
}

/// The correct listing, and then these mistakes of it.
fn hold_to_the_catalogue(language: &str, mistakes: &[&str]) {
    let desk = Desk::new();
    let (name, build_and_run) = how_to_run(language);
    let printed = |args: &str| -> String {
        desk.write(name, listing(&format!("--language {language} {args}")));
        build_and_run.iter().map(|line| run_in(&desk, line)).collect()
    };
    for puzzle in
        ["--preset classic", "--preset walled-in", "--target 3 --start 1 --slots 5", "--target 00 --deadends 00"]
    {
        assert_eq!(printed(puzzle), desk.run(&format!("solve --path {puzzle}")).1);
    }
    let checked = |args: &str| {
        let source = listing(&format!("--language {language} {args}"));
        (check(name, &source), source)
    };
    assert_eq!(summary(&checked("--form solution").0), "right");
    assert_eq!(summary(&checked("--preset classic").0), "right");
    desk.write(name, listing(&format!("--language {language} --form solution")));
    let frame = desk.run(&format!("frame --solution {name} --target 0001 --deadends 8888")).1;
    assert!(language == "rust" || frame.contains("Your variables"), "it was not recorded:\n{frame}");
    assert_eq!(checked("--form starter").0["got"], -1);

    for (mistake, expected, puzzle) in MISTAKES.into_iter().filter(|(mistake, ..)| mistakes.contains(mistake)) {
        let rows = desk.run(&format!("compare --json {puzzle}")).1;
        let row: Value =
            serde_json::from_str(rows.lines().find(|row| row.contains(&format!("\"{mistake}\""))).unwrap()).unwrap();
        let program = printed(&format!("{puzzle} --against {mistake}"));
        assert_eq!(program.split_whitespace().next().unwrap(), row["turns"].to_string(), "{mistake}");

        let (object, source) = checked(&format!("--form solution --against {mistake}"));
        // Rust is not recorded, so it gets only a cause that answers prove.
        let is_unproved =
            language == "rust" && object["cause"].is_null() && ["stack", "carry", "count-dequeues"].contains(&mistake);
        assert_eq!(summary(&object), if is_unproved { "wrong" } else { expected }, "{object}");
        assert!(language == "rust" || cited(&object, &source).contains("queue"), "{object}");
    }
}

fn all_mistakes() -> [&'static str; MISTAKES.len()] {
    MISTAKES.map(|(name, ..)| name)
}

#[test]
#[ignore = "needs Python"]
fn python() {
    hold_to_the_catalogue("python", &all_mistakes());
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    hold_to_the_catalogue("cpp", &["stack", "skip-start-check"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    hold_to_the_catalogue("java", &["carry", "count-dequeues"]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    hold_to_the_catalogue("javascript", &["mark-late", "ignore-deadends"]);
}

#[test]
#[ignore = "builds a dozen programs"]
fn rust() {
    hold_to_the_catalogue("rust", &["no-marks", "no-wrap"]);
}

#[test]
#[ignore = "needs every compiler, and takes minutes"]
fn the_whole_catalogue() {
    for language in ["cpp", "java", "javascript", "rust"] {
        hold_to_the_catalogue(language, &all_mistakes());
    }
}
