//! Correct breadth-first search against another search, in words.

use super::{catalogue, narration};
use crate::search::{
    Algorithm, Comparison, Difference, Mistake, Moment, Neighbour, Outcome, Snapshot, Statement, Verdict,
};
use crate::text::{counted, grouped};

/// Whether the right-hand search makes a mistake that this puzzle lets pass.
fn is_harmless(comparison: Comparison<'_>) -> bool {
    matches!(comparison.right.algorithm(), Some(Algorithm::Mistaken(_)))
        && comparison.left.turns() == comparison.right.turns()
        && !comparison.explodes()
        && !has_repeats(comparison)
}

fn has_repeats(comparison: Comparison<'_>) -> bool {
    Snapshot::new(comparison.right, comparison.right.finish()).repeats().len() > 0
}

pub fn outcome(outcome: Outcome) -> String {
    let otherwise = if outcome == Outcome::GaveUp { "is too slow" } else { "has no answer" };
    outcome.returned().map_or(otherwise.into(), |answer| format!("returns {answer}"))
}

pub fn sentence(comparison: Comparison<'_>, moment: Moment) -> String {
    let (left, right) = comparison.at(moment);
    let name = catalogue::name_of(comparison.right);
    if let Some(difference) = comparison.first_difference_at(moment).filter(|_| !right.trace.is_from_events()) {
        return format!("This is the first difference. {}", of_difference(comparison, difference));
    }
    let took = |dequeues: usize| counted(dequeues, "step");
    match (left.is_finished(), right.is_finished()) {
        (true, true) => verdict(comparison),
        (true, false) => {
            format!("BFS finished after {}. {name} is still searching.", took(left.dequeues))
        }
        (false, true) => {
            format!("{name} finished after {}. BFS is still in layer {}.", took(right.dequeues), left.layer())
        }
        _ if left.dequeues == 0 => catalogue::description_of(comparison.right).explanation.into(),
        _ => {
            let [ours, theirs] = [left, right].map(|now| {
                let container = now.trace.container();
                now.current().map(|entry| format!("{} from the {container}, at distance {}", entry.code, entry.depth))
            });
            format!(
                "At step {}, BFS takes {}. {name} takes {}.",
                grouped(left.dequeues),
                ours.unwrap_or_default(),
                theirs.unwrap_or_default()
            )
        }
    }
}

/// For a view that shows only the right-hand search. It says nothing of layers or shortest paths, which may be false.
pub fn sentence_for_one(comparison: Comparison<'_>, now: &Snapshot<'_>) -> String {
    let name = catalogue::name_of(now.trace);
    match now.moment {
        Moment::Turning(_) => narration::sentence(now),
        _ if now.is_finished() => verdict(comparison),
        _ if now.dequeues == 0 => catalogue::description_of(comparison.right).explanation.into(),
        moment if moment == Moment::after(now.dequeues) => narration::of_code(now),
        _ if now.trace.is_mistaken() || now.statement() != Statement::Dequeue => narration::of_line(now),
        _ => now.current().map(|entry| format!("{name} takes {} next.", entry.code)).unwrap_or_default(),
    }
}

fn verdict(comparison: Comparison<'_>) -> String {
    let Comparison { left, right } = comparison;
    let name = catalogue::name_of(right);
    let ours = outcome(left.outcome());
    let theirs = outcome(right.outcome());
    if right.outcome() == Outcome::GaveUp {
        format!(
            "BFS {ours}. {name} was stopped after adding {} codes to the {}. LeetCode would say Time Limit \
             Exceeded.",
            grouped(right.enqueues()),
            right.container()
        )
    } else if right.outcome() == Outcome::Unanswered {
        format!("BFS {ours}. {name} {theirs} after adding {} to the queue.", counted(right.enqueues(), "code"))
    } else if left.turns() != right.turns() {
        let is_only_the_count = right.mistakes().iter().eq([Mistake::CountDequeues]);
        let steps =
            if is_only_the_count { "Both took the same steps, and differ only in what they return. " } else { "" };
        format!("{steps}BFS {ours}, which is right. {name} {theirs}, which is wrong.")
    } else if comparison.explodes() || has_repeats(comparison) {
        format!(
            "Both return the same answer, but {name} adds {} codes to its {}, and BFS adds only {}.",
            grouped(right.enqueues()),
            right.container(),
            grouped(left.enqueues())
        )
    } else if is_harmless(comparison) {
        format!(
            "{name} {theirs} too, so this puzzle does not show its mistake. Press <key:expose> for a puzzle that does."
        )
    } else {
        format!(
            "{name} {theirs} too. It needed {}, and BFS needed {}.",
            counted(right.dequeues(), "step"),
            grouped(left.dequeues())
        )
    }
}

fn of_difference(comparison: Comparison<'_>, difference: Difference) -> String {
    let name = catalogue::name_of(comparison.right);
    match difference {
        Difference::Roots(0, _) => {
            format!("BFS sees that the start is a deadend, and returns -1. {name} searches anyway.")
        }
        Difference::Roots(_, 0) => {
            format!("{name} sees that the target is a deadend, and returns -1. BFS searches for it.")
        }
        Difference::Roots(..) => {
            format!("BFS begins with only the start. {name} begins with the target as well.")
        }
        Difference::Takes(ours, theirs) => {
            format!("BFS takes {ours} from the front of the queue. {name} takes {theirs}.")
        }
        Difference::Neighbours(code, ours, theirs) => {
            let turn = ours.or(theirs).map(|neighbour| neighbour.turn.to_string()).unwrap_or_default();
            format!("From {code} ({turn}), BFS {}. {name} {}.", of_neighbour(ours), of_neighbour(theirs))
        }
        Difference::Answer => verdict(comparison),
    }
}

fn of_neighbour(neighbour: Option<Neighbour>) -> String {
    match neighbour {
        None => "has stopped".into(),
        Some(Neighbour { code, verdict: Verdict::New, .. }) => format!("adds {code} to the queue"),
        Some(Neighbour { code, verdict: Verdict::Visited, .. }) => format!("skips the visited code {code}"),
        Some(Neighbour { code, verdict: Verdict::Deadend, .. }) => format!("skips the deadend {code}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::search::Trace;
    use crate::testing::{classic, puzzle};

    fn is_harmless(mistake: Mistake, puzzle: &Puzzle) -> bool {
        let right = Trace::of(puzzle, Algorithm::Mistaken(mistake));
        super::is_harmless(Comparison { left: &Trace::record(puzzle), right: &right })
    }

    #[test]
    fn every_mistake_does_harm_on_the_puzzle_that_exposes_it() {
        for mistake in Mistake::ALL {
            assert!(!is_harmless(mistake, &catalogue::exposing(mistake).unwrap().puzzle), "{mistake:?}");
        }
        assert!(is_harmless(Mistake::SkipStartCheck, &classic()));
        assert!(!is_harmless(Mistake::MarkLate, &puzzle("02", "01")));
    }
}
