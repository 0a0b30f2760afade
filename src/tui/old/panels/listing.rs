//! The listing, with the line that has just run lit.

use ratatui::layout::{Margin, Rect};

use crate::teach::{CodeState, listing};
use crate::tui::old::canvas::Canvas;
use crate::tui::old::layout::window;
use crate::tui::old::theme::{LIT, PLAIN};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let (now, mistake) = (canvas.app.followed(), canvas.app.followed_mistake());
    canvas.panel(
        area,
        &mistake.map_or("Breadth-first search, in Python".into(), |it| {
            format!("The mistake {}: ! marks a change", it.name())
        }),
    );
    let room = area.inner(Margin::new(1, 1));
    let height = usize::from(room.height);

    let mut rows = listing::rows(now.puzzle().lock(), mistake);
    if rows.len() > height {
        rows.retain(|row| !row.is_helper || row.is_changed);
    }
    // A mistake in `neighbours` needs its rows more than the `def` does.
    if rows.len() > height && rows.iter().any(|row| row.is_helper) {
        rows.remove(0);
    }
    let lit = rows.iter().position(|row| row.line == Some(now.statement())).unwrap_or(0);
    for (line, row) in room.rows().zip(&rows[window(rows.len(), height, lit)]) {
        let style = if row.is_changed { canvas.theme.of(CodeState::Deadend) } else { PLAIN };
        canvas.text(Rect { x: line.x + 1, width: line.width.saturating_sub(1), ..line }, &row.text, style);
        if row.is_changed {
            canvas.put(line.x + 1, line.y, '!', style);
        }
        if row.line == Some(now.statement()) {
            canvas.put(line.x, line.y, '▸', style);
            canvas.buffer.set_style(line, style.patch(LIT));
        }
    }
}
