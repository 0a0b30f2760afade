//! Proves a cause from answers alone, by asking puzzles in which only one rule can matter.

use super::cause::{Cause, Event, Finding};
use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::run::{Reply, Solver};
use crate::check::trial::Trial;
use crate::check::verdict::puzzles::shapes::{self, code};
use crate::puzzle::Code;
use crate::search::Trace;
use crate::text::counted;

/// `None` unless a cause is proved that could also give the reply in `failure`.
pub fn find(solver: &mut dyn Solver, failure: &Trial) -> Result<Option<Finding>, Error> {
    match failure.reply {
        Reply::Number(got) => of_a_wrong_answer(solver, failure, got),
        Reply::TimedOut | Reply::OutOfMemory => of_a_timeout(solver),
        Reply::Other(_) | Reply::Crashed(_) => Ok(None),
    }
}

fn of_a_wrong_answer(solver: &mut dyn Solver, failure: &Trial, got: i64) -> Result<Option<Finding>, Error> {
    let Some([near, far]) = numbers(solver, [shapes::sealed(2), shapes::sealed(222)])? else { return Ok(None) };
    let is_too_small = got >= 0 && (failure.answer < 0 || got < failure.answer);
    let walled_in = "When every neighbour of 0000 was a deadend, it returned";
    Ok(match [near, far] {
        [2, 6] if is_too_small => {
            let evidence = format!("{walled_in} 2 for 0002 and 6 for 0222, which are the answers with no deadends.");
            let deadend = failure.case.deadends()[0];
            Some(
                Cause::ThroughDeadend
                    .shown_by(evidence, None)
                    .because_of([Event::Mishandled(deadend, 0..usize::MAX), Event::Ended]),
            )
        }
        // It stays inside the walls, so in a corridor it can follow only the corridor.
        [-1, -1] => in_corridors(solver, failure, got)?,
        _ if failure.answer < 0 && near == got && far == got => {
            Some(Cause::NoPathValue.shown_by(format!("{walled_in} {got} for both 0002 and 0222."), None))
        }
        _ => None,
    })
}

fn in_corridors(solver: &mut dyn Solver, failure: &Trial, got: i64) -> Result<Option<Finding>, Error> {
    let corridors = [shapes::straight_corridors(1), shapes::straight_corridors(3)].concat();
    let replies = solver.ask(&corridors, &mut |_, _| false)?;
    let trials = || corridors.iter().zip(replies.iter().map(Reply::number));
    let only_path =
        |case: &Case| format!("When the only path to {} had {},", case.target(), counted(case.answer(), "turn"));

    let miscounted =
        trials().find(|&(case, number)| number.is_some_and(|number| number != -1 && number != case.answer()));
    if let Some((case, Some(number))) = miscounted.filter(|_| got != -1 && failure.answer >= 0) {
        return Ok(Some(Cause::Count.shown_by(format!("{} it returned {number}.", only_path(case)), None)));
    }
    let one_turn = || trials().filter(|(case, _)| case.answer() == 1);
    let (Some((stuck, _)), Some((solved, _))) =
        (one_turn().find(|&(_, number)| number == Some(-1)), one_turn().find(|&(_, number)| number == Some(1)))
    else {
        return Ok(None);
    };
    let missing: Code = stuck.target();
    let evidence = format!("{} it returned -1. It solved the same puzzle for {}.", only_path(stuck), solved.target());
    let finding = Cause::MissingTurn.shown_by(evidence, None).because_of([Event::Mishandled(missing, 0..usize::MAX)]);
    // A search that stops at the first deadend also fails in those corridors, but it needs a deadend to fail.
    let fails_in_the_open = numbers(solver, [shapes::case(missing, [])])?.is_some_and(|[number]| number != 1);
    Ok((fails_in_the_open && (got == -1 || got > failure.answer)).then_some(finding))
}

/// With so few codes, only a search that comes back to them can use up its time. The first puzzle shows that it does
/// not simply hang.
fn of_a_timeout(solver: &mut dyn Solver) -> Result<Option<Finding>, Error> {
    let cases = [shapes::winding_corridor(8), shapes::winding_corridor(75), shapes::forks()];
    let replies = solver.ask_until_it_fails(&cases)?;
    let [ref solved @ .., _, Reply::TimedOut | Reply::OutOfMemory] = replies[..] else { return Ok(None) };
    let [small, large] = [0, 1].map(|next| Trace::record(cases[solved.len() + next].puzzle()).enqueues());
    let evidence =
        format!("It solved a puzzle in which {small} codes can be reached, but did not finish one with only {large}.");
    Ok(Some(Cause::Repeats.shown_by(evidence, None).because_of([Event::Mishandled(code(1100), 0..usize::MAX)])))
}

/// `None` unless it returns a number for each.
fn numbers<const N: usize>(solver: &mut dyn Solver, cases: [Case; N]) -> Result<Option<[i64; N]>, Error> {
    let numbers: Vec<i64> = solver.ask(&cases, &mut |_, _| false)?.iter().filter_map(Reply::number).collect();
    Ok(numbers.try_into().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::testing::with_mistake;
    use crate::check::verdict::puzzles;
    use crate::search::Mistake;

    fn proved(solver: &mut dyn Solver) -> Option<Cause> {
        let cases = puzzles::for_the_rules();
        let replies = solver.ask_until_it_fails(cases).unwrap();
        let failure = Trial::new(cases[replies.len() - 1].clone(), replies.last().unwrap().clone(), Default::default());
        find(solver, &failure).unwrap().map(|finding| finding.cause)
    }

    #[test]
    fn a_mistake_gets_its_own_cause_or_none() {
        for (mistake, cause) in [
            (Mistake::MarkLate, Some(Cause::Repeats)),
            (Mistake::NoMarks, Some(Cause::Repeats)),
            (Mistake::NoWrap, Some(Cause::MissingTurn)),
            (Mistake::IgnoreDeadends, Some(Cause::ThroughDeadend)),
            // Both are right when there is only one path, so no answer tells them apart.
            (Mistake::Stack, None),
            (Mistake::CountDequeues, None),
        ] {
            assert_eq!(proved(&mut with_mistake(mistake)), cause, "{mistake:?}");
        }
        let mut one_too_many = |case: &Case| Reply::Number(case.answer() + i64::from(case.answer() >= 0));
        assert_eq!(proved(&mut one_too_many), Some(Cause::Count));
        assert_eq!(proved(&mut |case: &Case| Reply::Number(case.answer().max(0))), Some(Cause::NoPathValue));
        assert_eq!(proved(&mut |_: &Case| Reply::Number(-1)), None);
    }
}
