//! The learner's own file: its verdict, and its run on the open puzzle.

use std::rc::Rc;

use crate::check::{self, Case, Conclusion, Explanation, Report, SteppedRun, Update};
use crate::puzzle::Puzzle;
use crate::search::Moment;
use crate::tui::hits::Scroll;
use crate::tui::workspace::Workspace;

pub struct Solution {
    pub name: String,
    pub report: Option<Report>,
    pub why_not_checked: Option<String>,
    pub is_checking: bool,
    /// An update has come since the user last pressed a key.
    pub has_unread_update: bool,
    /// The puzzle that may make way for one that the file fails on.
    pub stand_in: Option<(Puzzle, StandIn)>,
    /// The failing puzzle that was opened last, with its deadends in their order and with their repeats.
    pub opened_failure: Option<Case>,
    /// How far the user has scrolled, and at which moment.
    pub scroll: Scroll,
    scrolled_at: Option<Moment>,
    /// The last run that is worth showing.
    pub shown: Option<Rc<SteppedRun>>,
    /// A later run that crashed or hung, and so did not take its place.
    later_failure: Option<Explanation>,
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

impl Solution {
    pub fn new(name: String, stand_in: Option<(Puzzle, StandIn)>) -> Self {
        Self {
            name,
            report: None,
            why_not_checked: None,
            is_checking: true,
            has_unread_update: true,
            stand_in,
            opened_failure: None,
            scroll: Scroll::default(),
            scrolled_at: None,
            shown: None,
            later_failure: None,
            request: None,
        }
    }

    pub fn receive(&mut self, update: Update) {
        match update {
            Update::Checking => {
                self.is_checking = true;
                return;
            }
            Update::CannotCheck(why) => {
                self.end_check();
                self.why_not_checked = Some(why);
            }
            Update::Checked(report) => {
                self.end_check();
                self.report = Some(report);
                self.why_not_checked = None;
                self.later_failure = None;
            }
            Update::Ran(run) => self.receive_run(*run),
        }
        self.has_unread_update = true;
    }

    fn end_check(&mut self) {
        self.is_checking = false;
        self.request = None;
    }

    fn receive_run(&mut self, run: SteppedRun) {
        let trial = &run.explanation.trial;
        if let Some(request) = &mut self.request {
            request.is_answered |= request.case == trial.case;
        }
        // The user has found a failing puzzle that the check missed, so the file is not right after all.
        if let Some(Report { conclusion: conclusion @ Conclusion::Right(_), .. }) = &mut self.report
            && !trial.is_right()
        {
            *conclusion = Conclusion::Failed(run.explanation.clone().into());
        }
        let has_hung = !trial.reply.has_returned() && !run.has_steps();
        let is_good = |earlier: &SteppedRun| earlier.has_steps() && !earlier.has_crashed();
        if (has_hung || run.has_crashed()) && self.shown_on(trial.puzzle()).is_some_and(is_good) {
            self.later_failure = Some(run.explanation);
        } else {
            self.shown = Some(Rc::new(run));
            self.later_failure = None;
        }
    }

    /// A step brings the line that it ran back into sight.
    pub fn follow(&mut self, workspace: &Workspace) {
        let moment = Some(workspace.moment());
        if self.scrolled_at != moment {
            self.scrolled_at = moment;
            self.scroll = Scroll::default();
        }
    }

    /// The open puzzle as the function receives it, if it can.
    pub fn open_case(&self, workspace: &Workspace) -> Option<Case> {
        let puzzle = workspace.puzzle();
        let as_read = || workspace.history.current().as_read.as_deref().map(Case::as_written);
        let as_it_failed = || self.opened_failure.clone().filter(|case| case.puzzle() == puzzle);
        let is_fit = check::why_unfit(puzzle).is_none();
        is_fit.then(|| as_read().or_else(as_it_failed).unwrap_or_else(|| puzzle.clone().into()))
    }

    /// The open puzzle, if it should be run now. That is so once for each puzzle and each version of the file.
    pub fn take_request(&mut self, workspace: &Workspace) -> Option<Case> {
        if !workspace.is_against_program() {
            return None;
        }
        let case = self.open_case(workspace)?;
        let has_verdict = self.report.is_some();
        let is_new = self.request.as_ref().is_none_or(|request| request.case != case);
        // Without a file that loads, the last good one runs only on a puzzle that it has not seen.
        let is_needed = !self.is_unusable() || !self.has_steps_on(case.puzzle());
        if !has_verdict || !is_new || !is_needed || self.is_checking {
            return None;
        }
        self.request = Some(Request { case: case.clone(), is_answered: false });
        Some(case)
    }

    fn is_unusable(&self) -> bool {
        self.why_not_checked.is_some() || self.report.as_ref().is_some_and(|report| !report.has_loaded())
    }

    pub fn is_running(&self) -> bool {
        self.request.as_ref().is_some_and(|request| !request.is_answered)
    }

    pub fn failure(&self) -> Option<&Explanation> {
        self.report.as_ref()?.failure()
    }

    fn shown_on(&self, puzzle: &Puzzle) -> Option<&SteppedRun> {
        self.shown.as_deref().filter(|shown| shown.explanation.trial.puzzle() == puzzle)
    }

    pub fn has_steps_on(&self, puzzle: &Puzzle) -> bool {
        self.shown_on(puzzle).is_some_and(SteppedRun::has_steps)
    }

    /// Whether the run that is shown comes from an earlier version of the file.
    pub fn is_shown_run_stale(&self) -> bool {
        (self.is_unusable() || self.later_failure.is_some()) && self.shown.as_deref().is_some_and(SteppedRun::has_steps)
    }

    /// What the file as it is now made of `puzzle`.
    pub fn explanation_on(&self, puzzle: &Puzzle) -> Option<&Explanation> {
        if self.is_unusable() {
            return None;
        }
        let mut latest = self.later_failure.iter().chain(self.shown.as_deref().map(|shown| &shown.explanation));
        latest.find(|explanation| explanation.trial.puzzle() == puzzle)
    }

    /// The failing puzzle, if it is worth leaving a good run for.
    pub fn case_to_offer(&self) -> Option<&Case> {
        let failure = self.failure()?;
        let has_a_run = failure.trial.reply.has_returned() || failure.finding.is_some();
        (has_a_run || !self.shown.as_deref().is_some_and(SteppedRun::has_steps)).then_some(&failure.trial.case)
    }
}
