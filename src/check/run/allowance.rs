//! A runner that is asked again and again, until the time that it was allowed is used up.

use std::time::Duration;

use super::reply::{FileVerdict, IsEnough, Reply, Solver};
use super::runner::{Limits, Runner};
use crate::check::case::Case;
use crate::check::error::Error;

const SHORTER: u32 = 4;

pub struct Allowance<'r> {
    runner: &'r Runner,
    per_puzzle: Duration,
    left: Duration,
}

impl<'r> Allowance<'r> {
    pub fn new(runner: &'r Runner, in_total: Duration) -> Self {
        Self { runner, per_puzzle: runner.time_limit(), left: in_total }
    }

    /// For small puzzles after the verdict, which get `time_limits` between them. If the file has run out of time once,
    /// the limit is shorter. Such a file often hangs on every puzzle, and each whole limit would be a long wait.
    pub fn after(verdict: FileVerdict, runner: &'r Runner, time_limits: u32) -> Self {
        let mut per_puzzle = runner.time_limit();
        if verdict == FileVerdict::Slow {
            per_puzzle /= SHORTER;
        }
        Self { runner, per_puzzle, left: time_limits * per_puzzle }
    }
}

impl Solver for Allowance<'_> {
    fn ask(&mut self, cases: &[Case], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        let limits = Limits { in_total: self.left, ..Limits::per_puzzle(self.per_puzzle) };
        let run = self.runner.run(cases, limits, is_enough)?;
        self.left = self.left.saturating_sub(run.cost);
        Ok(run.replies)
    }
}
