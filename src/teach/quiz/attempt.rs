//! The lock tried by hand.

use crate::puzzle::{Code, Puzzle, Turn};
use crate::search::fewest_turns;
use crate::text::counted;

#[derive(Clone, Debug)]
pub struct Attempt {
    /// Every code shown so far, the start first.
    trail: Vec<Code>,
    /// The wheel under the learner's thumb.
    pub wheel: usize,
    /// Once the lock is open: the fewest turns, and the first turn that left every shortest path.
    review: Option<(u32, Option<usize>)>,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut attempt = Self { trail: vec![puzzle.start()], wheel: 0, review: None };
        attempt.review(puzzle);
        attempt
    }

    pub fn trail(&self) -> &[Code] {
        &self.trail
    }

    pub fn turns(&self) -> usize {
        self.trail.len() - 1
    }

    pub fn code(&self) -> Code {
        self.trail[self.turns()]
    }

    pub fn is_open(&self) -> bool {
        self.review.is_some()
    }

    pub fn is_jammed(&self, puzzle: &Puzzle) -> bool {
        !self.is_open() && puzzle.is_deadend(self.code())
    }

    pub fn can_turn(&self, puzzle: &Puzzle) -> bool {
        !self.is_open() && !self.is_jammed(puzzle)
    }

    pub fn first_wasted_turn(&self) -> Option<usize> {
        self.review?.1
    }

    pub fn turn(&mut self, puzzle: &Puzzle, up: bool) {
        if self.can_turn(puzzle) {
            self.trail.push(puzzle.lock().turn(self.code(), Turn { wheel: self.wheel, up }));
            self.review(puzzle);
        }
    }

    pub fn take_back(&mut self) {
        if self.turns() > 0 {
            self.trail.pop();
            self.review = None;
        }
    }

    pub fn sentence(&self, puzzle: &Puzzle) -> String {
        let code = self.code();
        let target = puzzle.target();
        let turns = counted(self.turns(), "turn");
        match self.review {
            Some((_, None)) => format!("You opened the lock in {turns}, which is the fewest possible."),
            Some((fewest, Some(wasted))) => {
                let from = self.trail[wasted - 1];
                let to = self.trail[wasted];
                format!(
                    "You opened it in {turns}, but the fewest is {fewest}. Turn {wasted}, from {from} to {to}, was the \
                     first that is not on a shortest path."
                )
            }
            None if self.is_jammed(puzzle) && self.turns() == 0 => {
                format!("The start {code} is a deadend, so the lock is jammed and no wheel can turn.")
            }
            None if self.is_jammed(puzzle) => {
                format!("{code} is a deadend, so the lock is jammed. Press <key:take-back> to undo the turn.")
            }
            None if self.turns() == 0 => {
                format!("Turn the wheels from {code} to {target} in as few turns as you can. A deadend jams the lock.")
            }
            None => format!("The lock shows {code} after {turns}. The target is {target}."),
        }
    }

    fn review(&mut self, puzzle: &Puzzle) {
        let is_open = self.code() == puzzle.target() && (self.turns() == 0 || !puzzle.is_deadend(self.code()));
        let Some(fewest) = is_open.then(|| fewest_turns(puzzle)).flatten() else { return };
        let is_wasted = |&turn: &usize| {
            let still_needed = fewest_turns(&puzzle.with_start(self.trail[turn]));
            still_needed.is_none_or(|needed| turn + needed as usize > fewest as usize)
        };
        self.review = Some((fewest, (1..=self.turns()).find(is_wasted)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{code, puzzle};

    fn play(puzzle: &Puzzle, turns: &[(usize, bool)]) -> Attempt {
        let mut attempt = Attempt::new(puzzle);
        for &(wheel, up) in turns {
            attempt.wheel = wheel;
            attempt.turn(puzzle, up);
        }
        attempt
    }

    #[test]
    fn a_deadend_jams_until_the_turn_is_taken_back() {
        let puzzle = puzzle("02", "01");
        let mut attempt = play(&puzzle, &[(1, true), (1, true)]);
        assert_eq!((attempt.code(), attempt.is_jammed(&puzzle)), (code("01"), true));
        attempt.take_back();
        assert!(attempt.can_turn(&puzzle));
    }

    #[test]
    fn the_first_wasted_turn_is_found() {
        let puzzle = puzzle("02", "01");
        let attempt = play(&puzzle, &[(0, true), (0, true), (1, true), (1, true), (0, false), (0, false)]);
        assert_eq!(
            attempt.sentence(&puzzle),
            "You opened it in 6 turns, but the fewest is 4. Turn 2, from 10 to 20, was the first that is not on a \
             shortest path."
        );
    }

    #[test]
    fn a_shortest_path_other_than_the_searchs_is_as_good() {
        let attempt = play(&puzzle("02", "01"), &[(0, false), (1, true), (1, true), (0, true)]);
        assert_eq!((attempt.is_open(), attempt.first_wasted_turn()), (true, None));
    }
}
