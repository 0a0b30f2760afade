//! Searches that stand in for a learner's file in the unit tests.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::case::Case;
use crate::check::explain::failed_run::FailedRun;
use crate::check::explain::rules;
use crate::check::languages::support;
use crate::check::record::probes::Probes;
use crate::check::record::recording::{Printed, Probed, Recording};
use crate::check::record::{Operation, OperationKind, QueueLog};
use crate::check::run::Reply;
use crate::check::{Conclusion, Explanation, Replay, Report, Trial};
use crate::puzzle::Code;
use crate::search::{Algorithm, Mistake, Trace, Verdict};
use crate::teach::Language;
use crate::testing::code;

/// `deadends` has spaces between its codes.
pub fn case(target: &str, deadends: &str) -> Case {
    Case::new(code(target), deadends.split_whitespace().map(code).collect())
}

pub fn probes(language: Language, text: &str) -> Probes {
    let support = support(language);
    Probes::new(text, language, &support.watching.unwrap().probes).unwrap()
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
    Recording::new(program.clone(), lines.iter().map(report).collect(), false).unwrap()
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

/// What watching the queue of a catalogued search would show, with a dequeue at line 2 and an enqueue at line 3.
pub fn log_of(trace: &Trace) -> QueueLog {
    let step = |kind, code: Code, line| Operation { kind, item: code.to_string(), line, executed: 0 };
    let dequeue = |number| {
        let joins = trace.neighbours(number).filter(|neighbour| neighbour.verdict == Verdict::New);
        let left = trace.taken(number).map(|entry| step(OperationKind::Take, entry.code, 2));
        left.into_iter().chain(joins.map(|neighbour| step(OperationKind::Add, neighbour.code, 3)))
    };
    QueueLog { operations: (1..=trace.dequeues()).flat_map(dequeue).take(30_000).collect(), ..QueueLog::default() }
}

impl From<Conclusion> for Report {
    fn from(conclusion: Conclusion) -> Self {
        Self { conclusion, notes: Vec::new(), checklist: Default::default(), tried: 0 }
    }
}

/// What the rules make of a catalogued search that stands in for a file.
pub fn explained(trace: &Trace) -> Explanation {
    let puzzle = trace.puzzle();
    let replay = Replay::new(puzzle, &log_of(trace));
    let reply = trace.outcome().returned().map_or(Reply::TimedOut, Reply::Number);
    let trial = Trial::new(puzzle.clone().into(), reply, std::time::Duration::from_secs(2));
    let run = FailedRun { trial: &trial, replay: replay.as_ref(), recording: None, last_taken: None };
    let finding = rules::first_broken(&run).filter(|_| !trial.is_right());
    Explanation { finding, replay, ..trial.into() }
}
