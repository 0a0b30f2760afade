//! A maze, with the distance of each square that the search has reached.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::text;
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::explain::{CodeState, CodeStates};
use crate::teach::lesson::MazeSize;
use crate::tui::theme::{self, HIGHLIGHT, PLAIN, Theme};

/// From the largest. A square looks square when it is twice as wide as it is tall.
const SQUARE_SIZES: [Size; 4] = [Size::new(14, 7), Size::new(7, 3), Size::new(5, 2), Size::new(4, 1)];

pub struct Maze<'a> {
    pub now: Snapshot<'a>,
    pub size: MazeSize,
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

impl Maze<'_> {
    fn draw_square(&self, code: Code, state: CodeState, area: Rect, buffer: &mut Buffer) {
        if state == CodeState::Deadend {
            for position in area.positions() {
                buffer[position].set_char('█').set_style(self.theme.faint());
            }
            return;
        }
        let distance = self.now.entry_of(code).map(|entry| entry.depth.to_string()).unwrap_or_default();
        let label = match state {
            CodeState::Done { .. } => distance,
            CodeState::Start => theme::mark(state).into(),
            _ => format!("{}{distance}", theme::mark(state)),
        };
        let style = self.theme.of(state).patch(if self.highlighted.contains(&code) { HIGHLIGHT } else { PLAIN });
        let middle = area.centered(Constraint::Length(text::width(&label)), Constraint::Length(1));
        Line::styled(label, style).render(middle, buffer);
    }
}

impl Widget for Maze<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let keys = ["█ wall  ● in the queue  ◆ path  A number is a distance.".into(), "█ wall  ◆ path".into()];
        let key = text::fitting(area.width.saturating_sub(4), &keys);
        let block = text::panel(self.theme, &["The maze".into()], area).title_bottom(text::note(&key));
        let inside = block.inner(area);
        block.render(area, buffer);

        let rows = u16::from(self.size.rows);
        let columns = u16::from(self.size.columns);
        let fits =
            |square: &Size| square.width * columns + 2 <= inside.width && square.height * rows + 2 <= inside.height;
        let square = SQUARE_SIZES.into_iter().find(fits).unwrap_or(Size::new(3, 1));
        let whole =
            inside.centered(Constraint::Length(square.width * columns), Constraint::Length(square.height * rows));
        if fits(&square) {
            Block::bordered().border_type(BorderType::Rounded).render(whole.outer(Margin::new(1, 1)), buffer);
        }
        let states = CodeStates::new(self.now, self.now.walked_back());
        for row in 0..self.size.rows {
            for column in 0..self.size.columns {
                let (x, y) = (whole.x + u16::from(column) * square.width, whole.y + u16::from(row) * square.height);
                let code = Code::from_digits([row, column]);
                let place = Rect::new(x, y, square.width, square.height).intersection(inside);
                self.draw_square(code, states.of(code), place, buffer);
            }
        }
    }
}
