//! Each strategy and mistake in words.

use crate::format::{Handout, Overrides, presets, read};
use crate::search::{Algorithm, Comparison, Mistake, Mistakes, Trace};

pub struct Description {
    /// A few words, for a menu.
    pub summary: &'static str,
    /// Two sentences.
    pub explanation: &'static str,
}

/// A search that is made from events is the learner's own.
pub fn name_of(trace: &Trace) -> &'static str {
    trace.algorithm().map_or(OWN_NAME, Algorithm::name)
}

/// What a sentence calls it. A name such as `stack` or `carry` would be read as an ordinary word.
pub fn subject(algorithm: Option<Algorithm>) -> &'static str {
    match algorithm {
        Some(Algorithm::Bfs) => "BFS",
        Some(Algorithm::Dfs) => "DFS",
        Some(Algorithm::AStar) => "A*",
        Some(Algorithm::Bidirectional) => "the search from both ends",
        Some(Algorithm::Mistaken(_)) => "the mistaken search",
        Some(Algorithm::Built(_)) | None => "your program",
    }
}

pub const OWN_NAME: &str = "yours";
pub const OWN_SOLUTION: Description = Description {
    summary: "your own solution",
    explanation: "This is what your program did, code by code. It is fine to try the neighbours in a different order.",
};

pub fn description_of(trace: &Trace) -> Description {
    trace.algorithm().map_or(OWN_SOLUTION, describe)
}

pub fn describe(algorithm: Algorithm) -> Description {
    let (summary, explanation) = match algorithm {
        Algorithm::Bfs => (
            "correct breadth-first search",
            "It finishes each layer before it begins the next. So the first path that it finds to a code is a \
             shortest path.",
        ),
        Algorithm::Dfs => (
            "depth-first: uses a stack, not a queue",
            "It always takes the code that was added last. It finds a path if there is one, but usually not the \
             shortest.",
        ),
        Algorithm::Bidirectional => (
            "searches from both ends at once",
            "It searches from the start and from the target, until the two meet. That is often less work than one \
             large search.",
        ),
        Algorithm::AStar => (
            "A*: tries codes near the target first",
            "It takes the code with the lowest score: its turns so far, plus a guess of the turns that are left. It \
             finds a shortest path.",
        ),
        Algorithm::Built(_) => {
            ("the program that you built", "This is a real run of the program with the lines that you chose.")
        }
        Algorithm::Mistaken(mistake) => words(mistake),
    };
    Description { summary, explanation }
}

fn words(mistake: Mistake) -> (&'static str, &'static str) {
    match mistake {
        Mistake::MarkLate => (
            "explores a code more than once",
            "It marks a code as visited when it takes it, so a code can be added twice. Then it does not skip the \
             second one, but explores it again.",
        ),
        Mistake::NoMarks => (
            "has no set of visited codes",
            "It does not remember which codes it has visited. So it adds the same codes to the queue again and again.",
        ),
        Mistake::Stack => (
            "takes from the back of the queue",
            "Taking from the back makes the queue a stack, so this is depth-first search. The first path that it \
             finds may not be the shortest.",
        ),
        Mistake::NoWrap => (
            "does not wrap the wheels around",
            "A wheel cannot turn from 0 to its last digit, or from its last digit to 0. So the search misses every \
             path that needs such a turn.",
        ),
        Mistake::Carry => (
            "treats the code as one number",
            "It turns a wheel by adding to the whole code, so 0009 + 1 gives 0010. That moves two wheels in one turn.",
        ),
        Mistake::CountDequeues => (
            "counts codes instead of turns",
            "It adds 1 for each code that it explores before the target. That counts the work of the search, and not the \
             length of the path.",
        ),
        Mistake::SkipStartCheck => (
            "does not test if the start is a deadend",
            "It tests whether each neighbour is a deadend, but it never tests the start. So it turns a lock that is \
             jammed.",
        ),
        Mistake::IgnoreDeadends => (
            "ignores the deadends",
            "It never notices that a code is a deadend, so its path can go through one. This happens when numbers are \
             compared with strings.",
        ),
    }
}

pub fn fix(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::MarkLate => {
            "Mark a code as visited when you add it to the queue. Or, when you take a code, skip it if it is already \
             visited."
        }
        Mistake::NoMarks => "Keep a set of visited codes, and skip any neighbour that is in it.",
        Mistake::Stack => {
            "Add to the back of the queue, and take from the front. In Python, use popleft() and not pop()."
        }
        Mistake::NoWrap => "Turn a wheel up with (digit + 1) % 10, and down with (digit + 9) % 10.",
        Mistake::Carry => "Turn one digit at a time, and leave the others alone.",
        Mistake::CountDequeues => "Keep each code's distance with it in the queue, or add 1 only after a whole layer.",
        Mistake::SkipStartCheck => "Return -1 before the loop if the start is a deadend.",
        Mistake::IgnoreDeadends => {
            "Skip each neighbour that is a deadend. The deadends are strings, so the neighbour must be a string too."
        }
    }
}

/// A small puzzle on which `mistake` does harm. Most of them pass the classic one.
pub fn exposing(mistake: Mistake) -> Option<Handout> {
    let text = match mistake {
        Mistake::MarkLate | Mistake::NoMarks => return presets::open(presets::DEFAULT).ok(),
        Mistake::Stack | Mistake::CountDequeues => "target 0002",
        Mistake::NoWrap => "target 0009",
        Mistake::Carry => "target 9999",
        Mistake::SkipStartCheck => "deadends 0000, target 0001",
        Mistake::IgnoreDeadends => "deadends 0001, target 0002",
    };
    let puzzle = read(text.as_bytes(), &Overrides::default()).ok()?.puzzles[0].puzzle();
    Some(Handout { title: format!("A puzzle for {}", mistake.name()), ..puzzle.into() })
}

/// A program's run on a puzzle that shows it to be wrong or too slow.
pub struct FailingRun {
    pub right: Trace,
    pub run: Trace,
}

/// Runs a program on the exposing puzzles, its own mistakes' first. Returns how many there are, if it passes all.
pub fn try_out(mistakes: Mistakes) -> Result<usize, Box<FailingRun>> {
    let mut passed = Vec::new();
    // A wrong answer is plainer than a slow one, and those mistakes come last.
    for Handout { puzzle, .. } in mistakes.iter().rev().chain(Mistake::ALL).filter_map(exposing) {
        let right = Trace::record(&puzzle);
        let run = Trace::of(&puzzle, Algorithm::Built(mistakes));
        if run.turns() != right.turns() || (Comparison { left: &right, right: &run }).explodes() {
            return Err(FailingRun { right, run }.into());
        }
        passed.extend((!passed.contains(&puzzle)).then_some(puzzle));
    }
    Ok(passed.len())
}
