//! Solutions that misbehave, and the command round them.

use super::*;

fn rust(body: &str) -> String {
    format!("impl Solution {{ pub fn open_lock(_: Vec<String>, target: String) -> i32 {{ {body} }} }}")
}

fn python(body: &str) -> String {
    format!("import os, subprocess\ndef openLock(deadends, target):\n    {body}\n")
}

#[test]
fn a_report_reads_as_text_whatever_a_rust_solution_prints() {
    let desk = Desk::new();
    let (status, text) = desk.write("a.rs", rust(r#"println!("\x1b[2J{target}"); 7"#)).run("check a.rs");
    assert!(status == 1 && text.contains("a.rs is wrong.") && text.contains("The answer is 1. Yours is 7."), "{text}");
    assert!(text.contains("It printed: \u{fffd}[2J") && !text.contains('\x1b'), "{text}");
}

#[test]
fn a_rust_files_verdict_is_written_before_its_topics_are_tried() {
    use std::io::{BufRead, BufReader};
    let desk = Desk::new();
    // One topic waits for a file, which is made only after the verdict has been read.
    let gate = desk.path().join("gate");
    let wait = format!(r#"while target == "5555" && !std::path::Path::new({gate:?}).exists() {{}} 7"#);
    let mut command = desk.write("a.rs", rust(&wait)).command("check a.rs --time-limit 600");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "a.rs is wrong. It fails on this puzzle:");
    desk.write("gate", "");
    assert!(lines.any(|line| line.contains("topics")) && lines.count() > 0 && !child.wait().unwrap().success());
}

#[test]
fn one_bad_file_does_not_stop_a_class_of_rust_files() {
    let desk = Desk::new();
    let utf16 = listing("--language rust --form solution").replace('\n', "\r\n");
    desk.write("a.rs", format!("\u{feff}{utf16}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.write("b.rs", [0xff, 0, 7]).write("c.txt", "").write("d.rs", rust("std::process::exit(0)"));
    let (status, text) = desk.run("check b.rs c.txt none.py d.rs a.rs");
    let verdicts: Vec<&str> = text.lines().map_while(|row| row.split('|').nth(2)).skip(2).map(str::trim).collect();
    assert_eq!((status, verdicts), (2, vec!["broken", "not checked", "not checked", "crashed", "right"]), "{text}");
    assert!(text.contains("1 of 3 right. 2 files could not be checked."), "{text}");
}

#[test]
fn a_rust_file_gets_the_users_own_puzzles_first() {
    let desk = Desk::new();
    desk.write("a.rs", rust(r#"if target == "4321" { panic!("here") } else { 1 }"#));
    desk.write("panel", "Wrong Answer\nInput\ndeadends =\n[\"1234\"]\ntarget =\n\"4321\"\nOutput\n3\nExpected\n10");
    let text = desk.run("check a.rs --also panel").1;
    assert!(
        text.contains("a.rs crashed.") && text.contains("\"4321\"") && text.contains("panicked at a.rs:1"),
        "{text}"
    );
}

#[test]
fn a_missing_compiler_is_named() {
    let desk = Desk::new();
    for (name, compiler) in [("a.py", "py"), ("a.cpp", "g++"), ("a.java", "javac"), ("a.js", "node"), ("a.rs", "rustc")]
    {
        let output =
            desk.write(name, "int openLock() {}").command(&format!("check {name}")).env("PATH", "").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && message.contains(&format!(": {compiler}")) && desk.is_tidy(),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn every_kind_of_runaway_ends_in_a_verdict() {
    for (body, verdict, got) in [
        ("while True: pass", "slow", "timeout"),
        ("while True: print('x' * 999)", "slow", "timeout"),
        ("return len([bytearray(1 << 27) for _ in range(99)])", "slow", "out of memory"),
        ("return int(input())", "crashed", "EOFError"),
        ("return openLock(deadends, target)", "crashed", "RecursionError"),
        ("os._exit(0)", "crashed", "crash"),
        ("return '1'", "wrong", "'1'"),
    ] {
        // Each topic waits for the time limit, so a short one is used where only time runs out.
        let options = if got == "timeout" { "--time-limit 0.3" } else { "" };
        let object = check_with(options, "a.py", &python(body));
        assert_eq!([&object["verdict"], &object["got"]], [verdict, got], "{object}");
        assert!(object["cause"].is_null() || verdict == "wrong", "{object}");
    }
    assert_eq!(summary(&check("a.py", &(python("return 1") + "while True: pass"))), "slow");
}

#[test]
#[ignore = "needs Python"]
fn visited_codes_that_outlive_a_call_are_told_as_such() {
    let source = listing("--form solution").replace("visited = {start}", "visited.add(start)") + "visited = set()\n";
    let object = check("a.py", &source);
    assert!(summary(&object) == "wrong keeps-state" && message(&object).contains("after an earlier call"), "{object}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn an_interrupt_leaves_no_process_and_no_file() {
    use rustix::process::{Pid, Signal, kill_process};
    let wait_for = |is_done: &dyn Fn() -> bool| {
        assert!((0..3000).any(|_| is_done() || {
            std::thread::sleep(std::time::Duration::from_millis(10));
            false
        }));
    };
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let desk = Desk::new();
        let file = desk.path().join("pids");
        let body = format!(
            "open({file:?}, 'a').write(f'{{os.getpid()}} {{subprocess.Popen([\"sleep\", \"99\"]).pid}} ')\n    while True: pass"
        );
        let mut child = desk.write("a.py", python(&body)).command("check a.py --time-limit 99").spawn().unwrap();
        let pids = || std::fs::read_to_string(&file).unwrap_or_default();
        wait_for(&|| pids().ends_with(' '));
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert!(child.wait().unwrap().code() == Some(128 + signal.as_raw()) && desk.is_tidy());
        let is_gone =
            |pid: &str| std::fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "));
        wait_for(&|| pids().split_whitespace().all(is_gone));
    }
}
