//! A layer as families: a code of the layer before, and the new codes that it found.
//!
//! ```text
//! 3000 → 4000 3100 3900 3010 3090 3001 3009
//!        … 17 more codes
//! 0200 → 0300 0210 0290 0209 ×0201
//! ```
//!
//! A parent is known here by its index among the trace's entries.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::fold::{Piece, fold};
use crate::puzzle::Code;
use crate::search::{Snapshot, Verdict};
use crate::teach::explain::CodeState;
use crate::text::counted;
use crate::tui::theme::Theme;
use crate::tui::widgets::code_list::{self, Item};
use crate::tui::widgets::text;
use crate::tui::widgets::window::Window;

const MOST_PARENTS_A_ROW: usize = 8;

/// This is the first layer in which a turn can lead back, so it shows a few of those turns too.
const LAYER_WITH_VISITED: usize = 2;

pub struct Families<'a> {
    pub now: Snapshot<'a>,
    /// The codes whose rows must show, the most important first.
    pub kept: Vec<Code>,
    pub item: &'a dyn Fn(Code) -> Item,
    pub theme: Theme,
}

impl Families<'_> {
    pub fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let height = usize::from(area.height);
        let rows_of = |parent: usize| self.rows(parent, area.width);
        let is_empty = |parents: &Range<usize>| self.found_by(parents) == 0;
        let indent = " ".repeat(self.indent() + 1);
        let fold_of =
            |codes: usize| Line::styled(format!("{indent}… {}", counted(codes, "more code")), self.theme.faint());
        let lines_of = |piece: Piece<Line<'static>>| match piece {
            Piece::Shown(rows) => rows,
            Piece::Folded(parents) => {
                // A fold that hides just one row saves nothing.
                let mut fruitful = parents.clone().filter(|&parent| !is_empty(&(parent..parent + 1)));
                match (fruitful.next().map(rows_of), fruitful.next()) {
                    (Some(rows), None) if rows.len() == 1 => rows,
                    _ => vec![fold_of(self.found_by(&parents))],
                }
            }
        };
        let pieces = fold(self.parents(), self.wanted(height), rows_of, is_empty, height);
        // With room for only one of two folds, it counts the codes of both.
        if let [Piece::Folded(above), Piece::Shown(rows), Piece::Folded(below)] = &pieces[..]
            && rows.len() + 1 == height
        {
            return [rows.clone(), vec![fold_of(self.found_by(above) + self.found_by(below))]].concat();
        }
        let first_shown = pieces.iter().position(|piece| matches!(piece, Piece::Shown(_))).unwrap_or(0);
        let mut lines: Vec<Line<'static>> = pieces.into_iter().flat_map(lines_of).collect();
        // Where even one family and its folds are too many rows, the family matters more.
        lines.drain(..first_shown.min(lines.len().saturating_sub(height)));
        lines.truncate(height);
        lines
    }

    fn parents(&self) -> Range<usize> {
        self.now.trace.layer_range(self.now.layer() - 1)
    }

    /// How many new codes these parents found.
    fn found_by(&self, parents: &Range<usize>) -> usize {
        self.now.trace.enqueues_after(parents.end) - self.now.trace.enqueues_after(parents.start)
    }

    /// Enough parents to fill `height` rows, in the order in which they deserve one.
    fn wanted(&self, height: usize) -> Vec<usize> {
        let trace = self.now.trace;
        let parents = self.parents();
        let parent_of = |code: &Code| trace.index_of(trace.parent_of(*code)?.code).filter(|at| parents.contains(at));
        let kept: Vec<usize> = self.kept.iter().filter_map(parent_of).collect();
        let first = kept.first().copied().unwrap_or(parents.start);
        // Many parents find nothing and so have no row, but a layer can be too long to sort whole.
        let nearby = Window::around(parents.len(), MOST_PARENTS_A_ROW * height, first - parents.start).shown;
        let mut others: Vec<usize> = nearby.map(|index| parents.start + index).collect();
        others.sort_by_key(|&parent| parent.abs_diff(first));
        [kept, others].concat()
    }

    /// The columns before a row's first new code.
    fn indent(&self) -> usize {
        self.now.puzzle().lock().wheels() + 3
    }

    /// A parent that found nothing, and met no deadend, has no row.
    fn rows(&self, parent: usize, width: u16) -> Vec<Line<'static>> {
        let trace = self.now.trace;
        let with = |verdict: Verdict| {
            trace.neighbours(parent + 1).filter(move |neighbour| neighbour.verdict == verdict).map(|found| found.code)
        };
        let room = width.saturating_sub(self.indent() as u16);
        let new: Vec<Item> = with(Verdict::New).map(self.item).collect();
        let new = new.chunks(code_list::columns(room, trace.puzzle().lock().wheels())).map(code_list::line);
        let hit =
            with(Verdict::Deadend).map(|code| Span::styled(format!(" ×{code}"), self.theme.of(CodeState::Deadend)));

        let code = trace.entries()[parent].code;
        let mut heading = Some(vec![
            Span::styled(format!(" {code}"), self.theme.of(CodeState::in_search(&self.now, code))),
            Span::styled(" →", self.theme.faint()),
        ]);
        let headed = |row: Line<'static>| {
            let before = heading.take().unwrap_or_else(|| vec![Span::raw(" ".repeat(self.indent()))]);
            before.into_iter().chain(row).collect()
        };
        let mut rows = text::flow(new.chain(hit.map(Line::from)), 0, room);
        if self.now.layer() == LAYER_WITH_VISITED {
            let visited = with(Verdict::Visited).map(|code| Span::styled(format!(" ={code}"), self.theme.faint()));
            // They get only the room that is left, but the first family always shows one.
            let most = if parent == self.parents().start { rows.len() + 1 } else { rows.len() };
            rows = text::flow(rows.into_iter().chain(visited.map(Line::from)), 0, room);
            rows.truncate(most);
        }
        rows.into_iter().map(headed).collect()
    }
}
