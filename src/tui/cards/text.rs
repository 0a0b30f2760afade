//! A card of paragraphs, and under them perhaps a field for an answer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::frame;
use crate::teach::lesson::FENCE;
use crate::tui::input::field::Field;
use crate::tui::input::key_names;
use crate::tui::screen::Screen;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::text;
use crate::tui::widgets::window::Window;
use crate::tui::workspace::Notice;

/// The rows that a text needs, to be read by scrolling.
const LEAST_SCROLLING_ROWS: usize = 3;

/// The rows that the picture keeps beside a long text.
const LEAST_PICTURE_ROWS: u16 = 6;

#[derive(Default)]
pub struct TextCard<'a> {
    pub title: &'a str,
    /// It stands at the right of the title.
    pub progress: String,
    pub paragraphs: Vec<Notice>,
    /// How many rows of the paragraphs are out of sight, above.
    pub scroll: usize,
    /// These stay in sight, under the paragraphs, if there is room.
    pub pinned: Vec<Notice>,
    pub field: Option<&'a Field>,
    pub height: Height,
}

/// How a card shares the room with the picture.
#[derive(Clone, Copy, Default)]
pub enum Height {
    #[default]
    AsNeeded,
    /// It keeps this many rows, so that the picture holds still while the text changes.
    AtLeast(usize),
    AtMostHalf,
    /// It scrolls, to leave room for the picture.
    BesidePicture,
    /// The same, but it hides the picture if the pinned text would not fit otherwise.
    PinnedTextFirst,
}

/// The text, wrapped to a width.
struct Rows {
    scrolling: Vec<Line<'static>>,
    pinned: Vec<Line<'static>>,
}

impl TextCard<'_> {
    pub fn height(&self, screen: &Screen<'_>, room: Rect) -> u16 {
        let rows = self.rows(screen.theme, frame::inside(screen, room).width);
        let needed = frame::height(screen, rows.scrolling.len() + self.fixed_rows(&rows), room);
        let beside_picture = room.height.saturating_sub(LEAST_PICTURE_ROWS);
        match self.height {
            Height::AsNeeded => needed,
            Height::AtLeast(rows) => needed.max(frame::height(screen, rows, room)),
            Height::AtMostHalf => needed.min(room.height / 2),
            Height::PinnedTextFirst if frame::height(screen, self.least_rows(&rows), room) > beside_picture => {
                room.height
            }
            Height::BesidePicture | Height::PinnedTextFirst => needed.min(beside_picture),
        }
    }

    pub(super) fn draw(&self, area: Rect, screen: &mut Screen<'_>) {
        frame::draw(self.title, &self.progress, area, screen);
        let inside = frame::inside(screen, area);
        let mut rows = self.rows(screen.theme, inside.width);
        if self.least_rows(&rows) > inside.height.into() {
            rows.scrolling.append(&mut rows.pinned);
        }
        let heights = [Fill(1), Length(rows.pinned.len() as u16), Length(self.field.is_some().into())];
        let [scrolling, pinned, answer] = inside.layout(&Layout::vertical(heights));

        let window = Window::from_top(rows.scrolling.len(), scrolling.height.into(), self.scroll);
        let rest = rows.scrolling.split_off(window.shown.start);
        Paragraph::new(text::at_most(rest, scrolling.height)).render(scrolling, screen.buffer);
        Paragraph::new(rows.pinned).render(pinned, screen.buffer);
        if let Some(field) = self.field {
            screen.render_field(field, "your answer, then Enter", answer);
        }
        screen.hits.card = window;
    }

    fn fixed_rows(&self, rows: &Rows) -> usize {
        rows.pinned.len() + usize::from(self.field.is_some())
    }

    /// With fewer rows than this, the pinned text has to scroll too.
    fn least_rows(&self, rows: &Rows) -> usize {
        rows.scrolling.len().min(LEAST_SCROLLING_ROWS) + self.fixed_rows(rows)
    }

    fn rows(&self, theme: Theme, width: u16) -> Rows {
        let wrap = |paragraph: &Notice| match paragraph.text.as_str() {
            "" => vec![Line::default()],
            text => text::wrap(
                &key_names::spelled_out(&theme.spell(text), theme.is_ascii()),
                theme.tone(paragraph.tone),
                width,
            ),
        };
        Rows {
            scrolling: self.paragraphs.iter().flat_map(wrap).collect(),
            pinned: self.pinned.iter().flat_map(wrap).collect(),
        }
    }
}

/// One for each line of `text`. The lines of a block of source text stand out, and its fences are left out.
pub fn paragraphs(text: &str, tone: Tone) -> Vec<Notice> {
    let mut is_in_block = false;
    let paragraph = |line: &str| {
        let is_fence =
            line.trim().strip_prefix(FENCE).is_some_and(|rest| rest.chars().all(|c| c.is_alphanumeric() || c == '+'));
        is_in_block ^= is_fence;
        (!is_fence).then(|| Notice::new(if is_in_block { Tone::Code } else { tone }, line))
    };
    text.lines().filter_map(paragraph).collect()
}
