//! A few puzzles for each topic of the checklist, chosen so that a bug in one topic does not fail the others.

use super::shapes::{self, code, corridor, detour, hook, open, sealed};
use crate::check::case::Case;
use crate::puzzle::Lock;

const SHORT: i64 = 6;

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

pub struct Group {
    pub topic: Topic,
    /// If one of these has failed, the group would fail for that reason alone, so it is not tried.
    pub needs: &'static [Topic],
    pub cases: Vec<Case>,
}

impl Group {
    /// Whether any search ends soon on its puzzles: at the target, or at once because the start is a deadend.
    pub fn is_short(&self) -> bool {
        self.topic == Topic::Start || self.cases.iter().all(|case| (0..=SHORT).contains(&case.answer()))
    }
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Turns, Self::WrapAround, Self::Deadends, Self::Start, Self::NoPath, Self::ShortestPath, Self::Speed];

    /// It is promised to programs.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What a solution must do to pass it.
    pub fn rule(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Turns => ("turns", "it turns every wheel, and counts the turns"),
            Self::WrapAround => ("wrap-around", "it turns from 0 to 9, and from 9 to 0"),
            Self::Deadends => ("deadends", "it goes around the deadends"),
            Self::Start => ("the start", "0000 may be the target, or a deadend"),
            Self::NoPath => ("no path", "it returns -1 when there is no path"),
            Self::ShortestPath => ("shortest path", "of several paths, it finds a shortest one"),
            Self::Speed => ("speed", "it searches the whole lock in time"),
        }
    }
}

/// In the order in which they are tried. A corridor has only one path, so the order of the queue cannot matter in it.
pub fn by_topic() -> Vec<Group> {
    use Topic::*;
    let each_wheel = |up: bool| Lock::default().turns().filter(move |turn| turn.up == up);
    let straight =
        |up: bool, length: usize| each_wheel(up).map(|turn| corridor(&vec![turn; length])).collect::<Vec<_>>();
    let dead_start = |deadends: [usize; 2]| Case::new(code(11), deadends.map(code).into());
    let group = |topic: Topic, needs: &'static [Topic], cases: Vec<Case>| Group { topic, needs, cases };
    vec![
        group(Turns, &[], [straight(true, 1), straight(true, 3)].concat()),
        group(WrapAround, &[Turns], [straight(false, 1), straight(false, 3)].concat()),
        group(Deadends, &[Turns], straight(true, 8)),
        group(Start, &[Turns], vec![sealed(0), dead_start([0, 1234]), dead_start([1234, 0])]),
        group(NoPath, &[Turns, Deadends], vec![sealed(2), sealed(555)]),
        group(ShortestPath, &[Turns], [1, 1000, 2, 11, 200, 1010, 123].map(open).into()),
        group(Turns, &[WrapAround, Deadends], each_wheel(false).map(hook).collect()),
        group(WrapAround, &[Turns, Deadends], [each_wheel(true).map(hook).collect(), straight(false, 8)].concat()),
        group(Deadends, &[Turns, ShortestPath], each_wheel(true).map(detour).collect()),
        group(ShortestPath, &[Turns, WrapAround, Deadends], shapes::decoys()),
        group(Speed, &[Turns], vec![open(5555)]),
    ]
}
