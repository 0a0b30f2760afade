//! What the checker must know about a language, on any computer.

use std::time::Duration;

use regex::Regex;

use crate::check::error::Error;
use crate::check::message::Message;
use crate::check::record::probes::Syntax;
use crate::check::run::machine::{CommandLine, Folder, Tool, ToolVersion};
use crate::check::source::outline::{Function, Grammar};

pub struct Support {
    pub grammar: Grammar,
    /// What the learner's file is called in the folder where it is built.
    pub file: &'static str,
    /// The names and the texts of the files that go beside it.
    pub harness: &'static [(&'static str, &'static str)],
    /// For a harness that cannot look for the function by itself: the expression that it calls.
    pub call: Option<fn(&Function) -> String>,
    /// The beginning of the function, as LeetCode gives it.
    pub template: &'static str,
    /// The function's name in that template.
    pub function_name: &'static str,
    /// For one puzzle. It is at least a factor of two from what the usual solutions take, whether they keep the visited
    /// codes in a set or in a list, so that their verdict is the same on every run.
    pub time_limit: Duration,
    /// For all the random puzzles. A usual BFS answers a few hundred of them in this time.
    pub random_time: Duration,

    pub requirement: Requirement,
    /// The ways to use a tool that meets the requirement, with the best first.
    pub setups: fn(&Tool, &Folder) -> Result<Vec<Setup>, Error>,
    /// `None` if a run can be neither watched nor recorded.
    pub watching: Option<Watching>,
    /// More arguments for the compiler, to try if an error matches this pattern.
    pub second_try: Option<(&'static Regex, &'static str)>,
    /// Finds a crash's message in the program's standard error, for a harness that cannot report it.
    pub crash_report: fn(&str) -> Option<Message>,
    /// Error messages that are about something which LeetCode has, and this computer may lack.
    pub gaps: Vec<(&'static Regex, Gap)>,
}

pub struct Watching {
    /// More arguments for the compiler, or else for the interpreter, that make the harness report on a run.
    pub arguments: &'static str,
    pub probes: Syntax,
    /// Whether this build can be made beside the plain one without slowing it. javac already uses every processor.
    pub may_build_ahead: bool,
}

/// The compiler or the interpreter that a language needs.
pub struct Requirement {
    /// The names that it may have on the PATH, with the most usual first.
    pub programs: &'static [&'static str],
    pub version_option: &'static str,
    pub oldest: ToolVersion,
    /// The same in words, such as "Python 3.9 or later".
    pub description: &'static str,
    pub install: Install,
}

/// A sentence for each system that says how to install something.
pub struct Install {
    pub windows: &'static str,
    pub macos: &'static str,
    pub linux: &'static str,
}

/// Something that a solution uses and this computer lacks.
pub enum Gap {
    /// A library, and a sentence that says how to install it. `TOOL` in it stands for the tool's path.
    Library { name: &'static str, install: &'static str },
    /// A feature that came with this version of the language.
    Feature { since: ToolVersion },
}

/// One way to build and run a solution on this computer.
#[derive(Clone, Debug)]
pub struct Setup {
    pub tool: Tool,
    /// The version of the language. For C++, that is the standard and not the compiler's version.
    pub version: ToolVersion,
    pub compile: Option<CommandLine>,
    pub run: CommandLine,
    /// What LeetCode would catch that this setup cannot.
    pub limitation: Option<String>,
}

impl Install {
    pub fn here(&self) -> &'static str {
        if cfg!(windows) {
            self.windows
        } else if cfg!(target_os = "macos") {
            self.macos
        } else {
            self.linux
        }
    }
}

impl Setup {
    pub fn interpreted(tool: &Tool, arguments: &str) -> Self {
        let run = CommandLine::new(&tool.path, arguments);
        Self { tool: tool.clone(), version: tool.version.clone(), compile: None, run, limitation: None }
    }

    pub fn compiled(tool: &Tool, arguments: &str, run: CommandLine) -> Self {
        let compile = Some(CommandLine::new(&tool.path, arguments));
        Self { tool: tool.clone(), version: tool.version.clone(), compile, run, limitation: None }
    }
}

/// What a compiler is told to call the program that it makes.
pub const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// The named files of one folder in `assets/languages`.
macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages/", $folder, "/", $name)))),+]
    };
}

pub(super) use files;
