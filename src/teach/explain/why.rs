//! The reasons for an answer, in words. Each function takes a correct breadth-first search.
//!
//! The finished screen shows the sentences, and `solve --why` adds the lists.

use crate::puzzle::Code;
use crate::search::{Reasons, ShortestPaths, ShutIn, Trace, reasons_for};
use crate::text::{capitalised, counted, grouped, listed, readable};

/// A sentence names this many deadends, and counts the rest.
pub const MOST_NAMED: usize = 4;

pub fn title(trace: &Trace) -> String {
    match trace.turns() {
        Some(turns) => format!("Why {}", counted(turns, "turn")),
        None => "Why there is no path".into(),
    }
}

/// Why the search can be sure of its answer: in full, and then in fewer words.
pub fn proof(trace: &Trace) -> [String; 2] {
    let start = trace.puzzle().start();
    let target = trace.puzzle().target();
    let only = |sentence: String| [sentence.clone(), sentence];
    match trace.turns() {
        None if trace.puzzle().is_stuck() => only("No wheel can turn, so the search never begins.".into()),
        None => only(format!("The queue is empty, and {target} was never added to it.")),
        Some(0) => only(format!("The start {start} is the target, so no wheel has to turn.")),
        Some(1) => only(format!("{target} is not the start, so it needs at least 1 turn.")),
        Some(turns) => {
            let fewer = counted(turns - 1, "turn");
            [
                format!("BFS visited every code that it could reach in {fewer}. None of them is {target}."),
                format!("No path is shorter: {target} is not in layers 0 to {}.", grouped(turns - 1)),
            ]
        }
    }
}

/// What the deadends have to do with the answer.
pub fn cause(trace: &Trace) -> String {
    let puzzle = trace.puzzle();
    let Reasons { direct, blocking, blamed, .. } = reasons_for(trace);
    let Some(turns) = trace.turns() else { return format!("{} The answer is -1.", why_no_path(trace)) };
    if puzzle.deadends().next().is_none() {
        return "There are no deadends, so each wheel turns straight to its digit.".into();
    }
    if turns == *direct {
        return "No deadend makes a difference to the answer.".into();
    }
    let who = match (blocking.len(), &blamed[..]) {
        (0, _) => {
            format!("No single deadend makes a difference, but {} together block every direct path.", blamed.len())
        }
        (_, [only]) => format!("The deadend {only} makes a difference."),
        (_, several) if several.len() <= MOST_NAMED => {
            format!("The deadends {} make a difference.", listed(several, MOST_NAMED))
        }
        (count, several) => format!("Of the deadends, {} make a difference, such as {}.", grouped(count), several[0]),
    };
    format!("With no deadends, it takes {}. {who}", counted(direct, "turn"))
}

fn why_no_path(trace: &Trace) -> String {
    let puzzle = trace.puzzle();
    let start = puzzle.start();
    let target = puzzle.target();
    match &reasons_for(trace).shut_in[..] {
        [] if !puzzle.is_deadend(start) => format!("The target {target} is a deadend."),
        [] if !puzzle.is_deadend(target) => format!("The start {start} is a deadend."),
        [] => format!("The start {start} and the target {target} are both deadends."),
        [side] => shut_in(side, if side.end == start { "start" } else { "target" }),
        [side, ..] => format!("{} The target {target} is shut in too.", shut_in(side, "start")),
    }
}

fn shut_in(ShutIn { end, codes, .. }: &ShutIn, role: &str) -> String {
    match codes - 1 {
        0 => format!("The {role} {end} is shut in, because every neighbour of it is a deadend."),
        others => format!("The {role} {end} is shut in by deadends, with {}.", counted(others, "other code")),
    }
}

/// How many shortest paths there are, and which codes they all go through. `None` if there is no path.
pub fn path_count(trace: &Trace) -> Option<String> {
    let paths = ShortestPaths::of(trace)?;
    let count = readable(paths.count());
    Some(match &paths.bottlenecks()[..] {
        _ if paths.count() == 1 => "There is only 1 shortest path.".into(),
        [] => format!("There are {count} shortest paths."),
        codes => format!("There are {count} shortest paths, and all go through {}.", listed(codes, MOST_NAMED)),
    })
}

/// Why a detour is never an odd number of turns. With an odd number of slots it can be, since a wheel can go round.
pub fn even_detour(trace: &Trace) -> Option<String> {
    let puzzle = trace.puzzle();
    if trace.turns()? == puzzle.direct_distance() || puzzle.lock().slots() % 2 == 1 {
        return None;
    }
    Some(format!("A turn away from {} needs a turn back, so extra turns come in pairs.", puzzle.target()))
}

/// What part `code` plays in the shortest paths, and why the search's own path goes through it or does not.
pub fn of_code_on_paths(trace: &Trace, code: Code) -> Option<String> {
    let paths = ShortestPaths::of(trace)?;
    let layer = paths.layer_of(code)?;
    let share = match (paths.layers[layer].len(), paths.through(code)) {
        (1, 1) => format!("The only shortest path goes through {code}."),
        (1, _) => format!("Every shortest path goes through {code}."),
        (_, 1) => format!("1 of {} shortest paths goes through {code}.", readable(paths.count())),
        (_, through) => format!(
            "{} of {} shortest paths go through {code}.",
            capitalised(&readable(through)),
            readable(paths.count())
        ),
    };
    let chosen = trace.path()[layer];
    let Some(&child) = trace.path().get(layer + 1) else { return Some(share) };
    let could_be_parent: Vec<Code> = paths.next_to(child, layer).collect();
    let choice = if code != chosen {
        format!("BFS's own path goes through {chosen}, which was ahead of {code} in the queue.")
    } else if could_be_parent.len() > 1 {
        format!(
            "{} codes could be the parent of {child}. BFS chose {code}, because it was ahead of the others in the queue.",
            could_be_parent.len()
        )
    } else {
        format!("No other code could be the parent of {child}.")
    };
    Some(format!("{share} {choice}"))
}
