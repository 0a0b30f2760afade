//! The completion scripts, in the real shells.

use std::fs;

use tempfile::tempdir;

use crate::pty::{BINARY, Terminal, command};

/// What is typed before Tab, and how the line then ends. A folder with `mine.toml` and `some.toml` in it is open.
const CASES: [(&str, &str); 11] = [
    ("solv", "solve"),
    ("solve --pa", "--path"),
    ("solve --preset m", "maze"),
    ("--preset m", "maze"),
    ("--view compare --against no-w", "no-wrap"),
    ("--ascii so", "some.toml"),
    ("mi", "mine.toml"),
    ("mine.toml --view gr", "graph"),
    ("check mi", "mine.toml"),
    ("learn wr", "write-it"),
    ("completions fi", "fish"),
];

/// `setup` reads the file `script`.
fn completes(shell: &str, options: &[&str], setup: &str) {
    let home = tempdir().unwrap();
    let script = std::process::Command::new(BINARY).args(["completions", shell]).output().unwrap().stdout;
    fs::write(home.path().join("script"), script).unwrap();
    ["mine.toml", "some.toml"].iter().for_each(|name| fs::write(home.path().join(name), "").unwrap());
    let mut command = command(shell, options, home.path());
    command.env("HOME", home.path());
    let mut terminal = Terminal::run(command);
    terminal.send(&format!("{setup}; expr 700 + 52\r")).sees("752");
    for (number, (typed, completed)) in CASES.into_iter().enumerate() {
        // The shell's own suggestions cannot show the mark after the word, so only a completion passes.
        let before = &typed[..typed.rfind(' ').map_or(0, |space| space + 1)];
        terminal
            .send(&format!("\x15lockstep {typed}\t{number}"))
            .sees(&format!("lockstep {before}{completed} {number}"));
    }
}

#[test]
#[ignore = "needs bash"]
fn bash() {
    completes("bash", &["--norc"], "source ./script");
}

#[test]
#[ignore = "needs zsh"]
fn zsh() {
    completes("zsh", &["-f"], "autoload compinit; compinit -u; source ./script");
}

#[test]
#[ignore = "needs fish"]
fn fish() {
    completes("fish", &["--no-config"], "function lockstep; end; source ./script");
}
