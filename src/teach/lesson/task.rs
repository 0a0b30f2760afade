//! Something for the learner to do, which a search then checks.

use crate::format::read_list_for;
use crate::format::text::{answer, counted, joined, listed};
use crate::puzzle::Puzzle;
use crate::search::{Trace, fewest_turns};
use crate::teach::{Attempt, Feedback, Grade};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Open the lock by hand.
    Open,
    /// Turn it onto a deadend by hand.
    Jam,
    /// Add deadends until this is the answer.
    Force(Option<u32>),
}

#[derive(Clone, Debug)]
pub struct Task {
    pub goal: Goal,
    /// One way to do it, or why there is none.
    way: Result<String, String>,
}

impl Goal {
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["open"] => Ok(Self::Open),
            ["jam"] => Ok(Self::Jam),
            ["force", "-1"] => Ok(Self::Force(None)),
            ["force", turns] if let Ok(turns) = turns.parse() => Ok(Self::Force(Some(turns))),
            _ => Err(format!("task = \"{text}\"; expected open, jam or force N")),
        }
    }
}

impl Task {
    /// A search can check a `solution`, but cannot show that none exists: the lesson must say why.
    pub fn new(trace: &Trace, goal: Goal, solution: Option<&str>, impossible: Option<String>) -> Result<Self, String> {
        let puzzle = trace.puzzle();
        let way = match (goal, solution, impossible) {
            (Goal::Open, None, None) if trace.turns().is_some() => {
                Ok(format!("One way is {}.", joined(trace.path(), " → ")))
            }
            (Goal::Open, None, None) => Err("The search finds no path.".into()),
            (Goal::Jam, None, None) => {
                let is_in_reach = |&code: &_| {
                    let mut freed = puzzle.with_target(code);
                    freed.set_deadends(&[code.into()], false);
                    fewest_turns(&freed).is_some()
                };
                let way = puzzle.deadends().find(is_in_reach).map(|code| format!("Turning to {code} jams it."));
                way.ok_or("No deadend can be reached.".into())
            }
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
                Ok(format!("One way is to add {}.", listed(&added, 12)))
            }
            (Goal::Force(_), None, Some(why)) => Err(why),
            (Goal::Force(_), ..) => {
                return Err(
                    "a force task needs either a solution or, in impossible, the reason why there is none".into()
                );
            }
            _ => return Err("only a force task takes a solution or impossible".into()),
        };
        Ok(Self { goal, way })
    }

    /// `set` is the puzzle as the lesson set it, and `trace` the search of the puzzle as it is now.
    /// An `Err` says how things stand.
    pub fn check(&self, set: &Puzzle, trace: &Trace, attempt: Option<&Attempt>) -> Result<Feedback, String> {
        let puzzle = trace.puzzle();
        let is_whole = (puzzle.lock(), puzzle.start(), puzzle.target()) == (set.lock(), set.start(), set.target())
            && set.deadends().all(|code| puzzle.is_deadend(code));
        let reason = match (self.goal, attempt) {
            (Goal::Force(_), _) if !is_whole => {
                return Err("Keep the lesson's start, target and deadends: u undoes.".into());
            }
            (Goal::Force(turns), _) if turns == trace.turns() => {
                format!("The search now returns {}.", answer(turns))
            }
            (Goal::Force(_), _) => {
                return Err(trace.turns().map_or("Now there is no path.".into(), |turns| {
                    format!("Now it opens in {}.", counted(turns, "turn"))
                }));
            }
            _ if puzzle != set => {
                return Err("This is no longer the lesson's puzzle: u undoes.".into());
            }
            (Goal::Open, Some(attempt)) if attempt.is_open() => attempt.sentence(puzzle),
            (Goal::Jam, Some(attempt)) if attempt.is_jammed(puzzle) => {
                format!("{} is a deadend, and the lock is jammed.", attempt.code())
            }
            (_, Some(attempt)) => return Err(attempt.sentence(puzzle)),
            (_, None) => return Err("Press w to take the lock in hand.".into()),
        };
        Ok(Feedback { grade: Grade::Right, reason })
    }

    /// The learner says: it cannot be done.
    pub fn give_up(&self) -> Feedback {
        match &self.way {
            Ok(way) => Feedback { grade: Grade::Wrong, reason: format!("It can be done. {way}") },
            Err(why) => Feedback { grade: Grade::Right, reason: format!("It cannot be done. {why}") },
        }
    }

    pub fn skip(&self) -> Feedback {
        Feedback { grade: Grade::Skipped, ..self.give_up() }
    }
}
