//! What each box of the wave shows at one moment.

use ratatui::layout::Rect;

use super::axis::Band;
use crate::puzzle::Code;
use crate::search::{BoxCounts, Snapshot, WaveBox};
use crate::teach::explain::CodeState;

/// One box as it is drawn, which may be a group of the wave's own.
pub struct DrawnBox {
    pub area: Rect,
    pub column: usize,
    pub row: usize,
    pub counts: BoxCounts,
    pub state: CodeState,
    /// Some of its codes are deadends that make a difference.
    pub is_part_wall: bool,
    /// The code that stands for it.
    pub code: Option<Code>,
    pub is_on_path: bool,
    /// The box that the path goes on to.
    pub next: Option<usize>,
    pub is_marked: bool,
}

pub struct Boxes<'a> {
    pub now: Snapshot<'a>,
    columns: &'a [Band],
    rows: &'a [Band],
    /// Row by row, from the bottom.
    pub all: Vec<DrawnBox>,
}

impl<'a> Boxes<'a> {
    pub fn new(now: Snapshot<'a>, columns: &'a [Band], rows: &'a [Band], area: Rect) -> Self {
        let mut all = Vec::with_capacity(columns.len() * rows.len());
        for (row, Band { boxes: ups, cells: lines }) in rows.iter().enumerate() {
            for (column, Band { boxes: acrosses, cells }) in columns.iter().enumerate() {
                let mut counts = BoxCounts::default();
                let mut is_part_wall = false;
                for place in ups.clone().flat_map(|up| acrosses.clone().map(move |across| WaveBox { across, up })) {
                    let own = now.in_box(place);
                    counts = counts.plus(own);
                    is_part_wall |= own.is_wall();
                }
                all.push(DrawnBox {
                    area: Rect::new(
                        area.x + cells.start,
                        area.bottom() - lines.end,
                        cells.len() as u16,
                        lines.len() as u16,
                    ),
                    column,
                    row,
                    counts,
                    state: state(counts, now.trace.is_fifo()),
                    is_part_wall,
                    code: None,
                    is_on_path: false,
                    next: None,
                    is_marked: false,
                });
            }
        }
        let mut boxes = Self { now, columns, rows, all };
        boxes.name_ends();
        boxes
    }

    /// `None` if it is above the rows that are drawn.
    fn index(&self, place: WaveBox) -> Option<usize> {
        let column = self.columns.iter().position(|band| band.boxes.contains(&place.across))?;
        let row = self.rows.iter().position(|band| band.boxes.contains(&place.up))?;
        Some(row * self.columns.len() + column)
    }

    fn index_of(&self, code: Code) -> Option<usize> {
        self.index(WaveBox::of(code, self.now.puzzle()))
    }

    fn name_ends(&mut self) {
        let puzzle = self.now.puzzle();
        for end in [puzzle.start(), puzzle.target()] {
            let Some(index) = self.index_of(end) else { continue };
            let own = &mut self.all[index];
            own.code = Some(end);
            if end == puzzle.target() && own.state == CodeState::Unvisited {
                own.state = CodeState::Target;
            }
        }
    }

    pub fn blame(&mut self, place: WaveBox) {
        if let Some(index) = self.index(place) {
            self.all[index].is_part_wall = true;
        }
    }

    /// Each box points to the next one of `path`. If the path comes back to a box, its last visit shows. So the arrows
    /// always lead to its end.
    pub fn follow(&mut self, path: impl Iterator<Item = Code>) {
        let mut last: Option<usize> = None;
        for code in path {
            let Some(index) = self.index_of(code) else { continue };
            if let Some(last) = last {
                self.all[last].next = Some(index);
            }
            let own = &mut self.all[index];
            own.is_on_path = true;
            own.code = Some(code);
            own.next = None;
            last = Some(index);
        }
    }

    pub fn mark(&mut self, code: Code) {
        if let Some(index) = self.index_of(code) {
            self.all[index].is_marked = true;
            self.all[index].code = Some(code);
        }
    }
}

/// A box may hold codes in several states. In a search by layers the frontier matters most. In any other search nearly
/// every box has codes in the queue, and its shape is in those that it has explored.
fn state(counts: BoxCounts, has_layers: bool) -> CodeState {
    if counts.is_wall() {
        CodeState::Deadend
    } else if counts.queued > 0 && (has_layers || counts.explored == 0) {
        CodeState::Queued
    } else if counts.explored > 0 {
        CodeState::Done { odd: false }
    } else {
        CodeState::Unvisited
    }
}
