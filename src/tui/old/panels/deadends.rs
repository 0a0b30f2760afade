//! The deadends. Those that this layer ran into come first, marked, so that they are always in view.

use ratatui::layout::Rect;

use crate::format::text::grouped;
use crate::puzzle::{Code, CodeSet};
use crate::teach::CodeState;
use crate::tui::old::Mode;
use crate::tui::old::canvas::Canvas;
use crate::tui::old::layout::Grid;
use crate::tui::old::theme::{DIM, LIT};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let (app, puzzle) = (canvas.app, canvas.app.puzzle());
    let only = |code: Code| CodeSet::of(puzzle.lock(), Some(code).filter(|&code| puzzle.is_deadend(code)));
    let hit = match &app.mode {
        Mode::Hand(attempt) => only(attempt.code()),
        _ if puzzle.is_stuck() => only(puzzle.start()),
        _ => app.scene().just_hit(),
    };
    let count = puzzle.deadend_set().len();
    let hits = match hit.len() {
        0 => String::new(),
        hits => format!(", {} hit", grouped(hits)),
    };
    let room = canvas.panel(area, &format!("Deadends · {}{hits}", grouped(count)));
    if count == 0 {
        return canvas.text(room, "none", DIM);
    }

    let grid = Grid::of_codes(room, puzzle.lock());
    let shown = grid.window(count, 0).len();
    let style = canvas.theme.of(CodeState::Deadend);
    let mark = canvas.theme.if_mono('×');
    let others = puzzle.deadends().filter(|&code| !hit.contains(code)).map(|code| (code, ' ', style));
    for (nth, (code, mark, style)) in
        hit.iter().map(|code| (code, mark, style.patch(LIT))).chain(others).take(shown).enumerate()
    {
        canvas.code(grid.position(nth), code, mark, style);
    }
    if shown < count {
        canvas.footnote(area, &format!("{} more", grouped(count - shown)));
    }
}
