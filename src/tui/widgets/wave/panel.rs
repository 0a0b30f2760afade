//! The wave in its frame, with its axes and its legend.
//!
//! ```text
//! ╭ title ──────────────────────────────╮
//! │ heading                             │
//! │ ↑ going away from the target        │
//! │ 2 █31██  ·    ·    ·    ·           │
//! │ 1 ░░░░░██4██  ·    ·    ·           │
//! │ 0 0000░░░░░░██3██×××××0202          │
//! │        going towards the target →   │
//! ╰ █ queue  ░ explored  × deadends ────╯
//! ```

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::axis::{Band, bands};
use super::boxes::Boxes;
use super::paint::paint;
use crate::puzzle::Code;
use crate::search::{Snapshot, WaveBox};
use crate::teach::explain::CodeState;
use crate::tui::theme::{BOLD, Theme};
use crate::tui::widgets::text;

/// The columns of the rows' numbers.
const LEAST_GUTTER: usize = 2;

/// Boxes grow taller only if so many rows still show, so that a short search is seen to be a small part of the lock.
const LEAST_ROWS: usize = 8;

/// With fewer lines than this for the boxes, the heading and then the axes' names give way.
const LEAST_LINES: u16 = 4;

pub struct WavePanel<'a> {
    pub now: Snapshot<'a>,
    pub titles: Vec<String>,
    pub heading: Vec<Line<'static>>,
    /// How many rows must show. Two waves that are compared have the same.
    pub rows: usize,
    /// The boxes with deadends that make a difference.
    pub blamed: Option<&'a BTreeSet<WaveBox>>,
    /// As much of the path as is known.
    pub path: &'a [Code],
    pub marked: &'a [Code],
    pub theme: Theme,
}

impl WavePanel<'_> {
    fn row_bands(&self, lines: u16) -> Vec<Band> {
        let puzzle = self.now.puzzle();
        let all = self.now.trace.wave().rows;
        let for_marks = self.marked.iter().map(|&code| WaveBox::of(code, puzzle).up + 1);
        let needed = for_marks.fold(self.rows, usize::max);
        let lines = usize::from(lines);
        if needed > lines {
            return bands(needed, lines as u16);
        }
        let height = (lines / needed.max(LEAST_ROWS).min(all)).max(1);
        let rows = (lines / height).min(all);
        bands(rows, (rows * height) as u16)
    }

    fn name_axes(&self, above: Rect, below: Rect, has_codes: bool, buffer: &mut Buffer) {
        let faint = self.theme.faint();
        let away = ["↑ turns that lead away from the target", "↑ going away from the target", "↑ going away"]
            .map(String::from);
        Span::styled(text::fitting(above.width, &away), faint).render(above, buffer);

        let mut room = below;
        if !has_codes {
            let puzzle = self.now.puzzle();
            Span::styled(puzzle.start().to_string(), BOLD).render(below, buffer);
            let target = Span::styled(puzzle.target().to_string(), self.theme.of(CodeState::Target));
            target.into_right_aligned_line().render(below, buffer);
            room = below.inner(Margin::new(puzzle.lock().wheels() as u16 + 1, 0));
        }
        let towards = [
            "turns that lead towards the target →",
            "going towards the target →",
            "towards the target →",
            "going towards →",
            "→",
        ]
        .map(String::from);
        Span::styled(text::fitting(room.width, &towards), faint).into_right_aligned_line().render(room, buffer);
    }

    /// It lists only what is drawn. The path explains itself, so it is the first to be left out.
    fn legend(&self, seen: &[CodeState], has_wall: bool, room: u16) -> Line<'static> {
        let container = self.now.trace.container();
        let deadends = if has_wall { "deadends" } else { "some deadends" };
        let mut entries: Vec<[Span<'static>; 2]> = Vec::new();
        for (state, word) in [
            (CodeState::Queued, container),
            (CodeState::Done { odd: false }, "explored"),
            (CodeState::Deadend, deadends),
            (CodeState::Path, "path"),
        ] {
            if seen.contains(&state) {
                let (symbol, style) = self.theme.box_fill(state, false);
                let symbol = if state == CodeState::Path { "→" } else { symbol };
                entries.push([Span::styled(symbol, style), Span::raw(format!(" {word} "))]);
            }
        }
        let mut line = Line::raw(" ");
        for entry in entries {
            if line.width() + entry[0].width() + entry[1].width() <= room.into() {
                line.extend(entry);
            }
        }
        line
    }
}

/// `3`, or for a group of rows `6-7`.
fn number(Band { boxes, .. }: &Band) -> String {
    if boxes.len() == 1 { boxes.start.to_string() } else { format!("{}-{}", boxes.start, boxes.end - 1) }
}

impl Widget for WavePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &self.titles, area);
        let inside = block.inner(area);
        let mut room = inside.inner(Margin::new(1, 0));
        let take_line = |room: &mut Rect| {
            room.y += 1;
            room.height -= 1;
            Rect { y: room.y - 1, height: 1, ..*room }
        };
        let has_axes = room.height >= LEAST_LINES + 2;
        if room.height >= LEAST_LINES + 2 + self.heading.len() as u16 {
            for line in &self.heading {
                line.render(take_line(&mut room), buffer);
            }
        }
        let lines = if has_axes { room.inner(Margin::new(0, 1)) } else { room };
        let rows = self.row_bands(lines.height);
        let numbers: Vec<String> = rows.iter().map(number).collect();
        let gutter = numbers.iter().map(String::len).fold(LEAST_GUTTER, usize::max);
        let [_, grid] = lines.layout(&Layout::horizontal([Length(gutter as u16 + 1), Fill(1)]));
        let columns = bands(self.now.trace.wave().columns, grid.width);

        let mut boxes = Boxes::new(self.now, &columns, &rows, grid);
        for &place in self.blamed.into_iter().flatten() {
            boxes.blame(place);
        }
        // While the path is rebuilt, its arrows lead from each code to its parent.
        if self.now.is_finished() {
            boxes.follow(self.path.iter().copied());
        } else {
            boxes.follow(self.path.iter().rev().copied());
        }
        for &code in self.marked {
            boxes.mark(code);
        }
        let seen = paint(&boxes, self.theme, buffer);

        for (row, number) in rows.iter().zip(numbers) {
            let y = grid.bottom() - row.cells.end + row.cells.len() as u16 / 2;
            buffer.set_stringn(room.x, y, format!("{number:>gutter$}"), room.width.into(), self.theme.faint());
        }
        if has_axes {
            let top = grid.bottom() - rows.last().map_or(0, |row| row.cells.end);
            let has_codes = columns.first().is_some_and(|first| first.cells.len() >= self.now.puzzle().lock().wheels());
            self.name_axes(
                Rect { y: top - 1, height: 1, ..room },
                Rect { y: grid.bottom(), height: 1, ..grid },
                has_codes,
                buffer,
            );
        }
        let has_wall = boxes.all.iter().any(|drawn| drawn.counts.is_wall());
        block.title_bottom(self.legend(&seen, has_wall, inside.width)).render(area, buffer);
    }
}
