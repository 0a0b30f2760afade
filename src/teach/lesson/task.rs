//! Something for the learner to do, which a search then checks.

use super::searches::Searches;
use crate::format::read_list_for;
use crate::puzzle::Puzzle;
use crate::search::{Outcome, Trace, answer, fewest_turns};
use crate::teach::explain::catalogue::FailingRun;
use crate::teach::explain::contrast;
use crate::teach::listing::{BLANKS, BuiltProgram};
use crate::teach::quiz::{Attempt, Check, Feedback, Grade};
use crate::text::{counted, excerpt, grouped, joined, listed};

/// The longest search that a learner is asked to run by hand.
const MOST_DEQUEUES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Open the lock by hand.
    Open,
    /// Turn it onto a deadend by hand.
    Jam,
    /// Add deadends until this is the answer.
    Force(Option<u32>),
    /// Be the queue.
    Queue,
    /// Fill the blanks of the listing.
    Build,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub goal: Goal,
    /// One way to do it, or why there is none.
    way: Result<String, String>,
    /// Only if the lesson's own solution does so.
    may_block_an_end: bool,
}

pub enum TaskState {
    Done(String),
    /// It could be done better: a hint, and what to say if the learner leaves it so.
    Almost(String, Feedback),
    Open(String),
}

impl Goal {
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["open"] => Ok(Self::Open),
            ["jam"] => Ok(Self::Jam),
            ["force", "-1"] => Ok(Self::Force(None)),
            ["force", turns] if let Ok(turns) = turns.parse() => Ok(Self::Force(Some(turns))),
            ["queue"] => Ok(Self::Queue),
            ["build"] => Ok(Self::Build),
            _ => Err(format!("task = \"{}\"; expected open, jam, force N, queue or build", excerpt(text, 40))),
        }
    }
}

impl Task {
    /// A search can check a `solution`, but cannot show that none exists: the lesson must say why.
    pub(super) fn new(
        searches: &Searches,
        goal: Goal,
        solution: Option<&str>,
        impossible: Option<String>,
    ) -> Result<Self, String> {
        let trace = &searches.correct;
        let puzzle = searches.correct.puzzle();
        let mut may_block_an_end = false;
        let way = match (goal, solution, impossible) {
            (Goal::Open, None, None) if trace.turns().is_some() => {
                Ok(format!("One path is {}.", joined(trace.path(), " → ")))
            }
            (Goal::Open, None, None) => Err("The search finds no path.".into()),
            (Goal::Jam, None, None) => {
                let way = searches.deadend_in_reach().map(|code| format!("Turning to {code} jams it."));
                way.ok_or("No deadend can be reached.".into())
            }
            (Goal::Queue, None, None)
                if puzzle.lock().wheels() > 2 || !(1..=MOST_DEQUEUES).contains(&trace.dequeues()) =>
            {
                return Err(format!(
                    "a queue task needs one or two wheels, and a search of 1 to {MOST_DEQUEUES} dequeues"
                ));
            }
            (Goal::Queue, None, None) => {
                Ok("Press <key:be-the-queue> at any time to make the moves of the search yourself.".into())
            }
            (Goal::Build, None, None) => Ok("The Program view shows the correct lines.".into()),
            (Goal::Force(turns), ..) if trace.turns() == turns => {
                return Err(format!("the answer is {} already", answer(turns)));
            }
            (Goal::Force(turns), Some(solution), None) => {
                let added = read_list_for(puzzle.lock(), solution)?;
                let mut solved = puzzle.clone();
                solved.set_deadends(&added, true);
                if fewest_turns(&solved) != turns {
                    return Err(format!("the solution gives {}, not {}", answer(fewest_turns(&solved)), answer(turns)));
                }
                may_block_an_end = blocks_an_end(puzzle, &solved);
                Ok(format!("One way is to add {}.", listed(&added, 12)))
            }
            (Goal::Force(_), None, Some(why)) => Err(why),
            (Goal::Force(_), ..) => {
                return Err(
                    "a `force` task needs either `solution`, or `impossible` with the reason why there is no solution"
                        .into(),
                );
            }
            _ => return Err("`solution` and `impossible` can be used only with a `force` task".into()),
        };
        Ok(Self { goal, way, may_block_an_end })
    }

    /// Whether it is done on a screen of its own, which hands its work in.
    pub fn has_own_screen(&self) -> bool {
        matches!(self.goal, Goal::Queue | Goal::Build)
    }

    /// `set` is the puzzle as the lesson set it, and `trace` the search of the puzzle as it is now.
    pub fn check(&self, set: &Puzzle, trace: &Trace, attempt: Option<&Attempt>) -> TaskState {
        let puzzle = trace.puzzle();
        let is_whole = (puzzle.lock(), puzzle.start(), puzzle.target()) == (set.lock(), set.start(), set.target())
            && set.deadend_set().count_not_in(puzzle.deadend_set()) == 0;
        TaskState::Open(match (self.goal, attempt) {
            _ if self.has_own_screen() => "Press <key:accept> to begin.".into(),
            (Goal::Force(_), _) if !is_whole => {
                "Keep the lesson's start, target and deadends. Press <key:undo> to undo.".into()
            }
            (Goal::Force(_), _) if blocks_an_end(set, puzzle) && !self.may_block_an_end => {
                "Do not block the start or the target. Block the paths between them. Press <key:undo> to undo.".into()
            }
            (Goal::Force(turns), _) if turns == trace.turns() => {
                return TaskState::Done(format!("The search now returns {}.", answer(turns)));
            }
            (Goal::Force(_), _) => match trace.turns() {
                Some(turns) => format!(
                    "Now it opens in {}. Select a code, and press <key:block> to block it.",
                    counted(turns, "turn")
                ),
                None => "Now there is no path.".into(),
            },
            _ if puzzle != set => "This is no longer the lesson's puzzle. Press <key:undo> to undo.".into(),
            (Goal::Open, Some(attempt)) if attempt.first_wasted_turn().is_some() => {
                let turns = counted(attempt.turns(), "turn");
                let hint = format!(
                    "You opened it in {turns}, but there is a shorter path. Press <key:take-back> to go back and try \
                     again."
                );
                return TaskState::Almost(hint, Grade::Almost.because(attempt.sentence(puzzle)));
            }
            (Goal::Open, Some(attempt)) if attempt.is_open() => return TaskState::Done(attempt.sentence(puzzle)),
            (Goal::Jam, Some(attempt)) if attempt.is_jammed(puzzle) => {
                return TaskState::Done(format!("{} is a deadend, and the lock is jammed.", attempt.code()));
            }
            (Goal::Jam, Some(attempt)) if !attempt.is_open() => format!("The lock shows {}.", attempt.code()),
            (_, Some(attempt)) => attempt.sentence(puzzle),
            (_, None) => "Press <key:by-hand> to turn the wheels by hand.".into(),
        })
    }

    /// The learner says that it cannot be done.
    pub fn check_impossible(&self) -> Check {
        match &self.way {
            Ok(_) => Check::Wrong { hint: "It can be done.".into(), explanation: self.solution() },
            Err(_) => Check::Right(self.solution()),
        }
    }

    pub fn solution(&self) -> String {
        match &self.way {
            Ok(way) => way.clone(),
            Err(why) => format!("It cannot be done. {why}"),
        }
    }

    /// `result` is how the program ran. A first try is told only which blanks to look at again.
    pub fn check_program(program: BuiltProgram, result: &Result<usize, Box<FailingRun>>) -> Check {
        let FailingRun { right, run } = match result {
            Ok(passed) => {
                let reason = format!("Your program passed all {passed} puzzles that test for the common mistakes.");
                return Check::Right(reason);
            }
            Err(failure) => failure.as_ref(),
        };
        let puzzle = right.puzzle();
        let deadends = Vec::from_iter(right.puzzle().deadends());
        let yours = match run.outcome() {
            outcome if run.turns() != right.turns() || outcome == Outcome::GaveUp => contrast::outcome(outcome),
            _ => format!(
                "adds {} codes to the queue, but BFS adds {}",
                grouped(run.enqueues()),
                grouped(right.enqueues())
            ),
        };
        let target = puzzle.target();
        let deadends = match deadends[..] {
            [] => "no deadends".into(),
            [only] => format!("the deadend {only}"),
            _ => counted(deadends.len(), "deadend"),
        };
        let turns = answer(right.turns());
        let result = format!("For the target {target} and {deadends}, the answer is {turns}. Your program {yours}.");
        let numbers: Vec<usize> = program.wrong_blanks().into_iter().map(|blank| blank + 1).collect();
        let blanks =
            format!("{} {}", if numbers.len() == 1 { "blank" } else { "blanks" }, listed(&numbers, BLANKS.len()));
        Check::Wrong {
            hint: format!("{result} You chose the wrong line in {blanks}."),
            explanation: format!(
                "{result} You chose the wrong line in {blanks}. Press <key:view> until you see the program."
            ),
        }
    }
}

fn blocks_an_end(before: &Puzzle, after: &Puzzle) -> bool {
    [after.start(), after.target()].into_iter().any(|end| after.is_deadend(end) && !before.is_deadend(end))
}
