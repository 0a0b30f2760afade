//! The deadend editor.

use super::input;
use crate::app::layout::Grid;
use crate::app::{Field, Tone};
use crate::format::text::grouped;
use crate::teach::CodeState;
use crate::view::canvas::{Canvas, scrolled};
use crate::view::theme::DIM;

pub fn draw(canvas: &mut Canvas<'_>, field: &Field, selected: usize) {
    let (puzzle, mut editor) = (canvas.app.puzzle(), canvas.layout.editor());
    let (set, wheels) = (puzzle.deadend_set(), puzzle.lock().wheels());
    canvas.dialog(editor.frame, &format!("Deadends · {}", grouped(set.len())));
    input(canvas, editor.field, field, "codes, then Enter");
    match &field.error {
        Some(error) => canvas.prose(&mut editor.message, error, canvas.theme.tone(Tone::Bad)),
        None => {
            let (rest, all) = ("?".repeat(wheels - 1), "?".repeat(wheels));
            let advice = format!("? is any digit: 1{rest} is a wall. - in front removes, and -{all} clears.");
            canvas.prose(&mut editor.message, &advice, DIM);
        }
    }

    let grid = Grid::of_codes(editor.set, puzzle.lock());
    let window = grid.window(set.len(), selected);
    let style = canvas.theme.of(CodeState::Deadend);
    for (nth, (index, code)) in window.clone().zip(set.iter_from(window.start)).enumerate() {
        if index == selected && field.text().is_empty() {
            canvas.bracketed(grid.position(nth), code, style);
        } else {
            canvas.digits(grid.position(nth), code, style);
        }
    }
    canvas.footnote(editor.frame, &scrolled(&window, set.len()));
}
