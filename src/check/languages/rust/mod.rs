//! Rust. Its queue is not watched.

mod grammar;

use std::time::Duration;

use super::support::{Gap, Install, PROGRAM, Requirement, Setup, Support, files};
use crate::check::run::machine::{CommandLine, ToolVersion};
use crate::check::source::outline::Function;
use crate::text::regex;

const INSTALL: &str = "Install it from rustup.rs. If you have rustup already, run: rustup update";

pub fn support() -> Support {
    Support {
        grammar: grammar::grammar(),
        file: "solution.rs",
        harness: files!("rust": "harness.rs"),
        call: Some(Function::path),
        template: "impl Solution {\n    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {",
        function_name: "open_lock",
        time_limit: Duration::from_secs(3),
        random_time: Duration::from_millis(150),
        requirement: Requirement {
            programs: &["rustc"],
            version_option: "--version",
            oldest: ToolVersion(vec![1, 70]),
            description: "Rust 1.70 or later",
            install: Install { windows: INSTALL, macos: INSTALL, linux: INSTALL },
        },
        setups: |tool, _| {
            let arguments = format!("--edition 2021 -C opt-level=2 -A warnings harness.rs -o {PROGRAM}");
            Ok(vec![Setup::compiled(tool, &arguments, CommandLine::new(PROGRAM, ""))])
        },
        watching: None,
        second_try: None,
        crash_report: |_| None,
        gaps: vec![(
            regex!(r"(unresolved import|crate( or module)?|crate for) `(rand|itertools|regex)\b"),
            Gap::Library { name: "that crate", install: "lockstep builds Rust without crates, so use only std." },
        )],
    }
}
