//! A line of typed text.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_input::{Input, InputRequest};

use super::key::Key;
use crate::text::printable;
use crate::tui::theme::{BOLD, HIGHLIGHT, Theme};
use crate::tui::widgets::text;

/// Something that was typed or pasted.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Key(Key),
    Paste(&'a str),
}

#[derive(Default)]
pub struct Field {
    input: Input,
    /// The text is a suggestion, which the first character typed replaces.
    is_suggestion: bool,
}

impl Field {
    pub fn suggesting(text: String) -> Self {
        Self { input: Input::new(text), is_suggestion: true }
    }

    pub fn text(&self) -> &str {
        self.input.value().trim()
    }

    /// Why it cannot be accepted yet.
    pub fn refusal(&self) -> Option<&'static str> {
        self.text().is_empty().then_some("Type something first, or press <key:close>.")
    }

    pub fn keep_for_correction(&mut self) {
        self.is_suggestion = false;
    }

    fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_suggestion) {
            self.input.reset();
        }
        let text = printable(text);
        let cursor = self.input.cursor();
        let mut value = self.input.value().to_string();
        value.insert_str(value.char_indices().nth(cursor).map_or(value.len(), |(at, _)| at), &text);
        self.input = Input::new(value).with_cursor(cursor + text.chars().count());
    }

    /// Returns `false` for a key that does not edit text.
    pub fn edit(&mut self, edit: Edit<'_>) -> bool {
        match edit {
            Edit::Key(key) => self.press(key),
            Edit::Paste(text) => {
                self.insert(text);
                true
            }
        }
    }

    fn press(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) if !c.is_control() => {
                self.insert(&c.to_string());
                return true;
            }
            Key::Named(KeyCode::Backspace) => InputRequest::DeletePrevChar,
            Key::Named(KeyCode::Delete) => InputRequest::DeleteNextChar,
            Key::Named(KeyCode::Left) => InputRequest::GoToPrevChar,
            Key::Named(KeyCode::Right) => InputRequest::GoToNextChar,
            Key::Named(KeyCode::Home) | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::Named(KeyCode::End) | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return false,
        };
        self.is_suggestion = false;
        self.input.handle(request);
        true
    }

    /// One row, scrolled to the cursor. Returns where the real cursor goes, for input methods.
    pub fn draw(&self, placeholder: &str, theme: Theme, row: Rect, buffer: &mut Buffer) -> Position {
        const PROMPT: &str = "> ";
        let room = row.width.saturating_sub(text::width(PROMPT) + 1);
        // Only what is near the cursor is measured, since a paste can be a megabyte.
        let skipped = self.input.cursor().saturating_sub(room.into());
        let mut near = self.input.value().chars().skip(skipped);
        let mut before: String = near.by_ref().take(self.input.cursor() - skipped).collect();
        while text::width(&before) > room {
            before.remove(0);
        }
        let shown = match self.input.value() {
            "" => Span::styled(text::cut(placeholder, room + 1), theme.faint()),
            _ => {
                let around: String = before.chars().chain(near.take(usize::from(room) + 2)).collect();
                Span::styled(text::cut(&around, room + 1), if self.is_suggestion { HIGHLIGHT } else { BOLD })
            }
        };
        Line::from(vec![Span::styled(PROMPT, theme.accent()), shown]).render(row, buffer);
        Position::new(row.x + text::width(PROMPT) + text::width(&before), row.y)
    }
}
