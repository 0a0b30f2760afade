//! The boxes under the view, in which a dialog or an activity speaks. A card is a value, which only draws itself.

mod frame;
pub mod help;
mod menu;
mod page;
mod text;

use ratatui::layout::Rect;

pub use frame::VIEW_ROWS;
pub use menu::{MenuCard, MenuRow};
pub use page::{PageCard, PageText};
pub use text::{Height, TextCard, paragraphs};

use super::input::field::Field;
use super::screen::Screen;

pub enum Card<'a> {
    Text(TextCard<'a>),
    /// One field, under a title.
    Prompt(&'static str, &'a Field),
    Menu(MenuCard<'a>),
    Page(PageCard<'a>),
}

impl Card<'_> {
    /// How many rows of `room` it takes. The view gets the rest.
    pub fn height(&self, screen: &Screen<'_>, room: Rect) -> u16 {
        match self {
            Self::Text(card) => card.height(screen, room),
            Self::Prompt(..) => frame::height(screen, 1, room),
            Self::Menu(card) => card.height(screen, room),
            Self::Page(card) => card.height(screen, room),
        }
    }

    pub fn draw(&self, area: Rect, screen: &mut Screen<'_>) {
        match self {
            Self::Text(card) => card.draw(area, screen),
            Self::Prompt(title, field) => {
                frame::draw(title, "", area, screen);
                screen.render_field(field, "", frame::inside(screen, area));
            }
            Self::Menu(card) => card.draw(area, screen),
            Self::Page(card) => card.draw(area, screen),
        }
    }
}
