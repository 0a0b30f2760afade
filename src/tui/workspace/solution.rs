//! The learner's own file: its verdict, and its run on the open puzzle.

use std::sync::Arc;

use crate::judge::{self, Reply, Report, Source, Trial};
use crate::puzzle::Puzzle;
use crate::search::Outcome;
use crate::teach::rules::Recording;

/// What comes back from running it.
pub enum News {
    /// The file has changed.
    Checking,
    Checked(Report),
    Ran(Box<Shown>),
    /// Why it cannot be checked at all.
    Trouble(String),
}

/// One run, and the text that made it.
pub struct Shown {
    pub source: Arc<Source>,
    pub trial: Trial,
    /// `None` if there was no queue to watch.
    pub recording: Option<Recording>,
}

pub struct Solution {
    pub name: String,
    pub report: Option<Report>,
    pub trouble: Option<String>,
    pub is_checking: bool,
    /// Its news has not yet been answered by a key.
    pub is_fresh: bool,
    /// The puzzle that was opened for it and not by the user, who would not mind its being replaced.
    pub offered: Option<Puzzle>,
    /// The last good run, and a later one that crashed or hung and so did not take its place.
    shown: Option<Shown>,
    setback: Option<Trial>,
    /// The puzzle that it was last asked to run, and whether it has.
    asked: Option<(Puzzle, bool)>,
}

impl News {
    pub fn ran(source: Arc<Source>, mut trial: Trial) -> Self {
        let outcome = match trial.reply.number().map(|number| (number, u32::try_from(number))) {
            Some((_, Ok(turns))) => Outcome::Opened(turns),
            Some((-1, _)) => Outcome::Exhausted,
            _ => Outcome::Unanswered,
        };
        let run = trial.run.take().filter(|run| trial.reply.has_returned() || !run.has_stalled);
        let recording = run.and_then(|run| Recording::new(&trial.puzzle, &run, outcome, trial.finding.as_ref()));
        let recording = match &trial.reply {
            Reply::Crashed(message) => recording.map(|recording| recording.crashing_at(message.line)),
            _ => recording,
        };
        Self::Ran(Shown { source, trial, recording }.into())
    }
}

impl Solution {
    pub fn new(name: String, offered: Option<Puzzle>) -> Self {
        let (report, trouble, shown, setback, asked) = Default::default();
        Self { name, report, trouble, is_checking: true, is_fresh: true, offered, shown, setback, asked }
    }

    pub fn receive(&mut self, news: News) {
        match news {
            News::Checking => return self.is_checking = true,
            News::Trouble(why) => (self.trouble, self.is_checking, self.asked) = (Some(why), false, None),
            News::Checked(report) => {
                (self.report, self.trouble, self.setback) = (Some(report), None, None);
                (self.is_checking, self.asked) = (false, None);
            }
            News::Ran(shown) => {
                self.asked.iter_mut().for_each(|(puzzle, has_run)| *has_run |= *puzzle == shown.trial.puzzle);
                let has_hung = !shown.trial.reply.has_returned() && shown.recording.is_none();
                let is_setback = has_hung || matches!(shown.trial.reply, Reply::Crashed(_));
                match self.shown_on(&shown.trial.puzzle) {
                    Some(good)
                        if is_setback && good.recording.is_some() && !matches!(good.trial.reply, Reply::Crashed(_)) =>
                    {
                        self.setback = Some(shown.trial)
                    }
                    _ => (self.shown, self.setback) = (Some(*shown), None),
                }
            }
        }
        self.is_fresh = true;
    }

    /// The puzzle to run it on next, once for each puzzle and each version of the file.
    pub fn take_request(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let has_loaded = self.shown.is_some() || matches!(self.report, Some(Report::Right { .. } | Report::Failed(_)));
        let is_new = self.asked.as_ref().is_none_or(|(asked, _)| asked != puzzle);
        // Without a file that loads, the last good one runs only on a puzzle that it has not seen.
        let is_needed = !self.is_unusable() || self.shown_on(puzzle).is_none();
        (has_loaded && is_new && is_needed && !self.is_checking && judge::why_unfit(puzzle).is_none()).then(|| {
            self.asked = Some((puzzle.clone(), false));
            puzzle.clone()
        })
    }

    fn is_unusable(&self) -> bool {
        self.trouble.is_some() || matches!(self.report, Some(Report::Broken(_) | Report::NeverLoads(_)))
    }

    pub fn is_running(&self) -> bool {
        self.asked.as_ref().is_some_and(|(_, has_run)| !has_run)
    }

    pub fn shown_on(&self, puzzle: &Puzzle) -> Option<&Shown> {
        self.shown.as_ref().filter(|shown| shown.trial.puzzle == *puzzle)
    }

    /// What the file as it is now made of `puzzle`.
    pub fn trial_on(&self, puzzle: &Puzzle) -> Option<&Trial> {
        let trials = self.setback.iter().chain(self.shown.as_ref().map(|shown| &shown.trial));
        trials.into_iter().find(|trial| trial.puzzle == *puzzle).filter(|_| !self.is_unusable())
    }

    /// The failing puzzle, if it is worth leaving a good run for.
    pub fn puzzle_to_offer(&self) -> Option<&Puzzle> {
        let failure = self.report.as_ref()?.failure()?;
        let has_a_run = failure.reply.has_returned() || failure.finding.is_some();
        (has_a_run || self.shown.is_none()).then_some(&failure.puzzle)
    }
}
