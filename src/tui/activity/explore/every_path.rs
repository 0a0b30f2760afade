//! Selecting among the codes that lie on shortest paths. The chosen path always goes through the selected code.

use crate::puzzle::Code;
use crate::search::ShortestPaths;
use crate::teach::View;
use crate::tui::input::action::Direction;
use crate::tui::workspace::{Selection, Workspace, Zone};

/// A page is so many codes of a layer.
const PAGE: usize = 10;

/// Only the Search view's finished screen offers them.
pub fn are_offered(workspace: &Workspace) -> bool {
    workspace.view == View::Search && workspace.now().is_finished()
}

fn paths(workspace: &Workspace) -> Option<ShortestPaths<'_>> {
    if are_offered(workspace) { ShortestPaths::of(workspace.trace()) } else { None }
}

/// `None` unless they are offered, and one of them goes through `code`.
pub fn select(code: Code, workspace: &Workspace) -> Option<Selection> {
    let paths = paths(workspace)?;
    let layer = paths.layer_of(code)?;
    let row = paths.layers[layer].iter().position(|&other| other == code)?;
    Some(Selection { code, zone: Zone::Paths { layer, row } })
}

/// Left and right follow the chosen path, and up and down leave it for another code of the layer.
pub fn moved(layer: usize, row: usize, direction: Direction, workspace: &Workspace) -> Option<Selection> {
    let offset = direction.offset(1, PAGE);
    if !direction.is_vertical() {
        return select(*workspace.chosen_path.get(layer.checked_add_signed(offset)?)?, workspace);
    }
    Some(nearest(paths(workspace)?, layer, row.saturating_add_signed(offset)))
}

fn nearest(paths: ShortestPaths<'_>, layer: usize, row: usize) -> Selection {
    let row = row.min(paths.layers[layer].len() - 1);
    Selection { code: paths.layers[layer][row], zone: Zone::Paths { layer, row } }
}

/// After any event, bends the chosen path through the selected code. If that code has been blocked, the next one takes
/// its place, so that one key can block a whole layer. With no path left the selection waits, for an undo.
pub fn settle(workspace: &mut Workspace) {
    let Some(Selection { code, zone: Zone::Paths { layer, row } }) = workspace.selection else {
        workspace.chosen_path.clear();
        return;
    };
    let Some(paths) = paths(workspace) else { return };
    // The next block must not hit the target by chance.
    let last_before_target = paths.layers.len().saturating_sub(2);
    let selection = select(code, workspace).unwrap_or_else(|| nearest(paths, layer.min(last_before_target), row));
    let old_path = if workspace.chosen_path.is_empty() { workspace.trace().path() } else { &workspace.chosen_path };
    workspace.chosen_path = paths.bent_through(old_path, selection.code);
    workspace.selection = Some(selection);
}
