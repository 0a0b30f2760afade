//! Finds out whether a failure depends on how the deadends are listed.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::run::{Allowance, FileVerdict, Runner, Solver};
use crate::check::trial::{Circumstance, Trial};

/// Asks the same puzzle with its deadends listed in other ways.
pub fn dependence_on_the_list(runner: &Runner, trial: &Trial) -> Result<Option<Circumstance>, Error> {
    if !matches!(trial.verdict(), FileVerdict::Wrong | FileVerdict::Crashed) {
        return Ok(None);
    }
    let case = &trial.case;
    let mut listed = BTreeSet::new();
    let distinct = case.deadends().iter().copied().filter(|&deadend| listed.insert(deadend)).collect();
    let mut ascending = case.deadends().to_vec();
    ascending.sort();
    let descending = ascending.iter().copied().rev().collect();
    let lists = [
        (distinct, Circumstance::DependsOnRepeats),
        (ascending, Circumstance::DependsOnOrder),
        (descending, Circumstance::DependsOnOrder),
    ];
    let (others, circumstances): (Vec<Case>, Vec<Circumstance>) = lists
        .into_iter()
        .map(|(deadends, circumstance)| (Case::new(case.target(), deadends), circumstance))
        .filter(|(other, _)| other != case)
        .unzip();
    let replies = Allowance::new(runner, Duration::MAX).ask(&others, &mut |other, reply| reply.is_right(other))?;
    Ok(replies.iter().position(|reply| reply.is_right(case)).map(|index| circumstances[index]))
}
