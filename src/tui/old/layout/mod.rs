//! Where everything goes: a pure function of the screen's size and the app's state.
//!
//! Drawing follows it, and so do the arrows and the mouse.
//!
//! ```text
//!  header
//! ╭ the view's panels ───╮
//! ╰──────────────────────╯
//! ╭ a card, in a lesson ─╮
//! ╰──────────────────────╯
//!  the sentence
//!  footer
//! ```

mod frontier;
mod grid;
mod maps;
mod pane;
mod plane;
pub mod views;

use ratatui::layout::{Margin, Rect};

pub use frontier::Frontier;
pub use grid::{Grid, path_grid, window};
pub use pane::{Grain, Pane, Tile};
pub use plane::{Plane, Spot};

pub struct Layout {
    pub panels: Vec<(Panel, Rect)>,
}

#[derive(Clone)]
pub enum Panel {
    Lock,
    Deadends,
    Layers,
    Frontier,
    /// The path once it is known, and until then the puzzle's question.
    Path,
    Inspector,
    Map(Side, Pane),
    Legend,
    Guide,
    Listing,
    Neighbours,
    Variables,
    Queue,
    Counts(Side),
    /// How the other search differs from the correct one.
    Change,
}

/// Whose search a panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Correct,
    Rival,
}

impl Layout {
    pub fn area_of(&self, is_wanted: impl Fn(&Panel) -> bool) -> Option<Rect> {
        self.panels.iter().find(|(panel, _)| is_wanted(panel)).map(|&(_, area)| area)
    }

    pub fn panes(&self) -> impl Iterator<Item = &Pane> {
        self.panels.iter().filter_map(|(panel, _)| if let Panel::Map(_, pane) = panel { Some(pane) } else { None })
    }
}

/// Within a panel's border and its one column of padding.
pub fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(2, 1))
}

/// As much of `width` by `height` as fits, in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options =
        textwrap::Options::new(usize::from(width).max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().filter(|line| !line.is_empty()).map(String::from).collect()
}

/// Each of these takes a strip off one side of `area`, or as much of it as there is.
pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let strip = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (strip.bottom(), area.height - strip.height);
    strip
}

pub fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let strip = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (strip.right(), area.width - strip.width);
    strip
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rest = cut_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, rest)
}

pub fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let rest = cut_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, rest)
}
