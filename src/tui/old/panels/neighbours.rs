//! The code being expanded, with its neighbours above and below each wheel.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::puzzle::Turn;
use crate::search::{Snapshot, Statement};
use crate::tui::old::canvas::{Canvas, width};
use crate::tui::old::theme::{BOLD, DIM, LIT, PLAIN};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let now = canvas.app.followed();
    // Once the loop comes round again, the last code's verdicts are stale.
    let Some(current) = now.current().filter(|_| now.statement() != Statement::WhileQueue) else {
        let mut room = canvas.panel(area, "Neighbours");
        return canvas.prose(&mut room, "When a code leaves the queue, its neighbours show here.", DIM);
    };
    canvas.panel(area, &format!("Neighbours of {}", current.code));
    let (room, wheels) = (area.inner(Margin::new(1, 1)), current.code.wheels());
    let pitch = ((room.width + 1) / wheels as u16).min(10);
    for wheel in 0..wheels {
        let [up, down] = [true, false].map(|up| entry(canvas, &now, Turn { wheel, up }));
        if pitch >= 8 {
            let x = room.x + (room.width + 1 - pitch * wheels as u16) / 2 + wheel as u16 * pitch;
            let digit = format!("[{}]", current.code.digit(wheel));
            let column = [(up.1, up.2), (&up.0, up.2), (&digit, BOLD), (&down.0, down.2), (down.1, down.2)];
            for (row, (text, style)) in room.rows().zip(column) {
                canvas.text(Rect::new(x + (pitch - width(text)) / 2, row.y, width(text), 1), text, style);
            }
        } else if let Some(row) = room.rows().nth(wheel) {
            for (half, (code, verdict, style)) in (0..).zip([up, down]) {
                canvas.text(
                    Rect::new(row.x + 1 + half * (row.width / 2), row.y, row.width / 2, 1),
                    &format!("{code} {verdict}"),
                    style,
                );
            }
        }
    }
}

/// A neighbour and its verdict, as far as the listing has got with it.
fn entry(canvas: &Canvas<'_>, now: &Snapshot<'_>, turn: Turn) -> (String, &'static str, Style) {
    let is_lit = now.neighbour().is_some_and(|near| near.turn == turn);
    match (now.judged().find(|near| near.turn == turn), now.neighbour()) {
        (Some(near), _) => (
            near.code.to_string(),
            near.verdict.name(),
            canvas.theme.verdict(near.verdict).patch(if is_lit { LIT } else { PLAIN }),
        ),
        (None, Some(near)) if is_lit => (near.code.to_string(), "?", LIT),
        (None, _) => (turn.sign().into(), "", DIM),
    }
}
