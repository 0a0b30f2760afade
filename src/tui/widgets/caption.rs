//! The words under the view: a reply to the last key, and the sentence on what just happened.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::text;
use crate::tui::input::key_names;
use crate::tui::theme::{PLAIN, Theme};
use crate::tui::workspace::Notice;

/// The rows that a sentence always has, so that the view holds still from step to step.
const ROWS: usize = 2;

pub struct Caption(Vec<Line<'static>>);

impl Caption {
    /// The notice is whole. So is the sentence, but under a notice it gets only what fits, in whole sentences.
    pub fn new(notice: Option<&Notice>, sentence: Option<&str>, theme: Theme, width: u16) -> Self {
        let wrap = |text: &str, style| {
            text::wrap(&key_names::spelled_out(&theme.spell(text), theme.is_ascii()), style, width.saturating_sub(2))
        };
        let mut lines = notice.map(|notice| wrap(&notice.text, theme.tone(notice.tone))).unwrap_or_default();
        if let Some(sentence) = sentence {
            if notice.is_none() {
                lines = wrap(sentence, PLAIN);
            } else {
                let ends = [sentence.len()].into_iter().chain(sentence.rmatch_indices(". ").map(|(at, _)| at + 1));
                let fitting =
                    ends.map(|end| wrap(&sentence[..end], PLAIN)).find(|rows| lines.len() + rows.len() <= ROWS);
                lines.extend(fitting.unwrap_or_default());
            }
            lines.resize(lines.len().max(ROWS), Line::default());
        }
        Self(lines)
    }

    pub fn height(&self) -> u16 {
        self.0.len().min(u16::MAX.into()) as u16
    }
}

impl Widget for Caption {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(text::at_most(self.0, area.height)).render(area.inner(Margin::new(1, 0)), buffer);
    }
}
