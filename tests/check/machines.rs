//! A problem with the computer is never blamed on the file. Shell scripts stand in for other computers' tools.

use std::os::unix::fs::PermissionsExt;

use super::*;

impl Desk {
    /// Puts a script into the folder `bin`.
    fn tool(&self, name: &str, script: &str) -> &Self {
        std::fs::create_dir_all(self.path().join("bin")).unwrap();
        self.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(self.path().join("bin").join(name), PermissionsExt::from_mode(0o755)).unwrap();
        self
    }

    /// Checks a file with `bin` first on the PATH, and `rest` after it.
    fn check_with_tools(&self, name: &str, rest: &str) -> (i32, String) {
        let path = format!("{}:{rest}", self.path().join("bin").display());
        let output = self.command(&format!("check {name}")).env("PATH", path).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }
}

fn usual_path() -> String {
    std::env::var("PATH").unwrap()
}

#[test]
fn a_tool_that_is_old_or_a_stub_is_named_with_what_is_needed() {
    let stub = "echo 'No developer tools were found.' >&2; exit 1";
    let liar = "case $1 in --version) echo Python 3.12.1;; *) echo 'Fatal error: no encodings' >&2; exit 1;; esac";
    for (file, language, tools, found, needed) in [
        ("a.py", "python", vec![("python3", "echo Python 3.8.10")], "is version 3.8.10", "Python 3.9"),
        ("a.py", "python", vec![("python3", stub)], "No developer tools", "Python 3.9"),
        ("a.py", "python", vec![("python3", liar)], "3.12.1, but it cannot run even a correct", "Python 3.9"),
        ("a.cpp", "cpp", vec![("g++", "echo 9")], "is version 9", "version 10"),
        ("a.cpp", "cpp", vec![("g++", stub)], "No developer tools", "version 10"),
        ("a.java", "java", vec![("javac", "echo '#'; echo '# No memory'; exit 1")], "It says: No memory", "version 17"),
        ("a.java", "java", vec![("javac", "echo javac 1.8.0_412 >&2")], "is version 1.8.0", "version 17"),
        (
            "a.java",
            "java",
            vec![("javac", "echo javac 21.0.2"), ("java", "echo 'java version \"11.0.2\"'")],
            "is version 11.0.2",
            "version 21",
        ),
    ] {
        let desk = Desk::new();
        tools.iter().for_each(|(name, script)| _ = desk.tool(name, script));
        desk.write(file, listing(&format!("--form solution --language {language}")));
        let (status, text) = desk.check_with_tools(file, "");
        let says = [found, needed, "not a problem with your file", "nstall"];
        assert!(status == 2 && says.iter().all(|words| text.contains(words)), "{text}");
    }
}

#[test]
fn the_next_program_on_the_path_is_tried() {
    for script in ["exit 1", "echo rustc 1.40.0", "[ $1 = --version ] && echo rustc 1.90.0"] {
        let desk = Desk::new();
        desk.tool("rustc", script).write("a.rs", "fn open_lock(_: Vec<String>, _: String) -> i32 { 7 }");
        let (status, text) = desk.check_with_tools("a.rs", &usual_path());
        assert!(status == 1 && text.contains("Yours is 7."), "{script}: {text}");
    }
}

#[test]
#[ignore = "takes 25 seconds"]
fn a_compiler_that_never_ends_gives_no_verdict() {
    let desk = Desk::new();
    desk.tool("rustc", "[ $1 = --version ] && echo rustc 1.90.0 || exec /bin/sleep 99");
    desk.write("a.rs", listing("--form solution --language rust"));
    let (status, text) = desk.check_with_tools("a.rs", "");
    assert!(status == 2 && text.contains("cannot check a.rs: rustc had not finished"), "{text}");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_with_only_cpp17_and_no_sanitizer_works_and_says_so() {
    let desk = Desk::new();
    let refuse = r#"case "$*" in *-std=c++2* | *address*) exit 1;; esac"#;
    desk.tool("g++", &before_compiling(refuse));
    desk.write("a.cpp", listing("--form solution --language cpp"));
    let (status, text) = desk.check_with_tools("a.cpp", &usual_path());
    assert!(status == 0 && text.contains("AddressSanitizer is not available"), "{text}");

    desk.tool("g++", &before_compiling(r#"case "$*" in *address*) exit 1;; esac"#));
    let bad_index = "int openLock(vector<string>& deadends, string target) {\n int far[9] = {};\n \
                     int n = -(int) deadends.size();\n return far[n];\n}";
    let (_, text) = desk.write("a.cpp", bad_index).check_with_tools("a.cpp", &usual_path());
    assert!(text.contains("Line 3 was the last to finish") && text.contains("4 | "), "{text}");
    assert!(text.contains("n became -1") && text.contains("A safety check stopped it"), "{text}");
}

/// A script for g++ that does something first, and then passes its arguments on to the real one.
fn before_compiling(script: &str) -> String {
    format!("{script}\nPATH=${{PATH#*:}} exec g++ \"$@\"")
}

const WRONG_CPP: &str = "int openLock(vector<string>& deadends, string target) { return 7; }";

#[test]
#[ignore = "needs g++"]
fn cpp_does_without_a_sanitizer_that_hangs_and_a_recording_that_does_not_build() {
    let hang = r"printf '#!/bin/sh\nwhile :; do :; done' > program; chmod +x program; exit";
    let desk = Desk::new();
    desk.tool("g++", &before_compiling(&format!(r#"case "$*" in *address*) {hang};; *-DWATCH*) exit 1;; esac"#)));
    let (status, text) = desk.write("a.cpp", WRONG_CPP).check_with_tools("a.cpp", &usual_path());
    assert!(status == 1 && text.contains("AddressSanitizer is not available"), "{text}");
    assert!(text.contains("could not follow the lines"), "{text}");
}

#[test]
fn each_kind_of_cpp_compiler_for_windows_gets_the_options_of_its_own_linker() {
    for (system, options) in [
        ("x86_64-w64-mingw32", "harness.cpp -static -Wl,--stack,67108864 -o program -lstdc++exp"),
        ("x86_64-w64-windows-gnu", "harness.cpp -static -Wl,--stack,67108864 -o program"),
        ("x86_64-pc-windows-msvc", "harness.cpp -Wl,/STACK:67108864 -o program"),
    ] {
        let desk = Desk::new();
        let log = desk.path().join("log");
        let script = format!(
            r#"case "$*" in -dumpversion) echo 19;; -dumpmachine) echo {system};; *harness*) echo "$*" > {log:?}; exit 1;; esac"#
        );
        desk.tool("g++", &script).write("a.cpp", WRONG_CPP).check_with_tools("a.cpp", "");
        let arguments = std::fs::read_to_string(log).unwrap();
        assert!(arguments.trim_end().ends_with(options), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a JDK"]
fn java_works_under_a_limit_on_addresses() {
    let desk = Desk::new();
    desk.write("a.java", listing("--form solution --language java"));
    let line = format!("ulimit -v 4000000; exec {:?} check a.java", env!("CARGO_BIN_EXE_lockstep"));
    let output = Command::new("sh").args(["-c", &line]).current_dir(desk.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn the_users_settings_do_not_change_a_verdict() {
    let desk = Desk::new();
    let folder = desk.path().join("временная папка é");
    std::fs::create_dir(&folder).unwrap();
    desk.write("a.py", python_with("assert target != '0009'"));
    desk.write("a.java", listing("--form solution --language java"));
    let mut command = desk.command("check --json a.py a.java");
    command.envs([("PYTHONSAFEPATH", "1"), ("PYTHONOPTIMIZE", "2"), ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")]);
    let text = String::from_utf8(command.env("LC_ALL", "C").env("TMPDIR", folder).output().unwrap().stdout).unwrap();
    let verdicts: Vec<String> = text.lines().map(|line| summary(&serde_json::from_str(line).unwrap())).collect();
    assert_eq!(verdicts, ["crashed", "right"], "{text}");
}

#[test]
#[ignore = "needs Python"]
fn time_spent_off_the_processor_is_not_charged() {
    let source = python_with("if target == '5555': __import__('time').sleep(3)");
    assert_eq!(summary(&check("a.py", &source)), "right");
}

#[test]
fn a_temporary_folder_that_allows_no_cpp_program_gets_advice() {
    let desk = Desk::new();
    desk.tool("g++", r#"case "$*" in -dumpversion) echo 12;; *) : > program;; esac"#);
    let (status, text) = desk.write("a.cpp", WRONG_CPP).check_with_tools("a.cpp", "");
    assert!(status == 2 && text.contains("Set TMPDIR to a folder that does"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn the_wheels_launcher_is_not_led_astray_by_a_students_modules() {
    let desk = Desk::new();
    for name in ["random.py", "string.py", "csv.py", "shutil.py"] {
        desk.write(name, "raise SystemExit('the student')");
    }
    let packages = Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging/python");
    let mut python = Command::new(PYTHON);
    let output =
        python.args(["-Bm", "lockstep"]).env("PYTHONPATH", packages).current_dir(desk.path()).output().unwrap();
    // It gets as far as looking for its own package, which is not installed here.
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(errors.contains("lockstep-bfs") && !errors.contains("the student"), "{errors}");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_stops_loading_after_its_verdict_is_not_blamed() {
    let after_so_many_runs = |runs: usize| {
        let marks = TempDir::new().unwrap();
        let marks = marks.path();
        let source = format!(
            "import os\nZERO = ([0] * {runs})[len(os.listdir({marks:?}))]\ndef openLock(deadends, target):\n    \
             os.makedirs(os.path.join({marks:?}, str(os.getpid())), exist_ok=True)\n    return 3 + ZERO\n"
        );
        Desk::new().write("a.py", source).run("check a.py").1
    };
    let text = (1..10).map(after_so_many_runs).find(|text| text.contains("is wrong")).unwrap();
    assert!(text.contains("it started at first, but not when lockstep ran it again. The cause is not known"), "{text}");
}
