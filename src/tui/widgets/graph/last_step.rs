//! What the graph lights: the turns that the last step was about, and as much of the path as is known.

use crate::puzzle::{Code, Turn};
use crate::search::{Snapshot, Verdict};
use crate::teach::quiz::{Move, Round};

pub struct LastStep<'a> {
    pub(super) from: Option<Code>,
    pub(super) tried: Vec<Tried>,
    pub(super) path: &'a [Code],
}

#[derive(Clone, Copy)]
pub(super) struct Tried {
    pub turn: Turn,
    pub code: Code,
    pub verdict: Option<Verdict>,
}

impl<'a> LastStep<'a> {
    pub fn of_search(now: &Snapshot<'a>) -> Self {
        let verdict =
            |turn: Turn| now.judged().find(|neighbour| neighbour.turn == turn).map(|neighbour| neighbour.verdict);
        let tried = now.tried().into_iter().map(|neighbour| Tried {
            turn: neighbour.turn,
            code: neighbour.code,
            verdict: verdict(neighbour.turn),
        });
        Self { from: now.exploring(), tried: tried.collect(), path: now.walked_back() }
    }

    pub fn of_round(round: &'a Round) -> Self {
        let now = round.now();
        let from = if round.path().is_empty() { now.current().map(|entry| entry.code) } else { None };
        let asked = if let Some(&Move::Judge(_, turn)) = round.question() { Some((turn, None)) } else { None };
        let turns = round.judged().iter().map(|&(turn, verdict)| (turn, Some(verdict))).chain(asked);
        let tried = |(turn, verdict)| Some(Tried { turn, code: now.puzzle().lock().turn(from?, turn), verdict });
        Self { from, tried: turns.filter_map(tried).collect(), path: round.path() }
    }
}
