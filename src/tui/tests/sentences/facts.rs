//! What is true of a puzzle, worked out plainly and without the search that the app shows.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::{count_paths, dijkstra_all};

use crate::puzzle::{Code, Puzzle};

type Distances = BTreeMap<Code, usize>;

pub struct Facts {
    pub puzzle: Puzzle,
    pub from_start: Distances,
    pub from_target: Distances,
    pub answer: Option<usize>,
    /// The answer with no deadends.
    pub direct: usize,
    /// The deadends whose removal alone changes the answer.
    pub decisive: Vec<Code>,
}

impl Facts {
    pub fn of(puzzle: &Puzzle) -> Self {
        let answer_with = |deadends: &[Code]| answer_with(puzzle, deadends);
        let deadends: Vec<Code> = puzzle.deadends().collect();
        let answer = answer_with(&deadends);
        let without = |gone: Code| Vec::from_iter(deadends.iter().copied().filter(|&code| code != gone));
        Self {
            puzzle: puzzle.clone(),
            from_start: distances(puzzle, puzzle.start(), &deadends),
            from_target: distances(puzzle, puzzle.target(), &deadends),
            answer,
            direct: answer_with(&[]).unwrap(),
            decisive: deadends.iter().copied().filter(|&code| answer_with(&without(code)) != answer).collect(),
        }
    }

    pub fn layer(&self, layer: usize) -> Vec<Code> {
        self.from_start.iter().filter(|&(_, &distance)| distance == layer).map(|(&code, _)| code).collect()
    }

    pub fn block_every_direct_path(&self, deadends: &[Code]) -> bool {
        deadends.iter().all(|&code| self.puzzle.is_deadend(code))
            && answer_with(&self.puzzle, deadends) != Some(self.direct)
    }

    /// The codes that come just before `code` on some shortest path to it.
    pub fn possible_parents(&self, code: Code) -> Vec<Code> {
        let layer = self.layer(self.from_start[&code] - 1);
        layer.into_iter().filter(|&other| self.puzzle.lock().turn_between(other, code).is_some()).collect()
    }

    pub fn paths_through(&self, code: Code) -> usize {
        self.paths_to(code, &self.from_start) * self.paths_to(code, &self.from_target)
    }

    pub fn paths(&self) -> usize {
        self.paths_through(self.puzzle.target())
    }

    fn paths_to(&self, code: Code, distances: &Distances) -> usize {
        let nearer = |&code: &Code| -> BTreeSet<Code> {
            let is_nearer = |other: &Code| distances.get(other).is_some_and(|&distance| distance < distances[&code]);
            self.puzzle.lock().neighbours(code).filter(is_nearer).collect()
        };
        count_paths(code, nearer, |code| distances[code] == 0)
    }
}

fn answer_with(puzzle: &Puzzle, deadends: &[Code]) -> Option<usize> {
    distances(puzzle, puzzle.start(), deadends).get(&puzzle.target()).copied()
}

fn distances(puzzle: &Puzzle, from: Code, deadends: &[Code]) -> Distances {
    let is_free = |code: Code| !deadends.contains(&code);
    let turns = |&code: &Code| -> Vec<(Code, usize)> {
        let neighbours = puzzle.lock().neighbours(code);
        neighbours.filter(|&next| is_free(code) && is_free(next)).map(|next| (next, 1)).collect()
    };
    dijkstra_all(&from, turns).into_iter().map(|(code, (_, distance))| (code, distance)).chain([(from, 0)]).collect()
}
