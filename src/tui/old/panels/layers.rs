//! The sizes of the layers so far, as bars. When they outgrow the panel, the oldest go thin.

use ratatui::layout::{Margin, Rect};

use crate::format::text::{counted, grouped};
use crate::teach::CodeState;
use crate::tui::old::canvas::{Canvas, fitting};
use crate::tui::old::theme::{BOLD, DIM, PLAIN};

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// How many bars keep their numbers, however many layers there are.
const ALWAYS_NUMBERED: usize = 2;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let now = canvas.app.scene();
    let sizes: Vec<usize> = now.trace.layer_sizes().take(now.layer() + 1).collect();
    let total = counted(sizes.iter().sum::<usize>(), "code");
    let titles = [format!("Layers 0-{} · {total}", grouped(now.layer())), format!("Layers · {total}")];
    canvas.panel(area, fitting(area.width.saturating_sub(4), &titles[usize::from(sizes.len() < 2)..]));
    let room = area.inner(Margin::new(1, 1));
    if room.is_empty() {
        return;
    }

    // Only the last few can fit, and a maze has thousands.
    let first = sizes.len().saturating_sub(room.width.into());
    let widths = widths(&sizes[first..], if room.height >= 8 { sizes.len() } else { 1 }, room.width);
    // In a short panel the numbers stand on the border, and in a tall one the layers' own numbers follow.
    let rows = room.height - u16::from(room.height >= 3) - u16::from(room.height >= 8);
    let tallest = sizes.iter().copied().max().unwrap_or(1);
    let mut x = room.x;
    for (layer, width) in (sizes.len() - widths.len()..).zip(widths) {
        let is_frontier = layer + 1 == sizes.len() && now.queue_len() > 0;
        let style = canvas.theme.of(if is_frontier { CodeState::Queued } else { CodeState::Done { odd: false } });
        let (gap, eighths) = (u16::from(width > 1), (sizes[layer] * 8 * usize::from(rows)).div_ceil(tallest));
        for (row, filled) in (0..rows).rev().zip((1..=eighths).rev().step_by(8)) {
            canvas.put_all(
                x + gap,
                room.y + row,
                std::iter::repeat_n(EIGHTHS[filled.min(8) - 1], (width - gap).into()),
                style,
            );
        }
        if width > 1 {
            let number = |number: usize| format!("{number:>0$}", usize::from(width));
            canvas.clear(Rect::new(x, room.y + rows, width, 1));
            canvas.text(
                Rect::new(x, room.y + rows, width, 1),
                &number(sizes[layer]),
                if is_frontier { style.patch(BOLD) } else { PLAIN },
            );
            if rows + 1 < room.height {
                canvas.text(Rect::new(x, room.y + rows + 1, width, 1), &number(layer), DIM);
            }
        }
        x += width;
    }
}

/// The widths of the last bars, each wide enough for its size and for `label`. One column is a bar with no number.
fn widths(sizes: &[usize], label: usize, room: u16) -> Vec<u16> {
    let mut widths: Vec<u16> = sizes.iter().map(|&size| size.max(label).ilog10() as u16 + 2).collect();
    let even = (room / widths.len().max(1) as u16).min(6);
    if widths.iter().all(|&width| width <= even) {
        return vec![even; widths.len()];
    }
    let is_too_wide = |widths: &[u16]| widths.iter().sum::<u16>() > room;
    for oldest in 0..widths.len().saturating_sub(ALWAYS_NUMBERED) {
        if is_too_wide(&widths) {
            widths[oldest] = 1;
        }
    }
    while is_too_wide(&widths) {
        widths.remove(0);
    }
    widths
}
