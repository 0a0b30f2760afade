//! Which topics a failing solution has got right. This is worked out after the verdict, and never changes it.

use std::time::Duration;

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::explain::Explanation;
use crate::check::explain::cause::Cause;
use crate::check::report::{Conclusion, Report};
use crate::check::run::{Allowance, IsEnough, Reply, Runner, Solver, Verdict};
use crate::check::trial::Circumstance;
use crate::check::verdict::puzzles::{self, Group, Topic};

/// For each topic: whether it passed, or `None` if it was not tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checklist([Option<bool>; Topic::ALL.len()]);

/// How long a topic's puzzle may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It has the whole time limit, since the topics may become a mark.
    Patient,
    /// Somebody is waiting for the report, so a puzzle that is slow to answer ends the checklist.
    Hurried,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Judging {
    Exact,
    /// For a search that finds its paths but miscounts them, which would otherwise fail every topic.
    PathOrNone,
}

impl Checklist {
    /// `runner` is the file that the report is about, if it loads.
    pub fn of(report: &Report, runner: Option<&Runner<'_>>, pace: Pace) -> Result<Self, Error> {
        match (&report.conclusion, runner) {
            (Conclusion::Right(_), _) => Ok(Self([Some(true); _])),
            (Conclusion::Failed(failure), Some(runner)) => {
                (runner.submission.job.progress)("trying the other topics");
                match runner.submission.support.hurried_limit.filter(|_| pace == Pace::Hurried) {
                    Some(limit) => Self::in_a_hurry(failure, runner, limit),
                    // No new puzzle is begun after one time limit.
                    None => Self::after(failure, &mut Allowance::new(runner, runner.time_limit())),
                }
            }
            _ => Ok(Self::default()),
        }
    }

    pub fn results(&self) -> impl Iterator<Item = (Topic, Option<bool>)> {
        Topic::ALL.into_iter().zip(self.0)
    }

    pub fn passed(&self) -> usize {
        self.0.iter().filter(|&&result| result == Some(true)).count()
    }

    fn in_a_hurry(failure: &Explanation, runner: &Runner<'_>, limit: Duration) -> Result<Self, Error> {
        let allowance = Allowance::new(runner, 2 * limit);
        if failure.has_cause(Cause::FalseTurn) {
            // It gets only short puzzles, so one that takes long has led it away among strings that are not codes.
            return Self::after(failure, &mut allowance.per_puzzle(limit / 3));
        }
        Self::after(failure, &mut Impatient(&mut allowance.per_puzzle(limit)))
    }

    fn after(failure: &Explanation, solver: &mut dyn Solver) -> Result<Self, Error> {
        let mut checklist = Self::default();
        if failure.trial.verdict() == Verdict::Slow {
            checklist.set(Topic::Speed, false);
        }
        let mut waiting = puzzles::by_topic();
        let cause = failure.finding.as_ref().map(|finding| finding.cause);
        if cause == Some(Cause::FalseTurn) {
            // Its moves can lead to endlessly many strings that are not codes, so a long search would only time out.
            waiting.retain(Group::is_short);
        }
        let miscounts = cause == Some(Cause::Count) && failure.trial.reply.number() != Some(-1);
        let judging = if miscounts { Judging::PathOrNone } else { Judging::Exact };
        if miscounts {
            checklist.set(Topic::Turns, false);
            waiting.retain(|group| !matches!(group.topic, Topic::Deadends | Topic::ShortestPath));
            waiting.iter_mut().for_each(|group| group.needs = &[]);
        }
        while checklist.try_until_one_fails(solver, &mut waiting, judging)? {}
        // The time ran out before these, so their topics were only partly tried.
        for group in waiting {
            checklist.0[group.topic as usize].take_if(|&mut has_passed| has_passed);
        }
        if !checklist.0.contains(&Some(false)) {
            checklist.set(topic_of(failure, cause), false);
        }
        Ok(checklist)
    }

    /// Takes the groups that it tries out of `waiting`. Returns whether it is worth going on.
    fn try_until_one_fails(
        &mut self,
        solver: &mut dyn Solver,
        waiting: &mut Vec<Group>,
        judging: Judging,
    ) -> Result<bool, Error> {
        waiting.retain(|group| !group.needs.iter().chain([&group.topic]).any(|&topic| self.has_failed(topic)));
        let asked: Vec<(Topic, _)> =
            waiting.iter().flat_map(|group| group.cases.iter().map(|case| (group.topic, case.clone()))).collect();
        let (topics, cases): (Vec<Topic>, Vec<_>) = asked.into_iter().unzip();
        let passes = |index: usize, reply: &Reply| match topics[index] {
            Topic::Speed => reply.has_returned(),
            _ if judging == Judging::Exact || cases[index].answer() == 0 => reply.is_right(&cases[index]),
            _ => reply.number().is_some_and(|number| (number == -1) == (cases[index].answer() == -1)),
        };
        let mut indices = 0..;
        let replies = solver.ask(&cases, &mut |_, reply| indices.next().is_some_and(|index| !passes(index, reply)))?;

        let mut passed = replies.iter().enumerate().take_while(|&(index, reply)| passes(index, reply)).count();
        let failed = replies.get(passed).map(|_| topics[passed]);
        while let Some(group) = waiting.first().filter(|group| group.cases.len() <= passed) {
            passed -= group.cases.len();
            self.set(waiting.remove(0).topic, true);
        }
        if let Some(topic) = failed {
            self.set(topic, false);
        }
        Ok(failed.is_some())
    }

    fn has_failed(&self, topic: Topic) -> bool {
        self.0[topic as usize] == Some(false)
    }

    fn set(&mut self, topic: Topic, has_passed: bool) {
        self.0[topic as usize] = Some(has_passed);
    }
}

/// A solver whose time limit is too short to judge by. A puzzle that times out gets no reply.
struct Impatient<'a>(&'a mut dyn Solver);

impl Solver for Impatient<'_> {
    fn ask(&mut self, cases: &[Case], is_enough: IsEnough<'_>) -> Result<Vec<Reply>, Error> {
        let mut replies = self.0.ask(cases, is_enough)?;
        replies.pop_if(|reply| *reply == Reply::TimedOut);
        Ok(replies)
    }
}

/// For a bug that none of the topics' own puzzles shows.
fn topic_of(failure: &Explanation, cause: Option<Cause>) -> Topic {
    let puzzle = failure.trial.puzzle();
    match failure.trial.circumstance {
        _ if puzzle.is_deadend(puzzle.start()) || puzzle.start() == puzzle.target() => Topic::Start,
        Some(Circumstance::DependsOnOrder | Circumstance::DependsOnRepeats) => Topic::Deadends,
        _ if matches!(cause, Some(Cause::FalseTurn | Cause::MissingTurn)) => Topic::Turns,
        _ if failure.trial.answer < 0 => Topic::NoPath,
        _ => Topic::ShortestPath,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::testing::with_mistake;
    use crate::check::trial::Trial;
    use crate::search::Mistake;

    /// A sign for each topic: + if it passed, x if it failed, and a full stop if it was not tried.
    fn signs(solver: &mut dyn Solver) -> String {
        let cases = puzzles::for_the_rules();
        let replies = solver.ask_until_it_fails(&cases).unwrap();
        let failure = Trial::new(cases[replies.len() - 1].clone(), replies.last().unwrap().clone(), Default::default());
        let sign = |(_, result): (Topic, Option<bool>)| result.map_or('.', |passed| if passed { '+' } else { 'x' });
        Checklist::after(&failure.into(), solver).unwrap().results().map(sign).collect()
    }

    #[test]
    fn one_mistake_fails_only_its_own_topics() {
        for (mistake, expected) in [
            (Mistake::NoWrap, "+x+++++"),
            (Mistake::IgnoreDeadends, "++xx.++"),
            (Mistake::SkipStartCheck, "+++x+++"),
            (Mistake::Stack, "+++++x+"),
            (Mistake::MarkLate, "++++++x"),
        ] {
            assert_eq!(signs(&mut with_mistake(mistake)), expected, "{mistake:?}");
        }
        assert_eq!(signs(&mut |case: &Case| Reply::Number(case.answer().max(0))), "+++xx++");
    }

    #[test]
    fn a_search_that_miscounts_passes_the_topics_that_need_no_count() {
        let mut solver = |case: &Case| Reply::Number(case.answer() + i64::from(case.answer() > 0));
        let failure = Explanation {
            finding: Some(Cause::Count.shown_by(String::new(), None)),
            ..Trial::new(puzzles::shapes::open(1), Reply::Number(2), Default::default()).into()
        };
        let passed = Some(true);
        let failed = Some(false);
        assert_eq!(
            Checklist::after(&failure, &mut solver).unwrap().0,
            [failed, passed, None, passed, passed, None, passed]
        );
    }

    #[test]
    fn in_a_hurry_a_slow_answer_neither_passes_nor_fails_its_topic() {
        let mut hangs_when_far = |case: &Case| match case.answer() {
            20 => Reply::TimedOut,
            answer => Reply::Number(answer.max(0)),
        };
        let failure = Trial::new(puzzles::shapes::sealed(2), Reply::Number(0), Duration::ZERO);
        let speed = |solver: &mut dyn Solver| {
            Checklist::after(&failure.clone().into(), solver).unwrap().0[Topic::Speed as usize]
        };
        assert_eq!(speed(&mut hangs_when_far), Some(false));
        assert_eq!(speed(&mut Impatient(&mut hangs_when_far)), None);
    }

    #[test]
    fn a_function_that_does_not_search_passes_nothing() {
        assert_eq!(signs(&mut |_: &Case| Reply::Number(-1)), "x......");
    }

    #[test]
    fn a_wrong_solution_never_passes_every_topic() {
        let mut gives_up = |case: &Case| Reply::Number(if case.answer() > 100 { -1 } else { case.answer() });
        assert_eq!(signs(&mut gives_up), "+++++x+");
    }
}
