//! What the map's marks and colours mean.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::teach::CodeState;
use crate::tui::old::canvas::Canvas;
use crate::tui::old::layout::{Grain, cut_left, cut_top};
use crate::tui::old::theme::{self, PLAIN, mark};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let has = |grain: Grain| canvas.layout.panes().any(|pane| pane.grain == grain);
    let (has_pixels, has_marks) =
        (has(Grain::Pixels), has(Grain::Glyphs) || has(Grain::Numbers) || has(Grain::Overview));
    let entry = |states: &[CodeState], word: &'static str| {
        let swatches =
            states.iter().filter(|_| has_pixels).map(|&it| Span::styled("█", PLAIN.fg(theme::pixel(it, false))));
        let marks = states.iter().filter(|_| has_marks).map(|&it| {
            let style = canvas.theme.of(it);
            Span::styled(
                mark(it).to_string(),
                if it == CodeState::Queued { style.add_modifier(Modifier::REVERSED) } else { style },
            )
        });
        swatches.chain(marks).chain([Span::raw(format!(" {word}"))]).collect::<Line<'_>>()
    };
    let done = [false, true].map(|odd| CodeState::Done { odd });
    let mut entries = vec![entry(&[CodeState::Unseen], "unseen"), entry(&[CodeState::Queued], "queue")];
    let number = |word: &'static str, state: CodeState| {
        Line::from(vec![Span::styled("n", canvas.theme.of(state)), Span::raw(word)])
    };
    if has(Grain::Numbers) && !has(Grain::Overview) && !has_pixels {
        entries.push(number(" done, n away", done[0]));
    } else {
        entries.push(entry(&done, "done"));
    }
    entries.extend(
        [CodeState::Deadend, CodeState::Start, CodeState::Target, CodeState::Path].map(|it| entry(&[it], it.name())),
    );
    if has(Grain::Overview) {
        entries.push(number(" queued in tile", CodeState::Queued));
    }

    let mut rows = area.inner(Margin::new(1, 0));
    let total: usize = entries.iter().map(|entry| entry.width() + 2).sum();
    let gap = if total <= usize::from(rows.area() as u16 + 2) { 2 } else { 1 };
    let mut row = cut_top(&mut rows, 1);
    for entry in entries {
        let length = entry.width() as u16;
        if length > row.width {
            row = cut_top(&mut rows, 1);
        }
        canvas.spans(cut_left(&mut row, length + gap), &entry);
    }
}
