//! Where the last frame put the things that the mouse and the arrows move through.

use ratatui::layout::{Position, Rect};

use super::input::action::Direction;
use super::widgets::graph::{NodeGrid, TreeLayout};
use super::widgets::map::MapGrid;
use super::widgets::window::Window;
use crate::puzzle::{Code, Lock};

#[derive(Clone, Default)]
pub struct Hits {
    /// The lock whose codes these are. They mean nothing once another lock is open.
    pub lock: Option<Lock>,
    pub surfaces: Vec<(Rect, Surface)>,
    /// The room inside the frontier's panel.
    pub frontier: Rect,
    /// The whole of the Deadends panel.
    pub deadends: Rect,
    /// The rows of the last card, and the lines of a program of the user's or a lesson's.
    pub card: Window,
    pub source: Window,
    /// The row of the help at which its glossary begins.
    pub glossary: usize,
    pub has_wheels: bool,
    /// It is false if a card has taken all the room.
    pub has_view: bool,
    pub cursor: Option<Position>,
    #[cfg(test)]
    pub widgets: Vec<(&'static str, Rect)>,
}

/// A picture whose codes the mouse can point at.
#[derive(Clone)]
pub enum Surface {
    Map(MapGrid),
    Network(NodeGrid),
    Tree(TreeLayout),
}

impl Surface {
    /// None, one, or the two halves of a half block.
    pub fn codes_at(&self, at: Position) -> Vec<Code> {
        match self {
            Self::Map(grid) => grid.codes_at(at),
            Self::Network(grid) => Vec::from_iter(grid.code_at(at)),
            Self::Tree(layout) => Vec::from_iter(layout.code_at(at)),
        }
    }

    /// Only on codes that lie side by side can a wall be drawn.
    pub fn is_flat(&self) -> bool {
        !matches!(self, Self::Tree(_))
    }
}

impl Hits {
    pub fn surface_at(&self, at: Position) -> Option<&Surface> {
        self.surfaces.iter().find(|(area, _)| area.contains(at)).map(|(_, surface)| surface)
    }

    pub fn maps(&self) -> impl Iterator<Item = &MapGrid> {
        self.surfaces.iter().filter_map(|(_, surface)| if let Surface::Map(grid) = surface { Some(grid) } else { None })
    }
}

/// How far the user has scrolled a card, and the program above it.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub card_top: usize,
    /// `None` leaves the program at the line that matters.
    pub source_top: Option<usize>,
}

impl Scroll {
    /// The card scrolls first, so that none of it is out of reach. `None` if neither goes any further.
    pub fn moved(self, direction: Direction, hits: &Hits) -> Option<Self> {
        if let Some(card_top) = hits.card.turned(direction) {
            return Some(Self { card_top, ..self });
        }
        // Long lines run on, so a whole page back could skip some.
        let half_page = hits.source.shown.len().div_ceil(2);
        let source_top = hits.source.scrolled(direction.offset(half_page, 1))?;
        Some(Self { source_top: Some(source_top), ..self })
    }
}
