//! What a harness and the checker say to each other. They use files, so that the learner's printing does no harm.
//!
//! Each run has a folder of its own, which the variable `LOCKSTEP_RUN` names. There, `puzzles` has a line for each: the
//! target, then the deadends. The harness prints U+001E before each puzzle, and appends lines to `replies`:
//!
//! | Line | Meaning |
//! |---|---|
//! | `ready`, `missing` | The file has loaded, with LeetCode's function or without |
//! | `import LINE` | Outside LeetCode, the file would need this import |
//! | `= VALUE` | The next puzzle's answer |
//! | `! TEXT` | A line of a crash's message. With no text, the message will be on standard error |
//! | `+ CONTAINER SITE ATOM...` | An item has been added to a container. A site is a line, or `line:place` |
//! | `- CONTAINER SITE ATOM...` | One has left. Its atoms are the numbers and short strings in it |
//! | `> SITE CALL`, then a tab before each of `RESULT VALUE...` | A probe has run |
//!
//! After as many probes as the file `limit` says, a harness stops reporting them. It begins again, for as many,
//! when the program comes to a site for the first time. It need not report the containers
//! that are used at the sites in the file `ignored`.
//!
//! A probe calls one of four functions. `enter` begins a call and returns its number, `line` follows a statement,
//! `test` passes on the outcome of a condition, and `result` passes on a value that is returned. If one part of an
//! `and` or an `or` decides the outcome, `test` gets that part's index as one more value.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::reply::Reply;
use crate::check::case::Case;
use crate::check::record::OperationKind;
use crate::check::record::recording::{Printed, Probed, SiteId};
use crate::text::{excerpt, joined};

const LONGEST_VALUE: usize = 400;

pub struct Channel {
    replies: BufReader<File>,
    /// The harness may be half way through a line.
    line: Vec<u8>,
    folder: TempDir,
}

pub enum Line {
    Ready,
    Missing,
    Import(String),
    Answer(Reply),
    Crash(String),
    Use(Use),
    Probed(Probed),
}

/// One use of one container, which may or may not be the queue.
#[derive(Clone, Debug)]
pub struct Use {
    pub kind: OperationKind,
    pub container: String,
    pub site: String,
    pub atoms: Vec<String>,
    /// How many executions had been recorded before it.
    pub executed: usize,
}

impl Channel {
    pub fn open(parent: &Path, cases: &[Case], most_executions: usize, ignored: &[String]) -> io::Result<Self> {
        let own = TempDir::with_prefix_in("run", parent)?;
        let folder = own.path();
        let line = |case: &Case| joined([case.target()].iter().chain(case.deadends()), " ") + "\n";
        fs::write(folder.join("puzzles"), cases.iter().map(line).collect::<String>())?;
        fs::write(folder.join("limit"), most_executions.to_string())?;
        fs::write(folder.join("ignored"), ignored.join(" "))?;
        fs::write(folder.join("replies"), "")?;
        Ok(Self { replies: BufReader::new(File::open(folder.join("replies"))?), line: Vec::new(), folder: own })
    }

    /// The variable that leads a harness here. The path is relative, since the whole one may not be in its encoding.
    pub fn variable(&self) -> (&'static str, PathBuf) {
        ("LOCKSTEP_RUN", self.folder.path().file_name().unwrap_or_default().into())
    }

    /// The next whole line, if one has come.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        self.replies.read_until(b'\n', &mut self.line)?;
        if !self.line.ends_with(b"\n") {
            return Ok(None);
        }
        Ok(Some(Line::parse(String::from_utf8_lossy(&std::mem::take(&mut self.line)).trim_end())))
    }
}

impl Line {
    pub fn parse(line: &str) -> Self {
        let (sign, rest) = line.split_once(' ').unwrap_or((line, ""));
        let used = |kind: OperationKind| {
            let mut words = rest.split(' ').map(String::from);
            let container = words.next().unwrap_or_default();
            let site = words.next().unwrap_or_default();
            Self::Use(Use { kind, container, site, atoms: words.collect(), executed: 0 })
        };
        match sign {
            "ready" => Self::Ready,
            "missing" => Self::Missing,
            "import" => Self::Import(excerpt(rest, LONGEST_VALUE)),
            "=" => Self::Answer(rest.parse().map_or_else(|_| Reply::Other(excerpt(rest, 40)), Reply::Number)),
            "+" => used(OperationKind::Add),
            "-" => used(OperationKind::Take),
            ">" => probed(rest).map_or_else(|| Self::Crash(rest.into()), Self::Probed),
            _ => Self::Crash(rest.into()),
        }
    }
}

fn probed(text: &str) -> Option<Probed> {
    let mut fields = text.split('\t');
    let (site, call) = fields.next()?.split_once(' ')?;
    let mut values = fields.map(|value| (!value.is_empty()).then(|| Printed(excerpt(value, LONGEST_VALUE))));
    let result = values.next().flatten();
    Some(Probed { site: SiteId(site.parse().ok()?), call: call.parse().ok()?, result, values: values.collect() })
}
