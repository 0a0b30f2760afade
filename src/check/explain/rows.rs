//! An event beside what BFS does at that moment. The rows are read from the run, so they hold whatever the bug is.

use super::flow::Flow;
use crate::check::record::{QueueEntry, Replay};
use crate::puzzle::Code;
use crate::text::{counted, joined};

/// That many codes fit on a row.
const MOST_ITEMS: usize = 10;

/// Each row has a label, and their texts begin in one column.
pub fn two(rows: [(impl AsRef<str>, String); 2]) -> Vec<String> {
    let width = rows.iter().map(|(label, _)| label.as_ref().chars().count()).max().unwrap_or_default();
    rows.map(|(label, text)| format!("{:width$}   {text}", label.as_ref())).into()
}

pub fn items(items: impl IntoIterator<Item = impl ToString>) -> String {
    let all: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let room = if all.iter().any(|item| item.len() > 5) { MOST_ITEMS / 3 } else { MOST_ITEMS };
    match all.len() {
        0 => "nothing".into(),
        count if count <= room => all.join(" "),
        _ => all[..room].join(" ") + " ...",
    }
}

pub fn reached(entry: &QueueEntry) -> String {
    format!("{}, reached in {}", entry.item, counted(entry.distance, "turn"))
}

/// What is added to the queue after `entry` is taken from it.
pub fn additions(replay: &Replay, entry: &QueueEntry) -> Vec<String> {
    let puzzle = &replay.puzzle;
    let (Some(code), Some(added)) = (entry.code, replay.added_after(entry)) else { return Vec::new() };
    let is_explored = !puzzle.is_deadend(code) && code != puzzle.target();
    let is_visited = |next: Code| replay.entries_of(next).any(|earlier| Some(earlier.added) < entry.taken);
    let right =
        puzzle.lock().neighbours(code).filter(|&next| is_explored && !puzzle.is_deadend(next) && !is_visited(next));
    two([("BFS adds", items(right)), ("yours added", items(added.iter().map(|entry| &entry.item)))])
}

/// Each code's distance on the path to `end`, beside its number in the variable that the program returned.
pub fn counts(flow: Flow<'_>, replay: &Replay, end: &QueueEntry) -> Option<Vec<String>> {
    let returned = flow.final_return()?;
    let decision = flow.program[returned.site].guard?;
    let mut path = replay.path_to(end);
    path.retain(|entry| entry.taken.is_some());
    let path = &path[path.len().saturating_sub(MOST_ITEMS / 2)..];
    flow.site(returned).reads.iter().find_map(|&variable| {
        let count_of = |entry: &&QueueEntry| {
            let at = flow.recorded(&replay.exploration_of(entry)).find(|&at| flow.recording.site_id(at) == decision)?;
            let value = flow.recording.value(variable, at)?;
            let atoms = value.atoms();
            let beside = atoms.windows(2).find(|pair| pair[0] == entry.item).and_then(|pair| pair[1].parse().ok());
            let count: i64 = value.number().or(beside)?;
            Some(format!("{count} for {}", entry.item))
        };
        let counts: Vec<String> = path.iter().map(count_of).collect::<Option<_>>()?;
        let distances = joined(path.iter().map(|entry| format!("{} for {}", entry.distance, entry.item)), ", ");
        let name = format!("your {} held", flow.program[variable].name);
        let is_telling = !replay.has_numbers && counts.join(", ") != distances;
        is_telling.then(|| two([("BFS counts", distances), (name.as_str(), counts.join(", "))]))
    })
}

/// One of the times that a code was added. `visited` is the name of a collection that it was looked for in, and not in.
pub fn addition(replay: &Replay, entry: &QueueEntry, visited: Option<&str>) -> (String, String) {
    let label = replay.parent(entry).map_or("at the start".into(), |parent| format!("after taking {}", parent.item));
    let earlier = entry.code.and_then(|code| replay.entries_of(code).find(|other| other.added < entry.added));
    let place =
        earlier.map(|earlier| if earlier.is_waiting_at(Some(entry.added)) { "in the queue" } else { "explored" });
    let state = match (place, visited) {
        (None, None) => String::new(),
        (None, Some(visited)) => format!(", which was not in {visited}"),
        (Some(place), None) => format!(", which was already {place}"),
        (Some(place), Some(visited)) => format!(", which was {place}, but not in {visited}"),
    };
    (label, format!("added {}{state}", entry.item))
}
