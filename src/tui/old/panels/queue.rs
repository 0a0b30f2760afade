//! The queue: its head, its tail, and the boundary between distance d and d+1.

use ratatui::layout::Rect;

use crate::format::text::{counted, grouped};
use crate::search::{Entry, Snapshot};
use crate::teach::CodeState;
use crate::tui::old::canvas::{Canvas, fitting};
use crate::tui::old::layout::{Grid, cut_top};
use crate::tui::old::theme::{BOLD, DIM, LIT};

/// A stretch of the queue under one heading.
struct Part {
    headings: [String; 2],
    count: usize,
    /// How many entries wait before it, and after it.
    before: usize,
    after: usize,
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let now = canvas.app.followed();
    let titles = [format!("Queue · {}", counted(now.queue_len(), "code")), "Queue".into()];
    let mut room = canvas.panel(area, fitting(area.width.saturating_sub(4), &titles));
    if now.queue_len() == 0 {
        return canvas.text(room, "empty", DIM);
    }
    // Naming the head would answer the question of which code leaves next.
    let names_ends = !canvas.app.is_asking();
    let parts = parts(&now, names_ends);
    let full = Grid::of_codes(room, now.puzzle().lock());
    for (nth, part) in parts.iter().enumerate() {
        let later: usize = parts[nth + 1..].iter().map(|part| 1 + full.rows_for(part.count)).sum();
        let share = room.height - later.min((room.height / 2).into()) as u16;
        let mut rows = cut_top(&mut room, share.min(1 + full.rows_for(part.count).min(1000) as u16));
        let heading = cut_top(&mut rows, 1);
        canvas.text(heading, fitting(heading.width, &part.headings), BOLD);
        codes(canvas, &now, rows, part);
    }
    if names_ends {
        canvas.footnote(area, if now.trace.algorithm().is_fifo() { "tail" } else { "top: next" });
    }
}

fn parts(now: &Snapshot<'_>, names_ends: bool) -> Vec<Part> {
    let total = now.queue_len();
    if !now.trace.algorithm().is_fifo() {
        return vec![Part {
            headings: ["a stack, oldest first".into(), "oldest".into()],
            count: total,
            before: 0,
            after: 0,
        }];
    }
    let waiting = &now.trace.entries()[now.dequeues..now.enqueues];
    let depth = waiting[0].depth;
    let nearer = waiting.partition_point(|entry| entry.depth == depth);
    let part = |name: &str, depth: u32, count: usize, before: usize| Part {
        headings: [format!("{name}distance {depth} ({})", grouped(count)), format!("d = {depth}")],
        count,
        before,
        after: total - before - count,
    };
    let both = [
        part(if names_ends { "head: " } else { "" }, depth, nearer, 0),
        part("then ", depth + 1, total - nearer, nearer),
    ];
    both.into_iter().filter(|part| part.count > 0).collect()
}

/// Both ends of a part, with its middle left out if need be.
fn codes(canvas: &mut Canvas<'_>, now: &Snapshot<'_>, area: Rect, part: &Part) {
    let grid = Grid::of_codes(area, now.puzzle().lock());
    let places = grid.window(part.count, 0).len();
    let (front, back) = if places == part.count { (places, 0) } else { (places / 2, places.saturating_sub(1) / 2) };
    let (first, last) = now.queue_ends(part.before..part.before + front, part.after..part.after + back);
    let gap = (places > front).then_some(None::<Entry>);
    for (nth, entry) in first.into_iter().map(Some).chain(gap).chain(last.into_iter().map(Some)).enumerate() {
        let at = grid.position(nth);
        match entry {
            Some(entry) if entry.code == now.puzzle().target() => {
                canvas.code(at, entry.code, '▸', canvas.theme.of(CodeState::Target).patch(LIT))
            }
            Some(entry) => canvas.code(at, entry.code, ' ', canvas.theme.of(CodeState::Queued)),
            None => canvas.put(at.x + (grid.pitch - 1) / 2, at.y, '…', DIM),
        }
    }
}
