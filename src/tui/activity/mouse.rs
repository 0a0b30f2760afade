//! The mouse on the map: click to pick, click again or drag to draw, right-click for the target.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::picking;
use crate::puzzle::{Code, Pattern};
use crate::tui::action::Move;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views;
use crate::tui::widgets::map::{MapGrid, Zoom};
use crate::tui::workspace::{Pick, Workspace, Zone};

#[derive(Default)]
pub struct Mouse {
    stroke: Option<Stroke>,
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
        match (event.kind, under(at, workspace, screen)) {
            (MouseEventKind::Down(MouseButton::Left), Some((map, code))) => self.press(at, map, code, workspace),
            (MouseEventKind::Drag(MouseButton::Left), Some((map, code))) => self.drag(at, map, code, workspace),
            (MouseEventKind::Drag(_), _) => {}
            (MouseEventKind::Down(MouseButton::Right), Some((map, code))) => set_target(map, code, workspace),
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _)
                if views::frontier_area(&screen.panels).contains(at) =>
            {
                let way = if event.kind == MouseEventKind::ScrollUp { Move::Up } else { Move::Down };
                workspace.pick = picking::moved(workspace, way, screen).or(workspace.pick);
            }
            _ => self.stroke = None,
        }
    }

    fn press(&mut self, at: Position, map: &MapGrid, code: Code, workspace: &mut Workspace) {
        workspace.clear_news();
        let was_picked = workspace.pick.replace(Pick { code, zone: Zone::Map }).is_some_and(|pick| pick.code == code);
        if map.zoom != Zoom::Tiles {
            self.stroke =
                Some(Stroke { last: at, blocks: !workspace.puzzle().is_deadend(code), has_edited: was_picked });
            if was_picked {
                picking::toggle_deadend(workspace);
            } else {
                workspace.tell(Tone::Plain, format!("Click {code} again to block or free it, or drag to draw a wall."));
            }
        }
    }

    fn drag(&mut self, at: Position, map: &MapGrid, code: Code, workspace: &mut Workspace) {
        let has_moved = map.zoom != Zoom::Tiles && workspace.pick.is_some_and(|pick| pick.code != code);
        let Some(stroke) = self.stroke.as_mut().filter(|_| has_moved) else { return };
        // A quick hand skips cells, and a wall must have no gaps.
        let crossed = line(stroke.last, at).flat_map(|position| map.codes_at(position));
        let changed: Vec<Pattern> =
            crossed.filter(|&code| workspace.puzzle().is_deadend(code) != stroke.blocks).map(Pattern::from).collect();
        workspace.set_deadends(&changed, stroke.blocks, stroke.has_edited);
        (stroke.last, stroke.has_edited) = (at, stroke.has_edited || !changed.is_empty());
        (workspace.pick, workspace.notice) = (Some(Pick { code, zone: Zone::Map }), None);
    }
}

/// The map under the pointer, and the code there. A half block holds two: the upper is meant, unless
/// the lower is picked.
fn under<'a>(at: Position, workspace: &Workspace, screen: &'a Screen) -> Option<(&'a MapGrid, Code)> {
    // In a burst of input, the map on screen can be that of a lock that has just been replaced.
    views::maps(&screen.panels).filter(|map| map.plane.lock == workspace.puzzle().lock()).find_map(|map| {
        let codes = map.codes_at(at);
        let picked = workspace.pick.map(|pick| pick.code).filter(|code| codes.contains(code));
        Some((map, picked.or(codes.first().copied())?))
    })
}

fn set_target(map: &MapGrid, code: Code, workspace: &mut Workspace) {
    workspace.clear_news();
    if map.zoom == Zoom::Tiles {
        return workspace.tell(Tone::Refusal, "That is a whole tile. Click it, then right-click one of its cells.");
    }
    workspace.edit(workspace.puzzle().with_target(code), false);
    workspace.tell(Tone::Info, format!("The target is {code} now."));
}

fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1));
    let between = move |a: u16, b: u16, step: i32| (i32::from(a) + (i32::from(b) - i32::from(a)) * step / steps) as u16;
    (0..=steps).map(move |step| Position::new(between(from.x, to.x, step), between(from.y, to.y, step)))
}
