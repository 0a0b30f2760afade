//! Selecting a code, and moving the selection through the frontier, the paths, the map and the tree.

use super::every_path;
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

/// The code on the wheels. On the finished screen it is the target's parent, which is the first that BFS had to choose.
pub fn first(workspace: &Workspace) -> Selection {
    let now = workspace.now();
    if every_path::are_offered(workspace)
        && now.moment == now.trace.finish()
        && let [_, .., parent, _] = *now.path()
    {
        return of(parent, workspace);
    }
    of(views::face(workspace).code.unwrap_or(workspace.puzzle().start()), workspace)
}

/// After any event, since a step or an edit may have taken away what the selection moved through.
pub fn settle(workspace: &mut Workspace) {
    if workspace.is_selecting_paths() && !every_path::are_offered(workspace) {
        workspace.selection = workspace.selection.map(|selection| of(selection.code, workspace));
    }
    every_path::settle(workspace);
}

/// `code`, in the zone where the view shows it.
pub fn of(code: Code, workspace: &Workspace) -> Selection {
    if let Some(on_paths) = every_path::select(code, workspace) {
        return on_paths;
    }
    let now = workspace.now();
    let zone = match (workspace.view, now.path().iter().position(|&on_path| on_path == code)) {
        (View::Code, _) if !now.trace.is_bfs() => Zone::Tree,
        (View::Search, _) if now.puzzle().lock().is_flat() => Zone::Map,
        (View::Code, Some(index)) => Zone::Parents(index),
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
        Zone::Paths { layer, row } => every_path::moved(layer, row, direction, workspace),
        Zone::Parents(index) if !workspace.now().path().is_empty() => {
            along_parents(workspace, selection.code, index, direction, hits)
        }
        Zone::Frontier(index) | Zone::Parents(index) => {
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

/// The parents are listed from the target down. By a page, the selection leaves for the frontier.
fn along_parents(
    workspace: &Workspace,
    code: Code,
    index: usize,
    direction: Direction,
    hits: &Hits,
) -> Option<Selection> {
    let path = workspace.now().path();
    let last = path.len() - 1;
    if matches!(direction, Direction::PageUp | Direction::PageDown) {
        return through_frontier(workspace, path[last], 0, direction, hits);
    }
    let index = path.iter().position(|&on_path| on_path == code).unwrap_or(index.min(last));
    let offset = if direction.is_vertical() { -direction.offset(1, 1) } else { direction.offset(1, 1) };
    let index = index.saturating_add_signed(offset).min(last);
    Some(Selection { code: path[index], zone: Zone::Parents(index) })
}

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
        Some(index) => Arrangement::new(&now, hits.frontier).moved(&now, index, direction),
    };
    let index = index.clamp(listed.start, last);
    Some(Selection { code: now.trace.entries()[index].code, zone: Zone::Frontier(index) })
}

fn listed_index(now: &Snapshot<'_>, code: Code) -> Option<usize> {
    now.trace.index_of(code).filter(|index| frontier::listed(now).contains(index))
}
