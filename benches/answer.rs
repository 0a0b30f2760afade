//! `cargo bench --bench answer`: the answer alone against the pathfinding crate and a textbook search, then
//! `solve` on large batches. Contenders take turns, so that ratios hold on a noisy machine.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use lockstep::{Code, Lock, Puzzle, fewest_turns};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

const PUZZLES: usize = 200;
const ROUNDS: usize = 7;

/// One puzzle from 0000, with its deadends ready in the form that each contender likes best.
struct Case {
    puzzle: Puzzle,
    target: u16,
    is_deadend: Vec<bool>,
    strings: HashSet<String>,
}

type Contender = (&'static str, fn(&Case) -> Option<u32>);

const CONTENDERS: [Contender; 5] = [
    ("lockstep", |case| fewest_turns(&case.puzzle)),
    ("bfs", |case| turns(bfs(&0, |&code| case.open_neighbours(code), |&code| code == case.target))),
    ("bfs_bidirectional", |case| {
        turns(bfs_bidirectional(
            &0,
            &case.target,
            |&code| case.open_neighbours(code),
            |&code| case.open_neighbours(code),
        ))
    }),
    ("astar", |case| {
        let steps = |&code: &u16| case.open_neighbours(code).map(|near| (near, 1));
        astar(&0, steps, |&code| distance(code, case.target), |&code| code == case.target).map(|(_, turns)| turns)
    }),
    ("textbook", textbook),
];

fn main() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(752);
    let sparse = cases(&mut rng, few_deadends)?;
    let dense = cases(&mut rng, |rng, _| (0..10_000).filter(|_| rng.f32() < 0.7).collect())?;
    let walled = cases(&mut rng, |_, target| neighbours(target).collect())?;

    println!("Microseconds a puzzle: the median of {ROUNDS} rounds of {PUZZLES} puzzles.\n");
    println!(
        "| workload | {} | best of the crate / lockstep | textbook / lockstep |",
        CONTENDERS.map(|(name, _)| name).join(" | ")
    );
    for (name, cases) in [("1 to 500 deadends", sparse), ("70% deadends", dense), ("walled-in target", walled)] {
        for (contender, solve) in CONTENDERS {
            ensure!(cases.iter().all(|case| solve(case) == textbook(case)), "{contender} is wrong on {name}");
        }
        let seconds = medians(CONTENDERS.map(|(_, solve)| {
            let cases = &cases;
            move || cases.iter().for_each(|case| _ = black_box(solve(black_box(case))))
        }));
        let [ours, bfs, both_ends, astar, textbook] = seconds.map(|seconds| seconds * 1e6 / PUZZLES as f64);
        let crate_ratio = bfs.min(both_ends).min(astar) / ours;
        let textbook_ratio = textbook / ours;
        println!(
            "| {name} | {ours:.2} | {bfs:.1} | {both_ends:.1} | {astar:.1} | {textbook:.0} | {crate_ratio:.1} | {textbook_ratio:.0} |"
        );
    }
    batches(&mut rng)
}

fn batches(rng: &mut fastrand::Rng) -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (name, most) in [("1 to 500 deadends", 500), ("1 to 50 deadends", 50)] {
        let line = |_| {
            let deadends: Vec<String> = (0..rng.usize(1..=most)).map(|_| format!("{:04}", rng.u16(..10_000))).collect();
            serde_json::json!({"deadends": deadends, "target": format!("{:04}", rng.u16(..10_000))}).to_string() + "\n"
        };
        let lines: Vec<String> = (0..10_000).map(line).collect();
        // Ten times the larger batch would be over the limit of one input.
        let sizes = if most > 50 { [1_000, 10_000] } else { [10_000, 100_000] };
        for size in sizes {
            std::fs::write(
                folder.path().join(size.to_string()),
                lines.iter().cycle().take(size).cloned().collect::<String>(),
            )?;
        }
        let [small, large, plain, json] = medians(
            [(sizes[0], None), (sizes[1], None), (10_000, None), (10_000, Some("--json"))].map(|(size, flag)| {
                let mut command = Command::new(env!("CARGO_BIN_EXE_lockstep"));
                command.arg("solve").arg(folder.path().join(size.to_string())).args(flag).stdout(Stdio::null());
                move || assert!(command.status().is_ok_and(|status| status.success()))
            }),
        );
        println!("\nBatches with {name}:");
        println!(
            "  10,000 puzzles: solve {:.0} ms, solve --json {:.0} ms, ratio {:.1}",
            plain * 1e3,
            json * 1e3,
            json / plain
        );
        println!("  {} puzzles take {:.1} times as long as {}", sizes[1], large / small, sizes[0]);
    }
    Ok(())
}

fn medians<const N: usize>(mut jobs: [impl FnMut(); N]) -> [f64; N] {
    let mut seconds = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (job, seconds) in jobs.iter_mut().zip(&mut seconds) {
            let began = Instant::now();
            job();
            seconds[round] = began.elapsed().as_secs_f64();
        }
    }
    seconds.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[ROUNDS / 2]
    })
}

fn few_deadends(rng: &mut fastrand::Rng, _target: u16) -> Vec<u16> {
    (0..rng.usize(1..=500)).map(|_| rng.u16(..10_000)).collect()
}

/// The start and the target are never deadends, since that is answered without a search.
fn cases(rng: &mut fastrand::Rng, deadends: fn(&mut fastrand::Rng, u16) -> Vec<u16>) -> Result<Vec<Case>> {
    let case = |_| {
        let target = rng.u16(1..10_000);
        let mut dead = deadends(rng, target);
        dead.retain(|&code| code != 0 && code != target);
        let strings: HashSet<String> = dead.iter().map(|code| format!("{code:04}")).collect();
        let codes = strings.iter().map(|text| text.parse()).collect::<Result<Vec<Code>, _>>()?;
        let puzzle = Puzzle::new(Lock::default(), Lock::default().zeros(), format!("{target:04}").parse()?, codes)?;
        let mut is_deadend = vec![false; 10_000];
        dead.iter().for_each(|&code| is_deadend[usize::from(code)] = true);
        Ok(Case { puzzle, target, is_deadend, strings })
    };
    (0..PUZZLES).map(case).collect()
}

impl Case {
    fn open_neighbours(&self, code: u16) -> impl Iterator<Item = u16> + '_ {
        neighbours(code).filter(|&near| !self.is_deadend[usize::from(near)])
    }
}

fn neighbours(code: u16) -> impl Iterator<Item = u16> {
    let both_ways = |place: u16| {
        let digit = code / place % 10;
        [1, 9].map(|step| code - digit * place + (digit + step) % 10 * place)
    };
    [1000, 100, 10, 1].map(both_ways).into_iter().flatten()
}

fn distance(from: u16, to: u16) -> u32 {
    let gaps = [1000, 100, 10, 1].map(|place| (from / place % 10).abs_diff(to / place % 10));
    gaps.iter().map(|&gap| u32::from(gap.min(10 - gap))).sum()
}

fn turns(path: Option<Vec<u16>>) -> Option<u32> {
    path.map(|path| path.len() as u32 - 1)
}

/// Strings and a hash map, as most solutions have it.
fn textbook(case: &Case) -> Option<u32> {
    let target = format!("{:04}", case.target);
    let mut turns = HashMap::from([("0000".to_string(), 0)]);
    let mut queue = VecDeque::from(["0000".to_string()]);
    while let Some(code) = queue.pop_front() {
        let so_far = turns[&code];
        if code == target {
            return Some(so_far);
        }
        for (wheel, step) in (0..4).flat_map(|wheel| [(wheel, 1), (wheel, 9)]) {
            let mut digits = code.clone().into_bytes();
            digits[wheel] = b'0' + (digits[wheel] - b'0' + step) % 10;
            let near = String::from_utf8(digits).ok()?;
            if !case.strings.contains(&near) && !turns.contains_key(&near) {
                turns.insert(near.clone(), so_far + 1);
                queue.push_back(near);
            }
        }
    }
    None
}
