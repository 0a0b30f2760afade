//! Holds a failed run against the rules. Any order of neighbours is right.
//!
//! Right solutions break these rules all the time: they search from both ends, use A*, or queue a deadend and
//! drop it later. So the rules never decide a verdict. They only explain a failure that has been shown.

use std::collections::BTreeSet;

use crate::check::explain::cause::{Cause, Finding};
use crate::check::record::{QueueEntry, Replay};
use crate::puzzle::{Code, Puzzle};
use crate::search::Trace;
use crate::text::{counted, grouped};

/// A slow run that has explored fewer codes than this has shown nothing.
const FEW: usize = 100;

/// The two checks before the loop, for a puzzle that fails only because it needs one of them.
pub fn of_the_start(puzzle: &Puzzle, replay: Option<&Replay>) -> Option<Finding> {
    let start = puzzle.start();
    let (cause, fact) = if start == puzzle.target() {
        (Cause::StartIsTarget, "is the target, so the lock is already open")
    } else if puzzle.is_deadend(start) {
        (Cause::StartIsDeadend, "is a deadend, so no wheel can turn")
    } else {
        return None;
    };
    let at = replay.and_then(|replay| replay.entries[0].taken);
    let went_on = at.map(|at| format!(", but the search went on from it (line {})", at.line)).unwrap_or_default();
    Some(cause.shown_by(format!("The start {start} {fact}{went_on}."), at))
}

/// `says_no_path` is whether it returned -1.
pub fn of_a_wrong_run(right: &Trace, replay: &Replay, says_no_path: bool) -> Option<Finding> {
    let puzzle = right.puzzle();
    let target = puzzle.target();
    // Unlike the other rules, this is one that no right solution breaks.
    if let Some(finding) = first_jump(replay) {
        return Some(finding);
    }
    if replay.is_partial {
        return None;
    }
    if says_no_path {
        return gave_up(puzzle, replay).or_else(|| missed_target(puzzle, replay)).or_else(|| lost_path(right, replay));
    }
    let Some((end, turns)) = replay.end_of_path().zip(replay.distance_to_target()) else {
        return ran_empty(right, replay);
    };
    if let Some(entry) = replay.path_back(end).filter(|entry| is_deadend(puzzle, entry)).last() {
        // A right search may take a deadend from the queue and drop it, so only one that was explored counts.
        let has_gone_through = replay.entries.iter().any(|entry| entry.has_children && is_deadend(puzzle, entry));
        let at = entry.taken.filter(|_| has_gone_through)?;
        let line = at.line;
        let evidence = format!(
            "{} is a deadend, but it was taken from the queue (line {line}) and explored, on the path to the target.",
            entry.item
        );
        return Some(Cause::ThroughDeadend.shown_by(evidence, Some(at)));
    }
    if Some(turns) != right.turns() {
        return lost_path(right, replay);
    }
    // A count by layers goes wrong when the layers are mixed.
    mixed_layers(puzzle, replay).or_else(|| {
        let at = end.taken.unwrap_or(end.added);
        let line = at.line;
        let evidence = format!(
            "The search found {target} (line {line}), {} from the start, but it returned something else.",
            counted(turns, "turn")
        );
        Some(Cause::Count.shown_by(evidence, Some(at)))
    })
}

pub fn of_a_slow_run(replay: &Replay) -> Option<Finding> {
    if let Some(finding) = first_jump(replay) {
        return Some(finding);
    }
    let explored: Vec<&QueueEntry> = replay.entries.iter().filter(|entry| entry.has_children).collect();
    let distinct = explored.iter().map(|entry| &entry.item).collect::<BTreeSet<_>>().len();
    let at =
        replay.last_taken().taken.filter(|_| explored.len() >= FEW && !replay.has_stalled && !replay.is_partial)?;
    let line = at.line;
    let steps = grouped(explored.len());
    let codes = counted(distinct, "code");

    if 2 * explored.len() >= 3 * distinct {
        let is_repeat = |entry: &&&QueueEntry| {
            entry
                .code
                .and_then(|code| replay.first_entry_of(code))
                .is_some_and(|first| first.has_children && first.added < entry.added)
        };
        let again = explored.iter().find(is_repeat)?;
        let at = again.taken?;
        let line = at.line;
        let evidence = format!(
            "{} was taken from the queue a second time (line {line}), and explored again. The first {steps} steps \
             explored only {codes}.",
            again.item
        );
        return Some(Cause::Repeats.shown_by(evidence, Some(at)));
    }
    let evidence =
        format!("It explored {codes} in {steps} steps (line {line}). A correct search does the same, but much faster.");
    Some(Cause::SlowStep.shown_by(evidence, Some(at)))
}

fn is_deadend(puzzle: &Puzzle, entry: &QueueEntry) -> bool {
    entry.code.is_some_and(|code| puzzle.is_deadend(code))
}

fn gave_up(puzzle: &Puzzle, replay: &Replay) -> Option<Finding> {
    let last = Some(replay.last_taken()).filter(|last| last.code != Some(puzzle.target()))?;
    let waiting = replay.waiting().next()?;
    let at = last.taken?;
    let line = at.line;
    let kind = if is_deadend(puzzle, last) { "the deadend " } else { "" };
    let evidence = format!(
        "It returned -1 after it took {kind}{} from the queue (line {line}), but it had not explored {} yet.",
        last.item, waiting.item
    );
    Some(Cause::GivesUp.shown_by(evidence, Some(at)))
}

fn missed_target(puzzle: &Puzzle, replay: &Replay) -> Option<Finding> {
    let at = replay.first_entry_of(puzzle.target())?.taken?;
    let line = at.line;
    let evidence = format!("It took the target {} from the queue (line {line}), but it returned -1.", puzzle.target());
    Some(Cause::Count.shown_by(evidence, Some(at)))
}

/// It returned something other than -1 without reaching the target.
fn ran_empty(right: &Trace, replay: &Replay) -> Option<Finding> {
    let at = replay.last_taken().taken.filter(|_| replay.waiting().next().is_none())?;
    let line = at.line;
    if right.turns().is_some() {
        return lost_path(right, replay);
    }
    let evidence = format!("It took the last code from the queue (line {line}) without finding the target.");
    Some(Cause::NoPathValue.shown_by(evidence, Some(at)))
}

pub fn first_jump(replay: &Replay) -> Option<Finding> {
    let entry = replay.entries.iter().find(|entry| entry.is_jump)?;
    let from = &replay.entries[entry.parent?];
    let at = entry.added;
    let line = at.line;
    let problem = if entry.code.is_some() {
        "That is not one turn away"
    } else if entry.item.contains('?') {
        "The lock cannot show that (? stands for a character that cannot be printed)"
    } else {
        "The lock cannot show that"
    };
    // Without its quotes, the string "1" would look like a number.
    let item =
        if entry.code.is_some() || replay.has_numbers { entry.item.clone() } else { format!("\"{}\"", entry.item) };
    let evidence = format!("After it took {} from the queue, it added {item} (line {line}). {problem}.", from.item);
    Some(Cause::FalseTurn.shown_by(evidence, Some(at)))
}

/// Follows a shortest path to the first code that the run did not find in time, and asks why.
fn lost_path(right: &Trace, replay: &Replay) -> Option<Finding> {
    let puzzle = right.puzzle();
    let path = right.path();
    let in_time =
        |(turns, &code): (usize, &Code)| replay.first_entry_of(code).filter(|entry| entry.distance as usize <= turns);
    let found: Vec<&QueueEntry> = path.iter().enumerate().map_while(in_time).collect();
    let from = found.last()?;
    let &next = path.get(found.len())?;
    // Was the next code added by a longer path, before `from` had been taken from the queue?
    let early = replay.first_entry_of(next).filter(|late| from.taken.is_none_or(|taken_at| late.added < taken_at));
    let Some(taken_at) = from.taken.filter(|_| early.is_none()) else {
        let taken = early.and_then(|late| replay.parent(late)).unwrap_or(replay.last_taken());
        return out_of_order(taken, found.iter().copied());
    };

    let is_beside_deadend = puzzle.lock().neighbours(from.code?).any(|neighbour| puzzle.is_deadend(neighbour));
    if is_beside_deadend && Some(taken_at) == replay.last_taken().taken {
        // At the deadend, it may have used `break` or `return`. The queue does not show which.
        return None;
    }
    let wheel = puzzle.lock().turn_between(from.code?, next)?.wheel;
    let evidence = format!(
        "After it took {} from the queue (line {}), it did not add {next}. Wheel {} should turn from {} to {}.",
        from.item,
        taken_at.line,
        wheel + 1,
        from.code?.digit(wheel),
        next.digit(wheel)
    );
    let itself = replay.entries.iter().find(|entry| {
        entry.item == from.item && replay.parent(entry).is_some_and(|parent| parent.taken == Some(taken_at))
    });
    let instead = itself.map(|entry| format!(" Instead, it added {} again (line {}).", entry.item, entry.added.line));
    Some(Cause::MissingTurn.shown_by(evidence + &instead.unwrap_or_default(), Some(taken_at)))
}

/// The first code that was taken while a nearer one was waiting.
fn mixed_layers(puzzle: &Puzzle, replay: &Replay) -> Option<Finding> {
    let open = || replay.entries.iter().filter(|entry| !is_deadend(puzzle, entry));
    let mut in_order_taken: Vec<&QueueEntry> = open().filter(|entry| entry.taken.is_some()).collect();
    in_order_taken.sort_by_key(|entry| entry.taken);
    // Only the first of each depth can be the first out of order.
    in_order_taken.dedup_by_key(|entry| entry.distance);
    in_order_taken.into_iter().take(FEW).find_map(|taken| out_of_order(taken, open()))
}

fn out_of_order<'a>(taken: &QueueEntry, mut others: impl Iterator<Item = &'a QueueEntry>) -> Option<Finding> {
    let when = taken.taken?;
    let waiting = others.find(|entry| entry.distance < taken.distance && entry.is_waiting_at(when))?;
    let [far, near] = [(&taken.item, taken.distance), (&waiting.item, waiting.distance)]
        .map(|(item, depth)| format!("{item} (reached in {})", counted(depth, "turn")));
    let evidence = format!("On line {}, it took {far} from the queue while {near} was still waiting.", when.line);
    Some(Cause::Order.shown_by(evidence, Some(when)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::check::testing::log_of;
    use crate::search::{Algorithm, Mistake};
    use crate::testing::{any_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_mistake_is_never_given_anothers_cause(puzzle in any_puzzle(700)) {
            let right = Trace::record(&puzzle);
            prop_assume!(of_the_start(&puzzle, None).is_none() && !puzzle.is_deadend(puzzle.target()));
            for (mistake, causes) in [
                (Mistake::Stack, &[Cause::Order][..]),
                (Mistake::NoWrap, &[Cause::MissingTurn]),
                (Mistake::Carry, &[Cause::FalseTurn, Cause::MissingTurn]),
                (Mistake::CountDequeues, &[Cause::Count]),
                (Mistake::IgnoreDeadends, &[Cause::ThroughDeadend]),
            ] {
                let run = Trace::of(&puzzle, Algorithm::Mistaken(mistake));
                if run.turns() != right.turns() {
                    let replay = Replay::new(&puzzle, &log_of(&run)).unwrap();
                    let cause = of_a_wrong_run(&right, &replay, run.turns().is_none()).map(|finding| finding.cause);
                    let may_be_unknown = causes.contains(&Cause::MissingTurn) && run.turns().is_none();
                    prop_assert!(cause.map_or(may_be_unknown, |cause| causes.contains(&cause)), "{mistake:?}: \
                        {cause:?}");
                }
            }
        }
    }
}
