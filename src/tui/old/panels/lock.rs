//! The wheels, in digits that read from the back of a room.

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::puzzle::{Code, Turn};
use crate::search::Moment;
use crate::teach::{CodeState, CodeStates};
use crate::tui::old::canvas::{Canvas, fitting};
use crate::tui::old::theme::{BOLD, DIM, PLAIN};
use crate::tui::old::{App, Mode};

/// Three dots by five for each digit, then for `?`. One octal digit is one row.
const FONT: [u16; 11] =
    [0o75557, 0o31111, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717, 0o71302];

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let app = canvas.app;
    let (puzzle, (code, caption)) = (app.puzzle(), app.on_the_wheels());
    canvas.panel(area, fitting(area.width.saturating_sub(4), &[format!("Lock · {caption}"), caption]));
    ends(canvas, area);

    let room = area.inner(Margin::new(1, 1));
    let wheels = puzzle.lock().wheels();
    let pitch = (room.width / wheels as u16).min(room.height * 2);
    let size = digit_size(pitch, room.height);
    let (left, top) =
        (room.x + (room.width - pitch * wheels as u16) / 2, room.y + room.height.saturating_sub(size.height) / 2);
    let style = code.map_or(DIM, |code| style_of(canvas, code));
    let active = active_wheel(app);
    for wheel in 0..wheels {
        let at = Position::new(left + wheel as u16 * pitch + pitch.saturating_sub(size.width) / 2, top);
        big_digit(canvas, at, size, code.map(|code| code.digit(wheel)), style);
        let Some(code) = code.filter(|_| room.height >= size.height + 2) else { continue };
        for (up, y, arrow) in [(true, top - 1, '▲'), (false, top + size.height, '▼')] {
            let digit = char::from(b'0' + puzzle.lock().turn(code, Turn { wheel, up }).digit(wheel));
            let middle = at.x + size.width / 2;
            if active == Some(wheel) {
                canvas.put_all(middle.saturating_sub(1), y, [arrow, digit, arrow], canvas.theme.accent());
            } else {
                canvas.put(middle, y, digit, DIM);
            }
        }
    }
}

/// The start and the target, on the bottom border.
fn ends(canvas: &mut Canvas<'_>, area: Rect) {
    let puzzle = canvas.app.puzzle();
    let is_roomy = usize::from(area.width) >= 2 * puzzle.lock().wheels() + 19;
    let line = Line::from(vec![
        Span::raw(if is_roomy { "start " } else { "" }),
        Span::styled(puzzle.start().to_string(), BOLD),
        Span::raw(if is_roomy { "  target " } else { " → target " }),
        Span::styled(puzzle.target().to_string(), canvas.theme.of(CodeState::Target)),
    ]);
    let margin = area.width.saturating_sub(line.width() as u16 + 2) / 2;
    canvas.inlay(Rect::new(area.x + margin, area.bottom() - 1, area.width - margin, 1), &line);
}

fn style_of(canvas: &Canvas<'_>, code: Code) -> Style {
    let app = canvas.app;
    match (&app.mode, app.moment) {
        (Mode::Hand(attempt), _) if attempt.is_open() => canvas.theme.of(CodeState::Path),
        (Mode::Hand(attempt), _) if attempt.can_turn(app.puzzle()) => PLAIN,
        (Mode::Hand(_), _) => canvas.theme.of(CodeState::Deadend),
        _ if app.scene().path().contains(&code) => canvas.theme.of(CodeState::Path),
        _ => match CodeStates::new(app.scene()).of(code) {
            CodeState::Unseen => PLAIN,
            CodeState::Start => canvas.theme.of(CodeState::in_search(&app.scene(), code)),
            state => canvas.theme.of(state),
        },
    }
}

/// The wheel in the learner's hand, or the one that has just turned.
fn active_wheel(app: &App) -> Option<usize> {
    match (&app.mode, app.moment) {
        (Mode::Hand(attempt), _) => Some(attempt.wheel),
        (Mode::Pick(_), _) => None,
        (_, Moment::Turning(turned)) => {
            let pair = app.trace().path().get(turned.checked_sub(1)?..=turned)?;
            app.puzzle().lock().turn_between(pair[0], pair[1]).map(|turn| turn.wheel)
        }
        _ => None,
    }
}

fn digit_size(pitch: u16, height: u16) -> Size {
    match (pitch, height) {
        (18.., 17..) => Size::new(15, 15),
        (11.., 12..) => Size::new(9, 10),
        (7.., 5..) => Size::new(5, 5),
        (4.., 5..) => Size::new(3, 5),
        _ => Size::new(1, 1),
    }
}

fn big_digit(canvas: &mut Canvas<'_>, at: Position, size: Size, digit: Option<u8>, style: Style) {
    if size.height == 1 {
        return canvas.put(at.x, at.y, digit.map_or('?', |digit| char::from(b'0' + digit)), style.patch(BOLD));
    }
    let dots = FONT[digit.map_or(FONT.len() - 1, usize::from)];
    for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
        let (column, row) = ((2 * x + 1) * 3 / (2 * size.width), y * 5 / size.height);
        if dots >> (14 - 3 * row - column) & 1 == 1 {
            canvas.put(at.x + x, at.y + y, '█', style);
        }
    }
}
