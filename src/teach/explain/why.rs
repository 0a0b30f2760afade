//! The reasons for an answer, in words. The finished screen and `solve --why` both show these.

use std::fmt;

use crate::puzzle::Code;
use crate::search::{Blocking, PathCount, Reasons, ShutIn, Snapshot, Trace, reasons_for};
use crate::text::{counted, grouped, joined};

pub struct Why<'a> {
    pub title: String,
    /// The most important come first, since a small screen leaves out the last.
    pub points: Vec<Point<'a>>,
    /// The deadends that the points blame.
    pub blamed: Vec<Code>,
}

/// A sentence, and the list that it introduces.
pub struct Point<'a> {
    pub sentence: String,
    pub list: List<'a>,
}

pub enum List<'a> {
    Nothing,
    Deadends(&'a [Code]),
    Blocking(&'a [Blocking]),
    /// Numbers that add up, each with what it counts.
    Sum(Vec<String>),
}

/// An item of a list. Its deadend stands apart from its words, so that a screen can colour it.
pub struct Item<'a> {
    pub before: &'a str,
    pub deadend: Option<Code>,
    pub after: String,
}

impl<'a> Why<'a> {
    /// `trace` is a correct breadth-first search.
    pub fn of(trace: &'a Trace) -> Self {
        let reasons = reasons_for(trace);
        let (title, points) = match trace.turns() {
            Some(turns) => (format!("Why {}", counted(turns, "turn")), with_a_path(trace, turns)),
            None => ("Why there is no path".into(), with_no_path(trace)),
        };
        let puzzle = trace.puzzle();
        let blamed = match (&reasons.shut_in, trace.turns()) {
            (Some(side), _) => side.wall.clone(),
            (None, None) => {
                [puzzle.start(), puzzle.target()].into_iter().filter(|&end| puzzle.is_deadend(end)).collect()
            }
            _ if reasons.blocking.is_empty() => reasons.on_direct_routes.clone(),
            _ => reasons.blocking.iter().map(|blocking| blocking.deadend).collect(),
        };
        Self { title, points, blamed }
    }
}

impl<'a> Point<'a> {
    fn new(sentence: impl Into<String>, list: List<'a>) -> Self {
        Self { sentence: sentence.into(), list }
    }

    fn alone(sentence: impl Into<String>) -> Self {
        Self::new(sentence, List::Nothing)
    }
}

impl List<'_> {
    pub fn count(&self) -> usize {
        match self {
            Self::Nothing => 0,
            Self::Deadends(codes) => codes.len(),
            Self::Blocking(blocking) => blocking.len(),
            Self::Sum(rows) => rows.len(),
        }
    }

    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        (0..self.count()).filter_map(move |index| match self {
            Self::Nothing => None,
            Self::Deadends(codes) => Some(Item { before: "", deadend: Some(codes[index]), after: String::new() }),
            Self::Blocking(blocking) => {
                let Blocking { deadend, turns } = blocking[index];
                Some(Item {
                    before: "without ",
                    deadend: Some(deadend),
                    after: format!(": {}", counted(turns, "turn")),
                })
            }
            Self::Sum(rows) => Some(Item { before: &rows[index], deadend: None, after: String::new() }),
        })
    }
}

impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.before, joined(self.deadend, ""), self.after)
    }
}

fn with_a_path(trace: &Trace, turns: u32) -> Vec<Point<'_>> {
    let target = trace.puzzle().target();
    let nothing_shorter = match turns {
        0 => return when_already_open(trace),
        1 => format!("Layer 0 holds only the start, and {target} is not the start. So no path is shorter."),
        _ => format!(
            "Layers 0 to {0} hold every code within {1}, and {target} is not among them. So no path is shorter.",
            grouped(turns - 1),
            counted(turns - 1, "turn")
        ),
    };
    let paths = match PathCount::of(&Snapshot::new(trace, trace.finish()), target) {
        Some(PathCount::Exactly(1)) => "There is only 1 shortest path.".into(),
        Some(PathCount::Exactly(count)) => format!("There are {} shortest paths.", grouped(count)),
        _ => "There are over 10^38 shortest paths.".into(),
    };
    vec![Point::alone(nothing_shorter), what_the_deadends_cost(trace, turns), Point::alone(paths)]
}

fn when_already_open(trace: &Trace) -> Vec<Point<'_>> {
    let start = trace.puzzle().start();
    let mut points = vec![Point::alone(format!("The start {start} is the target, so no wheel has to turn."))];
    if trace.puzzle().is_deadend(start) {
        points.push(Point::alone("It is also a deadend, but a deadend only stops the wheels from turning."));
    }
    points
}

fn what_the_deadends_cost(trace: &Trace, turns: u32) -> Point<'_> {
    let Reasons { direct, blocking, on_direct_routes, .. } = reasons_for(trace);
    let with_none = format!("With no deadends, it takes {}.", counted(direct, "turn"));
    match blocking.len() {
        _ if trace.puzzle().deadends().next().is_none() => {
            Point::alone("There are no deadends, so each wheel turns straight to its digit.")
        }
        _ if turns == *direct => Point::alone(format!(
            "No deadend makes a difference. With no deadends, it also takes {}.",
            counted(direct, "turn")
        )),
        0 => Point::new(
            format!("{with_none} No single deadend makes the difference, but every direct route meets one of these:"),
            List::Deadends(on_direct_routes),
        ),
        1 => Point::new(format!("{with_none} This deadend makes a difference:"), List::Blocking(blocking)),
        _ => Point::new(format!("{with_none} These deadends make a difference:"), List::Blocking(blocking)),
    }
}

fn with_no_path(trace: &Trace) -> Vec<Point<'_>> {
    let puzzle = trace.puzzle();
    let (start, target) = (puzzle.start(), puzzle.target());
    let cause = match &reasons_for(trace).shut_in {
        Some(side) => wall_around(side, if side.end == start { "start" } else { "target" }),
        None if !puzzle.is_deadend(start) => {
            Point::alone(format!("The target {target} is a deadend, so it is never added to the queue."))
        }
        None if puzzle.is_deadend(target) => {
            Point::alone(format!("The start {start} and the target {target} are both deadends, so no wheel can turn."))
        }
        None => Point::alone(format!("The start {start} is a deadend, so no wheel can turn.")),
    };
    vec![cause, what_would_open_a_path(reasons_for(trace)), every_code(trace)]
}

fn wall_around<'a>(ShutIn { end, codes, wall }: &'a ShutIn, role: &str) -> Point<'a> {
    let by_what = match codes - 1 {
        0 if wall.len() == 2 => "Both of its neighbours are deadends:".into(),
        0 => format!("All {} of its neighbours are deadends:", wall.len()),
        others => format!(
            "It can reach only {}, because of these {}:",
            counted(others, "other code"),
            counted(wall.len(), "deadend")
        ),
    };
    Point::new(format!("The {role} {end} is shut in. {by_what}"), List::Deadends(wall))
}

fn what_would_open_a_path(reasons: &Reasons) -> Point<'_> {
    match &reasons.blocking[..] {
        [Blocking { deadend, turns }] => {
            Point::alone(format!("Without the deadend {deadend}, it would take {}.", counted(turns, "turn")))
        }
        all @ [Blocking { deadend, turns }, ..] => Point::alone(format!(
            "Taking away any one of {} deadends opens a path. Without {deadend}, it takes {}.",
            grouped(all.len()),
            counted(turns, "turn")
        )),
        [] => Point::new(
            "No single deadend makes the difference. Every direct route meets one of these:",
            List::Deadends(&reasons.on_direct_routes),
        ),
    }
}

fn every_code(trace: &Trace) -> Point<'_> {
    let all = trace.puzzle().lock().size();
    let deadends = trace.puzzle().deadend_set().len();
    let explored = trace.dequeues();
    let rows = [
        (explored, if explored == 1 { "was explored" } else { "were explored" }),
        (deadends, if deadends == 1 { "is a deadend" } else { "are deadends" }),
        (all - explored - deadends, "cannot be reached"),
    ];
    let width = grouped(all).len();
    let rows = rows.map(|(count, what)| format!("{:>width$} {what}", grouped(count)));
    Point::new(format!("Of all {} codes:", grouped(all)), List::Sum(rows.into()))
}
