//! How the other search differs from the correct one: its changed lines, and what they do.

use ratatui::layout::Rect;

use crate::teach::{catalogue, contrast, listing};
use crate::tui::old::Tone;
use crate::tui::old::canvas::{Canvas, fitting, width};
use crate::tui::old::layout::{cut_top, wrap};
use crate::tui::old::theme::{DIM, PLAIN};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let comparison = canvas.app.comparison();
    let algorithm = comparison.right.algorithm();
    let description = catalogue::describe(algorithm);
    let mut room = canvas.panel(area, &format!("{algorithm} · {}", description.summary));
    if contrast::is_harmless(comparison) {
        let offers =
            ["It does no harm here: e opens a puzzle that exposes it".into(), "No harm here: e exposes it".into()];
        canvas.footnote(area, fitting(area.width.saturating_sub(5), &offers));
    }

    let changes =
        algorithm.mistake().map(|mistake| listing::diff(comparison.left.puzzle().lock(), mistake)).unwrap_or_default();
    let explanation_rows = wrap(description.explanation, room.width).len() as u16;
    if changes.is_empty() || room.height >= explanation_rows + 2 {
        canvas.prose(&mut room, description.explanation, PLAIN);
    }
    let is_stacked = usize::from(room.height) >= 2 * changes.len();
    for (old, new) in changes {
        let mut row = cut_top(&mut room, 1);
        let (old, new) = (old.map(|old| format!("- {old}  ")), format!("+ {new}"));
        // Where both do not fit, the mistaken line is the one to see.
        if let Some(old) = old.filter(|old| is_stacked || width(old) + width(&new) <= row.width) {
            canvas.write(&mut row, &old, DIM);
            if is_stacked {
                row = cut_top(&mut room, 1);
            }
        }
        canvas.text(row, &new, canvas.theme.tone(Tone::Bad));
    }
}
