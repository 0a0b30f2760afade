//! The panels that a view can have, and the widget that draws each from the scene.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::Widget;

use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::listing::Program;
use crate::tui::scene::{Scene, Side};
use crate::tui::widgets::blanks::{Blanks, Choices};
use crate::tui::widgets::change::Change;
use crate::tui::widgets::counts::Counts;
use crate::tui::widgets::deadends::Deadends;
use crate::tui::widgets::frontier::Frontier;
use crate::tui::widgets::graph::{GraphKey, LastStep, Network, NodeGrid, Nodes, Outline, Tree};
use crate::tui::widgets::inspector::Inspector;
use crate::tui::widgets::layers::Layers;
use crate::tui::widgets::listing::Listing;
use crate::tui::widgets::lock::Padlock;
use crate::tui::widgets::map::{Legend, Map, MapGrid, Zoom, flagged};
use crate::tui::widgets::neighbours::Neighbours;
use crate::tui::widgets::parents::Parents;
use crate::tui::widgets::queue::Queue;
use crate::tui::widgets::queue_chart::QueueChart;
use crate::tui::widgets::source::{Source, SourceRows};
use crate::tui::widgets::trail::Trail;
use crate::tui::widgets::variables::Variables;
use crate::tui::widgets::welcome::Welcome;

pub type Panels = Vec<(Panel, Rect)>;

pub enum Panel {
    Lock,
    Deadends,
    Welcome,
    Frontier,
    Layers,
    Inspector,
    /// The learner's own turns, with the one that is lit.
    Trail(usize),
    Map(Side, MapGrid),
    Legend(Vec<Zoom>),
    Network(NodeGrid),
    Tree(Outline),
    GraphKey,
    Parents,
    Listing,
    /// A program that is being built, and the blank that is being filled.
    Blanks(Program, usize),
    Choices(Program, usize),
    Source(SourceRows),
    Neighbours,
    Variables,
    Queue,
    Counts(Side),
    QueueChart(Side),
    Change,
}

/// What the mouse can point at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    /// Codes side by side, on which a wall can be drawn.
    Cells,
    Tiles,
    Tree,
}

pub fn draw(panels: &Panels, scene: &Scene<'_>, buffer: &mut Buffer) {
    let Scene { theme, language, now, followed, question, pick, trail, old_path, .. } = *scene;
    let (puzzle, lit) = (scene.puzzle(), &scene.lit[..]);
    let step = || scene.round.map_or_else(|| LastStep::of_search(&now), LastStep::of_round);
    let nodes = || Nodes::new(now, step(), scene.cursor, lit, old_path, theme);
    for &(ref panel, area) in panels {
        match *panel {
            Panel::Lock => Padlock { face: &scene.face, roll: scene.roll, puzzle, theme }.render(area, buffer),
            Panel::Deadends => Deadends { now, lit, shown: scene.face.code, theme }.render(area, buffer),
            Panel::Welcome => {
                let offers_keys = scene.offers_keys && !now.is_finished();
                Welcome { puzzle, question, offers_keys, next_lesson: scene.next_lesson, theme }.render(area, buffer);
            }
            Panel::Frontier => Frontier { now, pick, lit, has_remarks: !scene.is_asking, theme }.render(area, buffer),
            Panel::Layers => layers(scene).render(area, buffer),
            Panel::Inspector => pick.map(|pick| Inspector { now, code: pick.code, theme }).render(area, buffer),
            Panel::Trail(lit) => Trail { codes: trail, lit, puzzle, theme }.render(area, buffer),
            Panel::Map(side, ref grid) => {
                let (now, marks_neighbours) = (scene.search(side), pick.is_some());
                let name = (scene.comparison.is_some() || side == Side::Other || now.trace.is_watched())
                    .then(|| now.trace.algorithm().name());
                let (cursor, old_path) =
                    if side == Side::Correct { (scene.cursor, old_path) } else { (scene.picked(), &[][..]) };
                Map { grid, name, now, cursor, marks_neighbours, lit, trail, old_path, theme }.render(area, buffer);
            }
            Panel::Legend(ref zooms) => {
                Legend { zooms, flag: flagged(&scene.search(Side::Other)).0, theme }.render(area, buffer);
            }
            Panel::Network(ref grid) => Network { grid, nodes: nodes() }.render(area, buffer),
            Panel::Tree(ref outline) => Tree { outline, nodes: nodes() }.render(area, buffer),
            Panel::GraphKey => GraphKey { now, is_by_hand: scene.round.is_some(), theme }.render(area, buffer),
            Panel::Parents => {
                let (path, cursor) = match (pick, followed.walked_back()) {
                    (Some(_), _) => (now.path(), scene.cursor),
                    (None, []) => (followed.path(), Some(puzzle.target())),
                    (None, so_far) => (so_far, scene.cursor),
                };
                Parents { path, cursor, puzzle, theme }.render(area, buffer);
            }
            Panel::QueueChart(side) => {
                let other = if side == Side::Correct { Side::Other } else { Side::Correct };
                QueueChart { now: scene.search(side), beside: scene.search(other), theme }.render(area, buffer);
            }
            Panel::Listing => Listing { now: followed, language, theme }.render(area, buffer),
            Panel::Blanks(program, blank) => Blanks { program, blank, language, theme }.render(area, buffer),
            Panel::Choices(program, blank) => Choices { program, blank, theme }.render(area, buffer),
            Panel::Source(ref rows) => Source { rows, theme }.render(area, buffer),
            Panel::Neighbours => Neighbours { now: followed, theme }.render(area, buffer),
            Panel::Variables => Variables { now: followed, theme }.render(area, buffer),
            Panel::Queue => Queue { now: followed, lit, names_head: !scene.is_asking, theme }.render(area, buffer),
            Panel::Counts(side) => {
                Counts { now: scene.search(side), right_answer: now.trace.turns(), theme }.render(area, buffer)
            }
            Panel::Change => Change { other: scene.search(Side::Other).trace, language, theme }.render(area, buffer),
        }
    }
}

/// `panels`, and in `area` a legend for the maps among them.
pub fn with_legend(mut panels: Panels, area: Rect) -> Panels {
    panels.push((Panel::Legend(maps(&panels).map(|map| map.zoom).collect()), area));
    panels
}

pub fn layers<'a>(scene: &Scene<'a>) -> Layers<'a> {
    let question = if scene.is_opening() { "" } else { scene.question };
    Layers { now: scene.now, old_path: scene.old_path, cursor: scene.cursor, question, theme: scene.theme }
}

pub fn maps(panels: &Panels) -> impl Iterator<Item = &MapGrid> {
    panels.iter().filter_map(|(panel, _)| if let Panel::Map(_, grid) = panel { Some(grid) } else { None })
}

pub fn takes_mouse(panels: &Panels) -> bool {
    panels.iter().any(|(panel, _)| matches!(panel, Panel::Map(..) | Panel::Network(_) | Panel::Tree(_)))
}

pub fn codes_at(panels: &Panels, at: Position) -> Option<(Surface, Vec<Code>)> {
    match &panels.iter().find(|(_, area)| area.contains(at))?.0 {
        Panel::Map(_, grid) => {
            Some((if grid.zoom == Zoom::Tiles { Surface::Tiles } else { Surface::Cells }, grid.codes_at(at)))
        }
        Panel::Network(grid) => Some((Surface::Cells, vec![grid.code_at(at)?])),
        Panel::Tree(outline) => Some((Surface::Tree, vec![outline.code_at(at)?])),
        _ => None,
    }
}

/// Which lines of the learner's file are on screen.
pub fn source_lines(panels: &Panels) -> Option<Range<usize>> {
    panels.iter().find_map(|(panel, _)| if let Panel::Source(rows) = panel { Some(rows.lines()) } else { None })
}

/// The room inside the frontier's panel.
pub fn frontier_area(panels: &Panels) -> Rect {
    let area = panels.iter().find(|(panel, _)| matches!(panel, Panel::Frontier));
    area.map_or(Rect::ZERO, |(_, area)| area.inner(Margin::new(1, 1)))
}

/// How many codes of the path stand in one row.
pub fn path_columns(panels: &Panels, now: &Snapshot<'_>) -> usize {
    let width =
        panels.iter().find(|(panel, _)| matches!(panel, Panel::Layers)).map_or(u16::MAX, |(_, area)| area.width);
    Layers { now: *now, old_path: &[], cursor: None, question: "", theme: Default::default() }.per_band(width)
}
