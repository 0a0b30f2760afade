//! Paints the wave's boxes: first their states, then the path over them, and last their labels.

use std::cmp::Ordering::{Equal, Greater, Less};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::boxes::{Boxes, DrawnBox};
use crate::teach::explain::CodeState;
use crate::text::grouped;
use crate::tui::theme::{HIGHLIGHT, Theme};
use crate::tui::widgets::text;

/// From this height, the path is a line through its boxes and does not fill them.
const TALL: u16 = 3;

/// Returns the states that can be seen, for the legend.
pub fn paint(boxes: &Boxes<'_>, theme: Theme, buffer: &mut Buffer) -> Vec<CodeState> {
    let mut seen: Vec<CodeState> = Vec::new();
    let mut paint = |area: Rect, state: CodeState, drawn: &DrawnBox| {
        fill(area, theme.box_fill(state, is_shaded(drawn)), buffer);
        if !area.is_empty() && !seen.contains(&state) {
            seen.push(state);
        }
    };
    for drawn in &boxes.all {
        let is_covered = drawn.is_on_path && drawn.area.height < TALL;
        if is_covered {
            paint(drawn.area, CodeState::Path, drawn);
        } else if drawn.state != CodeState::Unvisited {
            paint(drawn.area, drawn.state, drawn);
        }
        paint(split(drawn).0, CodeState::Deadend, drawn);
    }
    for drawn in boxes.all.iter().filter(|drawn| drawn.is_on_path && drawn.area.height >= TALL) {
        paint(middle(drawn), CodeState::Path, drawn);
        if let Some(next) = drawn.next.map(|index| &boxes.all[index]).filter(|next| next.column == drawn.column) {
            let link = middle(drawn).union(middle(next));
            let width = (2 * middle(drawn).height).min(link.width);
            paint(Rect { x: link.x + (link.width - width) / 2, width, ..link }, CodeState::Path, drawn);
        }
    }
    label(boxes, theme, buffer);
    seen
}

/// Neighbouring boxes differ in shade, since there are no gaps between them.
fn is_shaded(drawn: &DrawnBox) -> bool {
    (drawn.column + drawn.row) % 2 == 1
}

/// The part of a box that the path or a mark takes.
fn middle(drawn: &DrawnBox) -> Rect {
    let margin = if drawn.area.height < TALL { 0 } else { (drawn.area.height * 2 / 5).max(1) };
    Rect { y: drawn.area.y + margin, height: drawn.area.height - 2 * margin, ..drawn.area }
}

/// A strip as wide as the box's share of deadends, if those make a difference, and the rest of the box. The strip is on
/// the side that faces the start, or in the start's own column beside the next.
fn split(drawn: &DrawnBox) -> (Rect, Rect) {
    let area = drawn.area;
    // A strip on the path says that the path goes through a deadend, so there it needs a box of nothing else.
    let is_wall = drawn.state == CodeState::Deadend;
    let has_strip = if drawn.is_on_path { is_wall } else { drawn.is_part_wall && !is_wall };
    if !has_strip {
        return (Rect::ZERO, area);
    }
    let share = usize::from(area.width) * drawn.counts.deadends / drawn.counts.codes;
    let width = (share as u16).min(area.width / 3).max(1);
    let rest = Rect { width: area.width - width, ..area };
    if drawn.column == 0 {
        (Rect { x: rest.right(), width, ..area }, rest)
    } else {
        (Rect { width, ..area }, Rect { x: area.x + width, ..rest })
    }
}

/// Some of the counts would not add up to the frontier, and some of the codes would not be a path. So for each kind,
/// either all show or none does.
fn label(boxes: &Boxes<'_>, theme: Theme, buffer: &mut Buffer) {
    let room = |drawn: &DrawnBox| split(drawn).1;
    let mut frontier = boxes.all.iter().filter(|drawn| drawn.state == CodeState::Queued);
    let has_counts = boxes.now.is_at_frontier()
        && frontier.all(|drawn| text::width(&grouped(drawn.counts.queued)) <= room(drawn).width);
    let mut on_path = boxes.all.iter().filter(|drawn| drawn.is_on_path);
    let has_a_box_for_each = on_path.clone().count() == boxes.now.walked_back().len();
    let wheels = boxes.now.puzzle().lock().wheels();
    let has_codes = has_a_box_for_each && on_path.all(|drawn| usize::from(room(drawn).width) > wheels);

    for drawn in boxes.all.iter().filter(|drawn| drawn.counts.codes > 0) {
        let arrow = drawn.next.map(|next| arrow(drawn, &boxes.all[next]));
        let choices: Vec<String> = match (drawn.code, arrow) {
            (Some(code), _) if drawn.is_marked => vec![format!("[{code}]"), "[ ]".into(), "○".into()],
            (Some(code), Some(arrow)) if has_codes => vec![format!("{code}{arrow}")],
            (_, Some(arrow)) => vec![arrow.into()],
            (Some(code), None) if drawn.is_on_path => vec![code.to_string(), "◆".into()],
            (Some(code), None) if drawn.column > 0 => vec![code.to_string(), "T".into()],
            (Some(code), None) => vec![code.to_string()],
            (None, _) if drawn.state == CodeState::Queued && has_counts => vec![grouped(drawn.counts.queued)],
            (None, _) if drawn.state == CodeState::Unvisited => vec!["·".into()],
            (None, _) => continue,
        };
        // A mark or an arrow matters more than the strip.
        let needs_all = drawn.is_marked || drawn.is_on_path && room(drawn).is_empty();
        let area = if needs_all { drawn.area } else { room(drawn) };
        let (_, mut style) = theme.box_fill(if drawn.is_on_path { CodeState::Path } else { drawn.state }, false);
        style.bg = None;
        if drawn.is_marked {
            fill(middle(drawn), (" ", HIGHLIGHT), buffer);
            style = HIGHLIGHT;
        }
        if let Some(label) = choices.iter().find(|label| text::width(label) <= area.width) {
            let x = area.x + (area.width - text::width(label)) / 2;
            buffer.set_string(x, area.y + area.height / 2, label, style);
        }
    }
}

/// A slanting move takes an odd number of slots, or a mistake.
fn arrow(from: &DrawnBox, to: &DrawnBox) -> char {
    match (to.column.cmp(&from.column), to.row.cmp(&from.row)) {
        (Greater, Equal) => '→',
        (Less, Equal) => '←',
        (Equal, Greater) => '↑',
        (Equal, Less | Equal) => '↓',
        (Greater, Less) | (Less, Greater) => '\\',
        (Greater, Greater) | (Less, Less) => '/',
    }
}

fn fill(area: Rect, (symbol, style): (&str, Style), buffer: &mut Buffer) {
    for position in area.positions() {
        let cell = &mut buffer[position];
        cell.reset();
        cell.set_symbol(symbol).set_style(style);
    }
}
