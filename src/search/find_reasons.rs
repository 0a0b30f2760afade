//! Works out why a puzzle has its answer.
//!
//! A path that passes through one deadend reaches it from the start, and leaves it for the target. So
//! one more search, from the target, shows what taking away each deadend would do.

use super::reasons::{Blocking, Reasons, ShutIn};
use super::trace::Trace;
use super::wave::WaveBox;
use crate::puzzle::{Code, CodeSet};

/// For a correct breadth-first search. The trace keeps them, since they may cost a second search.
pub fn reasons_for(trace: &Trace) -> &Reasons {
    trace.reasons.get_or_init(|| find(trace))
}

fn find(from_start: &Trace) -> Reasons {
    let puzzle = from_start.puzzle();
    let mut reasons = Reasons { direct: puzzle.direct_distance(), ..Reasons::default() };
    if from_start.turns() == Some(reasons.direct) {
        return reasons;
    }
    let from_target = Trace::record(&puzzle.with_start(puzzle.target()).with_target(puzzle.start()));
    reasons.blocking = blocking(from_start, &from_target);
    let jammed_ends: Vec<Code> =
        [puzzle.start(), puzzle.target()].into_iter().filter(|&end| puzzle.is_deadend(end)).collect();

    reasons.blamed = if !jammed_ends.is_empty() {
        jammed_ends
    } else if from_start.turns().is_none() {
        reasons.shut_in = [from_start, &from_target].into_iter().filter_map(shut_in).collect();
        let walls = reasons.shut_in.iter().flat_map(|side| side.wall.iter().copied());
        CodeSet::of(puzzle.lock(), walls).iter().collect()
    } else if reasons.blocking.is_empty() {
        // No single one makes a difference, so those on the direct paths do it together.
        puzzle.deadends().filter(|&deadend| WaveBox::of(deadend, puzzle).up == 0).collect()
    } else {
        reasons.blocking.iter().map(|blocking| blocking.deadend).collect()
    };
    reasons.blamed_boxes = reasons.blamed.iter().map(|&deadend| WaveBox::of(deadend, puzzle)).collect();
    reasons
}

fn blocking(from_start: &Trace, from_target: &Trace) -> Vec<Blocking> {
    let without = |deadend: Code| {
        let turns = turns_to(deadend, from_start)? + turns_to(deadend, from_target)?;
        from_start.turns().is_none_or(|answer| turns < answer).then_some(Blocking { deadend, turns })
    };
    let mut blocking: Vec<Blocking> = from_start.puzzle().deadends().filter_map(without).collect();
    blocking.sort_by_key(|blocking| blocking.turns);
    blocking
}

/// The distance that `search` would give `deadend`, if it were an ordinary code.
fn turns_to(deadend: Code, search: &Trace) -> Option<u32> {
    if deadend == search.puzzle().start() {
        return Some(0);
    }
    let reached = search.puzzle().lock().neighbours(deadend).filter_map(|neighbour| search.entry_of(neighbour));
    reached.map(|entry| entry.depth + 1).min()
}

/// `search` has found no path, and so has visited all that its start can reach.
fn shut_in(search: &Trace) -> Option<ShutIn> {
    let puzzle = search.puzzle();
    let open_codes = puzzle.lock().size() - puzzle.deadend_set().len();
    if 2 * search.enqueues() > open_codes {
        return None;
    }
    let wall = search.deadends_hit(1..search.dequeues() + 1).iter().collect();
    Some(ShutIn { end: puzzle.start(), codes: search.enqueues(), wall })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Puzzle;
    use crate::search::fewest_turns;
    use crate::testing::{any_puzzle, classic, code, puzzle, seeded};

    fn reasons(puzzle: &Puzzle) -> Reasons {
        find(&Trace::record(puzzle))
    }

    #[test]
    fn two_of_the_five_classic_deadends_make_a_difference() {
        let Reasons { direct, blocking, .. } = reasons(&classic());
        assert_eq!(direct, 4);
        assert_eq!(blocking, ["0102", "0201"].map(|text| Blocking { deadend: code(text), turns: 4 }));
    }

    #[test]
    fn in_a_double_wall_no_single_deadend_makes_a_difference() {
        let reasons = reasons(&puzzle("03", "?1 ?2"));
        assert_eq!(reasons.blocking, []);
        assert_eq!(reasons.blamed, ["01", "02"].map(code));
    }

    #[test]
    fn an_end_that_reaches_at_most_half_of_the_open_codes_is_shut_in() {
        let shut_in = |deadends| {
            Vec::from_iter(reasons(&puzzle("5", deadends)).shut_in.iter().map(|side| (side.end, side.codes)))
        };
        assert_eq!(shut_in("2 9"), [(code("0"), 2)]);
        assert_eq!(shut_in("4 6"), [(code("5"), 1)]);
        assert_eq!(shut_in("1 9 4 6"), [(code("0"), 1), (code("5"), 1)]);
        assert_eq!(shut_in("5"), []);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn they_agree_with_taking_each_deadend_away_and_solving_again(puzzle in any_puzzle(300)) {
            let without = |deadend: Code| {
                let mut eased = puzzle.clone();
                eased.set_deadends(&[deadend.into()], false);
                let turns = fewest_turns(&eased).filter(|&turns| Some(turns) != fewest_turns(&puzzle))?;
                Some(Blocking { deadend, turns })
            };
            let mut expected: Vec<Blocking> = puzzle.deadends().filter_map(without).collect();
            expected.sort_by_key(|blocking| blocking.turns);
            let reasons = reasons(&puzzle);
            prop_assert_eq!(reasons.blocking, expected);
            let open = Puzzle::unblocked(puzzle.lock(), puzzle.start(), puzzle.target());
            prop_assert_eq!(Some(reasons.direct), fewest_turns(&open));
        }

        #[test]
        fn the_wall_alone_shuts_its_side_in(puzzle in any_puzzle(300)) {
            for ShutIn { end, codes, wall } in reasons(&puzzle).shut_in {
                let other_end = if end == puzzle.start() { puzzle.target() } else { puzzle.start() };
                let walled = Trace::record(&Puzzle::new(puzzle.lock(), end, other_end, wall).unwrap());
                prop_assert_eq!((walled.turns(), walled.enqueues()), (None, codes));
            }
        }
    }
}
