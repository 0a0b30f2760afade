//! The panels that a view of the search can have, and the widget that draws each.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::Widget;

use super::graph_picture::GraphLayout;
use super::search_picture::{SearchPicture, ShownProgram, Side};
use crate::puzzle::Code;
use crate::search::{Algorithm, Snapshot};
use crate::tui::look::Look;
use crate::tui::widgets::change::Change;
use crate::tui::widgets::counts::Counts;
use crate::tui::widgets::deadends::Deadends;
use crate::tui::widgets::frontier::Frontier;
use crate::tui::widgets::graph::GraphKey;
use crate::tui::widgets::inspector::Inspector;
use crate::tui::widgets::layers::Layers;
use crate::tui::widgets::listing::{ListingPanel, ListingRows};
use crate::tui::widgets::lock::{Padlock, Roll};
use crate::tui::widgets::map::{Legend, Map, MapGrid, Zoom, flagged};
use crate::tui::widgets::neighbours::Neighbours;
use crate::tui::widgets::own_variables::OwnVariables;
use crate::tui::widgets::parents::Parents;
use crate::tui::widgets::queue::Queue;
use crate::tui::widgets::queue_chart::QueueChart;
use crate::tui::widgets::source::{SourcePanel, SourceRows};
use crate::tui::widgets::variables::Variables;
use crate::tui::widgets::welcome::Welcome;

pub type Panels = Vec<(Panel, Rect)>;

pub enum Panel {
    Lock,
    Deadends,
    Welcome { offers_keys: bool, next_lesson: Option<usize> },
    Frontier,
    Layers,
    Inspector,
    Map(Side, MapGrid),
    Legend(Vec<Zoom>),
    Graph(GraphLayout),
    GraphKey,
    Parents,
    Listing(ListingRows),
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

pub fn draw(panels: &Panels, picture: &SearchPicture<'_>, roll: Roll, buffer: &mut Buffer) {
    let SearchPicture { look: Look { theme, .. }, now, followed, selection, hides_answers, .. } = *picture;
    let puzzle = picture.puzzle();
    let highlighted = &picture.marks.highlighted[..];
    for &(ref panel, area) in panels {
        match *panel {
            Panel::Lock => Padlock { face: &picture.face, roll, puzzle, theme }.render(area, buffer),
            Panel::Deadends => Deadends { now, highlighted, shown: picture.face.code, theme }.render(area, buffer),
            Panel::Welcome { offers_keys, next_lesson } => {
                Welcome { puzzle, question: picture.puzzle_question, offers_keys, next_lesson, theme }
                    .render(area, buffer);
            }
            Panel::Frontier => {
                Frontier { now, selection, highlighted, has_remarks: !hides_answers, theme }.render(area, buffer)
            }
            Panel::Layers => layers(picture).render(area, buffer),
            Panel::Inspector => {
                selection.map(|selection| Inspector { now, code: selection.code, theme }).render(area, buffer)
            }
            Panel::Map(side, ref grid) => map(picture, side, grid).render(area, buffer),
            Panel::Legend(ref zooms) => {
                Legend { zooms, flag: flagged(&picture.search(Side::Other)).0, theme }.render(area, buffer);
            }
            Panel::Graph(ref layout) => picture.graph().draw(layout, theme, area, buffer),
            Panel::GraphKey => GraphKey { now, is_by_hand: false, theme }.render(area, buffer),
            Panel::Parents => parents(picture).render(area, buffer),
            Panel::QueueChart(side) => {
                let other = if side == Side::Correct { Side::Other } else { Side::Correct };
                QueueChart { now: picture.search(side), beside: picture.search(other), theme }.render(area, buffer);
            }
            Panel::Listing(ref rows) => ListingPanel { rows, now: followed, theme }.render(area, buffer),
            Panel::Source(ref rows) => SourcePanel { rows, theme }.render(area, buffer),
            Panel::Neighbours => Neighbours { now: followed, theme }.render(area, buffer),
            Panel::Variables => match picture.program {
                ShownProgram::File { recording: Some(recording), execution, .. } => {
                    OwnVariables { recording, at: execution, theme }.render(area, buffer)
                }
                _ => Variables { now: followed, theme }.render(area, buffer),
            },
            Panel::Queue => {
                Queue { now: followed, highlighted, names_front: !hides_answers, theme }.render(area, buffer)
            }
            Panel::Counts(side) => {
                Counts { now: picture.search(side), right_answer: now.trace.turns(), theme }.render(area, buffer);
            }
            Panel::Change => {
                let other = picture.search(Side::Other).trace;
                Change { other, language: picture.language(), listings: picture.listings, theme }.render(area, buffer);
            }
        }
    }
}

fn map<'a>(picture: &'a SearchPicture<'_>, side: Side, grid: &'a MapGrid) -> Map<'a> {
    let now = picture.search(side);
    let needs_name = picture.comparison.is_some() || now.trace.algorithm() != Algorithm::Bfs;
    Map {
        grid,
        name: needs_name.then(|| now.trace.algorithm().name()),
        now,
        cursor: if side == Side::Correct { picture.marks.cursor } else { picture.selected() },
        marks_neighbours: picture.selection.is_some(),
        highlighted: &picture.marks.highlighted,
        trail: &[],
        old_path: if side == Side::Correct { picture.marks.old_path } else { &[] },
        theme: picture.look.theme,
    }
}

fn parents<'a>(picture: &SearchPicture<'a>) -> Parents<'a> {
    let puzzle = picture.puzzle();
    let (path, cursor) = match (picture.selection, picture.followed.walked_back()) {
        (Some(_), _) => (picture.now.path(), picture.marks.cursor),
        (None, []) => (picture.followed.path(), Some(puzzle.target())),
        (None, so_far) => (so_far, picture.marks.cursor),
    };
    Parents { path, cursor, puzzle, theme: picture.look.theme }
}

/// `panels`, and in `area` a legend for the maps among them.
pub fn with_legend(mut panels: Panels, area: Rect) -> Panels {
    panels.push((Panel::Legend(map_grids(&panels).map(|grid| grid.zoom).collect()), area));
    panels
}

pub fn layers<'a>(picture: &SearchPicture<'a>) -> Layers<'a> {
    let question = if picture.is_welcome() { "" } else { picture.puzzle_question };
    Layers {
        now: picture.now,
        old_path: picture.marks.old_path,
        cursor: picture.marks.cursor,
        question,
        theme: picture.look.theme,
    }
}

pub fn map_grids(panels: &Panels) -> impl Iterator<Item = &MapGrid> {
    panels.iter().filter_map(|(panel, _)| if let Panel::Map(_, grid) = panel { Some(grid) } else { None })
}

pub fn takes_mouse(panels: &Panels) -> bool {
    panels.iter().any(|(panel, _)| matches!(panel, Panel::Map(..) | Panel::Graph(_)))
}

pub fn codes_at(panels: &Panels, at: Position) -> Option<(Surface, Vec<Code>)> {
    match &panels.iter().find(|(_, area)| area.contains(at))?.0 {
        Panel::Map(_, grid) => {
            Some((if grid.zoom == Zoom::Tiles { Surface::Tiles } else { Surface::Cells }, grid.codes_at(at)))
        }
        Panel::Graph(GraphLayout::Network(grid)) => Some((Surface::Cells, vec![grid.code_at(at)?])),
        Panel::Graph(GraphLayout::Tree(outline)) => Some((Surface::Tree, vec![outline.code_at(at)?])),
        _ => None,
    }
}

/// The part of the learner's file that is on screen.
pub fn source_rows(panels: &Panels) -> Option<&SourceRows> {
    panels.iter().find_map(|(panel, _)| if let Panel::Source(rows) = panel { Some(rows) } else { None })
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
