//! The Code view. A tall area has the Search view, or the mistake's explanation, under the listing.
//!
//! ```text
//! ╭ listing ──────╮╭ neighbours ─╮
//! │               │╭ variables ──╮
//! │               │╭ queue ──────╮
//! ╰───────────────╯╰─────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels};
use super::search;
use crate::tui::scene::{Scene, SizeClass};
use crate::tui::widgets::listing::{self, Listing};
use crate::tui::widgets::neighbours::Neighbours;
use crate::tui::widgets::variables;

/// What the queue keeps before the variables get their rows, and what the Search view needs.
const QUEUE_ROWS: u16 = 4;
const SEARCH_ROWS: u16 = 17;

pub fn panels(scene: &Scene<'_>, area: Rect) -> Panels {
    let spare = area.height.saturating_sub(Listing::height(&scene.followed));
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length(if spare >= 5 { spare } else { 0 })]));
    let mut panels = match scene.followed.trace.algorithm().mistake() {
        Some(_) => vec![(Panel::Change, bottom)],
        None if spare >= SEARCH_ROWS && scene.pick.is_none() => search::panels(scene, bottom),
        None => vec![(Panel::Layers, bottom)],
    };

    let [left, right] = top.layout(&Layout::horizontal([Length(listing::WIDTH.max(top.width * 9 / 20)), Fill(1)]));
    match (scene.pick, scene.size) {
        (Some(_), SizeClass::Projector) => {
            panels.extend(
                [Panel::Frontier, Panel::Inspector]
                    .into_iter()
                    .zip(top.layout::<2>(&Layout::horizontal([Fill(3), Fill(4)]))),
            );
        }
        (Some(_), _) => {
            let [frontier, inspector] = right.layout(&Layout::vertical([Fill(2), Fill(3)]));
            panels.extend([(Panel::Listing, left), (Panel::Frontier, frontier), (Panel::Inspector, inspector)]);
        }
        (None, SizeClass::Projector) => panels.extend([(Panel::Listing, left), (Panel::Queue, right)]),
        (None, _) => {
            // The target's neighbours are never looked at, and the path needs the room.
            let neighbours =
                if scene.followed.rebuilt_path().is_empty() { Neighbours::height(scene.puzzle().lock()) } else { 0 };
            let has_variables = right.height >= neighbours + variables::HEIGHT + QUEUE_ROWS;
            let rows = [Length(neighbours), Length(if has_variables { variables::HEIGHT } else { 0 }), Fill(1)];
            panels.push((Panel::Listing, left));
            panels.extend(
                [Panel::Neighbours, Panel::Variables, Panel::Queue]
                    .into_iter()
                    .zip(right.layout::<3>(&Layout::vertical(rows))),
            );
        }
    }
    panels
}
