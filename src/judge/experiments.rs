//! Finds a cause with no queue to watch, by asking puzzles in which only one rule can matter.

use super::probes::{self, around, code};
use super::process::Error;
use super::reply::{Reply, Solver};
use crate::format::text::{answer, counted, joined};
use crate::puzzle::Puzzle;
use crate::search::{Trace, fewest_turns};
use crate::teach::rules::{Cause, Finding};

/// A search of fewer codes cannot run out of time by slow steps alone.
const MANY: usize = 1000;

/// A puzzle, its answer, and what came back.
#[derive(Clone)]
struct Sample {
    puzzle: Puzzle,
    right: i64,
    got: Reply,
}

/// Groups of samples. A group is empty if the solution did not get through all of it.
struct Samples {
    failure: Sample,
    open: Vec<Sample>,
    /// Corridors of one turn, of three, and longer.
    corridors: [Vec<Sample>; 3],
    /// The start is walled in.
    sealed: Vec<Sample>,
    /// One deadend is beside the start. The target is too, or is further on.
    beside: Vec<Sample>,
    past: Vec<Sample>,
}

pub fn of_a_wrong_answer(solver: &mut dyn Solver, puzzle: &Puzzle, got: &Reply) -> Result<Option<Finding>, Error> {
    let mut ask = |puzzles: Vec<Puzzle>| -> Result<Vec<Sample>, Error> {
        let replies = solver.ask(&puzzles, &|_, _| false)?;
        let is_whole = replies.len() == puzzles.len() && replies.iter().all(Reply::has_returned);
        Ok(puzzles
            .into_iter()
            .zip(replies)
            .map(|(puzzle, got)| Sample::new(puzzle, got))
            .filter(|_| is_whole)
            .collect())
    };
    let first = || around(code(0));
    let others = |dead| first().filter(move |&target| target != dead).map(move |target| probes::puzzle(target, [dead]));
    let samples = Samples {
        failure: Sample::new(puzzle.clone(), got.clone()),
        corridors: [
            ask(probes::straight_corridors(1))?,
            ask(probes::straight_corridors(3))?,
            ask(probes::long_corridors())?,
        ],
        open: ask(probes::open_puzzles())?,
        sealed: ask([2, 22, 222].map(probes::sealed).into())?,
        past: ask(first().map(|dead| probes::puzzle(code(111), [dead])).collect())?,
        beside: ask(first().flat_map(others).collect())?,
    };
    let tests =
        [miscounts, misnames_no_path, cuts_corners, passes_walls, gives_up, lacks_a_turn, counts_work, takes_long_ways];
    Ok(tests.into_iter().find_map(|test| test(&samples)))
}

pub fn of_a_timeout(solver: &mut dyn Solver, puzzle: &Puzzle) -> Result<Option<Finding>, Error> {
    let simple = [probes::long_corridors(), vec![probes::sealed(2), probes::forks()]].concat();
    let replies = solver.ask(&simple, &|puzzle, reply| !reply.is_right(puzzle))?;
    Ok(match replies.get(simple.len() - 1) {
        Some(Reply::TimedOut | Reply::OutOfMemory) => {
            found(Cause::Repeats, "It cannot finish a maze of only 85 codes, in which many paths meet again.".into())
        }
        Some(reply) if reply.is_right(&probes::forks()) && Trace::record(puzzle).dequeues() >= MANY => {
            let evidence =
                "It finishes small searches, even where many paths meet again, but not one of thousands of codes.";
            found(Cause::SlowStep, evidence.into())
        }
        _ => None,
    })
}

impl Sample {
    fn new(puzzle: Puzzle, got: Reply) -> Self {
        Self { right: answer(fewest_turns(&puzzle)), puzzle, got }
    }

    fn is_right(&self) -> bool {
        self.got.number() == Some(self.right)
    }

    fn says_no_path(&self) -> bool {
        self.got.number() == Some(-1)
    }

    /// It says that there is a path, and one shorter than there is.
    fn is_short(&self) -> bool {
        self.got.number().is_some_and(|got| (0..self.right).contains(&got))
    }

    /// Every real path has an even number of turns more than the shortest.
    fn is_a_detour(&self) -> bool {
        self.got.number().is_some_and(|got| self.right >= 0 && got > self.right && (got - self.right) % 2 == 0)
    }

    fn told(&self) -> String {
        format!("{} for {}, which is {} away", self.got.shown(), self.puzzle.target(), counted(self.right, "turn"))
    }
}

fn all(samples: &[Sample], holds: impl Fn(&Sample) -> bool) -> bool {
    !samples.is_empty() && samples.iter().all(holds)
}

fn found(cause: Cause, evidence: String) -> Option<Finding> {
    Some(cause.shown_by(evidence, None))
}

impl Samples {
    fn corridors_are_right(&self) -> bool {
        self.corridors.iter().all(|group| all(group, Sample::is_right))
    }

    fn escapes(&self) -> Option<&Sample> {
        self.sealed.iter().find(|sample| !sample.says_no_path())
    }
}

fn miscounts(samples: &Samples) -> Option<Finding> {
    let straight = &samples.corridors[1];
    let sample = straight.first().filter(|_| all(straight, |sample| !sample.is_right() && !sample.says_no_path()))?;
    found(Cause::Count, format!("With one way only to the target, it still returned {}.", sample.told()))
}

fn misnames_no_path(samples: &Samples) -> Option<Finding> {
    let got = &samples
        .escapes()
        .filter(|first| samples.failure.right < 0 && all(&samples.sealed, |it| it.got == first.got))?
        .got;
    found(Cause::NoPathValue, format!("With the start walled in, it returned {} whatever the target.", got.shown()))
}

fn cuts_corners(samples: &Samples) -> Option<Finding> {
    let sample = samples.escapes().and(samples.open.iter().find(|sample| sample.is_short()))?;
    found(Cause::FalseTurn, format!("With nothing in the way, it returned {}.", sample.told()))
}

fn passes_walls(samples: &Samples) -> Option<Finding> {
    let sample = samples.escapes().filter(|_| all(&samples.open, Sample::is_right))?;
    let (got, target) = (sample.got.shown(), sample.puzzle.target());
    found(Cause::ThroughDeadend, format!("With every turn from 0000 a deadend, it still came to {target}, in {got}."))
}

fn gives_up(samples: &Samples) -> Option<Finding> {
    if samples.past.iter().filter(|sample| sample.says_no_path()).count() >= 6 && all(&samples.open, Sample::is_right) {
        return found(
            Cause::GivesUp,
            "One deadend beside the start makes it return -1, though there are other ways.".into(),
        );
    }
    let is_far = samples.failure.says_no_path() && samples.failure.right > 8 && samples.corridors_are_right();
    found(Cause::GivesUp, format!("It finds near targets, but returned {}.", samples.failure.told())).filter(|_| is_far)
}

fn lacks_a_turn(samples: &Samples) -> Option<Finding> {
    let corridors = || samples.corridors.iter().flatten();
    let stuck = corridors().find(|sample| sample.says_no_path())?;
    let goes_round = samples.beside.iter().find(|sample| sample.is_a_detour());
    let goes_as_far = corridors().any(|sample| sample.is_right() && sample.right >= stuck.right);
    let path = joined(Trace::record(&stuck.puzzle).path(), " ");
    let evidence = goes_round.map(|sample| format!("It returned {}.", sample.told()));
    found(
        Cause::MissingTurn,
        evidence.or(goes_as_far.then(|| format!("It returned -1 when the only way was {path}.")))?,
    )
}

fn counts_work(samples: &Samples) -> Option<Finding> {
    let counts_codes = |sample: &Sample| {
        let trace = Trace::record(&sample.puzzle);
        // From the codes that left before the target's parent, to one for each turn tried.
        let least: usize = trace.layer_sizes().take(sample.right as usize - 1).sum();
        let is_in_range = |got: usize| (least..=8 * trace.enqueues()).contains(&got);
        !sample.is_right() && sample.got.number().and_then(|got| usize::try_from(got).ok()).is_some_and(is_in_range)
    };
    let far: Vec<Sample> = samples.open.iter().filter(|sample| sample.right > 2).cloned().collect();
    let sample =
        samples.open.iter().find(|it| !it.is_right() && !it.is_a_detour()).filter(|_| all(&far, counts_codes))?;
    found(Cause::Count, format!("It returned {}. That grows with the codes tried, not the turns.", sample.told()))
}

fn takes_long_ways(samples: &Samples) -> Option<Finding> {
    let is_a_path = |sample: &Sample| sample.is_right() || sample.is_a_detour();
    let holds = samples.corridors_are_right() && all(&samples.open, is_a_path) && samples.failure.is_a_detour();
    let evidence = "It is right whenever there is one way only. Where there is a choice, it finds a longer one first.";
    found(Cause::Order, evidence.into()).filter(|_| holds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Algorithm, Mistake};

    #[test]
    fn each_catalogued_mistake_is_told_by_its_answers_alone() {
        for (mistake, cause) in [
            (Mistake::MarkLate, Cause::Repeats),
            (Mistake::NoMarks, Cause::Repeats),
            (Mistake::Stack, Cause::Order),
            (Mistake::NoWrap, Cause::MissingTurn),
            (Mistake::Carry, Cause::FalseTurn),
            (Mistake::CountDequeues, Cause::Count),
            (Mistake::IgnoreDeadends, Cause::ThroughDeadend),
        ] {
            let (solver, puzzles) = (&mut Algorithm::Mistaken(mistake), probes::for_the_rules());
            let replies = solver.ask(&puzzles, &|puzzle, reply| !reply.is_right(puzzle)).unwrap();
            let finding = match (&puzzles[replies.len() - 1], replies.last().unwrap()) {
                (puzzle, Reply::TimedOut) => of_a_timeout(solver, puzzle),
                (puzzle, got) => of_a_wrong_answer(solver, puzzle, got),
            };
            assert_eq!(finding.unwrap().map(|it| it.cause), Some(cause), "{mistake:?}");
        }
    }
}
