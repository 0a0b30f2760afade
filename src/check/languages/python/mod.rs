//! Python. LeetCode runs version 3.11.

mod grammar;
mod probes;
mod python2;

use std::path::PathBuf;
use std::time::Duration;

use super::support::{Gap, Install, Requirement, Setup, Support, Watching, files};
use crate::check::error::Error;
use crate::check::run::machine::{CommandLine, Folder, Tool, ToolVersion};
use crate::text::regex;

#[cfg(windows)]
const PROGRAMS: &[&str] = &["py", "python", "python3"];
#[cfg(not(windows))]
const PROGRAMS: &[&str] =
    &["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "python3.10", "python3.9"];

pub fn support() -> Support {
    Support {
        grammar: grammar::grammar(),
        file: "solution.py",
        harness: files!("python": "harness.py", "printing.py", "record.py", "watch.py"),
        call: None,
        template: "class Solution:\n    def openLock(self, deadends, target):",
        function_name: "openLock",
        time_limit: Duration::from_millis(1500),
        random_time: Duration::from_millis(1100),
        requirement: Requirement {
            programs: PROGRAMS,
            version_option: "--version",
            oldest: ToolVersion(vec![3, 9]),
            description: "Python 3.9 or later",
            install: Install {
                windows: "Install it from python.org, or run: winget install Python.Python.3.13",
                macos: "Install it from python.org, or run: brew install python",
                linux: "Install it with your package manager. On Debian or Ubuntu, run: sudo apt install python3",
            },
        },
        setups: |tool, folder| {
            let run = CommandLine::new(interpreter_behind(tool, folder)?, "harness.py");
            Ok(vec![Setup { run, ..Setup::interpreted(tool, "") }])
        },
        watching: Some(Watching { arguments: "watch", probes: probes::SYNTAX, may_build_ahead: true }),
        second_try: None,
        crash_report: |_| None,
        gaps: vec![
            (
                regex!("No module named 'sortedcontainers'"),
                Gap::Library {
                    name: "sortedcontainers",
                    install: "To install it, run: TOOL -m pip install sortedcontainers",
                },
            ),
            (
                regex!("No module named 'numpy'"),
                Gap::Library { name: "numpy", install: "To install it, run: TOOL -m pip install numpy" },
            ),
            (regex!(r"(?m)^\s*match .*:\s*\n.*\nSyntaxError"), Gap::Feature { since: ToolVersion(vec![3, 10]) }),
            (
                regex!(
                    r"'(pairwise|bit_count|slots|kw_only|TypeAlias)'|(zip|bisect\w*|insort\w*)\(\).* keyword|for \|: '(type|types\.GenericAlias)'"
                ),
                Gap::Feature { since: ToolVersion(vec![3, 10]) },
            ),
            (regex!("name '(Self|StrEnum)'"), Gap::Feature { since: ToolVersion(vec![3, 11]) }),
        ],
    }
}

/// A version manager such as pyenv puts a script on the PATH, which takes longer to start than Python itself does.
fn interpreter_behind(tool: &Tool, folder: &Folder) -> Result<PathBuf, Error> {
    if !tool.path.parent().is_some_and(|parent| parent.ends_with("shims")) {
        return Ok(tool.path.clone());
    }
    folder.write("where.py", "import sys; print(sys.executable)")?;
    let answer = PathBuf::from(folder.run_tool(&CommandLine::new(&tool.path, "where.py"))?.text.trim());
    Ok(if answer.is_file() { answer } else { tool.path.clone() })
}
