//! What the search knows, at this moment, about the picked code.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::format::text::{counted, grouped, joined};
use crate::puzzle::Code;
use crate::search::{Entry, PathCount, Snapshot};
use crate::teach::CodeState;
use crate::tui::old::canvas::{Canvas, fitting, width};
use crate::tui::old::theme::{PLAIN, mark};

/// Pieces that share rows, as many as fit.
type Paragraph = Vec<Span<'static>>;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let Some(code) = canvas.app.picked() else { return };
    let now = canvas.app.scene();
    let state = CodeState::in_search(&now, code).name();
    let role = match code {
        _ if code == now.puzzle().target() => "the target, ",
        _ if code == now.puzzle().start() => "the start, ",
        _ if now.path().contains(&code) => "on the path, ",
        _ => "",
    };
    let room = canvas.panel(
        area,
        fitting(area.width.saturating_sub(4), &[format!("{code} · {role}{state}"), format!("{code} · {state}")]),
    );

    let facts = match now.entry_of(code) {
        Some(entry) => facts(canvas, &now, entry, room.width),
        None if now.puzzle().is_deadend(code) => vec![sentence("A deadend never joins the queue.")],
        None if now.is_finished() && now.path().is_empty() => vec![sentence("No path reaches it.")],
        None => vec![sentence("Not found so far: its distance is not known.")],
    };
    // From the roomiest way to set it out to the tightest.
    let ways = [
        [facts.clone(), vec![sentence("Neighbours:")], by_wheel(neighbours(canvas, &now, code, true))].concat(),
        [facts.clone(), vec![neighbours(canvas, &now, code, true)]].concat(),
        [facts.clone(), vec![neighbours(canvas, &now, code, false)]].concat(),
        vec![facts.concat(), neighbours(canvas, &now, code, false)],
    ];
    let flowed =
        ways.map(|paragraphs| paragraphs.into_iter().flat_map(|pieces| flow(pieces, room.width)).collect::<Vec<_>>());
    let rows = flowed.iter().find(|rows| rows.len() <= room.height.into()).unwrap_or(&flowed[3]);
    room.rows().zip(rows).for_each(|(row, spans)| canvas.spans(row, &spans.clone().into()));
}

fn facts(canvas: &Canvas<'_>, now: &Snapshot<'_>, entry: Entry, room: u16) -> Vec<Paragraph> {
    let mut place = vec![Span::raw(format!("distance {},", grouped(entry.depth)))];
    place.push(Span::raw(match now.trace.parent(entry) {
        Some(parent) => {
            let turn = now.puzzle().lock().turn_between(parent.code, entry.code).map(|turn| format!(" ({turn})"));
            format!("parent {}{},", parent.code, turn.unwrap_or_default())
        }
        None => "no parent,".into(),
    }));
    let paths = match PathCount::of(now, entry.code) {
        Some(PathCount::Exactly(count)) => counted(count, "shortest path"),
        Some(PathCount::SoFar(count)) => counted(count, "shortest path") + " so far",
        Some(PathCount::Countless) | None => "over 10^38 shortest paths".into(),
    };
    // A long number runs on to the next row, and is never cut.
    place.extend(textwrap::wrap(&paths, usize::from(room).max(1)).into_iter().map(|part| Span::raw(part.into_owned())));
    vec![place, vec![Span::styled(trail(canvas, now, entry, room), canvas.theme.of(CodeState::Path))]]
}

/// The path from the start, with its middle left out if need be.
fn trail(canvas: &Canvas<'_>, now: &Snapshot<'_>, entry: Entry, room: u16) -> String {
    let path = now.trace.path_to(entry);
    let arrow = if canvas.app.look.ascii { ">" } else { "→" };
    let fit = usize::from(room + 1) / (entry.code.wheels() + 1);
    if path.len() > fit {
        let tail = &path[path.len() - fit.saturating_sub(2).max(1)..];
        return format!("{}{arrow}…{arrow}{}", path[0], joined(tail, arrow));
    }
    fitting(room, &[joined(&path, &format!(" {arrow} ")), joined(&path, arrow)]).into()
}

fn neighbours(canvas: &Canvas<'_>, now: &Snapshot<'_>, code: Code, in_words: bool) -> Paragraph {
    let piece = |near: Code| {
        let state = CodeState::in_search(now, near);
        let word = if state == CodeState::Queued { "queued" } else { state.name() };
        let text = if in_words { format!("{near} {word:7}") } else { format!("{}{near}", mark(state)) };
        Span::styled(text, if state == CodeState::Unseen { PLAIN } else { canvas.theme.of(state) })
    };
    now.puzzle().lock().neighbours(code).map(piece).collect()
}

fn by_wheel(neighbours: Paragraph) -> Vec<Paragraph> {
    neighbours.chunks(2).map(<[_]>::to_vec).collect()
}

fn sentence(text: &str) -> Paragraph {
    text.split(' ').map(|word| Span::raw(word.to_string())).collect()
}

fn flow(pieces: Paragraph, room: u16) -> Vec<Paragraph> {
    let (mut rows, mut used): (Vec<Paragraph>, u16) = (Vec::new(), 0);
    for piece in pieces {
        let length = width(&piece.content);
        match rows.last_mut().filter(|_| used + 1 + length <= room) {
            Some(row) => {
                row.extend([Span::raw(" "), piece]);
                used += 1 + length;
            }
            None => {
                rows.push(vec![piece]);
                used = length;
            }
        }
    }
    rows
}
