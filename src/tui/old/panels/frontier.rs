//! The frontier, in queue order.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::format::text::{counted, grouped};
use crate::puzzle::Code;
use crate::search::{Neighbour, Snapshot, Verdict};
use crate::teach::CodeState;
use crate::tui::old::Zone;
use crate::tui::old::canvas::{Canvas, fitting, scrolled};
use crate::tui::old::layout::{Frontier, Grid, cut_top, inside, wrap};
use crate::tui::old::theme::{BOLD, DIM, LIT, PLAIN};

const DONE: CodeState = CodeState::Done { odd: false };

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let now = canvas.app.scene();
    let frontier = Frontier::new(&now, inside(area));
    let room = canvas.panel(area, fitting(area.width.saturating_sub(4), &titles(&now)));
    let listed = Frontier::entries(&now);
    match frontier {
        Frontier::Opening => opening(canvas, &now, room),
        Frontier::Turns => turns(canvas, &now, room),
        Frontier::Families => families(canvas, &now, room),
        Frontier::Flat(grid) => {
            let target = now.trace.index_of(now.puzzle().target()).filter(|_| now.outcome().is_some());
            let note = list(canvas, &now, grid, listed.clone(), target.unwrap_or(now.dequeues));
            canvas.footnote(area, &note);
        }
        Frontier::Split(expanding, growing) => {
            let next = now.growing_layer();
            list(canvas, &now, expanding, listed.start..next.start, now.dequeues.saturating_sub(1));
            let so_far = counted(next.len(), "code");
            let rule = Rect { y: growing.position(0).y.saturating_sub(1), height: 1, ..room }.intersection(room);
            canvas.text(
                rule,
                fitting(rule.width, &[format!("The next layer is growing: {so_far}"), format!("Next: {so_far}")]),
                BOLD,
            );
            let note = list(canvas, &now, growing, next.clone(), next.end);
            canvas.footnote(area, &note);
        }
    }
}

fn titles(now: &Snapshot<'_>) -> [String; 2] {
    let (layer, range) = (now.layer(), now.trace.layer_range(now.layer()));
    if now.is_at_frontier() {
        let short = format!("Frontier · {}", counted(range.len(), "code"));
        [format!("{short}, {} from {}", counted(layer, "turn"), now.puzzle().start()), short]
    } else if now.queue_len() == 0 && now.path().is_empty() {
        [format!("The queue is empty · {} done", counted(now.dequeues, "code")), "The queue is empty".into()]
    } else {
        let (done, waiting) = (now.dequeues - range.start, range.end - now.dequeues);
        [
            format!("Layer {layer} · {} done, {} waiting", grouped(done), grouped(waiting)),
            format!("Layer {layer} · {} waiting", grouped(waiting)),
        ]
    }
}

/// How a code that has joined the queue is marked.
fn look_of(canvas: &Canvas<'_>, now: &Snapshot<'_>, code: Code) -> (char, Style) {
    let is_current =
        !now.is_at_frontier() && !now.is_finished() && now.current().is_some_and(|entry| entry.code == code);
    match CodeState::in_search(now, code) {
        _ if code == now.puzzle().target() => ('▸', canvas.theme.of(CodeState::Target).patch(LIT)),
        _ if is_current => ('→', canvas.theme.of(DONE).patch(LIT)),
        CodeState::Done { .. } if now.queue_len() > 0 => (canvas.theme.if_mono('·'), canvas.theme.of(DONE)),
        CodeState::Done { .. } => (' ', canvas.theme.of(DONE)),
        state => (' ', canvas.theme.of(state)),
    }
}

/// Shows the part of `entries` that holds the pick, or else `focus`. Returns which part that is.
fn list(canvas: &mut Canvas<'_>, now: &Snapshot<'_>, grid: Grid, entries: Range<usize>, focus: usize) -> String {
    let picked = canvas.app.pick().and_then(|pick| match pick.zone {
        Zone::Frontier(index) => now.trace.index_of(pick.code).filter(|index| entries.contains(index)).or(Some(index)),
        Zone::Path(_) | Zone::Map => now.trace.index_of(pick.code),
    });
    let focus = picked.filter(|index| entries.contains(index)).unwrap_or(focus);
    let window = grid.window(entries.len(), focus.saturating_sub(entries.start));
    for (nth, entry) in now.trace.entries()[entries.clone()][window.clone()].iter().enumerate() {
        let (mark, style) = look_of(canvas, now, entry.code);
        canvas.code(grid.position(nth), entry.code, mark, style);
    }
    scrolled(&window, entries.len())
}

/// The last layer's codes, each with what it made of its neighbours.
fn parents<'a>(now: &Snapshot<'a>) -> impl Iterator<Item = (Code, Vec<Neighbour>)> + 'a {
    let trace = now.trace;
    trace.layer_range(now.layer() - 1).map(|index| (trace.entries()[index].code, trace.neighbours(index + 1).collect()))
}

fn turns(canvas: &mut Canvas<'_>, now: &Snapshot<'_>, mut room: Rect) {
    let neighbours =
        parents(now).flat_map(|(parent, neighbours)| neighbours.into_iter().map(move |near| (parent, near)));
    for (mut row, (parent, near)) in room.rows().zip(neighbours) {
        canvas.write(&mut row, &parent.to_string(), canvas.theme.of(DONE));
        canvas.write(&mut row, &format!("  {}  →  ", near.turn), PLAIN);
        let at = row.as_position();
        let verdict = if near.verdict == Verdict::New {
            "new: joins"
        } else if near.verdict == Verdict::Seen {
            "already marked"
        } else {
            "deadend"
        };
        canvas.write(&mut row, &format!("{}  {verdict}", near.code), canvas.theme.verdict(near.verdict));
        if near.verdict == Verdict::New {
            let (mark, style) = look_of(canvas, now, near.code);
            canvas.code(at, near.code, mark, style);
        }
    }
    cut_top(&mut room, Frontier::Turns.rows(now) as u16);
    remark(
        canvas,
        room,
        "The new codes wait in the queue, in this order. Each is marked, so that it cannot join again.",
    );
}

/// A few words under a small layer, if they fit whole.
fn remark(canvas: &mut Canvas<'_>, mut room: Rect, text: &str) {
    cut_top(&mut room, 1);
    if wrap(text, room.width).len() <= room.height.into() && !canvas.app.is_asking() {
        canvas.prose(&mut room, text, PLAIN);
    }
}

fn families(canvas: &mut Canvas<'_>, now: &Snapshot<'_>, mut room: Rect) {
    let lock = now.puzzle().lock();
    let pitch = lock.wheels().max(3) as u16 + 1;
    let column = move |nth: usize| room.x + pitch + 2 + nth as u16 * pitch;
    let heading = cut_top(&mut room, 1);
    canvas.text(heading, "from", DIM);
    for (nth, turn) in lock.turns().enumerate() {
        canvas.put_all(column(nth), heading.y, turn.sign().chars(), DIM);
    }
    for (row, (parent, neighbours)) in room.rows().zip(parents(now)) {
        canvas.digits(row.as_position(), parent, canvas.theme.of(DONE));
        canvas.put(row.x + pitch, row.y, '→', DIM);
        for (nth, near) in neighbours.into_iter().enumerate() {
            let at = Position::new(column(nth), row.y);
            let (mark, style) = match near.verdict {
                Verdict::New => look_of(canvas, now, near.code),
                Verdict::Deadend => ('×', canvas.theme.of(CodeState::Deadend)),
                Verdict::Seen => {
                    canvas.put(at.x + 1, at.y, '·', DIM);
                    continue;
                }
            };
            canvas.code(at, near.code, mark, style);
        }
    }
    cut_top(&mut room, Frontier::Families.rows(now) as u16 - 1);
    remark(
        canvas,
        room,
        "Each row is one code's turns, wheel by wheel. A dot is a code that was already marked, and × is a deadend.",
    );
}

fn opening(canvas: &mut Canvas<'_>, now: &Snapshot<'_>, mut room: Rect) {
    let (app, start, target) = (canvas.app, now.puzzle().start(), now.puzzle().target());
    if now.is_finished() {
        return canvas.prose(
            &mut room,
            &format!("Nothing ever joins the queue, because the start {start} is a deadend."),
            PLAIN,
        );
    }
    let first = cut_top(&mut room, 2);
    if now.enqueues > 0 && !first.is_empty() {
        let (mark, style) = look_of(canvas, now, start);
        canvas.code(first.as_position(), start, mark, style);
    }
    let is_newcomer = !app.all.is_guided;
    let mut paragraphs = vec![
        (
            format!(
                "Turn one wheel at a time from {start} to {target}, and never show a deadend. How few turns will do?"
            ),
            PLAIN,
        ),
        ("Breadth-first search tries every code 1 turn away, then every code 2 turns away, and so on.".into(), PLAIN),
    ];
    paragraphs.extend(is_newcomer.then(|| ("New to BFS? Press l for lessons.".into(), canvas.theme.accent())));
    // In a small panel the last words matter most.
    let rows = |paragraphs: &[(String, Style)]| {
        paragraphs.iter().map(|(text, _)| wrap(text, room.width).len() + 1).sum::<usize>()
    };
    while rows(&paragraphs) > usize::from(room.height) + 1 {
        paragraphs.remove(paragraphs.len().saturating_sub(2));
    }
    for (text, style) in paragraphs {
        canvas.prose(&mut room, &text, style);
        cut_top(&mut room, 1);
    }
}
