//! The border that every card has.

use ratatui::layout::Rect;
use ratatui::widgets::{Block, Borders, Padding};

use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::widgets::text;

/// With fewer rows than this, a view is not worth showing beside a dialog.
pub const VIEW_ROWS: u16 = 11;

/// The columns of the corners, and of the spaces round a title and a note.
const TITLE_MARGINS: u16 = 7;

/// On a projector it is only a line, which leaves the view one more row.
fn block(screen: &Screen<'_>) -> Block<'static> {
    let borders = if screen.size == SizeClass::Projector { Borders::TOP } else { Borders::ALL };
    text::frame(screen.theme).borders(borders).border_style(screen.theme.accent()).padding(Padding::horizontal(1))
}

pub fn inside(screen: &Screen<'_>, area: Rect) -> Rect {
    block(screen).inner(area)
}

/// The height of a card that has `rows` inside its border.
pub fn height(screen: &Screen<'_>, rows: usize, room: Rect) -> u16 {
    let border = room.height - inside(screen, room).height;
    (rows + usize::from(border)).min(room.height.into()) as u16
}

/// The same, but it takes all the room rather than leave too little for the view.
pub fn height_or_all(screen: &Screen<'_>, rows: usize, room: Rect) -> u16 {
    let height = height(screen, rows, room);
    if height + VIEW_ROWS > room.height { room.height } else { height }
}

/// Draws the border, with a title at the left and a note at the right.
pub fn draw(title: &str, note: &str, area: Rect, screen: &mut Screen<'_>) {
    let title = text::cut(title, area.width.saturating_sub(text::width(note) + TITLE_MARGINS));
    screen.render(block(screen).title(text::title(&title)).title(text::note(note)), area);
}
