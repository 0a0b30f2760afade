//! The searches against published figures, a naive search, and the pathfinding crate.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::recorder::Recorder;
use super::*;
use crate::puzzle::{Code, Puzzle};
use crate::testing::{any_puzzle, classic, code, puzzle, seeded, walled};

/// The listing on strings, noting the queue after every line that it runs.
#[derive(Default)]
struct Naive {
    lines: Vec<(Statement, Vec<String>)>,
    path: Vec<String>,
    layers: Vec<Vec<String>>,
}

fn naive(puzzle: &Puzzle) -> Naive {
    let start = puzzle.start().to_string();
    let target = puzzle.target().to_string();
    let slots = puzzle.lock().slots();
    let dead: Vec<String> = puzzle.deadends().map(|code| code.to_string()).collect();
    let mut run = Naive::default();
    let mut queue: VecDeque<(String, usize)> = VecDeque::new();
    let mut ran = |line, queue: &VecDeque<(String, usize)>| {
        run.lines.push((line, queue.iter().map(|(code, _)| code.clone()).collect()));
    };
    ran(Statement::CheckStart, &queue);
    if dead.contains(&start) && start != target {
        return run;
    }
    queue.push_back((start.clone(), 0));
    ran(Statement::MakeQueue, &queue);
    let mut parent = HashMap::from([(start, None::<String>)]);
    ran(Statement::MarkStart, &queue);
    loop {
        ran(Statement::WhileQueue, &queue);
        if queue.front().is_some_and(|(_, turns)| *turns == run.layers.len()) {
            run.layers.push(queue.iter().map(|(code, _)| code.clone()).collect());
        }
        let Some((code, turns)) = queue.pop_front() else { break };
        ran(Statement::Dequeue, &queue);
        ran(Statement::CheckTarget, &queue);
        if code == target {
            run.path.push(code);
            ran(Statement::BeginPath, &queue);
            ran(Statement::FollowParent, &queue);
            while let Some(before) = parent[&run.path[0]].clone() {
                run.path.insert(0, before);
                ran(Statement::ExtendPath, &queue);
                ran(Statement::FollowParent, &queue);
            }
            ran(Statement::ReturnPath, &queue);
            return run;
        }
        for (wheel, step) in (0..code.len()).flat_map(|wheel| [(wheel, 1), (wheel, slots - 1)]) {
            let digit = (code.as_bytes()[wheel] - b'0' + step) % slots;
            let neighbour = format!("{}{digit}{}", &code[..wheel], &code[wheel + 1..]);
            ran(Statement::NextNeighbour, &queue);
            ran(Statement::CheckDeadend, &queue);
            if dead.contains(&neighbour) {
                continue;
            }
            ran(Statement::CheckVisited, &queue);
            if !parent.contains_key(&neighbour) {
                parent.insert(neighbour.clone(), Some(code.clone()));
                ran(Statement::Mark, &queue);
                queue.push_back((neighbour, turns + 1));
                ran(Statement::Enqueue, &queue);
            }
        }
    }
    ran(Statement::ReturnNoPath, &queue);
    run
}

fn strings(codes: impl IntoIterator<Item = Code>) -> Vec<String> {
    codes.into_iter().map(|code| code.to_string()).collect()
}

fn stops(timeline: &impl Timeline, size: StepSize) -> Vec<Moment> {
    let first = std::iter::successors(Some(Moment::START), |&at| timeline.previous_stop(at, size)).last();
    std::iter::successors(first, |&at| timeline.next_stop(at, size)).collect()
}

fn oracle(puzzle: &Puzzle) -> Option<u32> {
    let open = |code: &Code| -> Vec<Code> {
        puzzle
            .lock()
            .neighbours(*code)
            .filter(|&neighbour| !puzzle.is_deadend(neighbour) && !puzzle.is_stuck())
            .collect()
    };
    pathfinding::prelude::bfs(&puzzle.start(), open, |&code| code == puzzle.target()).map(|path| path.len() as u32 - 1)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn answer_path_and_layers_are_the_naive_ones(puzzle in any_puzzle(300)) {
        let trace = Trace::record(&puzzle);
        let naive = naive(&puzzle);
        prop_assert_eq!(trace.turns(), naive.path.len().checked_sub(1).map(|turns| turns as u32));
        prop_assert_eq!(strings(trace.path().iter().copied()), naive.path);
        let layers: Vec<_> = (0..trace.layer_sizes().len()).map(|layer| strings(trace.layer(layer))).collect();
        prop_assert_eq!(layers, naive.layers);
    }

    #[test]
    fn the_queue_at_every_line_is_the_naive_one(puzzle in any_puzzle(100)) {
        let trace = Trace::record(&puzzle);
        let mut longest = 0;
        let mut lines = Vec::new();
        for now in stops(&trace, StepSize::Line).into_iter().filter(|&at| at <= trace.finish()).map(|at| Snapshot::new(&trace, at)) {
            longest = now.queue_len().max(longest);
            prop_assert_eq!(now.longest_queue(), longest);
            lines.push((now.statement(), strings(now.queue().map(|entry| entry.code))));
        }
        prop_assert_eq!(lines, naive(&puzzle).lines);
    }

    #[test]
    fn stepping_back_retraces_the_same_stops(puzzle in any_puzzle(50), rival in 0..4_usize) {
        let left = Trace::record(&puzzle);
        let right = Trace::of(&puzzle, Algorithm::all().nth(rival).unwrap());
        let comparison = Comparison { left: &left, right: &right };
        for size in [StepSize::Layer, StepSize::Code, StepSize::Line] {
            for pair in stops(&left, size).windows(2) {
                prop_assert_eq!(left.previous_stop(pair[1], size), Some(pair[0]));
            }
            for pair in stops(&comparison, size).windows(2) {
                prop_assert_eq!(comparison.previous_stop(pair[1], size), Some(pair[0]));
            }
            prop_assert_eq!(stops(&comparison, size).pop(), Some(comparison.last_stop()));
        }
    }

    #[test]
    fn the_mistaken_search_is_bfs_when_it_makes_no_mistake(puzzle in any_puzzle(1000)) {
        let plain = Trace::record(&puzzle);
        let mut log = Recorder::new(puzzle.lock());
        prop_assert_eq!(mistaken::search(&puzzle, Mistakes::NONE, &mut log), plain.outcome());
        prop_assert_eq!((log.entries, log.dequeues), (plain.entries, plain.dequeues));
    }

    #[test]
    fn the_deadends_just_hit_are_those_next_to_the_layer(puzzle in any_puzzle(300)) {
        let trace = Trace::record(&puzzle);
        for layer in 1..trace.layer_sizes().len() {
            let is_next_to_it = |&dead: &Code| trace.layer(layer - 1).any(|code| puzzle.lock().distance(code, dead) == 1);
            prop_assert!(Snapshot::new(&trace, trace.frontier(layer)).just_hit().iter().eq(puzzle.deadends().filter(is_next_to_it)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn strategies_agree_with_the_pathfinding_crate(puzzle in any_puzzle(10_000)) {
        let fewest = oracle(&puzzle);
        for algorithm in [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::AStar, Algorithm::Dfs] {
            let trace = Trace::of(&puzzle, algorithm);
            prop_assert_eq!(trace.turns().is_some(), fewest.is_some());
            prop_assert!(algorithm == Algorithm::Dfs || trace.turns() == fewest, "{algorithm}");
            let Some(turns) = trace.turns() else { continue };
            let path = trace.path();
            prop_assert_eq!((path[0], path[turns as usize]), (puzzle.start(), puzzle.target()));
            for pair in path.windows(2) {
                prop_assert!(puzzle.lock().distance(pair[0], pair[1]) == 1 && !puzzle.is_deadend(pair[1]));
            }
        }
    }

    #[test]
    fn the_quick_answer_is_the_recorded_one(puzzle in any_puzzle(16_000)) {
        prop_assert_eq!(fewest_turns(&puzzle), Trace::record(&puzzle).turns());
    }
}

#[test]
fn classic_has_its_published_figures() {
    let trace = Trace::record(&classic());
    assert_eq!(strings(trace.path().iter().copied()).join(" "), "0000 1000 1100 1200 1201 1202 0202");
    assert_eq!(trace.layer_sizes().collect::<Vec<_>>(), [1, 8, 31, 86, 190, 356, 576]);
    assert_eq!((trace.dequeues(), trace.enqueues()), (822, 1506));
    assert_eq!(PathCount::of(&Snapshot::new(&trace, trace.end()), code("0202")), Some(PathCount::Exactly(58)));
    assert_eq!(
        Snapshot::new(&trace, trace.finish()).longest_queue(),
        (0..=822).map(|n| trace.enqueues_after(n) - n).max().unwrap()
    );
}

#[test]
fn layer_stops_are_the_frontiers_the_parents_the_finish_and_then_the_turns() {
    let trace = Trace::record(&puzzle("02", "01"));
    let stops = stops(&trace, StepSize::Layer);
    assert_eq!(stops[..5], [0, 1, 4, 11, 22].map(Moment::after));
    let known = stops[4..9].iter().map(|&stop| Snapshot::new(&trace, stop).walked_back().len());
    assert_eq!(known.collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    assert_eq!(stops[9..], [trace.finish()].into_iter().chain((0..=4).map(Moment::Turning)).collect::<Vec<_>>());
}

#[test]
fn a_path_count_grows_as_the_search_learns() {
    let trace = Trace::record(&puzzle("55", ""));
    let count = |dequeues| PathCount::of(&Snapshot::new(&trace, Moment::after(dequeues)), code("11"));
    assert_eq!([1, 2, 4].map(count), [None, Some(PathCount::SoFar(1)), Some(PathCount::Exactly(2))]);
}

#[test]
fn path_counts_pass_64_bits_on_six_wheels() {
    let far = puzzle("555555", "");
    let trace = Trace::record(&far);
    let factorial = |n: u128| (1..=n).product::<u128>();
    let expected = factorial(30) / factorial(5).pow(6) * 64;
    assert!(expected > u64::MAX.into());
    assert_eq!(PathCount::of(&Snapshot::new(&trace, trace.end()), far.target()), Some(PathCount::Exactly(expected)));
}

#[test]
fn a_path_count_past_128_bits_is_not_wrapped() {
    let maze = walled("000006", "?????9 ?????1 ?????3 ?????5", &["555551", "000003", "555555"]);
    let trace = Trace::record(&maze);
    assert_eq!(PathCount::of(&Snapshot::new(&trace, trace.end()), maze.target()), Some(PathCount::Countless));
    assert_eq!((fewest_turns(&maze), trace.turns()), (Some(106), Some(106)));
}

#[test]
fn mistakes_give_their_published_figures() {
    let run = |mistake, puzzle: &Puzzle| Trace::of(puzzle, Algorithm::Mistaken(mistake));
    assert_eq!(run(Mistake::MarkLate, &classic()).enqueues(), 59_460);
    assert_eq!(run(Mistake::NoMarks, &classic()).enqueues(), 354_666);
    for (mistake, target, deadends, right, mistaken) in [
        (Mistake::Stack, "0002", "", Some(2), 8),
        (Mistake::NoWrap, "0009", "", Some(1), 9),
        (Mistake::Carry, "9999", "", Some(4), 1),
        (Mistake::CountDequeues, "0002", "", Some(2), 39),
        (Mistake::SkipStartCheck, "0001", "0000", None, 1),
        (Mistake::IgnoreDeadends, "0002", "0001", Some(4), 2),
    ] {
        let puzzle = puzzle(target, deadends);
        assert_eq!((Trace::record(&puzzle).turns(), run(mistake, &puzzle).turns()), (right, Some(mistaken)));
    }
}

#[test]
fn a_runaway_gives_up_at_its_budget() {
    let trace = Trace::of(&puzzle("5555", ""), Algorithm::Mistaken(Mistake::NoMarks));
    assert_eq!((trace.outcome(), trace.enqueues()), (Outcome::GaveUp, 500_000));
}

#[test]
fn the_first_difference_is_found() {
    let left = Trace::record(&classic());
    let against = |name| {
        let right = Trace::of(&classic(), Algorithm::named(name).unwrap());
        Comparison { left: &left, right: &right }.first_difference().map(|(_, difference)| difference)
    };
    assert_eq!(against("dfs"), Some(Difference::Takes(code("1000"), code("0009"))));
    assert_eq!(against("bidirectional"), Some(Difference::Roots(1, 2)));
    assert_eq!(against("count-dequeues"), Some(Difference::Answer));
    assert_eq!(against("skip-start-check"), None);
    assert!(
        matches!(against("no-marks"), Some(Difference::Neighbours(_, _, Some(neighbour))) if neighbour.code == code("0000"))
    );
}

#[test]
fn random_puzzles_are_solvable_by_a_detour() {
    for puzzle in (0..100).map(random_puzzle) {
        assert!(oracle(&puzzle).unwrap() > puzzle.lock().distance(puzzle.start(), puzzle.target()));
    }
}

/// Teachers hand out seeds: these puzzles must never change.
#[test]
fn seeds_keep_their_puzzles() {
    assert_eq!(random_puzzle(1), puzzle("0590", "0090 0100 0790 0800"));
    let deadends = "0090 0099 0900 0989 0999 8060 8079 8080 8090 8960 8970 8979 8980 8989 8990 8999 9000 9009 \
                    9089 9900 9960 9980 9999";
    assert_eq!(random_puzzle(u64::MAX), puzzle("8969", deadends));
}
