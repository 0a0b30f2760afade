//! Which topics a solution has got right. This is worked out after the verdict, and never changes it.

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::run::{Allowance, Runner, Solver};
use crate::check::side_by_side::side_by_side;
use crate::check::trial::{Circumstance, Trial};
use crate::check::verdict::puzzles::Topic;

/// This many topics are tried at once. More could need too much memory, and fewer would wait too long for a sleeper.
const AT_ONCE: usize = 3;

/// The puzzles of one topic may take this many time limits between them.
const TIME_LIMITS: u32 = 2;

/// For each topic, whether all its answers were right and in time. It is `None` for a file that could not be run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checklist(Option<[bool; Topic::ALL.len()]>);

impl Checklist {
    pub const ALL_PASSED: Self = Self(Some([true; _]));

    /// For a file that has had a `failure`, and has not yet solved the `untried` puzzles.
    pub fn after(failure: &Trial, untried: &[Case], runner: &Runner) -> Result<Self, Error> {
        let known = Self::ALL_PASSED.with_failure(failure);
        known.after_trying(untried, || Allowance::after(failure.verdict(), runner, TIME_LIMITS))
    }

    /// Any puzzle that a file fails on counts against its topic, even a random one or the user's own.
    pub fn with_failure(self, failure: &Trial) -> Self {
        let topic = match failure.circumstance {
            Some(Circumstance::SlowInTotal { .. }) => Topic::Speed,
            _ => Topic::of(&failure.case),
        };
        self.with_failed(topic)
    }

    fn with_failed(mut self, topic: Topic) -> Self {
        if let Some(results) = &mut self.0 {
            results[topic as usize] = false;
        }
        self
    }

    fn after_trying<S: Solver>(mut self, cases: &[Case], new_solver: impl Fn() -> S + Sync) -> Result<Self, Error> {
        let topics: Vec<Topic> = cases.iter().map(Topic::of).collect();
        let try_topic = |&topic: &Topic| -> Result<(Topic, bool), Error> {
            let own = cases.iter().zip(&topics).filter(|(_, other)| **other == topic);
            let own: Vec<Case> = own.map(|(case, _)| case.clone()).collect();
            let replies = new_solver().ask_until_it_fails(&own)?;
            let right = replies.iter().zip(&own).filter(|(reply, case)| reply.is_right(case)).count();
            Ok((topic, right == own.len()))
        };
        side_by_side(
            &self.passed(),
            AT_ONCE,
            || try_topic,
            |result| {
                let (topic, has_passed) = result?;
                if !has_passed {
                    self = self.with_failed(topic);
                }
                Ok::<(), Error>(())
            },
        )?;
        Ok(self)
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
    use crate::check::run::Reply;
    use crate::check::testing::with_mistake;
    use crate::check::verdict::puzzles::for_the_rules;
    use crate::search::Mistake;

    #[test]
    fn a_mistake_fails_the_topics_whose_puzzles_show_it() {
        for (mistake, expected) in [
            (Mistake::NoWrap, &[WrapAround, ShortestPath, Speed][..]),
            (Mistake::IgnoreDeadends, &[Deadends, Start, NoPath, ShortestPath, Speed]),
            (Mistake::SkipStartCheck, &[Start]),
            (Mistake::Stack, &[Turns, WrapAround, Deadends, ShortestPath, Speed]),
            (Mistake::MarkLate, &[Speed]),
        ] {
            let checklist = Checklist::ALL_PASSED.after_trying(for_the_rules(), || with_mistake(mistake));
            assert_eq!(checklist.unwrap().failed(), expected, "{mistake:?}");
        }
    }

    #[test]
    fn a_topic_is_tried_whatever_happened_to_the_others() {
        let hangs_unless_there_is_no_path =
            |case: &Case| if case.answer() < 0 { Reply::Number(-1) } else { Reply::TimedOut };
        let checklist = Checklist::ALL_PASSED.after_trying(for_the_rules(), || hangs_unless_there_is_no_path);
        assert_eq!(checklist.unwrap().passed(), [NoPath]);
    }
}
