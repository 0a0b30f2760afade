//! A learner's file, built in a folder of its own and ready to be asked.

use std::fs;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::channel::{Channel, Line, Use};
use super::entry::Entry;
use super::message::Message;
use super::process::{Error, Process};
use super::reply::{IsEnough, Reply, Solver};
use super::toolchain::{self, Toolchain};
use crate::format::regex::regex;
use crate::puzzle::Puzzle;
use crate::teach::Language;

pub const LOAD_LIMIT: Duration = Duration::from_secs(5);
const COMPILE_LIMIT: Duration = Duration::from_secs(15);
const RUN_MEMORY: u64 = 1 << 30;
const COMPILE_MEMORY: u64 = 4 << 30;

const OUT_OF_MEMORY: &str =
    r"(MemoryError|bad_alloc|out of memory|memory allocation of|Invalid array length|invalid size error)";

#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub language: Language,
    pub text: String,
}

/// What to check, and how.
#[derive(Clone)]
pub struct Job<'a> {
    pub source: Arc<Source>,
    /// For one puzzle, in place of the language's own.
    pub time_limit: Option<Duration>,
    /// Asked often, and ends the check.
    pub is_interrupted: &'a dyn Fn() -> bool,
    /// Told what is going on.
    pub progress: &'a dyn Fn(&str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Plain,
    Watched,
    Traced,
}

pub struct Runner<'a> {
    pub job: Job<'a>,
    tools: Toolchain,
    build: Build,
    folder: TempDir,
    pub time_limit: Duration,
    /// When the time for asking is up.
    pub deadline: Option<Instant>,
    /// A watched run is stopped after this many uses of its containers.
    pub most_uses: usize,
    /// What else the last asking showed.
    pub last: LastRun,
}

/// One process's life.
#[derive(Default)]
pub struct LastRun {
    pub printed: String,
    pub errors: String,
    pub uses: Vec<Use>,
    /// How long it had been silent when it ended.
    pub silence: Duration,
    /// The longest that an answer took.
    pub slowest: Duration,
}

impl<'a> Runner<'a> {
    pub fn build(job: Job<'a>, build: Build, deadline: Option<Instant>) -> Result<Self, Error> {
        let (tools, folder) = (toolchain::of(job.source.language), private_folder()?);
        let time_limit = job.time_limit.unwrap_or(tools.time_limit);
        let runner = Self { job, tools, build, folder, time_limit, deadline, most_uses: 0, last: LastRun::default() };
        runner.write_files()?;
        runner.compile()?;
        Ok(runner)
    }

    fn write_files(&self) -> Result<(), Error> {
        let (tools, text) = (&self.tools, &self.job.source.text);
        let rewritten =
            tools.rewrites.iter().fold(text.clone(), |text, (old, new)| old.replace_all(&text, *new).into());
        let entry = tools.call.map(|call| Entry::find(text).as_ref().map(call).ok_or_else(|| self.no_function()));
        let own = [
            (tools.file, &format!("{}{}", tools.prefix, rewritten.trim_end())[..]),
            ("entry", &entry.transpose()?.unwrap_or_default()),
        ];
        Ok(tools
            .harness
            .iter()
            .chain(&own)
            .try_for_each(|(name, text)| fs::write(self.folder.path().join(name), text))?)
    }

    fn compile(&self) -> Result<(), Error> {
        let Some(command) = self.tools.compile else { return Ok(()) };
        let (mut process, began) = (self.start(command, true, Some(COMPILE_MEMORY))?, Instant::now());
        let status = loop {
            match process.status()? {
                Some(status) => break status,
                None if began.elapsed() > COMPILE_LIMIT || self.is_past_deadline() => {
                    let limit = COMPILE_LIMIT.as_secs();
                    return Err(Error::Broken(Message::plain(format!(
                        "The compiler had not finished after {limit} s."
                    ))));
                }
                None => self.pause()?,
            }
        };
        if status.success() {
            return Ok(());
        }
        let mut message = self.message(&process.output().concat());
        if message.line.is_none() {
            message.lines.push(format!("The judge calls {}.", self.tools.signature));
        }
        Err(Error::Broken(message))
    }

    /// The build's own words go to the first command that there is.
    fn start(&self, command: &str, is_first: bool, memory: Option<u64>) -> Result<Process, Error> {
        let more = match self.build {
            Build::Watched if is_first => self.tools.watched,
            Build::Traced if is_first => self.tools.traced,
            _ => None,
        };
        let words: Vec<&str> = command.split(' ').chain(more.into_iter().flat_map(|more| more.split(' '))).collect();
        Process::start(&words, self.folder.path(), memory)
    }

    fn pause(&self) -> Result<(), Error> {
        std::thread::sleep(Duration::from_millis(2));
        if (self.job.is_interrupted)() { Err(Error::Interrupted) } else { Ok(()) }
    }

    pub fn is_past_deadline(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn message(&self, text: &str) -> Message {
        let text = if self.tools.prefix.is_empty() { text.into() } else { text.replace(self.tools.prefix, "") };
        Message::new(&text, &self.job.source.name).quoting(&self.job.source.text)
    }

    /// What a right file must still change before the judge itself can call it.
    pub fn before_submitting(&self) -> Option<String> {
        let note = format!("Before you submit it: the judge calls {}, by just those names.", self.tools.signature);
        self.tools.required.iter().any(|regex| !regex.is_match(&self.job.source.text)).then_some(note)
    }

    fn no_function(&self) -> Error {
        Error::Broken(Message::plain(format!("It has no function for the judge to call: {}.", self.tools.signature)))
    }

    /// Why a process ended without an answer. `crash` is what the harness had to say.
    fn ending(&self, status: ExitStatus, crash: &str) -> Reply {
        if regex!(OUT_OF_MEMORY).is_match(&[crash, &self.last.errors].concat()) {
            return Reply::OutOfMemory;
        }
        if !crash.is_empty() {
            return Reply::Crashed(self.message(crash));
        }
        let lines: Vec<&str> = self.last.errors.lines().collect();
        let mut message = self.message(&lines[lines.len().saturating_sub(4)..].join("\n"));
        message.lines.push(format!("The program ended without returning ({status})."));
        Reply::Crashed(message)
    }
}

/// On a shared machine, a solution is nobody else's to read.
fn private_folder() -> std::io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("lockstep").tempdir()
}

/// Why the judge stopped listening.
enum Stop {
    HasEnough,
    TimedOut,
    Ended(ExitStatus),
}

impl Solver for Runner<'_> {
    fn ask(&mut self, puzzles: &[Puzzle], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        let mut channel = Channel::open(self.folder.path(), puzzles)?;
        // The sanitizer maps far more than it uses, and has a limit of its own.
        let memory = (self.build != Build::Traced).then_some(RUN_MEMORY);
        let mut process = self.start(self.tools.run, self.tools.compile.is_none(), memory)?;
        let (mut replies, mut crash, mut last_run, mut is_ready) =
            (Vec::new(), String::new(), LastRun::default(), false);
        let (mut asked, mut heard) = (Instant::now(), Instant::now());
        let mut ended = None;
        let stop = loop {
            let Some(line) = channel.read()? else {
                // What it wrote before it ended is read first.
                match ended {
                    Some(status) => break Stop::Ended(status),
                    None if asked.elapsed() > if is_ready { self.time_limit } else { LOAD_LIMIT } => {
                        break Stop::TimedOut;
                    }
                    None if self.is_past_deadline() => break Stop::HasEnough,
                    None => self.pause()?,
                }
                ended = process.status()?;
                continue;
            };
            heard = Instant::now();
            match line {
                Line::Ready => (is_ready, asked) = (true, heard),
                Line::Missing => return Err(self.no_function()),
                Line::Crash(text) => crash += &(text + "\n"),
                Line::Use(_) if last_run.uses.len() == self.most_uses => break Stop::TimedOut,
                Line::Use(used) => last_run.uses.push(used),
                Line::Answer(reply) => {
                    (last_run.slowest, asked) = (last_run.slowest.max(heard - asked), heard);
                    let is_last = replies.len() + 1 >= puzzles.len() || is_enough(&puzzles[replies.len()], &reply);
                    replies.push(reply);
                    if is_last {
                        break Stop::HasEnough;
                    }
                }
            }
        };
        last_run.silence = heard.elapsed();
        [last_run.printed, last_run.errors] = process.output();
        self.last = last_run;
        let last = match stop {
            Stop::HasEnough => return Ok(replies),
            Stop::TimedOut => Reply::TimedOut,
            Stop::Ended(status) => self.ending(status, &crash),
        };
        match last {
            _ if is_ready => Ok([replies, vec![last]].concat()),
            Reply::Crashed(message) => Err(Error::Broken(message)),
            _ => Err(Error::NeverLoads),
        }
    }
}
