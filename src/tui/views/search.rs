//! The Search view. In an area that is taller than it is wide, the frontier goes under the lock.
//!
//! ```text
//!    the lock    ╭ frontier ─────╮
//! ╭ deadends ───╮│               │
//! ╰─────────────╯╰───────────────╯
//! ╭ layers, and the path ────────╮
//! ╰──────────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length, Percentage};
use ratatui::layout::{Layout, Rect};

use super::maps::{self, is_tall};
use super::panel::{self, Panel, Panels};
use super::search_picture::{Detail, SearchPicture};
use crate::search::Snapshot;
use crate::teach::View;
use crate::tui::look::SizeClass;
use crate::tui::widgets::deadends::Deadends;
use crate::tui::widgets::layers::BAND_ROWS;
use crate::tui::widgets::lock::Padlock;
use crate::tui::workspace::Zone;

/// The rows that the lock and the frontier keep, however many layers there are.
const TOP_ROWS: u16 = 12;

/// A map with its legend, for a screen with room to spare under the frontier.
const MAP_ROWS: u16 = 14;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    // At the opening the layers have nothing to show, and a small screen needs the room for words.
    let has_layers = !(picture.is_welcome() && picture.look.size == SizeClass::Projector);
    let layers_rows = if has_layers { layers_height(picture, area) } else { 0 };
    let [top, layers] = area.layout(&Layout::vertical([Fill(1), Length(layers_rows)]));
    let [left, right] = if is_tall(area) {
        top.layout(&Layout::vertical([Percentage(if picture.selection.is_some() { 50 } else { 66 }), Fill(1)]))
    } else {
        let least = Padlock::least_width(picture.puzzle().lock()).min(top.width / 2);
        top.layout(&Layout::horizontal([Length((top.width * 7 / 16).max(least)), Fill(1)]))
    };

    let has_map =
        picture.view == View::Search && picture.look.size == SizeClass::Standard && right.height >= MAP_ROWS + 10;
    let is_on_map = has_map && picture.selection.is_none_or(|selection| selection.zone == Zone::Map);
    let [right, map] = right.layout(&Layout::vertical([Fill(1), Length(if is_on_map { MAP_ROWS } else { 0 })]));

    let mut panels = if is_on_map { maps::beside(picture, map) } else { Vec::new() };
    panels.push((Panel::Layers, layers));
    if picture.selection.is_some() && top.height < TOP_ROWS {
        panels.extend([(Panel::Inspector, left), (Panel::Frontier, right)]);
        return panels;
    }
    let inspector_rows =
        picture.selection.map_or(0, |_| if is_on_map { right.height } else { (right.height * 3 / 5).min(11) });
    let [frontier, inspector] = right.layout(&Layout::vertical([Fill(1), Length(inspector_rows)]));
    panels.extend(lock_and_deadends(picture, left));
    let main = match picture.detail {
        Detail::Welcome { offers_keys, next_lesson } => Panel::Welcome { offers_keys, next_lesson },
        _ => Panel::Frontier,
    };
    panels.extend([(main, frontier), (Panel::Inspector, inspector)]);
    panels
}

pub fn lock_and_deadends(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    if !picture.lists_deadends {
        return vec![(Panel::Lock, area)];
    }
    let [lock, deadends] = lock_over_deadends(&picture.now, area);
    vec![(Panel::Lock, lock), (Panel::Deadends, deadends)]
}

pub fn lock_over_deadends(now: &Snapshot<'_>, area: Rect) -> [Rect; 2] {
    let most = if area.height < TOP_ROWS - 2 { 0 } else { (area.height / 4).max(4) };
    area.layout(&Layout::vertical([Fill(1), Length(Deadends::height(now, area.width).min(most))]))
}

/// On a large screen the bars grow.
fn layers_height(picture: &SearchPicture<'_>, area: Rect) -> u16 {
    match area.height.saturating_sub(TOP_ROWS) {
        most if most < BAND_ROWS + 2 => BAND_ROWS.min(area.height / 3),
        most => panel::layers(picture).height(area.width, most).max(area.height / 4).min(most),
    }
}
