//! The listing's variables.

use ratatui::layout::Rect;

use crate::format::text::{grouped, joined};
use crate::search::{Snapshot, Statement};
use crate::tui::old::canvas::Canvas;
use crate::tui::old::theme::PLAIN;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let now = canvas.app.followed();
    let room = canvas.panel(area, "Variables");
    canvas.lines(room, rows(&now, usize::from(room.width)), PLAIN);
}

fn rows(now: &Snapshot<'_>, width: usize) -> Vec<String> {
    let puzzle = now.puzzle();
    let ends =
        [format!("target = {}", puzzle.target()), format!("len(dead) = {}", grouped(puzzle.deadend_set().len()))];
    let Some(current) = now.current() else {
        return [&[format!("start = {}", puzzle.start())][..], &ends].concat();
    };
    let path = now.rebuilt_path();
    // The walk back reuses `code`, and runs one parent ahead of `path`.
    let code = match now.statement() {
        Statement::FollowParent | Statement::ReturnPath => now.trace.path().iter().rev().nth(path.len()).copied(),
        _ => path.first().copied().or(Some(current.code)),
    };
    let mut rows =
        vec![format!("code = {}  turns = {}", code.map_or("None".into(), |code| code.to_string()), current.depth)];
    if let Some(near) = now.neighbour() {
        let finder = now
            .entry_of(near.code)
            .map(|entry| now.trace.parent(entry).map_or("None".into(), |it| it.code.to_string()));
        let finder = finder.or((now.statement() == Statement::Mark).then(|| current.code.to_string()));
        rows.push(format!("near = {}", near.code));
        rows.push(finder.map_or("near is not in parent".into(), |finder| format!("parent[near] = {finder}")));
    } else if path.is_empty() {
        rows.extend(ends);
    } else {
        let fit = (2 * width).saturating_sub(16) / (puzzle.lock().wheels() + 1);
        let more = if path.len() > fit { " …" } else { "" };
        let text = format!("path = [{}{more}]", joined(path.iter().take(fit), " "));
        rows.extend(textwrap::wrap(&text, width.max(1)).into_iter().map(String::from));
    }
    rows
}
