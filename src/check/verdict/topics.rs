//! Which topics a solution has got right. This is worked out after the verdict, and never changes it.

use std::time::Duration;

use crate::check::error::Error;
use crate::check::report::{Conclusion, Report};
use crate::check::run::{Allowance, Runner, Solver};
use crate::check::verdict::puzzles::Topic;

/// For each topic, whether all its answers were right and in time. It is `None` for a file that could not be run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checklist(Option<[bool; Topic::ALL.len()]>);

impl Checklist {
    /// `runner` is the file that the report is about, if it loads.
    pub fn of(report: &Report, runner: Option<&Runner<'_>>) -> Result<Self, Error> {
        match (&report.conclusion, runner) {
            // The topics' puzzles are among those that it passed.
            (Conclusion::Right(_), _) => Ok(Self(Some([true; _]))),
            (Conclusion::Failed(_), Some(runner)) => {
                (runner.submission.job.progress)("trying each topic");
                Self::of_answers(&mut Allowance::new(runner, Duration::MAX))
            }
            _ => Ok(Self(None)),
        }
    }

    fn of_answers(solver: &mut dyn Solver) -> Result<Self, Error> {
        let mut results = [false; _];
        for (topic, has_passed) in Topic::ALL.into_iter().zip(&mut results) {
            let cases = topic.cases();
            let replies = solver.ask_until_it_fails(&cases)?;
            *has_passed = replies.iter().zip(&cases).all(|(reply, case)| reply.is_right(case));
        }
        Ok(Self(Some(results)))
    }

    pub fn has_passed(&self, topic: Topic) -> Option<bool> {
        self.0.map(|results| results[topic as usize])
    }

    pub fn passed(&self) -> Vec<Topic> {
        self.with_result(true)
    }

    pub fn failed(&self) -> Vec<Topic> {
        self.with_result(false)
    }

    fn with_result(&self, result: bool) -> Vec<Topic> {
        Topic::ALL.into_iter().filter(|&topic| self.has_passed(topic) == Some(result)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Topic::*;
    use super::*;
    use crate::check::case::Case;
    use crate::check::run::Reply;
    use crate::check::testing::with_mistake;
    use crate::search::Mistake;

    fn failed(solver: &mut dyn Solver) -> Vec<Topic> {
        Checklist::of_answers(solver).unwrap().failed()
    }

    #[test]
    fn a_mistake_fails_the_topics_whose_puzzles_show_it() {
        for (mistake, expected) in [
            (Mistake::NoWrap, &[WrapAround][..]),
            (Mistake::IgnoreDeadends, &[Deadends, Start, NoPath, ShortestPath, Speed]),
            (Mistake::SkipStartCheck, &[Start]),
            (Mistake::Stack, &[Turns, WrapAround, Deadends, ShortestPath, Speed]),
            (Mistake::MarkLate, &[Speed]),
        ] {
            assert_eq!(failed(&mut with_mistake(mistake)), expected, "{mistake:?}");
        }
    }

    #[test]
    fn a_topic_is_tried_whatever_happened_to_the_others() {
        let mut hangs_unless_there_is_no_path =
            |case: &Case| if case.answer() < 0 { Reply::Number(-1) } else { Reply::TimedOut };
        assert_eq!(Checklist::of_answers(&mut hangs_unless_there_is_no_path).unwrap().passed(), [NoPath]);
    }
}
