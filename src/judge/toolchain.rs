//! How each language is built and run. Its files are in `assets/languages`.

use std::time::Duration;

use regex::Regex;

use super::entry::Entry;
use crate::format::regex::regex;
use crate::teach::Language;

/// A command's words. The first may name several programs, with `|` between them, to try in turn.
pub type Command = &'static str;

pub struct Toolchain {
    /// What the learner's file is called in the folder where it is built.
    pub file: &'static str,
    pub harness: &'static [(&'static str, &'static str)],
    /// Patterns in the learner's file, and what replaces them. None moves a line.
    pub rewrites: Vec<(&'static Regex, &'static str)>,
    /// Goes in front of its first line.
    pub prefix: &'static str,
    /// The expression that a harness calls, where it cannot find that by itself.
    pub call: Option<fn(&Entry) -> String>,
    pub compile: Option<Command>,
    pub run: Command,
    /// More words for the first of those two, to watch the queue.
    pub watched: Option<&'static str>,
    /// The same, to find the line of a crash that names none.
    pub traced: Option<&'static str>,
    /// The judge's function, for messages.
    pub signature: &'static str,
    /// Patterns that a file must match for the judge itself to find that function. A harness asks less.
    pub required: Vec<&'static Regex>,
    pub time_limit: Duration,
}

macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../assets/languages/", $folder, "/", $name)))),+]
    };
}

pub fn of(language: Language) -> Toolchain {
    let plain = Toolchain {
        file: "",
        harness: &[],
        rewrites: vec![],
        prefix: "",
        call: None,
        compile: None,
        run: "./program",
        watched: None,
        traced: None,
        signature: "openLock(deadends, target)",
        required: vec![regex!(r"\bopenLock\b"), regex!(r"\b(class|struct)\s+Solution\b")],
        time_limit: Duration::from_secs(1),
    };
    match language {
        Language::Python => Toolchain {
            file: "solution.py",
            harness: files!("python": "harness.py", "watch.py"),
            run: if cfg!(windows) { "py|python -X utf8 harness.py" } else { "python3|python -X utf8 harness.py" },
            watched: Some("watch"),
            signature: "Solution.openLock(self, deadends, target)",
            time_limit: Duration::from_secs(2),
            ..plain
        },
        Language::Cpp => Toolchain {
            file: "solution.cpp",
            harness: files!("cpp": "harness.cpp", "watch.hpp"),
            // A template that nothing uses is not held to having a return, as only the real main is not.
            rewrites: vec![(
                regex!(r"\b(int|signed|int32_t)[ \t]+main[ \t]*\("),
                "template <class Main = int> Main main(",
            )],
            call: Some(|entry| match entry.is_method {
                true => format!("std::make_unique<{}>()->{}", entry.scopes.join("::"), entry.name),
                false => format!("::{}", entry.path()),
            }),
            compile: Some("g++|clang++ -std=c++20 -O1 -fmax-errors=1 -D_GLIBCXX_ASSERTIONS harness.cpp -o program"),
            watched: Some("-DWATCH -O0"),
            traced: Some("-O0 -g -fsanitize=address -Werror=return-type"),
            signature: "int Solution::openLock(vector<string>& deadends, string target)",
            ..plain
        },
        Language::Java => Toolchain {
            file: "solution.java",
            harness: files!("java": "Harness.java", "Pair.java", "Watch.java"),
            rewrites: vec![
                (regex!(r"(?m)^[ \t]*package[ \t]+[\w.]+[ \t]*;"), ""),
                (regex!(r"\bimport[ \t]+java\.util\.(LinkedList|ArrayDeque|PriorityQueue|Stack|ArrayList)[ \t]*;"), ""),
                (regex!(r"\bpublic[ \t]+((?:(?:final|abstract)[ \t]+)?(?:class|interface|enum|record)\b)"), "$1"),
            ],
            prefix: "import java.util.*; import java.util.concurrent.*; import java.util.function.*; \
                     import java.util.stream.*; import javafx.util.*; ",
            compile: Some(
                "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 2 \
                 -implicit:none -sourcepath none -cp . -d . Harness.java Pair.java solution.java",
            ),
            run: "java -XX:-UsePerfData -XX:+UseSerialGC -Xmx512m -cp . lockstep.Harness",
            watched: Some("Watch.java"),
            signature: "public int Solution.openLock(String[] deadends, String target)",
            ..plain
        },
        Language::JavaScript => Toolchain {
            file: "solution.js",
            harness: files!("javascript": "harness.cjs", "queues.cjs", "watch.cjs"),
            rewrites: vec![
                (regex!(r"(?m)^[ \t]*(export[ \t]*\{.*\}|import\b.*['\x22]);?"), ""),
                (regex!(r"(?m)^[ \t]*export[ \t]+default[ \t]+(function[ \t]*\(|\()"), "var openLock = $1"),
                (regex!(r"(?m)^[ \t]*export[ \t]+(default[ \t]+)?"), ""),
            ],
            run: "node|nodejs --max-old-space-size=512 harness.cjs",
            watched: Some("watch"),
            required: vec![regex!(r"\bopenLock\b")],
            ..plain
        },
        Language::Rust => Toolchain {
            file: "solution.rs",
            harness: files!("rust": "harness.rs"),
            rewrites: vec![
                (regex!(r"(?m)^[ \t]*(#!\[.*\]|//!|use (crate|super)::Solution;)"), "//"),
                (regex!(r"/\*!"), "/* "),
            ],
            call: Some(Entry::path),
            compile: Some("rustc --edition 2021 -C opt-level=2 -A warnings harness.rs -o program"),
            signature: "Solution::open_lock(deadends: Vec<String>, target: String) -> i32",
            required: vec![regex!(r"\bopen_lock\b"), regex!(r"\bimpl\s+Solution\b")],
            ..plain
        },
    }
}
