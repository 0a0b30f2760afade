//! The learner as the queue: the graph, beside the queue and, on a large screen, the lock.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::graph::{self, KEY_ROWS, SIDE_WIDTH};
use super::panel::{Panel, Panels};
use crate::tui::scene::Scene;

pub fn round(scene: &Scene<'_>, area: Rect) -> Panels {
    let [picture, side] = area.layout(&Layout::horizontal([Fill(1), Length(SIDE_WIDTH.max(area.width * 3 / 10))]));
    let (has_key, has_lock) = (side.height >= 2 * KEY_ROWS, side.height >= 5 * KEY_ROWS);
    let rows = [if has_lock { Fill(3) } else { Length(0) }, Fill(1), Length(if has_key { KEY_ROWS } else { 0 })];
    let [lock, queue, key] = side.layout(&Layout::vertical(rows));
    vec![graph::picture(scene, picture), (Panel::Lock, lock), (Panel::Queue, queue), (Panel::GraphKey, key)]
}
