//! One sentence on what just happened and why, in the puzzle's own codes and numbers.

use super::{layer_news, why};
use crate::puzzle::Code;
use crate::search::{Mistake, Moment, Neighbour, Outcome, Snapshot, Statement, Verdict};
use crate::text::{counted, grouped, joined, listed};

const WHAT_VISITED_MEANS: &str = "A visited code is one that was reached before.";

/// For the views that show layers. Inside a dequeue it tells of the line; after one, of the code.
pub fn sentence(now: &Snapshot<'_>) -> String {
    match now.moment {
        Moment::Turning(turned) => of_turn(now, turned),
        _ if now.is_at_frontier() => layer_news::sentence(now),
        _ if !now.walked_back().is_empty() => of_walk_back(now),
        _ if now.is_finished() || now.moment != Moment::after(now.dequeues) => of_line(now),
        _ => of_code(now),
    }
}

/// For the Search view, which has the wave to explain, and ends with the reasons for the answer.
pub fn sentence_for_search(now: &Snapshot<'_>) -> String {
    let has_wave = !now.puzzle().lock().is_flat();
    if now.moment == now.trace.finish() {
        let cause = joined([why::cause(now.trace)].into_iter().chain(why::path_count(now.trace)), " ");
        // The wave has the proof above it, and the plane has no room for that.
        let [_, proof] = why::proof(now.trace);
        return if has_wave { cause } else { format!("{proof} {cause}") };
    }
    if has_wave && now.is_at_frontier() && now.layer() == layer_news::FIRST_WAVE_LAYER && now.outcome().is_none() {
        return layer_news::of_first_wave(now);
    }
    sentence(now)
}

/// For the Graph view, which before the first step has its edges to explain.
pub fn sentence_for_graph(now: &Snapshot<'_>) -> String {
    if now.moment != Moment::START || now.outcome().is_some() {
        return sentence(now);
    }
    format!(
        "The search begins at {}. When it finds a new code, it draws a solid edge to that code from its parent.",
        now.puzzle().start()
    )
}

/// For the Map view, which before the first step has its cells to explain.
pub fn sentence_for_map(now: &Snapshot<'_>) -> String {
    if now.moment != Moment::START || now.outcome().is_some() {
        return sentence(now);
    }
    "Each cell is a code, and the cells beside it are its neighbours. A number in a cell is that code's distance \
     from the start."
        .into()
}

/// For the Program view, which always explains the highlighted line.
pub fn sentence_for_listing(now: &Snapshot<'_>) -> String {
    match now.moment {
        Moment::Turning(turned) => of_turn(now, turned),
        _ if now.is_at_frontier() && now.outcome().is_some() => format!(
            "The target {} is in the queue. The search will stop when it takes that code.",
            now.puzzle().target()
        ),
        _ if now.is_at_frontier() && !now.trace.is_mistaken() => {
            format!("{} The queue now holds exactly layer {}.", of_line(now), now.layer())
        }
        _ => of_line(now),
    }
}

/// For a learner's own search, of which only the queue is known. `line` is where it has just been used.
pub fn sentence_for_solution(now: &Snapshot<'_>, line: u32) -> String {
    let container = now.trace.container();
    let Some(current) = now.current() else { return format!("The {container} begins with {}.", now.puzzle().start()) };
    let taken = format!("it took {} from the {container}", current.code);
    let added: Vec<Code> = now.judged().map(|neighbour| neighbour.code).collect();
    match (now.moment, now.neighbour()) {
        (Moment::Turning(turned), _) => of_turn(now, turned),
        _ if now.moment == Moment::after(now.dequeues) => format!(
            "Here {taken}. Then it added {}.",
            if added.is_empty() { "nothing".into() } else { listed(&added, 8) }
        ),
        (_, None) => format!("On line {line}, {taken}."),
        (_, Some(neighbour)) => {
            let remark = match now.puzzle().lock().turn_between(current.code, neighbour.code) {
                None => ", but that is not one turn away",
                Some(_) if now.repeats().any(|code| code == neighbour.code) => ", which it had added before",
                Some(_) => "",
            };
            format!("On line {line}, it added {} to the {container}, from {}{remark}.", neighbour.code, current.code)
        }
    }
}

/// From the moment when the target is taken from the queue, until the path is whole.
fn of_walk_back(now: &Snapshot<'_>) -> String {
    let start = now.puzzle().start();
    let target = now.puzzle().target();
    match *now.walked_back() {
        [_] if now.is_finished() => format!("The start {start} is the target, so the lock is open in 0 turns."),
        [_, ref rest @ ..] if now.is_finished() => format!(
            "The parents lead from {target} back to {start}. In the other direction, this is a shortest path, of {}.",
            counted(rest.len(), "turn")
        ),
        [parent, child, ..] => format!(
            "The parent of {child} is {parent}, because the search first reached {child} from there. {}",
            if parent == start { "That is the start, so the path is complete." } else { "The path grows backwards." }
        ),
        _ => of_taking_target(now),
    }
}

/// The search goes on after a layer holds the target, and this says why.
fn of_taking_target(now: &Snapshot<'_>) -> String {
    let target = now.puzzle().target();
    let layer = now.layer();
    let ahead = now.dequeues - 1 - now.trace.layer_range(layer).start;
    let waited = match ahead {
        0 => format!("{target} was at the front of the queue."),
        1 => format!("1 code of layer {layer} was ahead of {target} in the queue, so it was explored first."),
        _ => format!(
            "{} codes of layer {layer} were ahead of {target} in the queue, so they were explored first.",
            grouped(ahead)
        ),
    };
    format!("{waited} Now the search takes {target} from the queue, and stops.")
}

pub(super) fn of_code(now: &Snapshot<'_>) -> String {
    let Some(current) = now.current() else { return of_line(now) };
    let with = |verdict: Verdict| -> Vec<Code> {
        now.judged().filter(|neighbour| neighbour.verdict == verdict).map(|neighbour| neighbour.code).collect()
    };
    let parts =
        [(Verdict::New, "Added", 8), (Verdict::Visited, "Already visited", 3), (Verdict::Deadend, "Deadend", 2)]
            .map(|(verdict, heading, most)| (verdict, heading, most, with(verdict)))
            .into_iter()
            .filter(|(verdict, _, _, codes)| !codes.is_empty() || *verdict == Verdict::New)
            .map(|(_, heading, most, codes)| format!(" {heading}: {}.", listed(&codes, most)));
    // The second code to be explored is the first that can turn back.
    let meaning = if now.dequeues == 2 && !with(Verdict::Visited).is_empty() { WHAT_VISITED_MEANS } else { "" };
    let container = now.trace.container();
    format!("{} was taken from the {container}.{} {meaning}", current.code, parts.collect::<String>()).trim_end().into()
}

fn of_turn(now: &Snapshot<'_>, turned: usize) -> String {
    let path = now.path();
    let code = path[turned];
    let turns = path.len() - 1;
    let turn = turned.checked_sub(1).map(|before| now.puzzle().lock().turn_between(path[before], code));
    match turn {
        None if turns == 0 => format!("The wheels already show {code}, so there is nothing to turn."),
        None => {
            format!("The wheels are back at {code}. Each step now makes one turn of the path.")
        }
        Some(turn) => {
            let how = turn.map_or("a jump that no lock can make".into(), |turn| turn.to_string());
            let end = if turned == turns && now.trace.is_bfs() { " The lock is open." } else { "" };
            format!(
                "Turn {} of {} changes {} to {code} ({how}).{end}",
                grouped(turned),
                grouped(turns),
                path[turned - 1]
            )
        }
    }
}

/// How a search ended, and why.
pub fn of_outcome(now: &Snapshot<'_>) -> String {
    let container = now.trace.container();
    let start = now.puzzle().start();
    let target = now.puzzle().target();
    let reached = counted(now.dequeues, "code");
    match now.trace.outcome() {
        Outcome::Opened(turns) => {
            format!("The path has reached the start, so it is complete. The search returns {}.", grouped(turns))
        }
        Outcome::StuckStart => {
            format!("The start {start} is a deadend, so no wheel can turn at all. The answer is -1.")
        }
        Outcome::Exhausted if now.puzzle().is_deadend(target) => {
            format!(
                "The target {target} is a deadend, so it was never added to the {container}. The {container} is empty after \
                 {reached}, and the answer is -1."
            )
        }
        Outcome::Exhausted => format!(
            "The {container} is empty after {reached}. No other code can be reached, so there is no path to {target}. The \
             answer is -1."
        ),
        Outcome::Unanswered => "It did not return an answer.".into(),
        Outcome::GaveUp => {
            format!(
                "It was stopped after adding {} codes to the {container}. LeetCode would say Time Limit Exceeded.",
                grouped(now.enqueues)
            )
        }
    }
}

pub(super) fn of_line(now: &Snapshot<'_>) -> String {
    if now.is_finished() {
        return of_outcome(now);
    }
    let container = now.trace.container();
    let start = now.puzzle().start();
    let target = now.puzzle().target();
    let (code, turns) = now.current().map_or((start, 0), |entry| (entry.code, entry.depth));
    let makes = |mistake: Mistake| now.trace.mistakes().has(mistake);
    if let Some(neighbour) = now.neighbour() {
        return of_neighbour(now, code, turns, neighbour);
    }
    let first = now.rebuilt_path().first().copied().unwrap_or(target);
    match now.statement() {
        Statement::CheckStart if now.puzzle().is_stuck() => {
            format!("The start {start} is a deadend, but this search does not notice.")
        }
        Statement::CheckStart if now.puzzle().is_deadend(start) => {
            format!("The start {start} is a deadend, but it is also the target, so no wheel has to turn.")
        }
        Statement::CheckStart => format!("The start {start} is not a deadend, so the search can begin."),
        Statement::MakeQueue => format!("At first the {container} holds only the start, {start}. Its distance is 0."),
        Statement::MarkStart if makes(Mistake::MarkLate) || makes(Mistake::NoMarks) => {
            format!("{start} has no parent. No code is marked as visited.")
        }
        Statement::MarkStart => {
            format!("{start} is marked as visited, so it will not be added to the {container} again.")
        }
        Statement::WhileQueue if now.queue_len() == 0 => format!("The {container} is empty, so the loop ends."),
        Statement::WhileQueue => {
            format!("The {container} holds {}, so the loop goes on.", counted(now.queue_len(), "code"))
        }
        Statement::Dequeue if makes(Mistake::Stack) => {
            format!("{code} is at the top, so it is taken from the stack. {}", of_depth(now, turns))
        }
        Statement::Dequeue => {
            format!("{code} is at the front, so it is taken from the queue. {}", of_depth(now, turns))
        }
        Statement::CheckTarget if code == target => {
            format!("{code} is the target. Its parents will lead back to the start.")
        }
        Statement::CheckTarget => {
            format!("{code} is not the target {target}, so the search looks at its neighbours.")
        }
        Statement::BeginPath => {
            format!("The path is built backwards. It begins with the target, {target}.")
        }
        Statement::FollowParent => match now.trace.path().iter().rev().nth(now.rebuilt_path().len()) {
            Some(parent) => format!("The parent of {first} is {parent}, because {first} was first reached from there."),
            None => format!("{first} has no parent, because it is the start."),
        },
        _ => {
            let child = now.rebuilt_path().get(1).unwrap_or(&target);
            format!("{first} is the parent of {child}, so it goes at the front of the path.")
        }
    }
}

fn of_neighbour(now: &Snapshot<'_>, code: Code, turns: u32, tried: Neighbour) -> String {
    let container = now.trace.container();
    let neighbour = tried.code;
    let was_found = now.entry_of(neighbour).is_some();
    match (now.statement(), tried.verdict) {
        (Statement::NextNeighbour, _) if now.puzzle().lock().turn(code, tried.turn) != neighbour => format!(
            "From {code}, {} gives {}, but this search makes {neighbour}.",
            tried.turn,
            now.puzzle().lock().turn(code, tried.turn)
        ),
        (Statement::NextNeighbour, _) => format!("The next neighbour of {code} is {neighbour} ({}).", tried.turn),
        (Statement::CheckDeadend, Verdict::Deadend) => format!("{neighbour} is a deadend, so it is skipped."),
        (Statement::CheckDeadend, _) if now.puzzle().is_deadend(neighbour) => {
            format!("{neighbour} is a deadend, but this search does not notice.")
        }
        (Statement::CheckDeadend, _) => format!("{neighbour} is not a deadend."),
        (Statement::CheckVisited, Verdict::Visited) => why_visited(now, neighbour) + ".",
        (Statement::CheckVisited, _) if was_found => {
            format!(
                "{neighbour} was added to the {container} before, but it is not marked as visited, so it looks new."
            )
        }
        (Statement::CheckVisited, _) => format!("{neighbour} has not been visited yet."),
        (Statement::Mark, _) if was_found => format!("{neighbour} was reached before, so it gets no new parent."),
        (Statement::Mark, _)
            if [Mistake::MarkLate, Mistake::NoMarks].into_iter().any(|mistake| now.trace.mistakes().has(mistake)) =>
        {
            format!("{code} becomes the parent of {neighbour}, but {neighbour} is not marked as visited.")
        }
        (Statement::Mark, _) => format!("{neighbour} is marked as visited, and {code} becomes its parent."),
        _ if now.trace.mistakes().has(Mistake::Stack) => {
            format!("{neighbour} is added to the top of the stack. {}", of_depth(now, turns + 1))
        }
        _ => format!("{neighbour} is added to the back of the queue. {}", of_depth(now, turns + 1)),
    }
}

/// A mistaken search may have come a longer way than the code's distance, or by a move that is no turn.
fn of_depth(now: &Snapshot<'_>, depth: u32) -> String {
    if now.trace.is_bfs() {
        format!("Its distance is {depth}.")
    } else {
        format!("This search counts {} to it.", counted(depth, "turn"))
    }
}

pub fn why_not_waiting(now: &Snapshot<'_>, code: Code) -> String {
    match now.entry_of(code) {
        Some(_) => format!("{code} has already been taken from the queue."),
        None if now.puzzle().is_deadend(code) => format!("{code} is a deadend, so it is never added to the queue."),
        None => format!("{code} has not been added to the queue yet."),
    }
}

pub fn why_visited(now: &Snapshot<'_>, code: Code) -> String {
    match now.trace.parent_of(code) {
        Some(parent) => format!("{code} is already visited, because it was reached from {} first", parent.code),
        None => format!("{code} is already visited, because it is the start"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{StepSize, Timeline, Trace};
    use crate::testing::{classic, puzzle};

    #[test]
    fn each_kind_of_minus_one_is_explained() {
        for (deadends, reason) in [
            ("00", "The start 00 is a deadend"),
            ("02", "The target 02 is a deadend"),
            ("?1 ?9", "is empty after 10 codes"),
        ] {
            let trace = Trace::record(&puzzle("02", deadends));
            assert!(sentence(&Snapshot::new(&trace, trace.end())).contains(reason), "{reason}");
        }
    }

    #[test]
    fn lines_say_who_found_a_code_first() {
        let trace = Trace::record(&classic());
        let moments = std::iter::successors(Some(Moment::START), |&at| trace.next_stop(at, StepSize::Line));
        let told: Vec<_> = moments.take(200).map(|at| sentence_for_listing(&Snapshot::new(&trace, at))).collect();
        assert!(told.contains(&"1100 is already visited, because it was reached from 1000 first.".into()));
    }
}
