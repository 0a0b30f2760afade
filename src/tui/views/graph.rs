//! The Graph view. The whole graph has its panels at the side, and the tree, which is wider, has them below.
//!
//! ```text
//! ╭ graph ───────────╮╭ queue ──────────────╮
//! │                  │╭ neighbours, parents ╮
//! ╰──────────────────╯ key
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels};
use super::search_picture::SearchPicture;
use crate::tui::look::SizeClass;
use crate::tui::widgets::neighbours::Neighbours;

/// The side's columns, the tree's rows before anything goes under it, and the rows of the key as a list.
pub const SIDE_WIDTH: u16 = 19;
const TREE_ROWS: u16 = 11;
pub const KEY_ROWS: u16 = 6;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let lock = picture.puzzle().lock();
    let detail = match (picture.selection, picture.now.walked_back()) {
        (Some(_), _) => Panel::Inspector,
        (None, []) => Panel::Neighbours,
        (None, _) => Panel::Parents,
    };
    if picture.look.size == SizeClass::Wide {
        // The Program view is beside it, and has the other panels.
        let [graph, key] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        return vec![alone(picture, graph), (Panel::GraphKey, key)];
    }
    let is_neighbours = matches!(detail, Panel::Neighbours);
    if lock.wheels() == 2 {
        let side_width = if picture.selection.is_some() { area.width * 2 / 5 } else { SIDE_WIDTH.max(area.width / 5) };
        let [graph, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        let key_rows = if side.height >= 3 * KEY_ROWS && picture.selection.is_none() { KEY_ROWS } else { 0 };
        let detail_rows = if is_neighbours {
            Length(if picture.now.is_at_frontier() { 0 } else { Neighbours::height(lock) })
        } else {
            Fill(2)
        };
        let [queue, below, key] = side.layout(&Layout::vertical([Fill(1), detail_rows, Length(key_rows)]));
        return vec![alone(picture, graph), (Panel::Queue, queue), (detail, below), (Panel::GraphKey, key)];
    }

    // One wheel is a single row of nodes, and leaves room for the lock.
    let spare = area.height.saturating_sub(if lock.wheels() == 1 { 5 } else { TREE_ROWS });
    let below_rows = match lock.wheels() {
        1 => spare.saturating_sub(1),
        _ if spare > Neighbours::height(lock) => Neighbours::height(lock).max(area.height / 4),
        _ if is_neighbours => 0,
        _ => 4,
    };
    let key_rows = (area.width >= 80 && spare > below_rows).into();
    let [graph, key, below] = area.layout(&Layout::vertical([Fill(1), Length(key_rows), Length(below_rows)]));
    // A whole layer is about the queue, and not about the last code's neighbours.
    let detail_share = if is_neighbours && picture.now.is_at_frontier() { 0 } else { 2 };
    let shares = match lock.wheels() {
        1 => [1, 1, detail_share],
        _ => [0, if is_neighbours { 3 } else { 0 }, detail_share],
    };
    let below =
        [Panel::Lock, Panel::Queue, detail].into_iter().zip(below.layout::<3>(&Layout::horizontal(shares.map(Fill))));
    [alone(picture, graph), (Panel::GraphKey, key)].into_iter().chain(below).collect()
}

pub fn alone(picture: &SearchPicture<'_>, area: Rect) -> (Panel, Rect) {
    (Panel::Graph(picture.graph().lay_out(area)), area)
}
