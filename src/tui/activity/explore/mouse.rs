//! The mouse on the map and the graph: click to select, click again or drag to draw, right-click for the target.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::selecting;
use crate::puzzle::{Code, Pattern};
use crate::tui::hits::Hits;
use crate::tui::input::action::Direction;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Selection, Workspace, Zone};

#[derive(Default)]
pub struct Mouse {
    stroke: Option<Stroke>,
    last_click: Option<(Position, Selection)>,
}

/// A button held down. All that it draws is one edit.
struct Stroke {
    at: Position,
    /// It is selected only when the button is let go, since a selection can move the picture under the pointer.
    pointed_at: Selection,
    /// Whether it draws walls or erases them, which its first code decides.
    blocks: bool,
    has_edited: bool,
}

impl Mouse {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn handle(&mut self, event: MouseEvent, workspace: &mut Workspace, hits: &Hits) {
        let at = Position::new(event.column, event.row);
        match (event.kind, self.under(at, workspace, hits)) {
            (MouseEventKind::Down(MouseButton::Left), Some(pointed_at)) => self.press(at, pointed_at, workspace),
            (MouseEventKind::Drag(MouseButton::Left), Some(pointed_at)) => self.drag(at, pointed_at, workspace, hits),
            (MouseEventKind::Drag(_), _) => {}
            (MouseEventKind::Down(MouseButton::Right), Some(pointed_at)) => set_target(pointed_at.code, workspace),
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _) if hits.frontier.contains(at) => {
                let direction = if event.kind == MouseEventKind::ScrollUp { Direction::Up } else { Direction::Down };
                workspace.selection = selecting::moved(workspace, direction, hits).or(workspace.selection);
            }
            _ => self.let_go(workspace),
        }
    }

    /// What is under the pointer. A half block holds two codes: the upper is meant, unless the lower is selected.
    fn under(&self, at: Position, workspace: &Workspace, hits: &Hits) -> Option<Selection> {
        let selected = workspace.selection.map(|selection| selection.code);
        // A selection can scroll the graph or refold the tree, but a second click in one place means the same code.
        if let Some((place, clicked)) = self.last_click
            && place == at
            && Some(clicked.code) == selected
        {
            return Some(clicked);
        }
        let surface = hits.surface_at(at)?;
        let codes = surface.codes_at(at);
        let code = selected.filter(|code| codes.contains(code)).or(codes.first().copied())?;
        Some(Selection { code, zone: if surface.is_flat() { Zone::Map } else { Zone::Tree } })
    }

    fn press(&mut self, at: Position, pointed_at: Selection, workspace: &mut Workspace) {
        workspace.clear_notices();
        let is_second_click = workspace.selection.is_some_and(|selection| selection.code == pointed_at.code);
        let blocks = !workspace.puzzle().is_deadend(pointed_at.code);
        self.stroke = Some(Stroke { at, pointed_at, blocks, has_edited: is_second_click });
        self.last_click = Some((at, pointed_at));
        if is_second_click {
            selecting::toggle_deadend(workspace);
        }
    }

    fn drag(&mut self, at: Position, pointed_at: Selection, workspace: &mut Workspace, hits: &Hits) {
        let Some(stroke) = &mut self.stroke else { return };
        if pointed_at.zone != Zone::Map || pointed_at.code == stroke.pointed_at.code {
            return;
        }
        // A quick hand skips cells, and a wall must have no gaps.
        let mut crossed: Vec<Code> = Vec::new();
        for position in line(stroke.at, at) {
            if let Some(surface) = hits.surface_at(position).filter(|surface| surface.is_flat()) {
                crossed.extend(surface.codes_at(position));
            }
        }
        crossed.retain(|&code| workspace.puzzle().is_deadend(code) != stroke.blocks);
        let changed: Vec<Pattern> = crossed.into_iter().map(Pattern::from).collect();
        workspace.set_deadends(&changed, stroke.blocks, stroke.has_edited);
        stroke.at = at;
        stroke.pointed_at = pointed_at;
        stroke.has_edited |= !changed.is_empty();
        workspace.notice = None;
    }

    fn let_go(&mut self, workspace: &mut Workspace) {
        let Some(Stroke { pointed_at, has_edited, .. }) = self.stroke.take() else { return };
        workspace.selection = Some(pointed_at);
        if !has_edited {
            workspace.tell(Tone::Plain, format!("Click {} again to block it or unblock it.", pointed_at.code));
        }
    }
}

fn set_target(code: Code, workspace: &mut Workspace) {
    workspace.clear_notices();
    workspace.set_target(code);
    workspace.tell(Tone::Info, format!("The target is {code} now."));
}

fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1));
    let between = move |a: u16, b: u16, step: i32| (i32::from(a) + (i32::from(b) - i32::from(a)) * step / steps) as u16;
    (0..=steps).map(move |step| Position::new(between(from.x, to.x, step), between(from.y, to.y, step)))
}
