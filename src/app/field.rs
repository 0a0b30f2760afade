//! A line of typed text, and what accepting it does.

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};

use super::key::Key;
use super::{App, Effect, Mode, Tone};
use crate::format::text::printable;
use crate::format::{Overrides, read, read_code};
use crate::puzzle::{Code, Puzzle};
use crate::teach::Question;

pub struct Field {
    pub purpose: Purpose,
    pub input: Input,
    /// The text is a suggestion, which the first character typed replaces.
    pub is_fresh: bool,
    /// Why the text was refused. The text stays, for correction.
    pub error: Option<String>,
}

pub enum Purpose {
    Target,
    Start,
    Deadends {
        selected: usize,
    },
    /// A code to pick, or in a menu an entry.
    Find,
    Save,
    Answer(Question),
}

impl Field {
    pub fn new(purpose: Purpose, text: String) -> Self {
        Self { purpose, is_fresh: !text.is_empty(), input: Input::new(text), error: None }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub(super) fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_fresh) {
            self.input.reset();
        }
        let (text, cursor) = (printable(text), self.input.cursor());
        let mut value = self.text().to_string();
        value.insert_str(value.char_indices().nth(cursor).map_or(value.len(), |(at, _)| at), &text);
        self.input = Input::new(value).with_cursor(cursor + text.chars().count());
        self.error = None;
    }

    /// Returns whether `key` is one that edits text.
    fn edit(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) if c.is_control() => return false,
            Key::Char(c) => InputRequest::InsertChar(c),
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
        if std::mem::take(&mut self.is_fresh) && matches!(key, Key::Char(_)) {
            self.input.reset();
        }
        if self.input.handle(request).is_some_and(|change| change.value) {
            self.error = None;
        }
        true
    }
}

impl App {
    pub(super) fn open_field(&mut self, purpose: Purpose, text: String) {
        self.mode = Mode::Field(Field::new(purpose, text));
    }

    pub(super) fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.mode {
            Mode::Field(field) => Some(field),
            Mode::Menu(menu) => Some(menu.filter_mut()),
            _ => None,
        }
    }

    pub(super) fn type_key(&mut self, key: Key) -> bool {
        self.field_mut().is_some_and(|field| field.edit(key))
    }

    /// Shows why the open field's text was refused, or else tells it.
    pub(super) fn refuse(&mut self, why: String) {
        match self.field_mut() {
            Some(field) => (field.error, field.is_fresh) = (Some(why), false),
            None => self.tell(Tone::Bad, why),
        }
    }

    pub(super) fn accept_field(&mut self) -> Option<Effect> {
        let Mode::Field(field) = &self.mode else { return None };
        let text = field.text().to_string();
        let result = match &field.purpose {
            Purpose::Save => return Some(self.save_as(text.trim())),
            Purpose::Answer(question) => {
                match crate::teach::marking::mark(question, &self.trace, &text) {
                    Ok(mark) => self.answered(mark),
                    Err(why) => self.refuse(why),
                }
                return None;
            }
            Purpose::Target => self.code_in(&text).map(|code| self.finish_edit(self.puzzle().with_target(code))),
            Purpose::Start => self.code_in(&text).map(|code| self.finish_edit(self.puzzle().with_start(code))),
            Purpose::Find => self.code_in(&text).map(|code| self.pick_code(code)),
            Purpose::Deadends { .. } => self.apply_list(&text),
        };
        // Where a terminal has no paste event, a pasted puzzle arrives key by key.
        if let Err(why) = result
            && !self.open_if_puzzle(&text)
        {
            self.refuse(why);
        }
        None
    }

    /// Opens `text` if it is a whole puzzle that names its parts, and so cannot be a field's value.
    pub(super) fn open_if_puzzle(&mut self, text: &str) -> bool {
        let is_labelled = text.contains(char::is_alphabetic) || text.contains(']');
        // `target-0342.toml` has a label and a code, but names a file.
        let extension = text.trim_end().trim_end_matches(['\'', '"']).rsplit_once('.').map(|(_, extension)| extension);
        let is_file = extension.is_some_and(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_alphabetic()));
        let reading = (is_labelled && !is_file).then(|| read(text.as_bytes(), &Overrides::default()).ok()).flatten();
        reading.map(|reading| self.open_reading(reading)).is_some()
    }

    fn code_in(&self, text: &str) -> Result<Code, String> {
        let (lock, code) = (self.puzzle().lock(), read_code(text)?);
        let hint = if code.wheels() == lock.wheels() { "" } else { ". To change the lock, press Esc, then o" };
        lock.check(code).map_err(|error| format!("{error}{hint}"))
    }

    fn finish_edit(&mut self, puzzle: Puzzle) {
        self.edit(puzzle, false);
        self.mode = Mode::Watch;
    }
}
