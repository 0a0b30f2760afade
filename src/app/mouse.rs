//! The mouse on the map: click to pick, click again or drag to draw, right-click for the target.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::layout::{Grain, Pane, Panel};
use super::{App, Direction, Mode, Pick, Tone, Zone};
use crate::puzzle::{Code, Pattern};

/// A button held down. All that it draws is one edit.
#[derive(Clone, Copy)]
pub struct Stroke {
    last: Position,
    /// Whether it draws walls or erases them, which its first code decides.
    blocks: bool,
    has_edited: bool,
}

impl App {
    /// Capturing the mouse stops the terminal's own text selection, so only a map asks for it.
    pub fn wants_mouse(&self) -> bool {
        matches!(self.mode, Mode::Watch | Mode::Pick(_)) && self.layout().panes().next().is_some()
    }

    pub(super) fn mouse(&mut self, event: MouseEvent) {
        if !self.wants_mouse() {
            self.stroke = None;
            return;
        }
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => self.press_at(at),
            MouseEventKind::Drag(MouseButton::Left) => self.drag_to(at),
            MouseEventKind::Down(MouseButton::Right) => self.aim_at(at),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollUp if self.is_over_frontier(at) => {
                let direction = if event.kind == MouseEventKind::ScrollUp { Direction::Up } else { Direction::Down };
                match self.pick() {
                    Some(pick) => self.move_pick(pick, direction, false),
                    None => self.begin_pick(),
                }
            }
            _ => self.stroke = None,
        }
    }

    fn is_over_frontier(&self, at: Position) -> bool {
        self.layout().area_of(|panel| matches!(panel, Panel::Frontier)).is_some_and(|area| area.contains(at))
    }

    /// The map under the pointer, and the code there. A half block holds two: the upper is meant,
    /// unless the lower is picked.
    fn under(&self, at: Position) -> Option<(Pane, Code)> {
        let layout = self.layout();
        layout.panes().find_map(|pane| {
            let codes = pane.codes_at(at);
            let code = self.picked().filter(|code| codes.contains(code)).or(codes.first().copied())?;
            Some((pane.clone(), code))
        })
    }

    fn press_at(&mut self, at: Position) {
        let Some((pane, code)) = self.under(at) else { return };
        self.notice = None;
        if pane.grain == Grain::Overview {
            self.mode = Mode::Pick(Pick { code, zone: Zone::Map, anchor: code });
            return;
        }
        let has_edited = self.picked() == Some(code);
        self.stroke = Some(Stroke { last: at, blocks: !self.puzzle().is_deadend(code), has_edited });
        self.mode = Mode::Pick(Pick { code, zone: Zone::Map, anchor: self.layout().anchor.unwrap_or(code) });
        if has_edited {
            self.toggle_picked();
        }
    }

    fn drag_to(&mut self, at: Position) {
        let (Some(stroke), Some(pick)) = (self.stroke, self.pick()) else { return };
        let Some((pane, code)) =
            self.under(at).filter(|(pane, code)| pane.grain != Grain::Overview && *code != pick.code)
        else {
            return;
        };
        // A quick hand skips cells, and a wall must have no gaps.
        let crossed = line(stroke.last, at).flat_map(|position| pane.codes_at(position));
        let patterns: Vec<Pattern> = crossed.map(Pattern::from).collect();
        let changed = self.set_deadends(&patterns, stroke.blocks, stroke.has_edited);
        self.stroke = Some(Stroke { last: at, has_edited: stroke.has_edited || changed > 0, ..stroke });
        self.mode = Mode::Pick(Pick { code, ..pick });
        self.notice = None;
    }

    fn aim_at(&mut self, at: Position) {
        match self.under(at) {
            Some((pane, _)) if pane.grain == Grain::Overview => {
                self.tell(Tone::Info, "That is a whole tile. Click it, then right-click one of its cells.")
            }
            Some((_, code)) => {
                self.edit(self.puzzle().with_target(code), false);
                self.tell(Tone::Info, format!("The target is {code} now."));
            }
            None => {}
        }
    }
}

fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let steps = i32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1));
    let between = move |a: u16, b: u16, step: i32| (i32::from(a) + (i32::from(b) - i32::from(a)) * step / steps) as u16;
    (0..=steps).map(move |step| Position::new(between(from.x, to.x, step), between(from.y, to.y, step)))
}
