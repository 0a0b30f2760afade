//! The frame that is being drawn, and what every part of it needs to know.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::hits::Hits;
use super::input::field::Field;
use super::size_class::SizeClass;
use super::theme::Theme;
use super::widgets::deadends::Focus;
use super::widgets::lock::Roll;
use crate::puzzle::Code;

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub size: SizeClass,
    pub roll: Roll,
    /// The code that the wheels are spinning past.
    pub spinning: Option<Code>,
    /// Whether the activity's keys work, so that its words may name them. They do not under a dialog, or on a slide.
    pub offers_keys: bool,
    pub editing: Option<Editing<'a>>,
    /// Whatever draws something that a key or the mouse can move through notes it here.
    pub hits: Hits,
}

/// The deadend editor, which has no card. It works in the Deadends panel, so that nothing has to move.
#[derive(Clone, Copy)]
pub struct Editing<'a> {
    pub field: &'a Field,
    pub focus: Focus,
}

impl Screen<'_> {
    /// A view leaves a widget out by giving it no room.
    pub fn render<W: Widget>(&mut self, widget: W, area: Rect) {
        if area.is_empty() {
            return;
        }
        #[cfg(test)]
        self.hits.widgets.push((std::any::type_name::<W>(), area));
        widget.render(area, self.buffer);
    }

    pub fn render_field(&mut self, field: &Field, placeholder: &str, row: Rect) {
        self.hits.cursor = Some(field.draw(placeholder, self.theme, row, self.buffer));
    }
}
