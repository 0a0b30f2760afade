//! Which code the lock's wheels show, and why.

use crate::search::{Moment, Snapshot};
use crate::teach::quiz::{Prediction, Topic};
use crate::tui::screen::Editing;
use crate::tui::widgets::lock::{Face, Latch};
use crate::tui::workspace::Workspace;

pub fn face(workspace: &Workspace) -> Face {
    let now = workspace.now();
    let puzzle = now.puzzle();
    let path = now.path();
    let is_walking_back = !now.walked_back().is_empty() && !now.is_finished();
    let (code, caption) = match (workspace.selection, now.moment, now.current()) {
        (Some(selection), ..) => (selection.code, "the selected code".into()),
        (_, Moment::Turning(turned), _) => (path[turned], format!("turn {turned} of {}", path.len() - 1)),
        _ if is_walking_back => match *now.walked_back() {
            [parent, child, ..] => (parent, format!("the parent of {child}")),
            _ => (puzzle.target(), "the target".into()),
        },
        _ if !path.is_empty() => (puzzle.target(), "the target".into()),
        (.., None) => (puzzle.start(), "the start".into()),
        (.., Some(last)) if now.is_finished() => (last.code, "the last code explored".into()),
        _ if now.is_at_frontier()
            && let Some(front) = now.front() =>
        {
            (front.code, "next to explore".into())
        }
        (.., Some(current)) => (current.code, "being explored".into()),
    };
    // A lock that starts at its target is open, even if that code is a deadend.
    let starts_open = code == puzzle.start() && code == puzzle.target();
    let latch = if starts_open || path.last() == Some(&code) {
        Latch::Open
    } else if puzzle.is_deadend(code) {
        Latch::Jammed
    } else {
        Latch::Shut
    };
    let came_from = match now.moment {
        Moment::Turning(turned) => turned.checked_sub(1).map(|before| path[before]),
        Moment::Searching { .. } if is_walking_back => now.walked_back().get(1).copied(),
        Moment::Searching { .. } => None,
    };
    let is_on_path = is_walking_back || !path.is_empty();
    let turns = is_on_path && workspace.selection.is_none();
    let last_turn = if turns { came_from.and_then(|from| puzzle.lock().turn_between(from, code)) } else { None };
    Face { code: Some(code), caption, latch, wheel: last_turn.map(|turn| turn.wheel), turns, wildcards: Vec::new() }
}

/// `None` unless an entry of the list is selected.
pub fn face_of_deadend(editing: Option<Editing<'_>>, workspace: &Workspace) -> Option<Face> {
    let focus = editing?.focus;
    let list = workspace.deadends();
    let (_, entry) = focus.selected(list)?;
    Some(Face {
        code: entry.codes(list.lock()).next(),
        caption: "the selected deadend".into(),
        latch: Latch::Jammed,
        wheel: focus.wheel(),
        turns: focus.wheel().is_some(),
        wildcards: (0..entry.wheels()).filter(|&wheel| entry.is_any(wheel)).collect(),
    })
}

/// `None` if the usual face gives nothing away.
pub fn face_at_question(question: &Prediction, now: &Snapshot<'_>) -> Option<Face> {
    let is_between_codes = now.moment == Moment::after(now.dequeues) && now.outcome().is_none();
    match (&question.topic, now.front()) {
        (Topic::Next | Topic::Parent(_), _) => Some(Face::shut(None, "hidden for your guess")),
        (_, Some(front)) if is_between_codes => Some(Face::shut(Some(front.code), "next to explore")),
        _ => None,
    }
}
