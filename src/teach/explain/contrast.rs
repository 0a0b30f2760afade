//! Correct breadth-first search against another search, in words.

use super::{catalogue, narration};
use crate::search::{
    Algorithm, Comparison, Difference, Mistake, Moment, Neighbour, Outcome, Snapshot, Statement, Verdict, answer,
};
use crate::text::{capitalised, counted, grouped};

pub fn outcome(outcome: Outcome) -> String {
    let otherwise = if outcome == Outcome::GaveUp { "is too slow" } else { "has no answer" };
    outcome.returned().map_or(otherwise.into(), |answer| format!("returns {answer}"))
}

pub fn sentence(comparison: Comparison<'_>, moment: Moment) -> String {
    let (left, right) = comparison.at(moment);
    let other = other(comparison);
    if !right.trace.is_from_events()
        && let Some(difference) = comparison.first_difference_at(moment)
    {
        return of_difference(comparison, difference);
    }
    let took = |now: Snapshot<'_>| counted(now.dequeues, "step");
    let takes =
        |now: Snapshot<'_>| now.current().map(|entry| format!("{} from the {}", entry.code, now.trace.container()));
    match (left.is_finished(), right.is_finished(), takes(left).zip(takes(right))) {
        (true, true, _) => verdict(comparison),
        (true, false, _) => format!("BFS finished after {}, and {other} is still searching.", took(left)),
        (false, true, _) => {
            format!("{} finished after {}, and BFS is still searching.", capitalised(other), took(right))
        }
        (false, false, None) => catalogue::description_of(comparison.right).explanation.into(),
        (false, false, Some((ours, theirs))) => {
            format!("At step {}, BFS takes {ours}, and {other} takes {theirs}.", grouped(left.dequeues))
        }
    }
}

fn other(comparison: Comparison<'_>) -> &'static str {
    catalogue::subject(comparison.right.algorithm())
}

/// For a view that shows only the right-hand search. It says nothing of layers or shortest paths, which may be false.
pub fn sentence_for_one(comparison: Comparison<'_>, now: &Snapshot<'_>) -> String {
    if let Moment::Turning(_) = now.moment {
        return narration::sentence(now);
    }
    if now.is_finished() {
        return verdict(comparison);
    }
    let Some(current) = now.current() else { return catalogue::description_of(comparison.right).explanation.into() };
    if now.moment == Moment::after(now.dequeues) {
        return narration::of_code(now);
    }
    // A* and the search from both ends have no listing, so what its lines do may not be true of them.
    let is_like_the_listing = now.statement() == Statement::WhileQueue || now.walked_back().len() > 1;
    if now.trace.is_mistaken() || is_like_the_listing {
        return narration::of_line(now);
    }
    let other = capitalised(other(comparison));
    match now.neighbour() {
        Some(neighbour) => {
            format!("{other} tries {}, a neighbour of {} ({}).", neighbour.code, current.code, neighbour.turn)
        }
        None => format!("{other} takes {} from the queue.", current.code),
    }
}

fn verdict(comparison: Comparison<'_>) -> String {
    let Comparison { left, right } = comparison;
    let other = capitalised(other(comparison));
    let ours = outcome(left.outcome());
    let theirs = outcome(right.outcome());
    let added = format!("{} to the {}", counted(right.enqueues(), "code"), right.container());
    if right.outcome() == Outcome::GaveUp {
        return format!(
            "BFS {ours}. {other} was stopped after adding {added}. LeetCode would say Time Limit Exceeded."
        );
    }
    if right.outcome() == Outcome::Unanswered {
        return format!("BFS {ours}. {other} {theirs} after adding {added}.");
    }
    if left.turns() != right.turns() {
        let is_only_the_count = right.mistakes().iter().eq([Mistake::CountDequeues]);
        let steps = if is_only_the_count { " Both took the same steps." } else { "" };
        return format!("{other} {theirs}, but the right answer is {}.{steps}", answer(left.turns()));
    }
    let has_repeats = Snapshot::new(right, right.finish()).repeats().len() > 0;
    if has_repeats && right.enqueues() > left.enqueues() {
        return format!("{other} {theirs} too, but it adds {added}, and BFS adds only {}.", grouped(left.enqueues()));
    }
    if matches!(right.algorithm(), Some(Algorithm::Mistaken(_))) {
        return format!(
            "{other} {theirs} too, so its answer is right here. Press <key:expose> for a puzzle that it fails on."
        );
    }
    format!(
        "{other} {theirs} too. It explored {}, and BFS explored {}.",
        counted(right.dequeues(), "code"),
        grouped(left.dequeues())
    )
}

/// Both halves are one sentence, so that a short caption never keeps one without the other.
fn of_difference(comparison: Comparison<'_>, difference: Difference) -> String {
    let (ours, theirs): (String, String) = match difference {
        Difference::Roots(0, _) => ("BFS stops because the start is a deadend".into(), "goes on".into()),
        Difference::Roots(_, 0) => ("BFS begins".into(), "stops because the target is a deadend".into()),
        Difference::Roots(..) => ("BFS begins with the start".into(), "also begins with the target".into()),
        Difference::Takes(ours, theirs) => (format!("BFS takes {ours} from the front"), format!("takes {theirs}")),
        Difference::Neighbours(code, ours, theirs) => {
            (format!("from {code}, BFS {}", of_neighbour(ours)), of_neighbour(theirs))
        }
        Difference::Answer => return verdict(comparison),
    };
    format!("They first differ here: {ours}, but {} {theirs}.", other(comparison))
}

fn of_neighbour(neighbour: Option<Neighbour>) -> String {
    match neighbour {
        None => "has stopped".into(),
        Some(Neighbour { code, verdict: Verdict::New, .. }) => format!("adds {code}"),
        Some(Neighbour { code, verdict: Verdict::Visited, .. }) => format!("skips the visited code {code}"),
        Some(Neighbour { code, verdict: Verdict::Deadend, .. }) => format!("skips the deadend {code}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Trace;

    #[test]
    fn every_mistake_does_harm_on_the_puzzle_that_exposes_it() {
        for mistake in Mistake::ALL {
            let puzzle = catalogue::exposing(mistake).unwrap().puzzle;
            let right = Trace::of(&puzzle, Algorithm::Mistaken(mistake));
            let verdict = verdict(Comparison { left: &Trace::record(&puzzle), right: &right });
            assert!(verdict.contains(", but ") || verdict.contains("was stopped"), "{mistake:?}: {verdict}");
        }
    }
}
