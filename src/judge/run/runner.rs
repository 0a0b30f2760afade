//! Runs a built solution on puzzles, and holds it to its limits of time and memory.

use std::process::ExitStatus;
use std::time::Duration;

use super::channel::{Channel, Line, Use};
use super::program::{Executable, Mode, Recipe};
use super::reply::{IsEnough, Reply, Solver};
use crate::judge::case::Case;
use crate::judge::error::Error;
use crate::judge::machine::{Process, Usage};
use crate::teach::explain::recording::Probed;
use crate::text::regex;

pub const LOAD_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT: u64 = 1 << 30;

/// How the languages say that they have run out of memory.
const OUT_OF_MEMORY: &str = "MemoryError|bad_alloc|out[ -]of[ -]memory|memory allocation of|Invalid array length|\
    invalid size error|allocation-size-too-big";

type HasEnoughUses = Box<dyn Fn(&[Use]) -> bool>;

pub struct Runner<'a> {
    pub recipe: Recipe<'a>,
    program: Executable<'a>,
    /// For one puzzle.
    pub time_limit: Duration,
    /// The time that is left for all further puzzles, if that is limited. It is consulted only between puzzles, so a
    /// puzzle that has started always gets its whole time limit.
    pub allowance: Option<Duration>,
    /// A watched run is stopped as soon as this accepts the uses of its containers so far.
    pub has_enough_uses: HasEnoughUses,
    /// A recorded run goes on after this many executions, but reports no more of them.
    pub most_executions: usize,
    /// The places in the source whose containers are worth watching. If it is empty, all are.
    pub sites: Vec<String>,
    pub last: LastRun,
}

/// What the last process did, apart from its replies.
#[derive(Default)]
pub struct LastRun {
    pub printed: String,
    pub uses: Vec<Use>,
    pub probed: Vec<Probed>,
    /// The time between its last report and its end.
    pub silence: Duration,
    /// The most processor time that one answer took.
    pub slowest: Duration,
    /// The processor time that the last answer took.
    pub latest: Duration,
    /// It ran out of time while sleeping or blocked, and not while computing.
    pub was_waiting: bool,
    /// It was stopped because enough uses of its containers had been seen.
    pub was_cut: bool,
}

/// Why we stopped listening to a process.
enum Stop {
    HasEnough,
    TimedOut,
    OutOfMemory,
    Ended(ExitStatus),
}

/// What a process has said so far.
#[derive(Default)]
struct Heard {
    is_ready: bool,
    replies: Vec<Reply>,
    /// The harness's report of a crash, once that has begun.
    crash: Option<String>,
    /// The time that it had used when it had loaded, when it began its current task, and at its last report.
    at_ready: Usage,
    at_start: Usage,
    at_last_report: Usage,
}

impl<'a> Runner<'a> {
    pub fn build(recipe: Recipe<'a>, mode: Mode<'_>) -> Result<Self, Error> {
        Ok(Self {
            program: recipe.build(mode)?,
            time_limit: recipe.job.time_limit.unwrap_or(recipe.toolchain.time_limit),
            recipe,
            allowance: None,
            has_enough_uses: Box::new(|_| true),
            most_executions: 0,
            sites: Vec::new(),
            last: LastRun::default(),
        })
    }

    /// Asks one puzzle in a process of its own, whatever is left of the allowance.
    pub fn ask_alone(&mut self, case: &Case) -> Result<Reply, Error> {
        let allowance = self.allowance.take();
        let reply = self.ask_one(case);
        self.allowance = allowance;
        Ok(reply?.unwrap_or(Reply::TimedOut))
    }

    fn listen(
        &mut self,
        process: &mut Process,
        mut channel: Channel,
        cases: &[Case],
        is_enough: IsEnough<'_>,
        heard: &mut Heard,
    ) -> Result<Stop, Error> {
        let mut status = None;
        loop {
            let Some(line) = channel.read()? else {
                // All that it wrote before it ended has now been read.
                if let Some(stop) = status.map(Stop::Ended).or_else(|| self.broken_limit(process, heard)) {
                    return Ok(stop);
                }
                self.program.folder.pause(process)?;
                status = process.status()?;
                continue;
            };
            let now = process.meter.usage();
            heard.at_last_report = now;
            match line {
                Line::Ready => {
                    heard.is_ready = true;
                    heard.at_ready = now;
                    heard.at_start = now;
                }
                Line::Missing => return Err(self.recipe.no_function()),
                Line::Crash(text) => *heard.crash.get_or_insert_default() += &(text + "\n"),
                Line::Use(_) if (self.has_enough_uses)(&self.last.uses) => {
                    self.last.was_cut = true;
                    return Ok(Stop::TimedOut);
                }
                Line::Use(used) => self.last.uses.push(Use { executed: self.last.probed.len(), ..used }),
                Line::Probed(probed) => self.last.probed.push(probed),
                Line::Answer(reply) => {
                    self.last.latest = now.since(heard.at_start).processor;
                    self.last.slowest = self.last.slowest.max(self.last.latest);
                    heard.at_start = now;
                    let index = heard.replies.len();
                    let is_last = index + 1 >= cases.len() || is_enough(&cases[index], &reply);
                    heard.replies.push(reply);
                    if is_last || self.allowance.is_some_and(|left| now.since(heard.at_ready).cost() >= left) {
                        return Ok(Stop::HasEnough);
                    }
                }
            }
        }
    }

    fn broken_limit(&self, process: &Process, heard: &Heard) -> Option<Stop> {
        // Writing a crash's report is not the solution's own work, and can take longer than a puzzle.
        let limit = match (heard.is_ready, &heard.crash) {
            (false, _) => LOAD_LIMIT,
            (true, None) => self.time_limit,
            (true, Some(_)) => self.time_limit + LOAD_LIMIT,
        };
        if process.meter.memory() > MEMORY_LIMIT {
            Some(Stop::OutOfMemory)
        } else {
            process.meter.usage().since(heard.at_start).is_over(limit).then_some(Stop::TimedOut)
        }
    }

    /// Why a process ended without an answer. `crash` is the harness's report, and `errors` is standard error.
    fn ending(&self, status: ExitStatus, crash: &str, errors: &str) -> Reply {
        if regex!(OUT_OF_MEMORY).is_match(if crash.is_empty() { errors } else { crash }) {
            return Reply::OutOfMemory;
        }
        if !crash.is_empty() {
            return Reply::Crashed(self.recipe.message(crash));
        }
        if let Some(report) = (self.recipe.toolchain.crash_report)(errors) {
            return Reply::Crashed(report.quoting(&self.recipe.job.source.text));
        }
        let lines: Vec<&str> = errors.lines().collect();
        let last_errors = &lines[lines.len().saturating_sub(4)..];
        let warning = self.program.warning.clone().filter(|_| errors.is_empty());
        let mut message = warning.unwrap_or_else(|| self.recipe.message(&last_errors.join("\n")));
        message.lines.push(format!("The program ended without returning ({status})."));
        Reply::Crashed(message)
    }
}

impl Solver for Runner<'_> {
    fn ask(&mut self, cases: &[Case], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        self.last = LastRun::default();
        if cases.is_empty() || self.allowance == Some(Duration::ZERO) {
            return Ok(Vec::new());
        }
        let channel = Channel::open(self.program.folder.path(), cases, self.most_executions, &self.sites)?;
        let mut process = self.program.folder.start(&self.program.run)?;
        let mut heard = Heard::default();
        let stop = self.listen(&mut process, channel, cases, is_enough, &mut heard)?;

        let usage = process.meter.usage();
        self.allowance = self.allowance.map(|left| left.saturating_sub(usage.since(Usage::default()).cost()));
        self.last.silence = usage.since(heard.at_last_report).cost();
        let is_measured = process.meter.memory() > 0;
        self.last.was_waiting =
            matches!(stop, Stop::TimedOut) && is_measured && usage.since(heard.at_start).was_waiting();
        let output = process.output();
        self.last.printed = output.printed;

        let last = match stop {
            Stop::HasEnough => return Ok(heard.replies),
            Stop::TimedOut => Reply::TimedOut,
            Stop::OutOfMemory => Reply::OutOfMemory,
            Stop::Ended(status) => self.ending(status, heard.crash.unwrap_or_default().trim_start(), &output.errors),
        };
        match last {
            _ if heard.is_ready => Ok([heard.replies, vec![last]].concat()),
            Reply::Crashed(message) => Err(Error::Broken(message)),
            _ => Err(Error::NeverLoads),
        }
    }
}
