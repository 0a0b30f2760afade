//! Seven fixed groups of puzzles. A topic describes its puzzles, and claims nothing about a program.

use super::shapes::{around, case, code, detour, open, pocket, sealed};
use crate::check::case::Case;
use crate::puzzle::Lock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Turns,
    WrapAround,
    Deadends,
    Start,
    NoPath,
    ShortestPath,
    Speed,
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Turns, Self::WrapAround, Self::Deadends, Self::Start, Self::NoPath, Self::ShortestPath, Self::Speed];

    /// It is promised to programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::WrapAround => "wrap-around",
            Self::Deadends => "deadends",
            Self::Start => "the start",
            Self::NoPath => "no path",
            Self::ShortestPath => "shortest path",
            Self::Speed => "speed",
        }
    }

    /// What its puzzles have in common.
    pub fn description(self) -> &'static str {
        match self {
            Self::Turns => "the target is a few turns away",
            Self::WrapAround => "a wheel turns from 0 to 9",
            Self::Deadends => "a deadend is in the way",
            Self::Start => "0000 is the target or a deadend",
            Self::NoPath => "the start is shut in",
            Self::ShortestPath => "there are several detours",
            Self::Speed => "the target is very far away",
        }
    }

    /// Each topic needs as little as it can of what the others are about.
    pub fn cases(self) -> Vec<Case> {
        let blocked = |target: usize, deadends: &[usize]| case(code(target), deadends.iter().copied().map(code));
        match self {
            Self::Turns => [1000, 100, 10, 1, 2, 11, 200, 1010, 3000, 1111].map(open).into(),
            Self::WrapAround => [9000, 900, 90, 9, 8, 99, 8000, 1090, 9001, 9999].map(open).into(),
            Self::Deadends => Lock::default().turns().filter(|turn| turn.up).map(detour).collect(),
            Self::Start => vec![open(0), sealed(0), blocked(1, &[0]), blocked(11, &[0, 1234])],
            Self::NoPath => vec![sealed(2), sealed(11), sealed(555), pocket(555)],
            Self::ShortestPath => {
                vec![blocked(11, &[1, 10]), blocked(3, &[2]), blocked(202, &[201, 101, 102, 1212, 2002])]
            }
            // The target can be reached only from 5555, which is the farthest code from the start.
            Self::Speed => vec![case(code(5554), around(code(5554)).filter(|&neighbour| neighbour != code(5555)))],
        }
    }
}
