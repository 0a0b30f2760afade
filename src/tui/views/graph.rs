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
use crate::puzzle::Code;
use crate::tui::scene::{Scene, SizeClass};
use crate::tui::widgets::graph::{NodeGrid, Outline};
use crate::tui::widgets::map::Plane;
use crate::tui::widgets::neighbours::Neighbours;

/// The side's columns, the tree's rows before anything goes under it, and the rows of the key as a list.
pub const SIDE_WIDTH: u16 = 19;
const TREE_ROWS: u16 = 11;
pub const KEY_ROWS: u16 = 6;

pub fn panels(scene: &Scene<'_>, area: Rect) -> Panels {
    let lock = scene.puzzle().lock();
    let detail = match () {
        () if scene.pick.is_some() => Panel::Inspector,
        () if !scene.now.walked_back().is_empty() => Panel::Parents,
        () => Panel::Neighbours,
    };
    if scene.size == SizeClass::Wide {
        // The Code view is beside it, and has the other panels.
        let [graph, key] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        return vec![picture(scene, graph), (Panel::GraphKey, key)];
    }
    let is_neighbours = matches!(detail, Panel::Neighbours);
    if lock.wheels() == 2 {
        let side_width = if scene.pick.is_some() { area.width * 2 / 5 } else { SIDE_WIDTH.max(area.width / 5) };
        let [graph, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        let key_rows = if side.height >= 3 * KEY_ROWS && scene.pick.is_none() { KEY_ROWS } else { 0 };
        let detail_rows = match is_neighbours {
            true => Length(if scene.now.is_at_frontier() { 0 } else { Neighbours::height(lock) }),
            false => Fill(2),
        };
        let [queue, below, key] = side.layout(&Layout::vertical([Fill(1), detail_rows, Length(key_rows)]));
        return vec![picture(scene, graph), (Panel::Queue, queue), (detail, below), (Panel::GraphKey, key)];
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
    let detail_share = if is_neighbours && scene.now.is_at_frontier() { 0 } else { 2 };
    let shares = match lock.wheels() {
        1 => [1, 1, detail_share],
        _ => [0, if is_neighbours { 3 } else { 0 }, detail_share],
    };
    let below =
        [Panel::Lock, Panel::Queue, detail].into_iter().zip(below.layout::<3>(&Layout::horizontal(shares.map(Fill))));
    [picture(scene, graph), (Panel::GraphKey, key)].into_iter().chain(below).collect()
}

/// The whole graph of one or two wheels, or the tree of more.
pub fn picture(scene: &Scene<'_>, area: Rect) -> (Panel, Rect) {
    let (puzzle, focus) = (scene.puzzle(), focus(scene));
    match puzzle.lock().wheels() {
        ..=2 => (Panel::Network(NodeGrid::new(Plane::new(puzzle, focus), puzzle.start(), area)), area),
        _ => (Panel::Tree(Outline::new(&scene.now, focus, area)), area),
    }
}

/// The code that must be in view.
fn focus(scene: &Scene<'_>) -> Code {
    let (now, is_tree) = (&scene.now, scene.puzzle().lock().wheels() > 2);
    let walked_to = now.walked_back().first().copied().filter(|_| !is_tree && !now.is_finished());
    let target = now.path().last().copied();
    // Naming the head would answer the question of which code leaves next.
    let head = now.head().filter(|_| is_tree && !scene.is_asking).or(now.current().filter(|_| is_tree));
    // An edit that moved the path is about the new path, which may be on another branch than the pick.
    let rerouted = target.filter(|_| is_tree && !scene.old_path.is_empty());
    // What a lesson names matters until the learner steps away from it.
    let reasons = [
        rerouted,
        scene.cursor,
        scene.lit.first().copied(),
        walked_to,
        now.expanding(),
        target,
        head.map(|entry| entry.code),
    ];
    reasons.into_iter().flatten().next().unwrap_or(now.puzzle().start())
}
