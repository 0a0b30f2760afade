//! Measures the puzzles by how many of a family of subtly wrong solvers they catch.

use std::collections::{BTreeSet, VecDeque};

use super::super::shapes::{around, code};
use super::super::{for_the_rules, random};
use crate::check::case::Case;
use crate::puzzle::{Code, Lock};

/// Gives an answer, and adds the codes that it explored to a count.
type Solver = Box<dyn Fn(&Case, &mut usize) -> i64>;

fn gap(from: Code, to: Code) -> i64 {
    Lock::default().distance(from, to).into()
}

fn direct(case: &Case) -> i64 {
    gap(code(0), case.target())
}

/// BFS, in which `prune` may drop codes from each new layer.
fn layered(case: &Case, work: &mut usize, prune: impl Fn(&mut Vec<Code>, i64)) -> i64 {
    let mut visited = vec![false; 10_000];
    visited[0] = true;
    let mut layer = Vec::from_iter([code(0)].into_iter().filter(|&start| !case.puzzle().is_deadend(start)));
    for turns in 0.. {
        if layer.contains(&case.target()) {
            return turns;
        }
        if layer.is_empty() {
            break;
        }
        *work += layer.len();
        layer = layer.into_iter().flat_map(around).filter(|&next| !case.puzzle().is_deadend(next)).collect();
        layer.retain(|next| !std::mem::replace(&mut visited[next.number()], true));
        prune(&mut layer, turns + 1);
    }
    -1
}

fn bfs(case: &Case, work: &mut usize) -> i64 {
    layered(case, work, |_, _| {})
}

/// A* with its guess multiplied by `tenths` / 10.
fn weighted(case: &Case, work: &mut usize, tenths: i64) -> i64 {
    let mut best = vec![i64::MAX; 10_000];
    let mut heap = BTreeSet::from([(0, 0, code(0))]);
    while let Some((_, turns, here)) = heap.pop_first() {
        if case.puzzle().is_deadend(here) || turns > best[here.number()] {
            continue;
        }
        if here == case.target() {
            return turns;
        }
        *work += 3;
        for next in around(here).filter(|next| turns + 1 < best[next.number()]).collect::<Vec<_>>() {
            best[next.number()] = turns + 1;
            heap.insert((10 * (turns + 1) + tenths * gap(next, case.target()), turns + 1, next));
        }
    }
    -1
}

/// BFS with a queue that forgets its front when it is full.
fn short_queue(case: &Case, work: &mut usize, most: usize) -> i64 {
    let mut visited = vec![false; 10_000];
    let mut queue = VecDeque::from([(code(0), 0)]);
    while let Some((here, turns)) = queue.pop_front().filter(|_| !case.puzzle().is_deadend(code(0))) {
        if here == case.target() {
            return turns;
        }
        *work += 1;
        for next in around(here).filter(|&next| !case.puzzle().is_deadend(next)) {
            if !std::mem::replace(&mut visited[next.number()], true) {
                queue.push_back((next, turns + 1));
            }
        }
        queue.drain(..queue.len().saturating_sub(most));
    }
    -1
}

fn touches_an_end(case: &Case, within: i64) -> bool {
    case.deadends().iter().any(|&deadend| gap(code(0), deadend).min(gap(deadend, case.target())) <= within)
}

fn wheels_turned(case: &Case) -> usize {
    case.target().digits().filter(|&digit| digit != 0).count()
}

fn family() -> Vec<(String, Solver)> {
    let mut family: Vec<(String, Solver)> = Vec::new();
    for tenths in [12, 13, 15, 17, 20, 30] {
        family.push((format!("weight {tenths}"), Box::new(move |case, work| weighted(case, work, tenths))));
    }
    for width in [20, 50, 100, 200, 300, 500, 800, 1000] {
        let solver = move |case: &Case, work: &mut usize| {
            layered(case, work, |layer, _| {
                layer.sort_by_cached_key(|&next| gap(next, case.target()));
                layer.truncate(width);
            })
        };
        family.push((format!("beam {width}"), Box::new(solver)));
    }
    for most in [500, 1000, 1200] {
        family.push((format!("queue {most}"), Box::new(move |case, work| short_queue(case, work, most))));
    }
    // These keep a code only if the test passes, given the code's turns and a limit.
    type Keeps = fn(&Case, Code, i64, i64) -> bool;
    let caps: [(&str, &[i64], Keeps); 4] = [
        ("depth", &[20, 40, 100], |_, _, turns, most| turns <= most),
        ("detour", &[4, 8, 16], |case, next, turns, most| turns + gap(next, case.target()) <= direct(case) + most),
        ("straying", &[2, 4, 8], |case, next, _, most| gap(next, case.target()) <= direct(case) + most),
        ("overshoot", &[2, 4, 8], |case, next, _, most| gap(code(0), next) <= direct(case) + most),
    ];
    for (name, limits, keeps) in caps {
        for &most in limits {
            let solver = move |case: &Case, work: &mut usize| {
                layered(case, work, |layer, turns| layer.retain(|&next| keeps(case, next, turns, most)))
            };
            family.push((format!("{name} {most}"), Box::new(solver)));
            let solver = move |case: &Case, work: &mut usize| match solver(case, work) {
                -1 => bfs(case, work),
                turns => turns,
            };
            if most <= 4 && name != "detour" {
                family.push((format!("{name} {most}, and then BFS"), Box::new(solver)));
            }
        }
    }
    // These return the direct distance if the test passes.
    type Trusts = fn(&Case) -> bool;
    let shortcuts: [(&str, Trusts); 12] = [
        ("ends are free", |case| !touches_an_end(case, 1)),
        ("ends are very free", |case| !touches_an_end(case, 2)),
        ("start is free", |case| case.deadends().iter().all(|&deadend| gap(code(0), deadend) > 3)),
        ("a five", |case| case.deadends().len() <= 2 && case.target().digits().any(|digit| digit == 5)),
        ("two fives", |case| case.deadends().len() <= 6 && case.target().digits().filter(|&d| d == 5).count() > 1),
        ("few on two wheels", |case| case.deadends().len() <= 2 && wheels_turned(case) == 2 && direct(case) > 4),
        ("few on three wheels", |case| case.deadends().len() <= 3 && wheels_turned(case) == 3),
        ("few on four wheels", |case| case.deadends().len() <= 7 && wheels_turned(case) == 4),
        ("fewer than turns", |case| (case.deadends().len() as i64) < direct(case) - 2),
        ("far", |case| direct(case) > 12 && !touches_an_end(case, 1)),
        ("far and few", |case| direct(case) > 8 && case.deadends().len() < 8),
        ("very far and few", |case| direct(case) > 15 && case.deadends().len() < 7),
    ];
    for (name, trusts) in shortcuts {
        let solver = move |case: &Case, work: &mut usize| {
            if trusts(case) && !case.puzzle().is_deadend(code(0)) { direct(case) } else { bfs(case, work) }
        };
        family.push((name.into(), Box::new(solver)));
    }
    // These look only for a direct path, and guess the length of a short detour.
    for most in [7, 12] {
        let solver = move |case: &Case, work: &mut usize| {
            if case.deadends().len() > most || case.puzzle().is_deadend(code(0)) {
                return bfs(case, work);
            }
            let is_direct = |next: Code, turns: i64| turns + gap(next, case.target()) == direct(case);
            match layered(case, work, |layer, turns| layer.retain(|&next| is_direct(next, turns))) {
                -1 => direct(case) + 2,
                turns => turns,
            }
        };
        family.push((format!("two more for {most}"), Box::new(solver)));
    }
    family
}

/// Python explores about this many codes in the time that the random puzzles get.
const RANDOM_WORK: usize = 200_000;

#[test]
fn the_puzzles_catch_subtly_wrong_solvers_in_the_time_that_python_has() {
    let family = family();
    let mut missed = Vec::new();
    for (name, solver) in &family {
        let fails = |case: &Case, work: &mut usize| solver(case, work) != case.answer();
        let mut work = 0;
        let mut is_caught = for_the_rules().iter().any(|case| fails(case, &mut 0));
        for case in random() {
            if is_caught || work > RANDOM_WORK {
                break;
            }
            work += 10 + case.deadends().len() / 20;
            is_caught = fails(case, &mut work);
        }
        if !is_caught {
            missed.push(name);
        }
    }
    println!("{} of {} are caught.", family.len() - missed.len(), family.len());
    assert_eq!(
        missed,
        ["straying 4, and then BFS", "overshoot 2, and then BFS", "overshoot 4, and then BFS", "two fives"]
    );
}
