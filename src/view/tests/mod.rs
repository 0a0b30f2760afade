//! The app as its user meets it: keys in, screens out.

mod comparing;
mod editing;
mod lessons;
mod map;
mod robustness;
mod screens;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::{export, render};
use crate::app::{App, Effect, Event, Look, Palette};
use crate::format::{Handout, presets};

const COLOUR: Look = Look { palette: Palette::Full, ascii: false };
const MONO: Look = Look { palette: Palette::Mono, ascii: false };
const ASCII: Look = Look { palette: Palette::Sixteen, ascii: true };

struct User {
    app: App,
    effects: Vec<Effect>,
}

impl User {
    fn with(handout: impl Into<Handout>) -> Self {
        Self { app: App::new(handout.into(), MONO, Size::new(80, 24)), effects: Vec::new() }
    }

    fn at(preset: &str) -> Self {
        Self::with(presets::open(preset).unwrap())
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.app.update(event));
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE }))
    }

    /// Key names, `C-x` for Ctrl, or text to type. `*3` repeats a word.
    fn keys(&mut self, words: &str) -> &mut Self {
        use KeyCode::*;
        let named = [Left, Right, Up, Down, Home, End, PageUp, PageDown, Enter, Esc, Tab, BackTab, Backspace, Delete];
        for word in words.split_whitespace() {
            let (word, times) = word.split_once('*').map_or((word, 1), |(word, times)| (word, times.parse().unwrap()));
            let events: Vec<KeyEvent> =
                match (named.iter().find(|key| format!("{key:?}") == word), word.strip_prefix("C-")) {
                    (Some(&key), _) => vec![key.into()],
                    (_, Some(letter)) => {
                        vec![KeyEvent::new(Char(letter.parse().unwrap()), KeyModifiers::CONTROL)]
                    }
                    _ => word.replace("Space", " ").chars().map(|c| Char(c).into()).collect(),
                };
            for event in events.repeat(times) {
                self.send(Event::Key(event));
            }
        }
        self
    }

    fn screen(&self) -> String {
        export::text(&render(&self.app))
    }

    /// The screen as running text, so that a phrase is found wherever it wraps.
    fn words(&self) -> String {
        self.screen().replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn sees(&mut self, phrase: &str) -> &mut Self {
        assert!(self.words().contains(phrase), "no {phrase:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, phrase: &str) -> &mut Self {
        assert!(!self.words().contains(phrase), "{phrase:?} in\n{}", self.screen());
        self
    }
}
