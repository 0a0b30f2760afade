//! Finds a cause that watching the run did not show, by asking puzzles in which only one rule can matter.

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::explain::cause::{Cause, Finding};
use crate::check::run::{Reply, Solver};
use crate::check::trial::Trial;
use crate::check::verdict::puzzles::shapes::{self, around, code};
use crate::search::Trace;
use crate::text::{counted, joined};

/// A search of fewer codes cannot run out of time by slow steps alone.
const MANY: usize = 1000;

const BY_EXPERIMENT: &str = "lockstep found this cause by comparing your answers on many puzzles.";

/// Groups of trials. A group is empty if the solution did not get through all of it.
struct Trials<'a> {
    failure: &'a Trial,
    open: Vec<Trial>,
    /// Corridors of one turn, of three, and longer.
    corridors: [Vec<Trial>; 3],
    /// The start is walled in.
    sealed: Vec<Trial>,
    /// One deadend is beside the start. The target is too, or is further on.
    beside: Vec<Trial>,
    past: Vec<Trial>,
}

pub fn of_a_wrong_answer(solver: &mut dyn Solver, failure: &Trial) -> Result<Option<Finding>, Error> {
    let mut ask = |puzzles: Vec<Case>| -> Result<Vec<Trial>, Error> {
        let replies = solver.ask(&puzzles, &mut |_, _| false)?;
        let is_whole = replies.len() == puzzles.len() && replies.iter().all(Reply::has_returned);
        Ok(puzzles
            .into_iter()
            .zip(replies)
            .map(|(puzzle, got)| Trial::new(puzzle, got, failure.time_limit))
            .filter(|_| is_whole)
            .collect())
    };
    let first = || around(code(0));
    let others =
        |deadend| first().filter(move |&target| target != deadend).map(move |target| shapes::case(target, [deadend]));
    let trials = Trials {
        failure,
        corridors: [
            ask(shapes::straight_corridors(1))?,
            ask(shapes::straight_corridors(3))?,
            ask(shapes::long_corridors())?,
        ],
        open: ask([shapes::open_puzzles(), vec![shapes::open(123)]].concat())?,
        sealed: ask([2, 22, 222].map(shapes::sealed).into())?,
        past: ask(first().map(|deadend| shapes::case(code(111), [deadend])).collect())?,
        beside: ask(first().flat_map(others).collect())?,
    };
    let tests = [
        miscounts,
        misnames_no_path,
        cuts_corners,
        passes_walls,
        gives_up,
        lacks_a_turn,
        counts_work,
        takes_long_paths,
    ];
    Ok(tests.into_iter().find_map(|test| test(&trials)).and_then(|cause| on_this_puzzle(cause, failure)))
}

pub fn of_a_timeout(solver: &mut dyn Solver, failure: &Trial) -> Result<Option<Finding>, Error> {
    let simple = [shapes::long_corridors(), vec![shapes::sealed(2), shapes::forks()]].concat();
    let replies = solver.ask_until_it_fails(&simple)?;
    let cause = match replies.get(simple.len() - 1) {
        // That puzzle has only 85 codes, but many paths lead to each.
        Some(Reply::TimedOut | Reply::OutOfMemory) => Cause::Repeats,
        Some(reply) if reply.is_right(&shapes::forks()) && failure.dequeues >= MANY => Cause::SlowStep,
        _ => return Ok(None),
    };
    let evidence = format!(
        "A correct search explores {} here, each only once. {BY_EXPERIMENT}",
        counted(failure.dequeues, "code")
    );
    Ok(Some(cause.shown_by(evidence, None)))
}

/// What the failing puzzle itself shows. `None` if the cause could not give the answer that it got there.
fn on_this_puzzle(cause: Cause, failure: &Trial) -> Option<Finding> {
    let is_too_small = is_short(failure) || failure.answer < 0;
    let fits = match cause {
        Cause::ThroughDeadend => is_too_small,
        Cause::MissingTurn | Cause::GivesUp | Cause::Order => !is_too_small,
        _ => true,
    };
    let fact = match Trace::record(failure.puzzle()).path() {
        [] => format!("The deadends block every path to {}.", failure.case.target()),
        path if path.len() > 9 => format!("A shortest path has {}.", counted(failure.answer, "turn")),
        path => format!("A shortest path is {}, which has {}.", joined(path, " "), counted(failure.answer, "turn")),
    };
    fits.then(|| cause.shown_by(format!("{fact} {BY_EXPERIMENT}"), None))
}

fn says_no_path(trial: &Trial) -> bool {
    trial.reply.number() == Some(-1)
}

/// It says that there is a path, and one shorter than there is.
fn is_short(trial: &Trial) -> bool {
    trial.reply.number().is_some_and(|got| (0..trial.answer).contains(&got))
}

/// Every real path has an even number of turns more than the shortest.
fn is_a_detour(trial: &Trial) -> bool {
    trial.reply.number().is_some_and(|got| trial.answer >= 0 && got > trial.answer && (got - trial.answer) % 2 == 0)
}

fn all(trials: &[Trial], holds: impl Fn(&Trial) -> bool) -> bool {
    !trials.is_empty() && trials.iter().all(holds)
}

impl Trials<'_> {
    fn corridors_are_right(&self) -> bool {
        self.corridors.iter().all(|group| all(group, Trial::is_right))
    }

    fn escapes(&self) -> Option<&Trial> {
        self.sealed.iter().find(|trial| !says_no_path(trial))
    }
}

fn miscounts(trials: &Trials<'_>) -> Option<Cause> {
    all(&trials.corridors[1], |trial| !trial.is_right() && !says_no_path(trial)).then_some(Cause::Count)
}

fn misnames_no_path(trials: &Trials<'_>) -> Option<Cause> {
    let first = trials.escapes().filter(|_| trials.failure.answer < 0)?;
    all(&trials.sealed, |trial| trial.reply == first.reply).then_some(Cause::NoPathValue)
}

fn cuts_corners(trials: &Trials<'_>) -> Option<Cause> {
    (trials.escapes().is_some() && trials.open.iter().any(is_short)).then_some(Cause::FalseTurn)
}

fn passes_walls(trials: &Trials<'_>) -> Option<Cause> {
    (trials.escapes().is_some() && all(&trials.open, Trial::is_right)).then_some(Cause::ThroughDeadend)
}

fn gives_up(trials: &Trials<'_>) -> Option<Cause> {
    let at_a_deadend =
        trials.past.iter().filter(|trial| says_no_path(trial)).count() >= 6 && all(&trials.open, Trial::is_right);
    let when_far_away = says_no_path(trials.failure) && trials.failure.answer > 8 && trials.corridors_are_right();
    (at_a_deadend || when_far_away).then_some(Cause::GivesUp)
}

fn lacks_a_turn(trials: &Trials<'_>) -> Option<Cause> {
    let corridors = || trials.corridors.iter().flatten();
    let stuck = corridors().find(|trial| says_no_path(trial))?;
    let goes_round = trials.beside.iter().any(is_a_detour);
    let goes_as_far = corridors().any(|trial| trial.is_right() && trial.answer >= stuck.answer);
    (goes_round || goes_as_far).then_some(Cause::MissingTurn)
}

fn counts_work(trials: &Trials<'_>) -> Option<Cause> {
    let counts_codes = |trial: &Trial| {
        let trace = Trace::record(trial.puzzle());
        // From the codes that were taken before the target's parent, to one for each turn tried.
        let least: usize = trace.layer_sizes().take(trial.answer as usize - 1).sum();
        let is_in_range = |got: usize| (least..=8 * trace.enqueues()).contains(&got);
        !trial.is_right() && trial.reply.number().and_then(|got| usize::try_from(got).ok()).is_some_and(is_in_range)
    };
    let far: Vec<Trial> = trials.open.iter().filter(|trial| trial.answer > 2).cloned().collect();
    let is_no_path_length = trials.open.iter().any(|trial| !trial.is_right() && !is_a_detour(trial));
    (is_no_path_length && all(&far, counts_codes)).then_some(Cause::Count)
}

fn takes_long_paths(trials: &Trials<'_>) -> Option<Cause> {
    let is_a_path = |trial: &Trial| trial.is_right() || is_a_detour(trial);
    (trials.corridors_are_right() && all(&trials.open, is_a_path) && is_a_detour(trials.failure))
        .then_some(Cause::Order)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::testing::with_mistake;
    use crate::search::Mistake;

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
            let solver = &mut with_mistake(mistake);
            let puzzles = crate::check::verdict::puzzles::for_the_rules();
            let replies = solver.ask_until_it_fails(&puzzles).unwrap();
            let failure =
                Trial::new(puzzles[replies.len() - 1].clone(), replies.last().unwrap().clone(), Default::default());
            let finding = match failure.reply {
                Reply::TimedOut => of_a_timeout(solver, &failure),
                _ => of_a_wrong_answer(solver, &failure),
            };
            assert_eq!(finding.unwrap().map(|finding| finding.cause), Some(cause), "{mistake:?}");
        }
    }
}
