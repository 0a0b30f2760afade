//! One side's running counts in the Compare view, and its outcome once it has one.

use ratatui::layout::{Margin, Rect};

use crate::format::text::{counted, grouped};
use crate::search::Outcome;
use crate::teach::contrast;
use crate::tui::old::Tone;
use crate::tui::old::canvas::{Canvas, fitting};
use crate::tui::old::layout::{Side, cut_top};
use crate::tui::old::theme::{DIM, PLAIN};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, side: Side) {
    let comparison = canvas.app.comparison();
    let (left, right) = comparison.at(canvas.app.moment);
    let now = if side == Side::Correct { left } else { right };
    let mut room = area.inner(Margin::new(1, 0));
    let (out, joined, longest) = (grouped(now.dequeues), grouped(now.enqueues), grouped(now.longest_queue()));
    let counts = [
        format!("{}, {}", counted(now.dequeues, "dequeue"), counted(now.enqueues, "enqueue")),
        format!("{out} out, {joined} in"),
    ];
    canvas.text(cut_top(&mut room, 1), fitting(room.width, &counts), PLAIN);

    let (outcome, style) = match now.trace.outcome() {
        _ if !now.is_finished() => ("searching".into(), DIM),
        Outcome::GaveUp => ("gave up".into(), canvas.theme.tone(Tone::Bad)),
        outcome => {
            let tone = if now.trace.turns() == comparison.left.turns() { Tone::Good } else { Tone::Bad };
            (contrast::outcome(outcome), canvas.theme.tone(tone))
        }
    };
    let labels = [format!("longest queue {longest} · "), format!("longest {longest} · "), format!("max {longest} · ")];
    let label = fitting(room.width.saturating_sub(outcome.len() as u16), &labels);
    canvas.write(&mut room, label, PLAIN);
    canvas.write(&mut room, &outcome, style);
}
