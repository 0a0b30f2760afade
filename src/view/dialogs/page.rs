//! The help, and a diagnosis.

use ratatui::layout::{Margin, Rect};

use crate::app::layout::{centred, cut_left, inside};
use crate::app::{COLUMN, Page, PageLine};
use crate::view::canvas::{Canvas, scrolled, width};
use crate::view::theme::{BOLD, PLAIN};

/// Where a key's description begins.
const KEYS_WIDTH: u16 = 14;

pub fn draw(canvas: &mut Canvas<'_>, page: &Page, scroll: usize) {
    let (rows, most) = (canvas.app.page_rows(page), canvas.layout.page_text());
    let height = rows.len().min(most.height.into());
    let first = scroll.min(rows.len() - height);
    let around = Rect { x: 0, width: canvas.layout.body.width, ..most.outer(Margin::new(0, 1)) };
    let frame = centred(around, most.width + 4, height as u16 + 2);
    let text = inside(frame);
    canvas.dialog(frame, if matches!(page, Page::Help) { "Keys" } else { "Your solution's answer" });
    canvas.footnote(frame, &scrolled(&(first..first + height), rows.len()));

    for (mut row, columns) in text.rows().zip(&rows[first..]) {
        for line in columns {
            let mut cell = if columns.len() > 1 { cut_left(&mut row, COLUMN + 1) } else { row };
            match line {
                PageLine::Heading(heading) => canvas.text(cell, heading, BOLD),
                PageLine::Text(text) => canvas.text(cell, text, PLAIN),
                PageLine::Keys(keys, help) => {
                    canvas.text(cut_left(&mut cell, KEYS_WIDTH.max(width(keys) + 1)), keys, canvas.theme.accent());
                    canvas.text(cell, help, PLAIN);
                }
            }
        }
    }
}
