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

use super::panel::{self, Panel, Panels};
use super::pictures::{self, is_tall};
use crate::teach::View;
use crate::tui::scene::{Scene, SizeClass};
use crate::tui::widgets::deadends::Deadends;
use crate::tui::widgets::layers::BAND_ROWS;
use crate::tui::widgets::lock::Padlock;
use crate::tui::workspace::Zone;

/// The rows that the lock and the frontier keep, however many layers there are.
const TOP_ROWS: u16 = 12;

/// A map with its legend, for a screen with room to spare under the frontier.
const MAP_ROWS: u16 = 14;

pub fn panels(scene: &Scene<'_>, area: Rect) -> Panels {
    // At the opening the layers have nothing to show, and a small screen needs the room for words.
    let has_layers = !(scene.is_opening() && scene.size == SizeClass::Projector);
    let layers_rows = if has_layers { layers_height(scene, area) } else { 0 };
    let [top, layers] = area.layout(&Layout::vertical([Fill(1), Length(layers_rows)]));
    let [left, right] = if is_tall(area) {
        top.layout(&Layout::vertical([Percentage(if scene.pick.is_some() { 50 } else { 66 }), Fill(1)]))
    } else {
        let least = Padlock::least_width(scene.puzzle().lock()).min(top.width / 2);
        top.layout(&Layout::horizontal([Length((top.width * 7 / 16).max(least)), Fill(1)]))
    };

    let has_map = scene.view == View::Search && scene.size == SizeClass::Home && right.height >= MAP_ROWS + 10;
    let is_on_map = has_map && scene.pick.is_none_or(|pick| pick.zone == Zone::Map);
    let [right, map] = right.layout(&Layout::vertical([Fill(1), Length(if is_on_map { MAP_ROWS } else { 0 })]));

    let mut panels = if is_on_map { pictures::beside(scene, map) } else { Vec::new() };
    panels.push((Panel::Layers, layers));
    if scene.pick.is_some() && top.height < TOP_ROWS {
        panels.extend([(Panel::Inspector, left), (Panel::Frontier, right)]);
        return panels;
    }
    let inspector_rows =
        scene.pick.map_or(0, |_| if is_on_map { right.height } else { (right.height * 3 / 5).min(11) });
    let [frontier, inspector] = right.layout(&Layout::vertical([Fill(1), Length(inspector_rows)]));
    panels.extend(lock_and_deadends(scene, left));
    panels.extend([
        (if scene.is_opening() { Panel::Welcome } else { Panel::Frontier }, frontier),
        (Panel::Inspector, inspector),
    ]);
    panels
}

pub fn lock_and_deadends(scene: &Scene<'_>, area: Rect) -> Panels {
    let most = if scene.is_editing || area.height < TOP_ROWS - 2 { 0 } else { (area.height / 4).max(4) };
    let [lock, deadends] =
        area.layout(&Layout::vertical([Fill(1), Length(Deadends::height(&scene.now, area.width).min(most))]));
    vec![(Panel::Lock, lock), (Panel::Deadends, deadends)]
}

/// On a large screen the bars grow.
fn layers_height(scene: &Scene<'_>, area: Rect) -> u16 {
    match area.height.saturating_sub(TOP_ROWS) {
        most if most < BAND_ROWS + 2 => BAND_ROWS.min(area.height / 3),
        most => panel::layers(scene).height(area.width, most).max(area.height / 4).min(most),
    }
}
