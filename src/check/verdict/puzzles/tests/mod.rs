mod wrong_solvers;

use std::collections::BTreeSet;

use super::*;
use crate::check::case::{Case, why_unfit};
use crate::check::testing::{BestFirst, TIES, case};
use crate::puzzle::Lock;
use crate::search::Trace;

#[test]
fn every_puzzle_keeps_to_leetcodes_limits() {
    for case in [for_the_rules(), random(), &small::with_fewer_deadends_than(500)].concat() {
        assert!(why_unfit(case.puzzle()).is_none() && (1..=500).contains(&case.deadends().len()), "{case:?}");
    }
}

#[test]
fn a_puzzle_belongs_to_the_topic_that_describes_it() {
    use Topic::*;
    for (target, deadends, topic) in [
        ("0123", "8888", Turns),
        ("0091", "8888", WrapAround),
        ("0004", "0002", Deadends),
        ("0004", "0000", Start),
        ("0004", "1000 9000 0100 0900 0010 0090 0001 0009", NoPath),
        ("0008", "0009", ShortestPath),
        ("0011", "0001 0010", ShortestPath),
        ("5555", "8888", Speed),
    ] {
        assert_eq!(Topic::of(&case(target, deadends)), topic);
    }
    assert!(Topic::ALL.iter().all(|&topic| for_the_rules().iter().any(|case| Topic::of(case) == topic)));
}

#[test]
fn the_random_targets_are_at_every_distance_on_every_number_of_wheels() {
    let shape = |case: &Case| {
        let turned = case.target().digits().filter(|&digit| digit != 0).count();
        (turned, Lock::default().distance(shapes::code(0), case.target()) as usize)
    };
    let shapes: BTreeSet<(usize, usize)> = random().iter().map(shape).collect();
    for wheels in 1..=4 {
        assert!((wheels..=5 * wheels).all(|distance| shapes.contains(&(wheels, distance))), "{wheels}");
    }
}

#[test]
fn deadends_come_in_every_order_and_with_repeats() {
    for cases in [for_the_rules(), random()] {
        let some = |holds: fn(&Case) -> bool| cases.iter().any(|case| case.deadends().len() > 5 && holds(case));
        assert!(some(|case| case.deadends().is_sorted()));
        assert!(some(|case| case.deadends().iter().rev().is_sorted()));
        assert!(some(|case| !case.deadends().is_sorted() && !case.deadends().iter().rev().is_sorted()));
        assert!(some(|case| case.deadends().len() > case.puzzle().deadends().count()));
    }
}

#[test]
fn a_single_deadend_forces_a_detour_on_every_wheel() {
    let is_detour = |case: &&Case| case.answer() > Lock::default().distance(shapes::code(0), case.target()).into();
    assert!(for_the_rules().iter().filter(|case| case.deadends().len() == 1).filter(is_detour).count() >= 8);
}

#[test]
fn the_long_paths_have_no_shortcut() {
    assert_eq!([shapes::winding_corridor(75).answer(), shapes::longest_path().answer()], [75, 173]);
    let trace = Trace::record(shapes::forks().puzzle());
    assert_eq!((trace.turns(), trace.enqueues()), (Some(56), 85));
}

#[test]
fn the_corridors_need_all_eighty_turns() {
    let mut needed = BTreeSet::new();
    for trace in shapes::long_corridors().iter().map(|case| Trace::record(case.puzzle())) {
        assert!(trace.layer_sizes().all(|size| size == 1));
        for pair in trace.path().windows(2) {
            let turn = Lock::default().turn_between(pair[0], pair[1]).unwrap();
            needed.insert((turn.wheel, turn.up, pair[0].digit(turn.wheel)));
        }
    }
    assert_eq!(needed.len(), 80);
}

#[test]
fn the_decoys_catch_an_a_star_that_keeps_its_first_path_and_no_other() {
    for tie in TIES {
        for marks_early in [true, false] {
            let search = BestFirst { turns_weight: 1, guess_weight: 1, marks_early, tie };
            assert_eq!(shapes::decoys().iter().any(|case| !search.reply(case).is_right(case)), marks_early);
        }
    }
}
