//! What a mode draws over the view.

mod editor;
mod menu;
mod page;

use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, width};
use super::theme::{BOLD, DIM, LIT};
use crate::app::layout::{centred, cut_right, cut_top, wrap};
use crate::app::{Field, Mode, Purpose, Tone};
use crate::format::text::{counted, excerpt};

const WIDTH: u16 = 48;

pub fn draw(canvas: &mut Canvas<'_>) {
    let lock = canvas.app.puzzle().lock();
    let a_code = || format!("{} from 0 to {}, then Enter.", counted(lock.wheels(), "digit"), lock.slots() - 1);
    match &canvas.app.mode {
        Mode::Field(field) => match field.purpose {
            Purpose::Target => {
                prompt(canvas, "Target", Some(field), &format!("Type the code that opens the lock: {}", a_code()))
            }
            Purpose::Start => {
                prompt(canvas, "Start", Some(field), &format!("Type the code to start from: {}", a_code()))
            }
            Purpose::Find => prompt(canvas, "Pick a code", Some(field), &format!("Type {}", a_code())),
            Purpose::Save => prompt(
                canvas,
                "Save as",
                Some(field),
                "Type a file's name. It is a small TOML file that you can edit and hand out.",
            ),
            Purpose::Deadends { selected } => editor::draw(canvas, field, selected),
            Purpose::Answer(_) => {}
        },
        Mode::Confirm(path) => prompt(
            canvas,
            "Replace it?",
            None,
            &format!("{} exists already. Press y to replace it, or n to keep it.", excerpt(path, 120)),
        ),
        Mode::Menu(menu) => menu::draw(canvas, menu),
        Mode::Page { page, scroll, .. } => page::draw(canvas, page, *scroll),
        Mode::Watch | Mode::Pick(_) | Mode::Hand(_) => {}
    }
}

/// A small dialog at the right, clear of the wheels: a field, and under it advice or its error.
fn prompt(canvas: &mut Canvas<'_>, title: &str, field: Option<&Field>, advice: &str) {
    let (text, tone) =
        field.and_then(|field| field.error.as_deref()).map_or((advice, Tone::Plain), |error| (error, Tone::Bad));
    let (lines, field_rows) = (wrap(text, WIDTH - 4), if field.is_some() { 2 } else { 0 });
    let mut around = canvas.layout.body.union(canvas.layout.card);
    let width = (around.width * 5 / 8).max(WIDTH);
    let area = centred(cut_right(&mut around, width), WIDTH, lines.len() as u16 + field_rows + 2);
    let mut room = canvas.dialog(area, title);
    if let Some(field) = field {
        input(canvas, cut_top(&mut room, field_rows), field, "");
    }
    canvas.lines(room, lines, canvas.theme.tone(tone));
}

/// A field's one row, scrolled to the cursor. The real cursor goes there, for input methods.
pub fn input(canvas: &mut Canvas<'_>, mut row: Rect, field: &Field, placeholder: &str) {
    canvas.write(&mut row, "> ", canvas.theme.accent());
    if row.is_empty() {
        return;
    }
    // Only what is near the cursor is measured, since a paste can be a megabyte.
    let room = usize::from(row.width - 1);
    let skipped = field.input.cursor().saturating_sub(room);
    let mut near: Vec<char> = field.text().chars().skip(skipped).take(2 * room).collect();
    let mut cursor = field.input.cursor() - skipped;
    let columns = |chars: &[char]| width(&chars.iter().collect::<String>());
    while usize::from(columns(&near[..cursor])) > room {
        near.remove(0);
        cursor -= 1;
    }
    canvas.cursor = Some(Position::new(row.x + columns(&near[..cursor]), row.y));
    match field.text() {
        "" => canvas.text(row, placeholder, DIM),
        _ => canvas.text(row, &near.into_iter().collect::<String>(), if field.is_fresh { LIT } else { BOLD }),
    }
}
