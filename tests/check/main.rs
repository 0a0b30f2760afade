//! `check` and `listing` on the real binary, with real compilers. Those that need more than Rust are ignored.
#![cfg(test)]

mod catalogue;
mod class;
mod course;
mod leetcode;
mod limits;
#[cfg(unix)]
mod machines;
mod output_file;
mod shapes;
mod subtle;
mod suspects;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to work in, with one inside it for lockstep's temporary files.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        std::fs::create_dir(desk.path().join("tmp")).unwrap();
        desk
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path().join(name), text).unwrap();
        self
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lockstep"));
        command.args(args.split_whitespace()).current_dir(self.path());
        command.env("LOCKSTEP_COMMAND", "lockstep");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path().join("tmp"))));
        command
    }

    /// The exit status, and all that it wrote.
    fn run(&self, args: &str) -> (i32, String) {
        let Output { status, stdout, stderr } = self.command(args).output().unwrap();
        assert!(self.is_tidy());
        (status.code().unwrap(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }

    fn is_tidy(&self) -> bool {
        self.path().join("tmp").read_dir().unwrap().next().is_none()
    }
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A correct solution that is quick, so that tests can change it in many ways.
const FROM_BOTH_ENDS: &str = r#"
class Solution:
    def openLock(self, deadends, target):
        visited = set(deadends)
        if "0000" in visited: return -1
        near, far, turns = {"0000"}, {target}, 0
        while near:
            if near & far: return turns
            visited |= near
            outer = {c[:i] + str((int(c[i]) + step) % 10) + c[i + 1:] for c in near for i in range(4) for step in (1, 9)}
            near, far, turns = far, outer - visited, turns + 1
        return -1
"#;

/// That solution, with one more statement at the top of its function.
fn python_with(statement: &str) -> String {
    FROM_BOTH_ENDS.replacen("        visited = ", &format!("        {statement}\n        visited = "), 1)
}

fn message(object: &Value) -> &str {
    object["message"].as_str().unwrap_or_default()
}

fn check(name: &str, source: &str) -> Value {
    check_with("", name, source)
}

fn check_with(options: &str, name: &str, source: &str) -> Value {
    let (status, out) = Desk::new().write(name, source).run(&format!("check --json {options} {name}"));
    let object: Value = serde_json::from_str(&out).unwrap_or_else(|_| panic!("{out}"));
    assert_eq!(status, i32::from(object["verdict"] != "right"), "{out}");
    assert!(!out.to_lowercase().contains("harness") && !out.contains("lockstep_"), "{out}");
    object
}

/// The verdict and the cause.
fn summary(object: &Value) -> String {
    format!("{} {}", object["verdict"], object["cause"]).replace('"', "").replace(" null", "")
}

/// The text of the line that a report names.
fn cited<'a>(object: &Value, source: &'a str) -> &'a str {
    source.lines().nth(object["line"].as_u64().unwrap_or_else(|| panic!("{object}")) as usize - 1).unwrap().trim()
}

fn listing(args: &str) -> String {
    let (status, text) = Desk::new().run(&format!("listing {args}"));
    assert_eq!(status, 0, "{text}");
    text
}
