//! The app as its user meets it: keys in, screens out.

mod agreement;
mod class;
mod colours;
mod comparing;
mod course;
mod deadends;
mod editing;
mod every_path;
mod graph;
mod keyboard;
mod lessons;
mod lock;
mod map;
mod opening;
mod own_lines;
mod practice;
mod robustness;
mod screens;
mod sentences;
mod solution;
mod story;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::{App, Effect, Event, Palette, Symbols, Theme, Workspace, export};
use crate::format::{Handout, presets};
use crate::puzzle::Puzzle;

const COLOUR: Theme = Theme { palette: Palette::Full, symbols: Symbols::All };
const MONO: Theme = Theme { palette: Palette::Mono, symbols: Symbols::All };
const ASCII: Theme = Theme { palette: Palette::Sixteen, symbols: Symbols::Ascii };

struct User {
    app: App,
    size: Size,
    effects: Vec<Effect>,
    /// The events come in a burst, with no frames between them.
    is_rushing: bool,
}

impl User {
    fn with(handout: impl Into<Handout>) -> Self {
        let app = App::new(Workspace::new(handout.into()), MONO);
        let mut user = Self { app, size: Size::ZERO, effects: Vec::new(), is_rushing: false };
        user.resize(80, 24);
        user
    }

    fn at(preset: &str) -> Self {
        Self::with(presets::open(preset).unwrap())
    }

    /// Each event gets a frame, as it does at the speed of fingers.
    fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.app.update(event));
        if !self.is_rushing {
            self.picture();
        }
        self
    }

    fn rushes(&mut self, keys: &str) -> &mut Self {
        self.is_rushing = true;
        self.keys(keys).is_rushing = false;
        self
    }

    fn wait_for_the_wheels(&mut self) -> &mut Self {
        while self.app.frame_time().is_some() {
            self.send(Event::AnimationFrame);
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.picture();
        self
    }

    fn theme(&mut self, theme: Theme) -> &mut Self {
        self.app.theme = theme;
        self
    }

    fn picture(&mut self) -> Buffer {
        self.app.draw_offscreen(self.size)
    }

    /// Where the first widget of this type was drawn.
    fn area_of(&self, widget: &str) -> Rect {
        self.app.hits.widgets.iter().find(|(name, _)| name.contains(widget)).unwrap().1
    }

    fn puzzle(&self) -> &Puzzle {
        self.app.workspace.puzzle()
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

    fn screen(&mut self) -> String {
        export::text(&self.wait_for_the_wheels().picture())
    }

    /// The screen as running text, so that a phrase is found wherever it wraps.
    fn words(&mut self) -> String {
        self.screen().replace('│', " ").replace('─', "").split_whitespace().collect::<Vec<_>>().join(" ")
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
