//! Searches that stand in for a learner's file in the unit tests.

use std::collections::{BTreeMap, BTreeSet};

use super::case::Case;
use super::languages::toolchain;
use super::run::Reply;
use super::source::probes::Probes;
use crate::puzzle::Code;
use crate::search::{Algorithm, Mistake, Trace};
use crate::teach::Language;
use crate::teach::explain::recording::{Printed, Probed, Recording};
use crate::testing::code;

/// `deadends` has spaces between its codes.
pub fn case(target: &str, deadends: &str) -> Case {
    Case::new(code(target), deadends.split_whitespace().map(code).collect())
}

pub fn probes(language: Language, text: &str) -> Probes {
    let toolchain = toolchain(language);
    Probes::new(text, &toolchain.grammar.language, &toolchain.watching.unwrap().probes).unwrap()
}

/// A Python program that ran these lines. Each has its function's call, and the values of the variables that it names.
pub fn recording(text: &str, lines: &[(u32, u32, &[&str])]) -> Recording {
    let program = probes(Language::Python, text).program;
    let report = |&(line, call, values): &(u32, u32, &[&str])| Probed {
        site: program.site_ids().find(|&site| program[site].line() == line).unwrap(),
        call,
        result: None,
        values: values.iter().map(|&value| Some(Printed(value.into()))).collect(),
    };
    Recording::new(program.clone(), lines.iter().map(report).collect(), true).unwrap()
}

pub fn with_mistake(mistake: Mistake) -> impl FnMut(&Case) -> Reply {
    move |case| {
        let outcome = Trace::of(case.puzzle(), Algorithm::Mistaken(mistake)).outcome();
        outcome.returned().map_or(Reply::TimedOut, Reply::Number)
    }
}

/// Of the codes that look equally good, the least is taken. It is given a code's turns, its place in the order of
/// adding, and the code.
pub type Tie = fn(u32, usize, Code) -> i64;

pub const TIES: [Tie; 4] = [
    |turns, _, _| -i64::from(turns),
    |_, nth, _| -(nth as i64),
    |_, _, code| code.number() as i64,
    |_, _, code| -(code.number() as i64),
];

/// A*, which is correct if both weights are 1 and it does not mark early.
#[derive(Clone, Copy, Debug)]
pub struct BestFirst {
    pub turns_weight: u32,
    pub guess_weight: u32,
    /// The first path to a code is kept, even if a shorter one is found later.
    pub marks_early: bool,
    pub tie: Tie,
}

impl BestFirst {
    pub fn reply(self, case: &Case) -> Reply {
        let puzzle = case.puzzle();
        let lock = case.puzzle().lock();
        let mut best = BTreeMap::from([(puzzle.start(), 0)]);
        let mut heap = BTreeSet::from([(0, 0, puzzle.start(), 0)]);
        while let Some((.., code, turns)) = heap.pop_first().filter(|_| !puzzle.is_deadend(puzzle.start())) {
            if code == puzzle.target() {
                return Reply::Number(turns.into());
            }
            for neighbour in lock.neighbours(code).filter(|&neighbour| !puzzle.is_deadend(neighbour)) {
                if best.get(&neighbour).is_none_or(|&known| turns + 1 < known && !self.marks_early) {
                    best.insert(neighbour, turns + 1);
                    let guess = lock.distance(neighbour, puzzle.target());
                    let priority = self.turns_weight * (turns + 1) + self.guess_weight * guess;
                    heap.insert((priority, (self.tie)(turns, best.len(), neighbour), neighbour, turns + 1));
                }
            }
        }
        Reply::Number(-1)
    }
}
