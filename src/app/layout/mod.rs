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
mod views;

use ratatui::layout::{Margin, Rect, Size};

pub use frontier::Frontier;
pub use grid::{Grid, path_grid, window};
pub use pane::{Grain, Pane, Tile};
pub use plane::{Plane, Spot};

use super::{App, Mode};
use crate::puzzle::Code;
use crate::teach::View;

/// The smallest screen that the app draws on.
pub const SMALLEST: Size = Size::new(60, 16);

/// Beyond this the app gains nothing, and a nonsensical size could take all memory.
pub const LARGEST: Size = Size::new(1000, 500);

#[derive(Default)]
pub struct Layout {
    pub header: Rect,
    pub body: Rect,
    pub panels: Vec<(Panel, Rect)>,
    pub card: Rect,
    pub sentence: Rect,
    pub footer: Rect,
    /// The code that a partial map is centred on.
    pub anchor: Option<Code>,
}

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

/// The deadend editor: a field and its message over the whole set.
pub struct Editor {
    pub frame: Rect,
    pub field: Rect,
    pub message: Rect,
    pub set: Rect,
}

impl App {
    pub fn layout(&self) -> Layout {
        if self.size.width < SMALLEST.width || self.size.height < SMALLEST.height {
            return Layout::default();
        }
        let mut body = Rect::from((Default::default(), self.size));
        let header = cut_top(&mut body, 1);
        let footer = cut_bottom(&mut body, 1);
        let card = self.card();
        let has_sentence = card.as_ref().is_none_or(|card| card.has_sentence && self.size.height >= 24);
        let sentence = cut_bottom(
            &mut body,
            if !has_sentence {
                0
            } else if self.size.width >= 160 {
                1
            } else {
                2
            },
        );
        let card =
            cut_bottom(&mut body, card.map_or(0, |card| card.lines.len() as u16 + u16::from(card.field.is_some()) + 2));

        let mut views = views::Views::new(self);
        match (&self.mode, self.view) {
            (Mode::Hand(_), _) => views.by_hand(body),
            (_, View::Search) => views.search(body),
            (_, View::Map) => views.map(body),
            (_, View::Code) => views.code(body),
            (_, View::Compare) => views.compare(body),
        }
        Layout { header, body, card, sentence, footer, anchor: Some(views.focus.anchor), panels: views.panels }
    }
}

impl Layout {
    pub fn area_of(&self, is_wanted: impl Fn(&Panel) -> bool) -> Option<Rect> {
        self.panels.iter().find(|(panel, _)| is_wanted(panel)).map(|&(_, area)| area)
    }

    pub fn panes(&self) -> impl Iterator<Item = &Pane> {
        self.panels.iter().filter_map(|(panel, _)| if let Panel::Map(_, pane) = panel { Some(pane) } else { None })
    }

    /// It takes the place of the panels at the right, so that the wheels or the map stay in view.
    pub fn editor(&self) -> Editor {
        let frontier = self.area_of(|panel| matches!(panel, Panel::Frontier)).filter(|area| area.height >= 12);
        let edges = self.panels.iter().map(|(_, area)| self.body.right() - area.x);
        let width = edges.filter(|width| (30..=60).contains(width)).min().unwrap_or(36);
        let mut beside = self.body;
        let frame = frontier.unwrap_or_else(|| cut_right(&mut beside, width));
        let mut set = inside(frame);
        Editor {
            frame,
            field: cut_top(&mut set, 1),
            message: cut_top(&mut set, if frame.width >= 48 { 3 } else { 4 }),
            set,
        }
    }

    /// The most room that the text of the help or a diagnosis has.
    pub fn page_text(&self) -> Rect {
        let room = self.body.union(self.card).union(self.sentence);
        inside(Rect { width: room.width.min(120), ..room })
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
