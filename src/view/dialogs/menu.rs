//! A menu: a field that filters it, over its entries.

use super::input;
use crate::app::layout::{centred, cut_top, window};
use crate::app::{Menu, Tone};
use crate::view::canvas::{Canvas, scrolled};
use crate::view::theme::{BOLD, DIM, LIT, PLAIN};

pub fn draw(canvas: &mut Canvas<'_>, menu: &Menu) {
    let around = canvas.layout.body.union(canvas.layout.card);
    let area = centred(around, 80, menu.len() as u16 + 4);
    let mut room = canvas.dialog(area, menu.title);
    input(canvas, cut_top(&mut room, 2), &menu.filter, menu.invitation);
    let matches = menu.matches();
    if let Some(error) = &menu.filter.error {
        return canvas.prose(&mut room, error, canvas.theme.tone(Tone::Bad));
    }
    if matches.is_empty() {
        return canvas.text(
            room,
            if menu.opens_files() { "Enter opens this file or puzzle." } else { "No name matches." },
            DIM,
        );
    }

    let shown = window(matches.len(), room.height.into(), menu.selected);
    let name_width = matches.iter().map(|item| item.name.len()).max().unwrap_or(0);
    for (row, index) in room.rows().zip(shown.clone()) {
        let (item, mut rest) = (matches[index], row);
        canvas.write(&mut rest, &format!("{:name_width$}  ", item.name), BOLD);
        canvas.write(&mut rest, &item.detail, PLAIN);
        if index == menu.selected {
            canvas.put(row.x - 1, row.y, '▸', BOLD);
            canvas.buffer.set_style(row, LIT);
        }
    }
    canvas.footnote(area, &scrolled(&shown, matches.len()));
}
