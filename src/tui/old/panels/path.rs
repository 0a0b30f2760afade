//! The shortest path, with the digit that moved underlined. Until it is known, the puzzle's question.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::format::text::{counted, joined};
use crate::puzzle::Code;
use crate::search::Moment;
use crate::teach::CodeState;
use crate::tui::old::canvas::{Canvas, fitting, scrolled};
use crate::tui::old::layout::{Panel, path_grid};
use crate::tui::old::theme::{BOLD, DIM, LIT, PLAIN};
use crate::tui::old::{Mode, Zone};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let (app, now) = (canvas.app, canvas.app.scene());
    if let Mode::Hand(attempt) = &app.mode {
        let lit = attempt.first_wasted_turn().unwrap_or(attempt.turns());
        return codes(canvas, area, "Your turns", attempt.trail(), Some(lit));
    }
    if !now.path().is_empty() {
        let picked = app.pick().and_then(|pick| match pick.zone {
            Zone::Path(index) => now.path().iter().position(|&code| code == pick.code).or(Some(index)),
            _ => None,
        });
        let turned = if let Moment::Turning(turned) = app.moment { Some(turned) } else { None };
        let title = format!("Shortest path · {}", counted(now.path().len() - 1, "turn"));
        return codes(canvas, area, &title, now.path(), picked.or(turned));
    }
    let has_bars = canvas.layout.area_of(|panel| matches!(panel, Panel::Layers)).is_some();
    let (title, text) = match app.question() {
        _ if now.outcome().is_some() => {
            ("Shortest path", format!("There is none: {} cannot be reached.", now.puzzle().target()))
        }
        _ if !has_bars && now.layer() > 0 => {
            let fit = usize::from(area.width) / (now.puzzle().lock().wheels() + 2);
            let sizes = now.trace.layer_sizes().take(now.layer() + 1).skip((now.layer() + 1).saturating_sub(fit));
            ("Layers", joined(sizes, " "))
        }
        Some(question) => ("Question", question.into()),
        None => ("Shortest path", "Not known yet.".into()),
    };
    let mut room = canvas.panel(area, title);
    if room.height > 1 { canvas.prose(&mut room, &text, PLAIN) } else { canvas.text(room, &text, PLAIN) }
}

fn codes(canvas: &mut Canvas<'_>, area: Rect, title: &str, path: &[Code], focus: Option<usize>) {
    let room = canvas.panel(area, fitting(area.width.saturating_sub(4), &[title.into(), "Path".into()]));
    let lock = canvas.app.puzzle().lock();
    let grid = path_grid(room, lock, path.len());
    let window = grid.window(path.len(), focus.unwrap_or(0));
    let wheels = lock.wheels() as u16;
    for (nth, index) in window.clone().enumerate() {
        let (code, at) = (path[index], grid.position(nth));
        let is_jam = index > 0 && canvas.app.puzzle().is_deadend(code);
        let style =
            canvas.theme.of(if is_jam { CodeState::Deadend } else { CodeState::Path }).remove_modifier(Modifier::BOLD);
        if index + 1 < path.len() {
            canvas.put(at.x + wheels + (grid.pitch - wheels) / 2, at.y, '→', DIM);
        }
        if focus == Some(index) && canvas.app.pick().is_none() {
            canvas.bracketed(at, code, style.patch(LIT));
        } else {
            canvas.code(at, code, ' ', style);
        }
        if let Some(turn) = index.checked_sub(1).and_then(|before| lock.turn_between(path[before], code)) {
            let moved = Rect::from((Position::new(at.x + turn.wheel as u16, at.y), (1, 1).into()));
            canvas.buffer.set_style(moved, BOLD.add_modifier(Modifier::UNDERLINED));
        }
    }
    canvas.footnote(area, &scrolled(&window, path.len()));
}
