//! The learner's own file: its verdict, and its run on the open puzzle.

use std::sync::Arc;

use super::run::{Run, SourceFile};
use crate::judge::{Case, Conclusion, Reply, Report, Source, Trial};
use crate::puzzle::Puzzle;
use crate::search::{Outcome, Trace};
use crate::teach::explain::learner_trace;
use crate::teach::explain::rules::Bug;

/// What the thread that checks the file sends to the app.
pub enum SolutionUpdate {
    /// The file has changed.
    Checking,
    Checked(Report),
    Ran(Box<TrialRun>),
    /// Why it cannot be checked at all.
    CannotCheck(String),
}

/// One run of one version of the file.
pub struct TrialRun {
    pub trial: Trial,
    source: SourceFile,
    trace: Trace,
}

pub struct Solution {
    pub name: String,
    pub report: Option<Report>,
    pub why_not_checked: Option<String>,
    pub is_checking: bool,
    /// An update has come since the user last pressed a key.
    pub has_unread_update: bool,
    /// The puzzle that may make way for one that the file fails on.
    pub stand_in: Option<(Puzzle, StandIn)>,
    /// The last run that is worth showing.
    shown: Option<TrialRun>,
    /// A later run that crashed or hung, and so did not take its place.
    later_failure: Option<Trial>,
    request: Option<Request>,
}

/// A puzzle that is open only until a failing one is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StandIn {
    /// The app began with it, and the user never chose it. So undo does not bring it back.
    Placeholder,
    Shown,
}

/// The puzzle that the file was last asked to run.
struct Request {
    case: Case,
    is_answered: bool,
}

impl SolutionUpdate {
    pub fn ran(source: Arc<Source>, trial: Trial) -> Self {
        let outcome = match trial.reply.number().map(|number| (number, u32::try_from(number))) {
            Some((_, Ok(turns))) => Outcome::Opened(turns),
            Some((-1, _)) => Outcome::Exhausted,
            _ => Outcome::Unanswered,
        };
        let replay = trial.replay.as_ref().filter(|replay| trial.reply.has_returned() || !replay.has_stalled);
        let crashed_line = if let Reply::Crashed(message) = &trial.reply { message.line } else { None };
        let trace = learner_trace(trial.puzzle(), replay, trial.recording.as_deref(), outcome, crashed_line);
        Self::Ran(TrialRun { trial, source: SourceFile::new(source), trace }.into())
    }
}

impl TrialRun {
    pub fn as_run(&self) -> Run<'_> {
        let Self { trial, source, trace } = self;
        let first_suspect = trial
            .suspects
            .first()
            .map(|suspect| (suspect.line, suspect.execution.as_ref().map(|execution| execution.at)));
        let bug = match (first_suspect, &trial.reply) {
            (Some((line, execution)), _) => Some(Bug::of_suspect(line, execution, trace)),
            (None, Reply::Crashed(message)) => Some(Bug::of_crash(message.line, trace)),
            (None, _) => trial.finding.as_ref().map(|finding| Bug::of_finding(finding, trace)),
        };
        Run { trace, source: Some(source), recording: trial.recording.as_deref(), bug }
    }

    /// Whether anything was seen of the run, apart from how it ended.
    fn has_steps(&self) -> bool {
        self.trace.enqueues() > 0 || self.trial.recording.is_some()
    }

    fn has_crashed(&self) -> bool {
        matches!(self.trial.reply, Reply::Crashed(_))
    }
}

impl Solution {
    pub fn new(name: String, stand_in: Option<(Puzzle, StandIn)>) -> Self {
        Self {
            name,
            report: None,
            why_not_checked: None,
            is_checking: true,
            has_unread_update: true,
            stand_in,
            shown: None,
            later_failure: None,
            request: None,
        }
    }

    pub fn receive(&mut self, update: SolutionUpdate) {
        match update {
            SolutionUpdate::Checking => return self.is_checking = true,
            SolutionUpdate::CannotCheck(why) => {
                self.end_check();
                self.why_not_checked = Some(why);
            }
            SolutionUpdate::Checked(report) => {
                self.end_check();
                self.report = Some(report);
                self.why_not_checked = None;
                self.later_failure = None;
            }
            SolutionUpdate::Ran(run) => self.receive_run(*run),
        }
        self.has_unread_update = true;
    }

    fn end_check(&mut self) {
        self.is_checking = false;
        self.request = None;
    }

    fn receive_run(&mut self, run: TrialRun) {
        let trial = &run.trial;
        if let Some(request) = &mut self.request {
            request.is_answered |= request.case == trial.case;
        }
        // The user has found a failing puzzle that the check missed, so the file is not right after all.
        if let Some(Report { conclusion: conclusion @ Conclusion::Right(_), .. }) = &mut self.report
            && !trial.is_right()
        {
            *conclusion = Conclusion::Failed(trial.clone().into());
        }
        let has_hung = !trial.reply.has_returned() && !run.has_steps();
        let is_good = |earlier: &TrialRun| earlier.has_steps() && !earlier.has_crashed();
        if (has_hung || run.has_crashed()) && self.shown_on(trial.puzzle()).is_some_and(is_good) {
            self.later_failure = Some(run.trial);
        } else {
            self.shown = Some(run);
            self.later_failure = None;
        }
    }

    /// Returns `case` if it should be run now. That is so once for each puzzle and each version of the file.
    pub fn take_request(&mut self, case: Case) -> Option<Case> {
        let has_verdict = self.report.is_some();
        let is_new = self.request.as_ref().is_none_or(|request| request.case != case);
        // Without a file that loads, the last good one runs only on a puzzle that it has not seen.
        let is_needed = !self.is_unusable() || !self.has_steps_on(case.puzzle());
        (has_verdict && is_new && is_needed && !self.is_checking).then(|| {
            self.request = Some(Request { case: case.clone(), is_answered: false });
            case
        })
    }

    fn is_unusable(&self) -> bool {
        self.why_not_checked.is_some() || self.report.as_ref().is_some_and(|report| !report.has_loaded())
    }

    pub fn is_running(&self) -> bool {
        self.request.as_ref().is_some_and(|request| !request.is_answered)
    }

    pub fn failure(&self) -> Option<&Trial> {
        self.report.as_ref()?.failure()
    }

    pub fn shown_on(&self, puzzle: &Puzzle) -> Option<&TrialRun> {
        self.shown.as_ref().filter(|shown| shown.trial.puzzle() == puzzle)
    }

    pub fn has_steps_on(&self, puzzle: &Puzzle) -> bool {
        self.shown_on(puzzle).is_some_and(TrialRun::has_steps)
    }

    /// Whether the run that is shown comes from an earlier version of the file.
    pub fn is_shown_run_stale(&self) -> bool {
        (self.is_unusable() || self.later_failure.is_some()) && self.shown.as_ref().is_some_and(TrialRun::has_steps)
    }

    /// What the file as it is now made of `puzzle`.
    pub fn trial_on(&self, puzzle: &Puzzle) -> Option<&Trial> {
        let mut trials = self.later_failure.iter().chain(self.shown.as_ref().map(|shown| &shown.trial));
        trials.find(|trial| trial.puzzle() == puzzle).filter(|_| !self.is_unusable())
    }

    /// The failing puzzle, if it is worth leaving a good run for.
    pub fn case_to_offer(&self) -> Option<&Case> {
        let failure = self.failure()?;
        let has_a_run = failure.reply.has_returned() || failure.finding.is_some();
        (has_a_run || !self.shown.as_ref().is_some_and(TrialRun::has_steps)).then_some(&failure.case)
    }
}
