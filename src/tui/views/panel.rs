//! The panels that a view of the search can have, and the widget that draws each.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::widgets::Widget;

use super::graph_picture::GraphLayout;
use super::search_picture::{SearchPicture, ShownProgram, Side};
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::explain::catalogue;
use crate::teach::explain::why::Why;
use crate::tui::look::Look;
use crate::tui::widgets::change::Change;
use crate::tui::widgets::counts::Counts;
use crate::tui::widgets::deadends::{Deadends, PointedAt};
use crate::tui::widgets::frontier::{Frontier, walls_of_target};
use crate::tui::widgets::graph::GraphKey;
use crate::tui::widgets::inspector::Inspector;
use crate::tui::widgets::layers::Layers;
use crate::tui::widgets::listing::{ListingPanel, ListingRows};
use crate::tui::widgets::lock::{Latch, Padlock, Roll};
use crate::tui::widgets::map::{Legend, Map, MapGrid, Zoom, flagged};
use crate::tui::widgets::neighbours::Neighbours;
use crate::tui::widgets::own_variables::OwnVariables;
use crate::tui::widgets::parents::Parents;
use crate::tui::widgets::queue::Queue;
use crate::tui::widgets::queue_chart::QueueChart;
use crate::tui::widgets::source::{SourcePanel, SourceRows};
use crate::tui::widgets::variables::Variables;
use crate::tui::widgets::welcome::Welcome;
use crate::tui::widgets::why::WhyPanel;
use crate::tui::widgets::work_bars::WorkBars;

/// The least that the list of deadends has, with its border.
pub const DEADENDS_ROWS: u16 = 4;

pub type Panels = Vec<(Panel, Rect)>;

pub enum Panel {
    Lock,
    Deadends,
    Welcome { offers_keys: bool, next_lesson: Option<usize> },
    Frontier,
    Why,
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
    WorkBars(Side),
    QueueChart(Side),
    Change,
}

/// What the mouse can point at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    /// Codes side by side, on which a wall can be drawn.
    Cells,
    Tree,
}

pub fn draw(panels: &Panels, picture: &SearchPicture<'_>, roll: Roll, buffer: &mut Buffer) {
    let SearchPicture { look: Look { theme, .. }, now, followed, selection, hides_answers, .. } = *picture;
    let puzzle = picture.puzzle();
    let highlighted = &picture.marks.highlighted[..];
    for &(ref panel, area) in panels {
        match *panel {
            Panel::Lock => Padlock { face: &picture.face, roll, puzzle, theme }.render(area, buffer),
            Panel::Deadends => {
                let SearchPicture { deadends: list, deadend_focus: focus, .. } = *picture;
                let pointed_at = deadends_that_matter(picture);
                Deadends { puzzle, list, pointed_at, highlighted, focus, theme }.render(area, buffer)
            }
            Panel::Why => WhyPanel { why: Why::of(now.trace), theme }.render(area, buffer),
            Panel::Welcome { offers_keys, next_lesson } => {
                Welcome { puzzle, question: picture.puzzle_question, offers_keys, next_lesson, theme }
                    .render(area, buffer);
            }
            Panel::Frontier => {
                let shown = picture.face.code.filter(|_| now.is_at_frontier() && !hides_answers);
                Frontier { now, selection, highlighted, has_remarks: !hides_answers, shown, theme }.render(area, buffer)
            }
            Panel::Layers => layers(picture).render(area, buffer),
            Panel::Inspector => {
                selection.map(|selection| Inspector { now, code: selection.code, theme }).render(area, buffer)
            }
            Panel::Map(side, ref grid) => map(picture, side, grid).render(area, buffer),
            Panel::Legend(ref zooms) => {
                let other = picture.search(Side::Other);
                Legend { zooms, flag: flagged(&other).0, container: other.trace.container(), theme }
                    .render(area, buffer);
            }
            Panel::Graph(ref layout) => picture.graph().draw(layout, theme, area, buffer),
            Panel::GraphKey => GraphKey { now, is_by_hand: false, theme }.render(area, buffer),
            Panel::Parents => parents(picture).render(area, buffer),
            Panel::QueueChart(side) => {
                let beside = picture.search(side.opposite());
                QueueChart { now: picture.search(side), beside, theme }.render(area, buffer);
            }
            Panel::WorkBars(side) => {
                let beside = picture.search(side.opposite());
                WorkBars { now: picture.search(side), beside, theme }.render(area, buffer);
            }
            Panel::Listing(ref rows) => ListingPanel { rows, now: followed, theme }.render(area, buffer),
            Panel::Source(ref rows) => SourcePanel { rows, theme }.render(area, buffer),
            Panel::Neighbours => Neighbours { now: followed, theme }.render(area, buffer),
            Panel::Variables => match picture.program {
                ShownProgram::File(program, _) if let Some(recorded) = program.recorded() => {
                    OwnVariables { variables: program.variables_at(picture.moment), recorded, theme }
                        .render(area, buffer)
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

/// The deadend on the wheels, those that explain the answer or why it is late, or those that the last step ran into.
fn deadends_that_matter(picture: &SearchPicture<'_>) -> PointedAt {
    let now = &picture.now;
    let walls = walls_of_target(now);
    match picture.face.code.filter(|_| picture.face.latch == Latch::Jammed) {
        Some(code) if picture.selection.is_some() => PointedAt { codes: vec![code], why: "selected" },
        _ if picture.explains_answer() => PointedAt { codes: Why::of(now.trace).blamed, why: "in the way" },
        _ if now.outcome().is_some() => PointedAt::default(),
        _ if !walls.is_empty() && !picture.hides_answers => PointedAt { codes: walls, why: "next to target" },
        _ => PointedAt { codes: now.just_hit().iter().collect(), why: "just hit" },
    }
}

fn map<'a>(picture: &'a SearchPicture<'_>, side: Side, grid: &'a MapGrid) -> Map<'a> {
    let now = picture.search(side);
    let needs_name = picture.comparison.is_some() || !now.trace.is_bfs();
    Map {
        grid,
        name: needs_name.then(|| catalogue::name_of(now.trace)),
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
    Parents {
        path: picture.followed.walked_back(),
        cursor: picture.marks.cursor,
        puzzle: picture.puzzle(),
        theme: picture.look.theme,
    }
}

/// `panels`, and in `area` a legend for the maps among them.
pub fn with_legend(mut panels: Panels, area: Rect) -> Panels {
    panels.push((Panel::Legend(map_grids(&panels).map(|grid| grid.zoom).collect()), area));
    panels
}

pub fn layers<'a>(picture: &SearchPicture<'a>) -> Layers<'a> {
    Layers {
        now: picture.now,
        old_path: picture.marks.old_path,
        cursor: picture.marks.cursor,
        points_back: picture.moment < picture.now.trace.finish(),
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
        Panel::Map(_, grid) => Some((Surface::Cells, grid.codes_at(at))),
        Panel::Graph(GraphLayout::Network(grid)) => Some((Surface::Cells, vec![grid.code_at(at)?])),
        Panel::Graph(GraphLayout::Tree(outline)) => Some((Surface::Tree, vec![outline.code_at(at)?])),
        _ => None,
    }
}

/// The part of the learner's file that is on screen.
pub fn source_rows(panels: &Panels) -> Option<&SourceRows> {
    panels.iter().find_map(|(panel, _)| if let Panel::Source(rows) = panel { Some(rows) } else { None })
}

/// It is empty if the view does not list the deadends.
pub fn deadends_area(panels: &Panels) -> Rect {
    panels.iter().find(|(panel, _)| matches!(panel, Panel::Deadends)).map_or(Rect::ZERO, |&(_, area)| area)
}

/// What is left of `area`, and under it the room for a short list of deadends.
pub fn over_deadends(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::vertical([Fill(1), Length(DEADENDS_ROWS)]))
}

/// Gives the deadends the foot of a panel of words or codes, so that the pictures stay as they are. Returns whether
/// there was such a panel.
pub fn make_room_for_deadends(panels: &mut Panels) -> bool {
    use Panel::{Change, Frontier, Legend, Parents, Queue, Welcome, Why};
    const LEAST_WIDTH: u16 = 20;
    let can_give = |(panel, area): &(Panel, Rect)| {
        matches!(panel, Change | Frontier | Legend(_) | Parents | Queue | Welcome { .. } | Why)
            && area.height >= DEADENDS_ROWS
            && area.width >= LEAST_WIDTH
    };
    let Some(index) = panels.iter().position(can_give) else { return false };
    let (giver, whole) = panels.remove(index);
    match over_deadends(whole) {
        [rest, foot] if rest.height >= DEADENDS_ROWS => panels.extend([(giver, rest), (Panel::Deadends, foot)]),
        _ => panels.push((Panel::Deadends, whole)),
    }
    true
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
    Layers { now: *now, old_path: &[], cursor: None, points_back: false, theme: Default::default() }.per_band(width)
}
