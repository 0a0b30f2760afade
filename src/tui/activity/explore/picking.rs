//! Picking a code, and moving the pick through the frontier, the path, the map and the tree.

use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::View;
use crate::tui::activity::search_scene;
use crate::tui::input::action::Direction;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views;
use crate::tui::widgets::frontier::{self, Arrangement};
use crate::tui::widgets::graph;
use crate::tui::widgets::map::Plane;
use crate::tui::workspace::{Pick, Workspace, Zone};

/// The code on the wheels.
pub fn first(workspace: &Workspace) -> Pick {
    of(search_scene::face(workspace).code.unwrap_or(workspace.puzzle().start()), workspace)
}

/// `code`, in the zone where the view shows it.
pub fn of(code: Code, workspace: &Workspace) -> Pick {
    let now = workspace.pictured();
    let zone = match (workspace.view, now.path().iter().position(|&on_path| on_path == code)) {
        (View::Code, _) if now.trace.is_watched() => Zone::Tree,
        (View::Search | View::Code, Some(index)) => Zone::Path(index),
        (View::Search | View::Code, _) => {
            Zone::Frontier(listed_index(&now, code).unwrap_or(frontier::listed(&now).start))
        }
        (View::Graph, _) if code.wheels() > 2 => Zone::Tree,
        _ => Zone::Map,
    };
    Pick { code, zone }
}

/// `None` if there is no other code that way.
pub fn moved(workspace: &Workspace, way: Direction, screen: &Screen) -> Option<Pick> {
    let Some(pick) = workspace.pick else { return Some(first(workspace)) };
    let moved = match pick.zone {
        Zone::Map => Some(Pick { code: Plane::new(workspace.puzzle(), pick.code).moved(pick.code, way), ..pick }),
        Zone::Tree => graph::walk(&workspace.pictured(), pick.code, way).map(|code| Pick { code, ..pick }),
        Zone::Path(index) if !workspace.pictured().path().is_empty() => {
            along_path(workspace, pick.code, index, way, screen)
        }
        Zone::Frontier(index) | Zone::Path(index) => through_frontier(workspace, pick.code, index, way, screen),
    };
    moved.filter(|moved| moved.code != pick.code)
}

pub fn toggle_deadend(workspace: &mut Workspace) {
    let Some(Pick { code, .. }) = workspace.pick else { return };
    let blocked = !workspace.puzzle().is_deadend(code);
    workspace.set_deadends(&[code.into()], blocked, false);
    workspace.tell(Tone::Info, format!("{code} is {}.", if blocked { "a deadend now" } else { "no longer a deadend" }));
}

/// Up from the first row, or by a page, the pick leaves the path for the frontier.
fn along_path(workspace: &Workspace, code: Code, index: usize, way: Direction, screen: &Screen) -> Option<Pick> {
    let now = workspace.pictured();
    let path = now.path();
    let last = now.path().len() - 1;
    let index = path.iter().position(|&on_path| on_path == code).unwrap_or(index.min(last));
    let offset = match workspace.view {
        // The parents are listed from the target down.
        View::Code if way.is_vertical() => -way.offset(1, 1),
        _ => way.offset(views::path_columns(&screen.panels, &now), 1),
    };
    match (way, index.checked_add_signed(offset)) {
        (Direction::PageUp | Direction::PageDown, _) | (Direction::Up, None) => {
            through_frontier(workspace, path[last], 0, way, screen)
        }
        (_, index) => {
            index.map(|index| index.min(last)).map(|index| Pick { code: path[index], zone: Zone::Path(index) })
        }
    }
}

/// Down from the last code, the pick leaves the frontier for the path.
fn through_frontier(workspace: &Workspace, code: Code, index: usize, way: Direction, screen: &Screen) -> Option<Pick> {
    let now = workspace.pictured();
    let listed = frontier::listed(&now);
    let last = listed.clone().next_back()?;
    let index = match listed_index(&now, code) {
        None => index,
        Some(index) if index == last && way == Direction::Down && workspace.view == View::Search => {
            return now.path().first().map(|&code| Pick { code, zone: Zone::Path(0) });
        }
        Some(index) => Arrangement::new(&now, views::frontier_area(&screen.panels)).moved(&now, index, way),
    };
    let index = index.clamp(listed.start, last);
    Some(Pick { code: now.trace.entries()[index].code, zone: Zone::Frontier(index) })
}

fn listed_index(now: &Snapshot<'_>, code: Code) -> Option<usize> {
    now.trace.index_of(code).filter(|index| frontier::listed(now).contains(index))
}
