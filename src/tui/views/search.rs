//! The Search view. The frontier gives way to the parents while the path is rebuilt, and then to the reasons.
//!
//! ```text
//!    the lock    ╭ frontier ─────╮╭ the plane ╮
//! ╭ deadends ───╮│               │╰───────────╯
//! ╰─────────────╯╰───────────────╯╭ the tree ─╮
//! ╭ layers, and the path ────────╮│           │
//! ╰──────────────────────────────╯╰───────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::panel::{self, Panel, Panels};
use super::search_picture::{Detail, SearchPicture};
use super::{graph, maps};
use crate::search::Moment;
use crate::tui::look::SizeClass;
use crate::tui::widgets::layers::BAND_ROWS;
use crate::tui::widgets::lock::Padlock;

/// The rows that the lock and the frontier keep, however many layers there are.
const TOP_ROWS: u16 = 12;

/// The rows that the parents or the reasons need. A tall screen keeps the frontier under them.
const WORDS_ROWS: u16 = 15;

/// The plane with its legend, and the least room in which the tree can be read.
const PLANE: Size = Size::new(40, 15);
const TREE: Size = Size::new(40, 11);

/// From this height, a screen with no room beside the view has the plane under it.
const ROWS_FOR_PLANE: u16 = 20 + PLANE.height;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let is_small = picture.look.size == SizeClass::Projector;
    let main = main_panel(picture);
    // At the opening the layers have nothing to show, and a small screen needs the room for words.
    let layers_rows = if picture.is_welcome() && is_small { 0 } else { layers_height(picture, area) };
    let [top, layers] = area.layout(&Layout::vertical([Fill(1), Length(layers_rows)]));
    let least = Padlock::least_width(picture.puzzle().lock()).min(top.width / 2);
    let left_width = match main {
        // The reasons need the whole of a small screen, and so the lock has it all once its wheels turn.
        Panel::Why if is_small && matches!(picture.moment, Moment::Turning(_)) => top.width,
        Panel::Why if is_small => 0,
        _ => (top.width * 7 / 16).max(least),
    };
    let [left, right] = top.layout(&Layout::horizontal([Length(left_width), Fill(1)]));

    let mut panels = vec![(Panel::Layers, layers)];
    if picture.selection.is_some() && top.height < TOP_ROWS {
        panels.extend([(Panel::Inspector, left), (main, right)]);
        return panels;
    }
    let inspector_rows = picture.selection.map_or(0, |_| (right.height / 2).min(11));
    let [upper, inspector] = right.layout(&Layout::vertical([Fill(1), Length(inspector_rows)]));
    panels.extend(lock_and_deadends(left));
    panels.push((Panel::Inspector, inspector));
    if matches!(main, Panel::Why | Panel::Parents) && upper.height >= WORDS_ROWS + TOP_ROWS {
        let [words, frontier] = upper.layout(&Layout::vertical([Length(WORDS_ROWS), Fill(1)]));
        panels.extend([(main, words), (Panel::Frontier, frontier)]);
    } else {
        panels.push((main, upper));
    }
    panels
}

/// The view with nothing beside it.
pub fn alone(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let plane_rows = if area.height >= ROWS_FOR_PLANE { PLANE.height.max(area.height * 2 / 5) } else { 0 };
    let [view, below] = area.layout(&Layout::vertical([Fill(1), Length(plane_rows)]));
    panels(picture, view).into_iter().chain(plane_and_tree(picture, below)).collect()
}

/// On one or two wheels the plane is the whole graph already, so it needs no tree.
pub fn plane_and_tree(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let [map, tree] = match picture.puzzle().lock().wheels() {
        3.. if area.height >= PLANE.height + TREE.height => {
            area.layout(&Layout::vertical([Length(PLANE.height.max(area.height / 2)), Fill(1)]))
        }
        3.. if area.width >= PLANE.width + TREE.width => {
            area.layout(&Layout::horizontal([Length(PLANE.width), Fill(1)]))
        }
        _ => [area, Rect::ZERO],
    };
    let mut panels = if map.is_empty() { Vec::new() } else { maps::plane_with_legend(picture, map) };
    panels.extend((!tree.is_empty()).then(|| graph::alone(picture, tree)));
    panels
}

/// The panel for this part of the story. A selection moves through the frontier, so that stays while there is one.
fn main_panel(picture: &SearchPicture<'_>) -> Panel {
    match picture.detail {
        _ if picture.selection.is_some() => Panel::Frontier,
        _ if picture.explains_answer() => Panel::Why,
        Detail::Welcome { offers_keys, next_lesson } => Panel::Welcome { offers_keys, next_lesson },
        _ if !picture.now.walked_back().is_empty() => Panel::Parents,
        _ => Panel::Frontier,
    }
}

pub fn lock_and_deadends(area: Rect) -> Panels {
    [Panel::Lock, Panel::Deadends].into_iter().zip(lock_over_deadends(area)).collect()
}

/// The list has the same rows however long it is, so that the lock holds still while it is edited.
pub fn lock_over_deadends(area: Rect) -> [Rect; 2] {
    let rows = if area.height < TOP_ROWS - 2 { 0 } else { (area.height / 6).max(panel::DEADENDS_ROWS) };
    area.layout(&Layout::vertical([Fill(1), Length(rows)]))
}

/// On a large screen the bars grow.
fn layers_height(picture: &SearchPicture<'_>, area: Rect) -> u16 {
    match area.height.saturating_sub(TOP_ROWS) {
        most if most < BAND_ROWS + 2 => BAND_ROWS.min(area.height / 3),
        most => panel::layers(picture).height(area.width, most).max(area.height / 4).min(most),
    }
}
