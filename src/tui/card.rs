//! The box under the view in which a dialog or an activity speaks.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Padding, Paragraph};

use super::field::Field;
use super::scene::{Scene, SizeClass};
use super::widgets::text;
use super::workspace::Notice;

/// On a projector it is only a rule, which leaves the view one more row.
pub fn frame(scene: &Scene<'_>) -> Block<'static> {
    let borders = if scene.size == SizeClass::Projector { Borders::TOP } else { Borders::ALL };
    text::frame(scene.theme).borders(borders).border_style(scene.theme.accent()).padding(Padding::horizontal(1))
}

/// The rows of a card that has `rows` inside its frame.
pub fn height(scene: &Scene<'_>, rows: usize, room: Rect) -> u16 {
    let border = room.height - frame(scene).inner(room).height;
    (rows + usize::from(border)).min(room.height.into()) as u16
}

/// Draws the frame, with a title at the left and a note at the right. Returns the room inside.
pub fn draw(scene: &Scene<'_>, title: &str, note: &str, area: Rect, frame: &mut Frame<'_>) -> Rect {
    let room = area.width.saturating_sub(text::width(note) + 7);
    let block = self::frame(scene).title(text::title(&text::cut(title, room))).title(text::note(note));
    frame.render_widget(&block, area);
    block.inner(area)
}

/// Paragraphs, and under them perhaps a field for the answer.
pub struct TextCard<'a> {
    pub title: &'a str,
    pub progress: String,
    pub paragraphs: Vec<Notice>,
    pub field: Option<&'a Field>,
}

impl TextCard<'_> {
    pub fn height(&self, scene: &Scene<'_>, room: Rect) -> u16 {
        let rows = self.lines(scene, frame(scene).inner(room).width).len();
        height(scene, rows + usize::from(self.field.is_some()), room)
    }

    pub fn draw(&self, scene: &Scene<'_>, area: Rect, frame: &mut Frame<'_>) {
        let inside = draw(scene, self.title, &self.progress, area, frame);
        let [words, answer] = inside.layout(&Layout::vertical([Fill(1), Length(self.field.is_some().into())]));
        frame.render_widget(Paragraph::new(text::at_most(self.lines(scene, words.width), words.height)), words);
        if let Some(field) = self.field {
            field.draw("your answer, then Enter", scene.theme, answer, frame);
        }
    }

    fn lines(&self, scene: &Scene<'_>, width: u16) -> Vec<Line<'static>> {
        let wrapped = |it: &Notice| text::wrap(&scene.theme.spell(&it.text), scene.theme.tone(it.tone), width);
        self.paragraphs.iter().flat_map(wrapped).collect()
    }
}
