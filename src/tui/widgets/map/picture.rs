//! One picture of the plane: the search, and over it the cursor or the learner's own turns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Borders, Widget};

use super::grid::{GUTTER, MapGrid, Zoom};
use super::plane::Axis;
use crate::puzzle::{Code, CodeSet};
use crate::search::{CodeProgress, Snapshot};
use crate::teach::explain::CodeState;
use crate::text::{counted, joined};
use crate::tui::theme::{self, BOLD, HIGHLIGHT, OLD_PATH_MARK, REPEAT_MARK, Theme, mark};
use crate::tui::widgets::pixels::Pixels;
use crate::tui::widgets::text;

pub struct Map<'a> {
    pub grid: &'a MapGrid,
    /// From [`MapGrid::states`]. The legend reads them too, and there can be 10,000.
    pub states: Vec<Vec<(Code, CodeState)>>,
    /// Whose search it is, where there are two.
    pub name: Option<&'static str>,
    pub now: Snapshot<'a>,
    pub cursor: Option<Code>,
    /// Whether the cursor's neighbours are marked too, since a flat map puts some of them far from it.
    pub marks_neighbours: bool,
    /// The search's own, or the user's.
    pub path: &'a [Code],
    pub old_path: &'a [Code],
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

/// The codes that get a warning mark, and what it means. A false move matters more than a repeat.
pub fn flagged(now: &Snapshot<'_>) -> (Option<&'static str>, Vec<Code>) {
    match (now.jumps().len(), now.repeats().len()) {
        (0, 0) => (None, Vec::new()),
        (0, _) => (Some("added again"), now.repeats().collect()),
        _ => (Some("not a neighbour"), now.jumps().collect()),
    }
}

impl Map<'_> {
    /// Each says what it shows, and if there is room which wheels the rows and the columns stand for.
    fn titles(&self) -> Vec<String> {
        let plane = self.grid.plane;
        let (what, briefly) = if plane.len() == plane.lock.size() {
            ("Map".into(), "Map".into())
        } else {
            (format!("The {} {}", counted(plane.len(), "code"), plane.pattern()), plane.pattern())
        };
        let named = |what: String| self.name.map_or(what.clone(), |name| format!("{name} · {}", what.to_lowercase()));
        let [what, briefly] = [what, briefly].map(named);
        let axis = |axis: Axis, arrow: char| {
            let wheels = joined(self.wheels(axis).map(|wheel| wheel + 1), ",");
            (!wheels.is_empty()).then(|| format!("{wheels} {arrow}"))
        };
        let axes = joined([axis(plane.rows, '↓'), axis(plane.columns, '→')].into_iter().flatten(), " ");
        let titles = [format!("{what} · wheel {axes}"), format!("{briefly} · wheel {axes}"), what, briefly];
        titles.into_iter().chain(self.name.map(String::from)).collect()
    }

    fn note(&self) -> &'static str {
        let leaves = self.path.iter().any(|&code| !self.grid.plane.contains(code));
        if leaves { "the path leaves this plane" } else { "" }
    }

    /// The wheels whose digits label an axis.
    fn wheels(&self, axis: Axis) -> impl Iterator<Item = usize> {
        let inner_wheel = if self.grid.zoom == Zoom::Codes { axis.inner_wheel } else { None };
        axis.outer_wheel.into_iter().chain(inner_wheel)
    }

    fn labels(&self, buffer: &mut Buffer) {
        let MapGrid { plane, area, cell, rows, zoom, .. } = self.grid;
        let mut label = |axis: Axis, code: Code, x: u16, y: u16| {
            let digits = |code: Code| joined(self.wheels(axis).map(|wheel| code.digit(wheel)), "");
            let is_highlighted = self.cursor.is_some_and(|cursor| digits(cursor) == digits(code));
            let width = digits(code).len() as u16;
            buffer.set_string(
                (x + 1).saturating_sub(width),
                y,
                digits(code),
                if is_highlighted { HIGHLIGHT } else { BOLD },
            );
        };
        // Pixels have one label for each digit of the outer wheel.
        let (step, halves) = if *zoom == Zoom::Pixels { (plane.columns.inner_len(), 2) } else { (1, 1) };
        let middle = |index: usize, size: u16| (index as u16 * size) + (step as u16 * size) / 2;
        for column in (0..plane.columns.len()).step_by(step) {
            let x = area.x + middle(column, cell.width);
            label(plane.columns, plane.code(rows.start, column), x.min(area.right() - 1), area.y - 1);
        }
        for row in rows.clone().step_by(step) {
            let y = area.y + middle(row - rows.start, cell.height) / halves;
            label(plane.rows, plane.code(row, 0), area.x - GUTTER / 2, y.min(area.bottom() - 1));
        }
    }

    fn is_next_to_cursor(&self, code: Code) -> bool {
        self.marks_neighbours && self.cursor.is_some_and(|cursor| self.grid.plane.lock.distance(cursor, code) == 1)
    }

    fn set_of(&self, codes: impl IntoIterator<Item = Code>) -> CodeSet {
        CodeSet::of(self.grid.plane.lock, codes)
    }

    fn codes(&self, buffer: &mut Buffer) {
        let old_path = self.set_of(self.old_path.iter().copied());
        let repeats = self.set_of(flagged(&self.now).1);
        let mut cursor_cell = None;
        for (&(code, state), area) in self.states.iter().flatten().zip(self.grid.areas()) {
            let is_ordinary = matches!(state, CodeState::Unvisited | CodeState::Queued | CodeState::Done { .. });
            let (mut sign, mut style) = match state {
                _ if is_ordinary && repeats.contains(code) => (REPEAT_MARK.to_string(), self.theme.repeat()),
                _ if is_ordinary && old_path.contains(code) => (OLD_PATH_MARK.to_string(), self.theme.faint()),
                CodeState::Target if self.now.puzzle().is_deadend(code) => ("TX".into(), self.theme.of(state)),
                CodeState::Done { .. } => (String::new(), self.theme.of(state)),
                _ => (mark(state).to_string(), self.theme.of(state)),
            };
            let progress = self.now.progress(code);
            style.add_modifier.set(Modifier::REVERSED, matches!(progress, CodeProgress::Queued { .. }));
            let (open, close, style) = match self.cursor {
                Some(cursor) if cursor == code => ("[", "]", style.patch(HIGHLIGHT)),
                _ if self.highlighted.contains(&code) && area.width > 2 => ("(", ")", style.patch(HIGHLIGHT)),
                _ if self.is_next_to_cursor(code) && area.width > 2 => ("(", ")", style.patch(BOLD)),
                _ if self.is_next_to_cursor(code) => ("", "", style.add_modifier(Modifier::UNDERLINED)),
                _ => ("", "", style),
            };
            // A distance that does not fit is left out, so that a bracket never is, and cells never touch.
            let room = usize::from(area.width).saturating_sub((2 * open.len()).max(1)).max(1);
            if let CodeProgress::Queued { depth } | CodeProgress::Done { depth } = progress
                && sign.chars().count() + depth.to_string().len() <= room
            {
                sign += &depth.to_string();
            }
            let sign: String = if sign.is_empty() { mark(state).into() } else { sign.chars().take(room).collect() };
            if style.add_modifier.contains(Modifier::REVERSED) {
                buffer.set_style(area, style);
            }
            write(&format!("{open}{sign}{close}"), style, area, area.height / 2, buffer);
            if area.height >= 2 && usize::from(area.width) > code.wheels() {
                let style = if style.add_modifier.contains(Modifier::REVERSED) { style } else { self.theme.faint() };
                write(&code.to_string(), style, area, area.height / 2 - 1, buffer);
            }
            cursor_cell = cursor_cell.or((open == "[").then_some((area, style)));
        }
        // In a cell two columns wide, the second bracket takes the blank column of the next.
        if let Some((area, style)) = cursor_cell.filter(|(area, _)| area.width == 2) {
            buffer.set_string(area.right(), area.y + area.height / 2, "]", style);
        }
    }

    fn pixels(&self, buffer: &mut Buffer) {
        let MapGrid { plane, cell, rows, .. } = self.grid;
        let old_path = self.set_of(self.old_path.iter().copied());
        let repeats = self.set_of(flagged(&self.now).1);
        let colour = |row: usize, column: usize| {
            let (code, state) = self.states[row][column];
            match state {
                _ if self.cursor == Some(code) => theme::CURSOR_PIXEL,
                _ if self.is_next_to_cursor(code) => theme::FAINT_PIXEL,
                CodeState::Unvisited | CodeState::Queued | CodeState::Done { .. } if old_path.contains(code) => {
                    theme::FAINT_PIXEL
                }
                CodeState::Queued | CodeState::Done { .. } if repeats.contains(code) => theme::REPEAT_PIXEL,
                _ => theme::pixel(state, (row / plane.rows.inner_len() + column / plane.columns.inner_len()) % 2 == 1),
            }
        };
        let pixel = |x: u16, y: u16| {
            let (row, column) = (usize::from(y / cell.height), usize::from(x / cell.width));
            (rows.contains(&row) && column < plane.columns.len()).then(|| colour(row, column))
        };
        Pixels(pixel).render(self.grid.area, buffer);
    }
}

/// `text` in the middle of one row of a cell.
fn write(text: &str, style: Style, cell: Rect, row: u16, buffer: &mut Buffer) {
    let indent = cell.width.saturating_sub(text.chars().count() as u16).div_ceil(2);
    for (x, symbol) in (cell.x + indent..cell.right()).zip(text.chars()) {
        buffer[(x, cell.y + row)].set_char(symbol).set_style(style);
    }
}

impl Widget for Map<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.grid.borders != Borders::NONE {
            let hidden = match self.grid.plane.rows.len() - self.grid.rows.len() {
                0 => String::new(),
                rows => format!("+{}", counted(rows, "row")),
            };
            let room = Rect { width: area.width.saturating_sub(text::width(&hidden)), ..area };
            text::panel(self.theme, &self.titles(), room)
                .title(text::note(&hidden))
                .title_bottom(text::note(if self.grid.borders == Borders::ALL { self.note() } else { "" }))
                .borders(self.grid.borders)
                .render(area, buffer);
        }
        if self.grid.area.is_empty() {
            return;
        }
        self.labels(buffer);
        match self.grid.zoom {
            Zoom::Codes => self.codes(buffer),
            Zoom::Pixels => self.pixels(buffer),
        }
    }
}
