//! What is wrong with a guess about the search, or `None` if it is right. A reason never names the right answer.

use crate::puzzle::Code;
use crate::search::{Algorithm, Outcome, Snapshot, Tally, Trace, Verdict, answer};
use crate::teach::explain::catalogue;
use crate::teach::explain::narration::{why_not_waiting, why_visited};
use crate::text::{counted, listed};

pub fn in_next(before: &Snapshot<'_>, guess: Code) -> Option<String> {
    if before.front()?.code == guess {
        return None;
    }
    Some(match before.queue().position(|entry| entry.code == guess) {
        None => why_not_waiting(before, guess),
        Some(last) if last + 1 == before.queue_len() => {
            format!("{guess} was added last, so it is at the back of the queue.")
        }
        Some(ahead) => format!("{guess} has {} in front of it in the queue.", counted(ahead, "code")),
    })
}

pub fn in_new_neighbours(before: &Snapshot<'_>, guesses: &[Code]) -> Option<String> {
    let from = before.front()?.code;
    let top = before.puzzle().lock().slots() - 1;
    let neighbours = || before.trace.neighbours(before.dequeues + 1);
    let extra = guesses.iter().filter_map(|&guess| {
        match neighbours().find(|neighbour| neighbour.code == guess).map(|neighbour| neighbour.verdict) {
            Some(Verdict::New) => None,
            Some(Verdict::Visited) => Some(why_visited(before, guess) + "."),
            Some(Verdict::Deadend) => Some(format!("{guess} is a deadend.")),
            None => Some(format!("{guess} is not one turn from {from}.")),
        }
    });
    let missed = neighbours()
        .filter(|neighbour| neighbour.verdict == Verdict::New && !guesses.contains(&neighbour.code))
        .map(|neighbour| {
            let why = if before.puzzle().lock().wraps(from, neighbour.turn) {
                format!("{top} is next to 0")
            } else {
                format!("wheel {} turns both up and down", neighbour.turn.wheel + 1)
            };
            format!("A neighbour is missing. Remember: {why}.")
        });
    let mistakes: Vec<String> = extra.take(2).chain(missed.take(1)).collect();
    (!mistakes.is_empty()).then(|| mistakes.join(" "))
}

pub fn in_distance(trace: &Trace, code: Code, guess: i64) -> Option<String> {
    let lock = trace.puzzle().lock();
    let start = trace.puzzle().start();
    let depth = i64::from(trace.entry_of(code)?.depth);
    let unwrapped: i64 = start.digits().zip(code.digits()).map(|(a, b)| i64::from(a.abs_diff(b))).sum();
    Some(match guess {
        _ if guess == depth => return None,
        _ if guess == i64::from(lock.distance(start, code)) => {
            format!("With no deadends, the answer would be {guess}. Here the deadends block every path of that length.")
        }
        _ if guess == unwrapped && guess > depth => {
            format!("{} is next to 0, so a wheel can turn the other way in fewer turns.", lock.slots() - 1)
        }
        _ if guess == depth - 1 && depth > 0 => {
            format!("{guess} is the distance of its parent.")
        }
        _ if guess < depth => format!("No path of {guess} turns reaches it."),
        _ => format!("There is a path to it with fewer than {guess} turns."),
    })
}

pub fn in_parent(trace: &Trace, code: Code, guess: Code) -> Option<String> {
    let parent = trace.parent_of(code)?;
    Some(match trace.entry_of(guess) {
        _ if guess == parent.code => return None,
        _ if trace.puzzle().lock().distance(guess, code) != 1 => {
            format!("{guess} is not one turn from {code}.")
        }
        _ if trace.puzzle().is_deadend(guess) => {
            format!("{guess} is a deadend, so it is never explored.")
        }
        Some(entry) if entry.depth == parent.depth => {
            format!("{guess} is a neighbour too, but another neighbour is taken from the queue before it.")
        }
        _ => format!("{guess} is a neighbour, but it is not closer to the start than {code} is."),
    })
}

pub fn in_size(before: &Snapshot<'_>, guess: i64) -> Option<String> {
    let layer = before.layer();
    let Tally { new, visited, deadends } = before.trace.tally(layer);
    let hit: Vec<Code> = Snapshot::new(before.trace, before.trace.frontier(layer + 1)).just_hit().iter().collect();
    let walls = format!("{} {}", listed(&hit, 3), if hit.len() == 1 { "is a deadend" } else { "are deadends" });
    let repeats = "A visited code is not added again";
    // Only what really happened to these turns can be the reason.
    Some(match guess.saturating_sub(new.into()) {
        0 => return None,
        ..0 => format!(
            "{guess} is too few. Each wheel turns both up and down, and {} is next to 0.",
            before.puzzle().lock().slots() - 1
        ),
        over if over > i64::from(visited + deadends) => {
            format!("{guess} is too many: layer {layer} has only {} to try.", counted(new + visited + deadends, "turn"))
        }
        over if visited == 0 || over == hit.len() as i64 => format!("{guess} is too many: {walls}."),
        _ if deadends == 0 => format!("{guess} is too many. {repeats}."),
        _ => format!("{guess} is too many. {repeats}, and {walls}."),
    })
}

pub fn in_return(trace: &Trace, algorithm: Algorithm, outcome: Outcome, guess: i64) -> Option<String> {
    Some(match guess {
        _ if Some(guess) == outcome.returned() => return None,
        _ if guess == answer(trace.turns()) && matches!(algorithm, Algorithm::Mistaken(_)) => {
            format!(
                "{guess} is the correct answer to the puzzle, but this search {}.",
                catalogue::describe(algorithm).summary
            )
        }
        _ if algorithm == Algorithm::Bfs && trace.puzzle().is_stuck() => {
            "Look at the start. Can any wheel turn?".into()
        }
        _ if trace.turns().is_none() && algorithm == Algorithm::Bfs => {
            format!("No path of {guess} turns gets past the deadends. Which turns lead into the target?")
        }
        _ if algorithm == Algorithm::Bfs && guess < 0 => "There is a path around the deadends.".into(),
        _ if algorithm == Algorithm::Bfs => return in_distance(trace, trace.puzzle().target(), guess),
        _ if outcome.returned() == Some(answer(trace.turns())) => {
            "Find the correct answer first. Then ask whether this search can miss it.".into()
        }
        _ => format!("Follow {} from the start, one code at a time.", catalogue::subject(Some(algorithm))),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_layers_size_is_blamed_only_on_what_happened(puzzle in any_puzzle(200), layer in 0..3_usize, guess in 0..30_i64) {
            let trace = Trace::record(&puzzle);
            prop_assume!(layer + 1 < trace.layer_sizes().len());
            let told = in_size(&Snapshot::new(&trace, trace.frontier(layer)), guess).unwrap_or_default();
            let Tally { visited, deadends, .. } = trace.tally(layer);
            prop_assert!((visited > 0 || !told.contains("visited")) && (deadends > 0 || !told.contains("deadend")), "{told}");
        }
    }
}
