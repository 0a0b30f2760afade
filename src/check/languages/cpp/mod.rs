//! C++. LeetCode compiles it as C++23, with AddressSanitizer and with the whole standard library included.

mod grammar;
mod probes;
mod sanitizer;

use std::time::Duration;

use super::support::{Gap, Install, PROGRAM, Requirement, Setup, Support, Watching, files};
use crate::check::error::Error;
use crate::check::run::machine::{CommandLine, Folder, Tool, ToolVersion};
use crate::check::source::outline::Function;
use crate::text::regex;

/// Each standard with its names, from the newest. Compilers know a standard by its draft name first.
const STANDARDS: [(u32, &[&str]); 3] = [(23, &["c++23", "c++2b"]), (20, &["c++20", "c++2a"]), (17, &["c++17"])];

/// The two definitions make each standard library check its indices.
const COMPILE: &str = "-O1 -g1 -Wfatal-errors -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -I . harness.cpp";

/// An empty program that takes longer than this has hung, as a sanitized one does on macOS 26.4 with older tools.
const STARTING: Duration = Duration::from_secs(2);

pub fn support() -> Support {
    Support {
        grammar: grammar::grammar(),
        file: "solution.cpp",
        harness: files!("cpp": "harness.cpp", "record.hpp", "watch.hpp", "bits/stdc++.h"),
        call: Some(call),
        template: "class Solution {\npublic:\n    int openLock(vector<string>& deadends, string target) {",
        function_name: "openLock",
        time_limit: Duration::from_secs(1),
        random_time: Duration::from_millis(1100),
        requirement: Requirement {
            programs: &["g++", "clang++", "g++-15", "g++-14", "g++-13", "g++-12", "g++-11", "g++-10"],
            version_option: "-dumpversion",
            oldest: ToolVersion(vec![10]),
            description: "g++ or clang++, of version 10 or later",
            install: Install {
                windows: "Download one from winlibs.com, and unpack it to C:\\mingw64. It does not work in a folder \
                    whose name has a space, or a letter that is not English.",
                macos: "To install one, run: xcode-select --install",
                linux: "Install one with your package manager. On Debian or Ubuntu, run: sudo apt install g++",
            },
        },
        setups,
        watching: Some(Watching {
            arguments: "-DWATCH -DWHOLE_LIBRARY -O0",
            probes: probes::SYNTAX,
            may_build_ahead: true,
        }),
        // The rarely used headers double the time to compile, so they are added only when a name is unknown.
        second_try: Some((
            regex!(
                "declared|not a member|does not name|incomplete type|no (member|template|type) named|unknown \
                 type|undefined template"
            ),
            "-DWHOLE_LIBRARY",
        )),
        crash_report: sanitizer::crash_report,
        gaps: vec![
            (
                regex!(r"(ext/\S+|bits/extc\+\+\.h)(' file not found|: No such file)|'__gnu_\w+'|'__gcd'"),
                Gap::Library { name: "that part of GCC's library", install: "Use only standard C++, or install GCC." },
            ),
            (
                regex!(r"member named .(contains|starts_with|ends_with)|.(ranges|views|ssize|span). (has|was) not"),
                Gap::Feature { since: ToolVersion(vec![20]) },
            ),
            (
                regex!(r".(zip|enumerate|print|println|to). is not a member"),
                Gap::Feature { since: ToolVersion(vec![23]) },
            ),
        ],
    }
}

fn call(function: &Function) -> String {
    if function.is_method {
        // A solution's members may be too large for the stack.
        format!("std::make_unique<{}>()->{}", function.scopes.join("::"), function.name)
    } else {
        format!("::{}", function.path())
    }
}

/// One for each standard that the compiler accepts, since its library may not work with the newest.
fn setups(compiler: &Tool, folder: &Folder) -> Result<Vec<Setup>, Error> {
    folder.write("empty.cpp", "int main() {}\n")?;
    let compiles = |options: &str| {
        let line = CommandLine::new(&compiler.path, "empty.cpp").with(options);
        Ok::<bool, Error>(folder.run_tool(&line)?.status.success())
    };
    let system = folder.run_tool(&CommandLine::new(&compiler.path, "-dumpmachine"))?.text;
    let mut link = format!("{} -o {PROGRAM}", options_for_linking(&system));
    // MinGW keeps a part of std::print in this library, which older versions lack.
    if system.contains("mingw") && compiles(&format!("{link} -lstdc++exp"))? {
        link += " -lstdc++exp";
    }
    let sanitized_run = CommandLine { reserves_address_space: true, ..CommandLine::new(PROGRAM, "") };
    // It can link and still not start, as under `ulimit -v`.
    let has_sanitizer =
        compiles(&format!("{} {link}", sanitizer::OPTIONS))? && folder.succeeds_within(STARTING, &sanitized_run)?;

    let mut setups = Vec::new();
    for (year, names) in STANDARDS {
        for name in names {
            if !compiles(&format!("-std={name} -fsyntax-only"))? {
                continue;
            }
            let arguments = |checks: &str| format!("-std={name} {checks} {COMPILE} {link}");
            let mut setup = Setup::compiled(compiler, &arguments(sanitizer::OPTIONS), sanitized_run.clone());
            if !has_sanitizer {
                setup = Setup::compiled(compiler, &arguments(sanitizer::WITHOUT), CommandLine::new(PROGRAM, ""));
                setup.limitation = Some(sanitizer::UNAVAILABLE.into());
            }
            setups.push(Setup { version: ToolVersion(vec![year]), ..setup });
            break;
        }
    }
    Ok(setups)
}

/// `system` is what the compiler builds for, such as `x86_64-w64-mingw32`. On Windows, the stack's size is set when
/// linking. Elsewhere the harness starts a thread with a large stack.
fn options_for_linking(system: &str) -> &'static str {
    if system.contains("msvc") {
        "-Wl,/STACK:67108864"
    } else if system.contains("mingw") || system.contains("windows") {
        // A static program needs no DLL from the compiler's folder.
        "-static -Wl,--stack,67108864"
    } else {
        "-pthread"
    }
}
