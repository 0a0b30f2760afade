//! Drops deadends and brings the target nearer, for as long as a puzzle still fails in the same way.

use super::probes::{self, around};
use super::process::Error;
use super::reply::{Reply, Solver};
use crate::puzzle::{Code, Puzzle};

pub fn shrink(solver: &mut dyn Solver, mut puzzle: Puzzle, mut reply: Reply) -> Result<(Puzzle, Reply), Error> {
    let verdict = reply.verdict();
    let fails = |puzzle: &Puzzle, reply: &Reply| reply.verdict() == verdict && !reply.is_right(puzzle);
    let mut candidates = smaller(&puzzle);
    while !candidates.is_empty() {
        let mut replies = solver.ask(&candidates, &fails)?;
        let Some(last) = replies.pop() else { break };
        let tried = &candidates[replies.len()];
        if fails(tried, &last) {
            (puzzle, reply) = (tried.clone(), last);
            candidates = smaller(&puzzle);
        } else {
            candidates.drain(..=replies.len());
        }
    }
    Ok((puzzle, reply))
}

/// The boldest first. A target of 0000 is a case of its own, so none leads to it, and any other counts as nearer.
fn smaller(puzzle: &Puzzle) -> Vec<Puzzle> {
    let (lock, start, target) = (puzzle.lock(), puzzle.start(), puzzle.target());
    let deadends: Vec<Code> = puzzle.deadends().collect();
    let distance = |code: Code| if code == start { u32::MAX } else { lock.distance(start, code) };

    let mut close: Vec<Code> = around(start).chain(around(start).flat_map(around)).collect();
    close.sort_by_key(|&code| (distance(code), code));
    close.dedup();
    let zeroed = (0..lock.wheels()).map(|wheel| target.with_digit(wheel, 0));
    let targets = close.into_iter().chain(zeroed).chain(around(target));
    let nearer = targets.filter(|&code| distance(code) < distance(target) && !puzzle.is_deadend(code));

    let sizes = std::iter::successors(Some(deadends.len() / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    let without =
        |dropped: &[Code]| probes::puzzle(target, deadends.iter().copied().filter(|it| !dropped.contains(it)));
    let fewer = sizes.flat_map(|size| deadends.chunks(size)).map(without);
    let bare = Some(probes::puzzle(target, [])).filter(|bare| bare != puzzle);
    bare.into_iter().chain(nearer.map(|code| puzzle.with_target(code))).chain(fewer).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Algorithm, Mistake};
    use crate::testing::puzzle;

    #[test]
    fn a_large_failure_becomes_a_small_one() {
        for (mistake, large, small) in [
            (Mistake::NoWrap, puzzle("7391", "12?? 55?5"), puzzle("0009", "8888")),
            (Mistake::IgnoreDeadends, probes::sealed(5555), puzzle("0002", "0001")),
            (Mistake::SkipStartCheck, puzzle("4321", "000? 1234"), puzzle("0010", "0000")),
        ] {
            let solver = &mut Algorithm::Mistaken(mistake);
            let reply = solver.ask_one(&large).unwrap().unwrap();
            assert_eq!(shrink(solver, large, reply).unwrap().0, small);
        }
    }
}
