//! The mouse on the map and the graph: click to select, click again or drag to draw, right-click for the target.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::selecting;
use crate::puzzle::{Code, Pattern};
use crate::tui::input::action::Direction;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views::{self, Surface};
use crate::tui::workspace::{Selection, Workspace, Zone};

#[derive(Default)]
pub struct Mouse {
    stroke: Option<Stroke>,
    last_click: Option<(Position, Surface, Code)>,
}

/// A button held down. All that it draws is one edit.
#[derive(Clone, Copy)]
struct Stroke {
    last: Position,
    /// Whether it draws walls or erases them, which its first code decides.
    blocks: bool,
    has_edited: bool,
}

impl Mouse {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn handle(&mut self, event: MouseEvent, workspace: &mut Workspace, screen: &Screen) {
        let at = Position::new(event.column, event.row);
        match (event.kind, self.under(at, workspace, screen)) {
            (MouseEventKind::Down(MouseButton::Left), Some((surface, code))) => {
                self.press(at, surface, code, workspace)
            }
            (MouseEventKind::Drag(MouseButton::Left), Some((Surface::Cells, code))) => {
                self.drag(at, code, workspace, screen)
            }
            (MouseEventKind::Drag(_), _) => {}
            (MouseEventKind::Down(MouseButton::Right), Some((_, code))) => set_target(code, workspace),
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _)
                if views::frontier_area(&screen.panels).contains(at) =>
            {
                let direction = if event.kind == MouseEventKind::ScrollUp { Direction::Up } else { Direction::Down };
                workspace.selection = selecting::moved(workspace, direction, screen).or(workspace.selection);
            }
            _ => self.stroke = None,
        }
    }

    /// What is under the pointer. A half block holds two codes: the upper is meant, unless the lower is selected.
    fn under(&self, at: Position, workspace: &Workspace, screen: &Screen) -> Option<(Surface, Code)> {
        let selected = workspace.selection.map(|selection| selection.code);
        // A selection can scroll the graph or refold the tree, but a second click in one place means the same code.
        if let Some((_, surface, code)) =
            self.last_click.filter(|&(place, _, code)| place == at && Some(code) == selected)
        {
            return Some((surface, code));
        }
        let (surface, codes) = views::codes_at(&screen.panels, at)?;
        // In a burst of input, the picture on screen can be that of a lock that has just been replaced.
        let code = selected.filter(|code| codes.contains(code)).or(codes.first().copied());
        Some((surface, code.filter(|&code| workspace.puzzle().lock().fits(code))?))
    }

    fn press(&mut self, at: Position, surface: Surface, code: Code, workspace: &mut Workspace) {
        workspace.clear_notices();
        let zone = if surface == Surface::Tree { Zone::Tree } else { Zone::Map };
        let was_selected =
            workspace.selection.replace(Selection { code, zone }).is_some_and(|selection| selection.code == code);
        let stroke = Stroke { last: at, blocks: !workspace.puzzle().is_deadend(code), has_edited: was_selected };
        self.stroke = (surface == Surface::Cells).then_some(stroke);
        self.last_click = Some((at, surface, code));
        if was_selected {
            selecting::toggle_deadend(workspace);
        } else {
            workspace.tell(Tone::Plain, format!("Click {code} again to block it or unblock it."));
        }
    }

    fn drag(&mut self, at: Position, code: Code, workspace: &mut Workspace, screen: &Screen) {
        let has_moved = workspace.selection.is_some_and(|selection| selection.code != code);
        let Some(stroke) = self.stroke.as_mut().filter(|_| has_moved) else { return };
        // A quick hand skips cells, and a wall must have no gaps.
        let crossed = line(stroke.last, at).filter_map(|position| views::codes_at(&screen.panels, position));
        let codes = crossed.filter(|(surface, _)| *surface == Surface::Cells).flat_map(|(_, codes)| codes);
        let puzzle = workspace.puzzle();
        let changed: Vec<Pattern> = codes
            .filter(|&code| puzzle.lock().fits(code) && puzzle.is_deadend(code) != stroke.blocks)
            .map(Pattern::from)
            .collect();
        workspace.set_deadends(&changed, stroke.blocks, stroke.has_edited);
        stroke.last = at;
        stroke.has_edited |= !changed.is_empty();
        workspace.selection = Some(Selection { code, zone: Zone::Map });
        workspace.notice = None;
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
