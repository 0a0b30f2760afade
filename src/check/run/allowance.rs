//! A runner that is asked again and again, until the time that it was allowed is used up.

use std::time::Duration;

use super::reply::{IsEnough, Reply, Solver};
use super::runner::{Limits, Runner};
use crate::check::case::Case;
use crate::check::error::Error;

pub struct Allowance<'r, 'a> {
    runner: &'r Runner<'a>,
    left: Duration,
}

impl<'r, 'a> Allowance<'r, 'a> {
    pub fn new(runner: &'r Runner<'a>, in_total: Duration) -> Self {
        Self { runner, left: in_total }
    }
}

impl Solver for Allowance<'_, '_> {
    fn ask(&mut self, cases: &[Case], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        let limits = Limits { in_total: self.left, ..Limits::per_puzzle(self.runner.time_limit()) };
        let run = self.runner.run(cases, limits, is_enough)?;
        self.left = self.left.saturating_sub(run.cost);
        Ok(run.replies)
    }
}
