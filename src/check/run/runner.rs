//! Runs a built solution on puzzles, and holds it to its limits of time and memory.

use std::process::ExitStatus;
use std::time::Duration;

use super::channel::{Channel, Line, Use};
use super::reply::{IsEnough, Reply};
use super::submission::{Executable, Mode, Submission};
use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::message::FAILED_CHECK;
use crate::check::record::recording::Probed;
use crate::check::run::machine::{CommandLine, Process, Usage};
use crate::text::regex;

pub const LOAD_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT: u64 = 1 << 30;

/// How the languages say that they have run out of memory.
const OUT_OF_MEMORY: &str = "MemoryError|bad_alloc|out[ -]of[ -]memory|memory allocation of|invalid size error";

/// How a program without a sanitizer ends when one of its checks fails. The last is an illegal instruction on Windows.
const TRAPPED: &str = "SIGILL|SIGTRAP|0xc000001d";

pub struct Runner {
    pub submission: Submission,
    program: Executable,
}

#[derive(Clone, Copy)]
pub struct Limits<'l> {
    pub per_puzzle: Duration,
    /// It is consulted only between puzzles, so a puzzle that has started always gets its whole time.
    pub in_total: Duration,
    /// A watched run is stopped as soon as this accepts the uses of its containers so far.
    pub has_enough_uses: &'l dyn Fn(&[Use]) -> bool,
    /// A recorded run goes on after this many executions, but reports no more of them.
    pub executions: usize,
    /// The places in the source whose containers are not worth watching.
    pub ignored_sites: &'l [String],
}

impl Limits<'_> {
    pub fn per_puzzle(per_puzzle: Duration) -> Self {
        Self { per_puzzle, in_total: Duration::MAX, has_enough_uses: &|_| true, executions: 0, ignored_sites: &[] }
    }
}

/// What one process did.
#[derive(Default)]
pub struct Run {
    /// They end after one that was enough or did not return, or when the total time was up.
    pub replies: Vec<Reply>,
    /// For one puzzle.
    pub time_limit: Duration,
    /// How much of the total time it used.
    pub cost: Duration,
    pub printed: String,
    pub bytes_printed: usize,
    /// The imports that the file needs outside LeetCode, and lacks.
    pub imports: Vec<String>,
    pub uses: Vec<Use>,
    pub probed: Vec<Probed>,
    /// The time between its last report and its end.
    pub silence: Duration,
    /// The most processor time that one answer took.
    pub slowest: Duration,
    /// It ran out of time while sleeping or blocked, and not while computing.
    pub was_waiting: bool,
    /// It was stopped because enough uses of its containers had been seen.
    pub was_cut: bool,
}

impl Run {
    pub fn last_reply(&self) -> Reply {
        self.replies.last().cloned().unwrap_or(Reply::TimedOut)
    }
}

/// Why we stopped listening to a process.
enum Ending {
    HasEnough,
    HasEnoughUses,
    TimedOut,
    OutOfMemory,
    Ended(ExitStatus),
}

/// What a process has said so far.
#[derive(Default)]
struct Heard {
    is_ready: bool,
    imports: Vec<String>,
    replies: Vec<Reply>,
    uses: Vec<Use>,
    probed: Vec<Probed>,
    /// The processor time of each answer.
    times: Vec<Duration>,
    /// The harness's report of a crash, once that has begun.
    crash: Option<String>,
    /// The time that it had used when it had loaded, when it began its current task, and at its last report.
    at_ready: Usage,
    at_start: Usage,
    at_last_report: Usage,
}

impl Runner {
    pub fn build(submission: Submission, mode: Mode<'_>) -> Result<Self, Error> {
        Ok(Self { program: submission.build(mode)?, submission })
    }

    /// For one puzzle.
    pub fn time_limit(&self) -> Duration {
        self.submission.job.time_limit.unwrap_or(self.submission.support.time_limit)
    }

    /// Asks one puzzle in a process of its own.
    pub fn run_alone(&self, case: &Case) -> Result<Run, Error> {
        self.run(std::slice::from_ref(case), Limits::per_puzzle(self.time_limit()), &mut |_, _| true)
    }

    /// Asks the puzzles in order, in one process.
    pub fn run(&self, cases: &[Case], limits: Limits<'_>, is_enough: IsEnough<'_>) -> Result<Run, Error> {
        if cases.is_empty() || limits.in_total.is_zero() {
            return Ok(Run::default());
        }
        let mut channel = Channel::open(self.program.folder.path(), cases, limits.executions, limits.ignored_sites)?;
        let line = CommandLine { variable: Some(channel.variable()), ..self.program.run.clone() };
        let mut process = self.program.folder.start(&line)?;
        let (ending, heard) = self.listen(&mut process, &mut channel, cases, limits, is_enough)?;
        let usage = process.meter.usage();
        let is_measured = process.meter.memory() > 0;
        let output = process.output();

        let unanswered = match ending {
            Ending::HasEnough => None,
            Ending::TimedOut | Ending::HasEnoughUses => Some(Reply::TimedOut),
            Ending::OutOfMemory => Some(Reply::OutOfMemory),
            Ending::Ended(status) => {
                Some(self.reply_at_exit(status, heard.crash.unwrap_or_default().trim_start(), &output.errors))
            }
        };
        if !heard.is_ready {
            return Err(if let Some(Reply::Crashed(message)) = unanswered {
                Error::Broken(message)
            } else {
                Error::NeverLoads
            });
        }
        Ok(Run {
            replies: heard.replies.into_iter().chain(unanswered).collect(),
            time_limit: limits.per_puzzle,
            cost: usage.since(Usage::default()).cost(),
            printed: output.printed,
            bytes_printed: output.bytes_printed,
            imports: heard.imports,
            uses: heard.uses,
            probed: heard.probed,
            silence: usage.since(heard.at_last_report).cost(),
            slowest: heard.times.iter().max().copied().unwrap_or_default(),
            was_waiting: matches!(ending, Ending::TimedOut) && is_measured && usage.since(heard.at_start).was_waiting(),
            was_cut: matches!(ending, Ending::HasEnoughUses),
        })
    }

    fn listen(
        &self,
        process: &mut Process,
        channel: &mut Channel,
        cases: &[Case],
        limits: Limits<'_>,
        is_enough: IsEnough<'_>,
    ) -> Result<(Ending, Heard), Error> {
        let mut heard = Heard::default();
        let mut status = None;
        loop {
            let Some(line) = channel.read()? else {
                // All that it wrote before it ended has now been read.
                if let Some(ending) =
                    status.map(Ending::Ended).or_else(|| broken_limit(process, &heard, limits.per_puzzle))
                {
                    return Ok((ending, heard));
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
                Line::Missing => return Err(self.submission.no_function()),
                Line::Import(line) => heard.imports.push(line),
                Line::Crash(text) => *heard.crash.get_or_insert_default() += &(text + "\n"),
                Line::Use(_) if (limits.has_enough_uses)(&heard.uses) => return Ok((Ending::HasEnoughUses, heard)),
                Line::Use(used) => heard.uses.push(Use { executed: heard.probed.len(), ..used }),
                Line::Probed(probed) => heard.probed.push(probed),
                Line::Answer(reply) => {
                    heard.times.push(now.since(heard.at_start).processor);
                    heard.at_start = now;
                    let index = heard.replies.len();
                    let is_last = index + 1 >= cases.len() || is_enough(&cases[index], &reply);
                    heard.replies.push(reply);
                    if is_last || now.since(heard.at_ready).cost() >= limits.in_total {
                        return Ok((Ending::HasEnough, heard));
                    }
                }
            }
        }
    }

    /// Why a process ended without an answer. `crash` is the harness's report, and `errors` is standard error.
    fn reply_at_exit(&self, status: ExitStatus, crash: &str, errors: &str) -> Reply {
        if regex!(OUT_OF_MEMORY).is_match(if crash.is_empty() { errors } else { crash }) {
            return Reply::OutOfMemory;
        }
        if !crash.is_empty() {
            return Reply::Crashed(self.submission.message(crash));
        }
        if let Some(report) = (self.submission.support.crash_report)(errors) {
            return Reply::Crashed(report.quoting(&self.submission.job.source.text));
        }
        let lines: Vec<&str> = errors.lines().collect();
        let last_errors = &lines[lines.len().saturating_sub(4)..];
        let warning = self.program.warning.clone().filter(|_| errors.is_empty());
        let mut message = warning.unwrap_or_else(|| self.submission.message(&last_errors.join("\n")));
        message.lines.push(format!("The program ended without returning ({status})."));
        if message.line.is_none() && regex!(TRAPPED).is_match(&status.to_string()) {
            message.lines.push(FAILED_CHECK.into());
        }
        Reply::Crashed(message)
    }
}

fn broken_limit(process: &Process, heard: &Heard, time_limit: Duration) -> Option<Ending> {
    // Writing a crash's report is not the solution's own work, and can take longer than a puzzle.
    let limit = match (heard.is_ready, &heard.crash) {
        (false, _) => LOAD_LIMIT,
        (true, None) => time_limit,
        (true, Some(_)) => time_limit + LOAD_LIMIT,
    };
    if process.meter.memory() > MEMORY_LIMIT {
        Some(Ending::OutOfMemory)
    } else {
        process.meter.usage().since(heard.at_start).is_over(limit).then_some(Ending::TimedOut)
    }
}
