//! The boxes under the picture, in which a dialog or an activity speaks. A card is a value, which only draws itself.

mod deadends;
mod frame;
pub mod help;
mod menu;
mod page;
mod text;

use ratatui::Frame;
use ratatui::layout::Rect;

pub use deadends::DeadendsCard;
pub use frame::{PICTURE_ROWS, inside};
pub use menu::{MenuCard, MenuRow};
pub use page::{PageCard, PageText};
pub use text::{Height, TextCard, paragraphs};

use super::input::field::Field;
use super::look::Look;
use super::widgets::deadends::Focus;

pub enum Card<'a> {
    Text(TextCard<'a>),
    /// One field, under a title.
    Prompt(&'static str, &'a Field),
    Menu(MenuCard<'a>),
    Deadends(DeadendsCard<'a>),
    Page(PageCard<'a>),
}

impl Card<'_> {
    /// How many rows of `room` it takes. The picture gets the rest.
    pub fn height(&self, look: Look, room: Rect) -> u16 {
        match self {
            Self::Text(card) => card.height(look, room),
            Self::Prompt(..) => frame::height(look, 1, room),
            Self::Menu(card) => card.height(look, room),
            Self::Deadends(_) => 0,
            Self::Page(card) => card.height(look, room),
        }
    }

    pub fn draw(&self, look: Look, area: Rect, frame: &mut Frame<'_>) {
        match self {
            Self::Text(card) => card.draw(look, area, frame),
            Self::Prompt(title, field) => {
                frame::draw(look, title, "", area, frame);
                field.draw("", look.theme, inside(look, area), frame);
            }
            Self::Menu(card) => card.draw(look, area, frame),
            Self::Deadends(card) => card.draw(look.theme, area, frame),
            Self::Page(card) => card.draw(look, area, frame),
        }
    }

    pub fn deadend_focus(&self) -> Option<Focus> {
        if let Self::Deadends(card) = self { Some(card.focus) } else { None }
    }
}
