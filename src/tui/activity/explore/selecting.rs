//! Selecting a code, and moving the selection through the frontier, the path, the map and the tree.

use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::View;
use crate::tui::hits::Hits;
use crate::tui::input::action::Direction;
use crate::tui::theme::Tone;
use crate::tui::views;
use crate::tui::widgets::frontier::{self, Arrangement};
use crate::tui::widgets::graph;
use crate::tui::widgets::map::Plane;
use crate::tui::workspace::{Selection, Workspace, Zone};

/// The code on the wheels.
pub fn first(workspace: &Workspace) -> Selection {
    of(views::face(workspace).code.unwrap_or(workspace.puzzle().start()), workspace)
}

/// `code`, in the zone where the view shows it.
pub fn of(code: Code, workspace: &Workspace) -> Selection {
    let now = workspace.now();
    let zone = match (workspace.view, now.path().iter().position(|&on_path| on_path == code)) {
        (View::Code, _) if !now.trace.is_bfs() => Zone::Tree,
        (View::Search, _) if now.puzzle().lock().is_flat() => Zone::Map,
        (View::Search | View::Code, Some(index)) => Zone::Path(index),
        (View::Search | View::Code, _) => {
            Zone::Frontier(listed_index(&now, code).unwrap_or(frontier::listed(&now).start))
        }
        (View::Graph, _) if code.wheels() > 2 => Zone::Tree,
        _ => Zone::Map,
    };
    Selection { code, zone }
}

/// `None` if there is no other code that way.
pub fn moved(workspace: &Workspace, direction: Direction, hits: &Hits) -> Option<Selection> {
    let Some(selection) = workspace.selection else { return Some(first(workspace)) };
    let moved = match selection.zone {
        Zone::Map => {
            let on_screen = hits.maps().next().map(|grid| grid.plane);
            let plane = on_screen.unwrap_or_else(|| Plane::new(workspace.puzzle(), selection.code));
            Some(Selection { code: plane.moved(selection.code, direction), ..selection })
        }
        Zone::Tree => {
            graph::walk(&workspace.now(), selection.code, direction).map(|code| Selection { code, ..selection })
        }
        Zone::Path(index) if !workspace.now().path().is_empty() => {
            along_path(workspace, selection.code, index, direction, hits)
        }
        Zone::Frontier(index) | Zone::Path(index) => {
            through_frontier(workspace, selection.code, index, direction, hits)
        }
    };
    moved.filter(|moved| moved.code != selection.code)
}

/// The selected code, or else the one on the wheels. Blocking the start or the target is never meant by chance.
pub fn code_to_block(workspace: &Workspace) -> Option<Code> {
    if let Some(selection) = workspace.selection {
        return Some(selection.code);
    }
    if !matches!(workspace.view, View::Search | View::Map) {
        return None;
    }
    let puzzle = workspace.puzzle();
    views::face(workspace).code.filter(|&code| code != puzzle.start() && code != puzzle.target())
}

pub fn toggle_deadend(workspace: &mut Workspace) {
    let Some(code) = code_to_block(workspace) else { return };
    let blocked = !workspace.puzzle().is_deadend(code);
    workspace.set_deadends(&[code.into()], blocked, false);
    workspace.tell(Tone::Info, format!("{code} is {}.", if blocked { "a deadend now" } else { "no longer a deadend" }));
}

/// Up from the first row, or by a page, the selection leaves the path for the frontier.
fn along_path(workspace: &Workspace, code: Code, index: usize, direction: Direction, hits: &Hits) -> Option<Selection> {
    let now = workspace.now();
    let path = now.path();
    let last = now.path().len() - 1;
    let index = path.iter().position(|&on_path| on_path == code).unwrap_or(index.min(last));
    let offset = match workspace.view {
        // The parents are listed from the target down.
        View::Code if direction.is_vertical() => -direction.offset(1, 1),
        _ => direction.offset(path.len(), 1),
    };
    match (direction, index.checked_add_signed(offset)) {
        (Direction::PageUp | Direction::PageDown, _) | (Direction::Up, None) => {
            through_frontier(workspace, path[last], 0, direction, hits)
        }
        (_, index) => {
            index.map(|index| index.min(last)).map(|index| Selection { code: path[index], zone: Zone::Path(index) })
        }
    }
}

/// Down from the last code, the selection leaves the frontier for the path.
fn through_frontier(
    workspace: &Workspace,
    code: Code,
    index: usize,
    direction: Direction,
    hits: &Hits,
) -> Option<Selection> {
    let now = workspace.now();
    let listed = frontier::listed(&now);
    let last = listed.clone().next_back()?;
    let index = match listed_index(&now, code) {
        None => index,
        Some(index) if index == last && direction == Direction::Down && workspace.view == View::Search => {
            return now.path().first().map(|&code| Selection { code, zone: Zone::Path(0) });
        }
        Some(index) => Arrangement::new(&now, hits.frontier).moved(&now, index, direction),
    };
    let index = index.clamp(listed.start, last);
    Some(Selection { code: now.trace.entries()[index].code, zone: Zone::Frontier(index) })
}

fn listed_index(now: &Snapshot<'_>, code: Code) -> Option<usize> {
    now.trace.index_of(code).filter(|index| frontier::listed(now).contains(index))
}
