//! Makes a failing puzzle small: by dropping deadends and bringing the target nearer, or by finding another one.

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::run::{FileVerdict, Solver};
use crate::check::verdict::puzzles::shapes::{self, around};
use crate::check::verdict::puzzles::small;
use crate::puzzle::Code;
use crate::search::Trace;

/// Work is counted in the steps that a correct search takes, and not in seconds, so that every run on every computer
/// stops at the same puzzle. This many steps take a few seconds in Python.
const MOST_WORK: usize = 300_000;
const LITTLE_WORK: usize = 20_000;

/// The work that it takes to start the solution again.
const START_UP: usize = 5_000;

/// A puzzle with no more deadends than this is easy to read as it is.
const FEW_DEADENDS: usize = 4;

/// A solution that hangs on this many of the smaller puzzles is asked no more of them.
const MOST_HANGS: usize = 2;

/// A puzzle that a solution fails on, and the way in which a smaller one must fail to take its place.
pub struct Failure {
    pub case: Case,
    verdict: FileVerdict,
    hangs: usize,
    /// Puzzles that it is known to solve, which need not be asked again.
    solved: Vec<Case>,
}

impl Failure {
    pub fn new(case: Case, verdict: FileVerdict, solved: Vec<Case>) -> Self {
        Self { case, verdict, hangs: 0, solved }
    }

    /// Takes the first candidate that fails in the same way, if there is one before the work runs out.
    fn move_to_first(
        &mut self,
        solver: &mut dyn Solver,
        mut candidates: Vec<Case>,
        work_left: &mut usize,
    ) -> Result<bool, Error> {
        candidates.retain(|candidate| !self.solved.contains(candidate));
        let mut candidates = &candidates[..];
        while *work_left > 0 && self.hangs < MOST_HANGS {
            *work_left = work_left.saturating_sub(START_UP);
            let replies = solver.ask(candidates, &mut |case, reply| {
                *work_left = work_left.saturating_sub(Trace::record(case.puzzle()).dequeues());
                *work_left == 0 || reply.verdict(case) == self.verdict
            })?;
            let Some(reply) = replies.last() else { break };
            let case = &candidates[replies.len() - 1];
            if reply.verdict(case) == self.verdict {
                self.case = case.clone();
                return Ok(true);
            }
            self.hangs += usize::from(reply.verdict(case) == FileVerdict::Slow);
            candidates = &candidates[replies.len()..];
        }
        Ok(false)
    }
}

/// Makes small changes to the puzzle, for as long as it still fails.
pub fn shrink(solver: &mut dyn Solver, failure: &mut Failure) -> Result<(), Error> {
    let mut work_left = MOST_WORK;
    while failure.move_to_first(solver, smaller(&failure.case), &mut work_left)? {}
    Ok(())
}

/// Tries unrelated puzzles with fewer deadends, and returns whether one of them fails.
///
/// A maze often cannot lose any one wall and still fail, although a very different puzzle needs only one deadend.
/// That is usual for a search that heads for the target and whose answer `is_too_long`, so it is asked all of them.
pub fn find_smaller(solver: &mut dyn Solver, failure: &mut Failure, is_too_long: bool) -> Result<bool, Error> {
    // All of the small puzzles have a path, so they cannot show a bug that needs there to be none.
    if failure.case.answer() < 0 {
        return Ok(false);
    }
    if failure.case.deadends().len() <= FEW_DEADENDS && !is_too_long {
        return Ok(false);
    }
    let candidates = small::with_fewer_deadends_than(failure.case.deadends().len());
    let mut work_left = if is_too_long { usize::MAX } else { LITTLE_WORK };
    failure.move_to_first(solver, candidates, &mut work_left)
}

/// The largest changes come first. The deadends that stay keep their order.
fn smaller(case: &Case) -> Vec<Case> {
    let target = case.target();
    let deadends = case.deadends();
    let trace = Trace::record(case.puzzle());
    let bare = Some(shapes::case(target, [])).filter(|bare| bare != case && !deadends.is_empty());

    let reached = trace.deadends_hit(1..trace.dequeues() + 1);
    let only_reached: Vec<Code> = deadends.iter().copied().filter(|&code| reached.contains(code)).collect();
    let mut lists = nearest_the_start(case);
    lists.push(only_reached);
    let sizes = std::iter::successors(Some(deadends.len() / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    for size in sizes {
        for first in (0..deadends.len()).step_by(size).take(MOST_OF_ONE_SIZE) {
            lists.push([&deadends[..first], deadends.get(first + size..).unwrap_or_default()].concat());
        }
    }
    let fewer = lists.into_iter().filter(|list| (1..deadends.len()).contains(&list.len()));

    let nearer = nearer_targets(case, &trace).into_iter();
    bare.into_iter().chain(nearer).chain(fewer.map(|list| Case::new(target, list))).collect()
}

/// Each of the deadends that are nearest to the start by itself, then the nearest two, the nearest three, and so on.
/// One of these often takes most of a maze away at once, which saves starting the solution again for each half.
fn nearest_the_start(case: &Case) -> Vec<Vec<Code>> {
    let lock = case.puzzle().lock();
    let start = case.puzzle().start();
    let mut nearest: Vec<Code> = case.puzzle().deadends().collect();
    nearest.sort_by_key(|&deadend| lock.distance(start, deadend));
    nearest.truncate(MOST_NEAREST);
    let groups = nearest.chunks(1).chain((2..=nearest.len()).map(|count| &nearest[..count]));
    groups.map(|kept| case.deadends().iter().copied().filter(|deadend| kept.contains(deadend)).collect()).collect()
}

const MOST_NEAREST: usize = 16;

/// The work would run out long before all the ways to cut a very long list had been tried.
const MOST_OF_ONE_SIZE: usize = 64;

/// The target 0000 tests another rule than any other target does, so it is ranked last, as if it were the farthest.
fn nearer_targets(case: &Case, trace: &Trace) -> Vec<Case> {
    let puzzle = case.puzzle();
    let target = case.target();
    let lock = puzzle.lock();
    let start = puzzle.start();
    let size = |case: &Case| {
        let turns = u32::try_from(case.answer()).ok().filter(|&turns| turns > 0);
        (case.target() == start, turns.unwrap_or(u32::MAX), lock.distance(start, case.target()))
    };
    let mut targets: Vec<Code> = around(start).chain(around(start).flat_map(around)).collect();
    targets.extend((0..lock.wheels()).map(|wheel| target.with_digit(wheel, 0)));
    targets.extend(around(target).chain(trace.path().iter().copied()));
    targets.sort();
    targets.dedup();
    targets.retain(|&code| !puzzle.is_deadend(code));

    let mut cases: Vec<Case> = targets.into_iter().map(|code| Case::new(code, case.deadends().to_vec())).collect();
    cases.retain(|other| size(other) < size(case));
    cases.sort_by_cached_key(size);
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::run::Reply;
    use crate::check::testing::{BestFirst, TIES, case, with_mistake};
    use crate::check::verdict::puzzles;
    use crate::search::Mistake;
    use crate::testing::puzzle;

    fn shrunk(solver: &mut dyn Solver, case: Case) -> Case {
        let mut failure = Failure::new(case, FileVerdict::Wrong, Vec::new());
        shrink(solver, &mut failure).unwrap();
        if find_smaller(solver, &mut failure, true).unwrap() {
            shrink(solver, &mut failure).unwrap();
        }
        assert!(!solver.ask_until_it_fails(std::slice::from_ref(&failure.case)).unwrap()[0].is_right(&failure.case));
        failure.case
    }

    #[test]
    fn a_large_failure_becomes_a_small_one() {
        for (mistake, large, small) in [
            (Mistake::NoWrap, puzzle("7391", "12?? 55?5").into(), case("0009", "8888")),
            (Mistake::IgnoreDeadends, shapes::sealed(5555), case("0002", "0001")),
            (Mistake::SkipStartCheck, puzzle("4321", "000? 1234").into(), case("0010", "0000")),
        ] {
            assert_eq!(shrunk(&mut with_mistake(mistake), large), small);
        }
    }

    #[test]
    fn the_order_and_the_repeats_that_matter_are_kept() {
        let mut dislikes_repeats = |case: &Case| {
            let has_repeat = case.deadends().len() > case.puzzle().deadends().count();
            Reply::Number(if has_repeat { -1 } else { case.answer() })
        };
        assert_eq!(shrunk(&mut dislikes_repeats, case("0123", "7777 5555 6666 5555")), case("0001", "5555 5555"));

        let mut needs_sorted =
            |case: &Case| Reply::Number(if case.deadends().is_sorted() { case.answer() } else { -1 });
        assert_eq!(shrunk(&mut needs_sorted, case("0123", "5555 7777 6666")), case("0001", "7777 6666"));
    }

    #[test]
    fn a_limit_on_the_depth_is_shown_by_a_path_that_is_one_turn_longer() {
        let mut gives_up = |case: &Case| Reply::Number(if case.answer() > 100 { -1 } else { case.answer() });
        assert_eq!(shrunk(&mut gives_up, shapes::longest_path()).answer(), 101);
    }

    #[test]
    fn a_faulty_a_star_is_caught_and_shown_with_few_deadends() {
        let all = [puzzles::for_the_rules(), puzzles::random()].concat();
        for (turns_weight, guess_weight, marks_early, most) in [(1, 1, true, 2), (0, 1, false, 1), (1, 2, false, 2)] {
            for tie in TIES {
                let search = BestFirst { turns_weight, guess_weight, marks_early, tie };
                let mut solver = |case: &Case| search.reply(case);
                let first = all.iter().find(|case| !solver(case).is_right(case)).unwrap();
                let small = shrunk(&mut solver, first.clone());
                assert!(small.deadends().len() <= most, "{search:?}: {:?}", small.deadends());
            }
        }
    }
}
