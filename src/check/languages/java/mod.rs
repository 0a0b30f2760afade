//! Java. LeetCode runs version 21, with its preview features.

mod grammar;
mod probes;

use std::time::Duration;

use super::support::{Gap, Install, Requirement, Setup, Support, Watching, files};
use crate::check::error::Error;
use crate::check::run::machine::{CommandLine, Folder, Tool, ToolVersion, on_the_path};
use crate::text::regex;

// Each command limits its heap. Java's own choice is too large to start under a limit such as `ulimit -v 4000000`.
const COMPILE: &str = "-J-Xmx512m -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8 \
    -nowarn -proc:none -Xmaxerrs 2 -implicit:none -sourcepath none -cp . -d . Harness.java Pair.java solution.java";
const RUN: &str =
    "-XX:-UsePerfData -XX:+UseSerialGC -Xmx512m -Duser.language=en --enable-preview -cp . lockstep.Harness";

pub fn support() -> Support {
    Support {
        grammar: grammar::grammar(),
        file: "solution.java",
        harness: files!("java": "Harness.java", "Pair.java", "Probes.java", "Watch.java"),
        call: None,
        template: "class Solution {\n    public int openLock(String[] deadends, String target) {",
        function_name: "openLock",
        time_limit: Duration::from_secs(3),
        random_time: Duration::from_millis(200),
        requirement: Requirement {
            programs: &["javac"],
            version_option: "-J-Xmx512m -version",
            oldest: ToolVersion(vec![17]),
            description: "javac and java from a JDK of version 17 or later",
            install: Install {
                windows: "Install one from adoptium.net, or run: winget install EclipseAdoptium.Temurin.21.JDK",
                macos: "Install one from adoptium.net, or run: brew install --cask temurin",
                linux: "Install one with your package manager. On Debian or Ubuntu, run: sudo apt install default-jdk",
            },
        },
        setups,
        watching: Some(Watching {
            arguments: "Probes.java Watch.java",
            probes: probes::SYNTAX,
            may_build_ahead: false,
        }),
        second_try: None,
        crash_report: |_| None,
        gaps: vec![(
            regex!(
                r"preview feature|not supported in -source|as of release 9, '_'|method ((get|add|remove)(First|Last)|reversed)\(.*\s+location: .*\b(List|ArrayList|LinkedHashSet|TreeSet)\b"
            ),
            Gap::Feature { since: ToolVersion(vec![21]) },
        )],
    }
}

/// A `java` cannot run what a newer `javac` has compiled, and an old one often comes first on the PATH.
fn setups(javac: &Tool, folder: &Folder) -> Result<Vec<Setup>, Error> {
    let major = javac.version.major();
    let mut candidates = on_the_path(&["java"]);
    // The one from the same JDK is the best.
    candidates.sort_by_key(|java| java.parent() != javac.path.parent());
    let mut first_problem = None;
    for path in candidates {
        match Tool::ask(&path, "-Xmx512m -version", folder).and_then(|java| java.at_least(&ToolVersion(vec![major]))) {
            Ok(java) => {
                // Preview features work only on the very version that compiled them.
                let has_previews = major >= 21 && java.version.major() == major;
                let previews = if has_previews { format!("--enable-preview -source {major}") } else { String::new() };
                let run = CommandLine::new(java.path, RUN);
                return Ok(vec![Setup::compiled(javac, &format!("{previews} {COMPILE}"), run)]);
            }
            Err(Error::Machine(problem)) => first_problem = first_problem.or(Some(problem)),
            Err(other) => return Err(other),
        }
    }
    Err(Error::Machine(format!(
        "{} is version {}, so it needs a java of version {major} or later. But {}",
        javac.path.display(),
        javac.version,
        first_problem.unwrap_or("java was not found.".into())
    )))
}
