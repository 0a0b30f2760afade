//! JavaScript. LeetCode runs Node.js, with lodash and the queues of datastructures-js.

mod grammar;
mod modules;
mod probes;

use std::time::Duration;

use super::support::{Gap, Install, Requirement, Setup, Support, Watching, files};
use crate::check::run::machine::ToolVersion;
use crate::text::regex;

pub fn support() -> Support {
    Support {
        grammar: grammar::grammar(),
        file: "solution.js",
        harness: files!("javascript": "harness.cjs", "libraries.cjs", "queues.cjs", "record.cjs", "watch.cjs"),
        call: None,
        template: "var openLock = function (deadends, target) {",
        function_name: "openLock",
        time_limit: Duration::from_secs(3),
        random_time: Duration::from_millis(250),
        requirement: Requirement {
            programs: &["node", "nodejs"],
            version_option: "--version",
            oldest: ToolVersion(vec![16]),
            description: "Node.js 16 or later",
            install: Install {
                windows: "Install it from nodejs.org, or run: winget install OpenJS.NodeJS.LTS",
                macos: "Install it from nodejs.org, or run: brew install node",
                linux: "Install it with your package manager. On Debian or Ubuntu, run: sudo apt install nodejs",
            },
        },
        setups: |tool, _| Ok(vec![Setup::interpreted(tool, "--max-old-space-size=512 harness.cjs")]),
        watching: Some(Watching { arguments: "watch", probes: probes::SYNTAX, may_build_ahead: true }),
        second_try: None,
        crash_report: |_| None,
        gaps: vec![
            (
                regex!("Cannot find module 'lodash"),
                Gap::Library {
                    name: "lodash",
                    install: "To install it, run this in the same folder: npm install lodash",
                },
            ),
            (
                regex!("Cannot find module '@datastructures-js/"),
                Gap::Library {
                    name: "that part of datastructures-js",
                    install: "To install it, run npm install with its name, in the same folder.",
                },
            ),
            (
                regex!(
                    r"\.(toSorted|toReversed|toSpliced|with|findLast) is not a function|structuredClone is not defined"
                ),
                Gap::Feature { since: ToolVersion(vec![20]) },
            ),
            (
                regex!(r"\.(union|intersection|difference|isDisjointFrom|isSubsetOf|groupBy) is not a function"),
                Gap::Feature { since: ToolVersion(vec![22]) },
            ),
        ],
    }
}
