//! Keys, pastes and the mouse, read on a thread of their own.
//!
//! Polling with a zero timeout can miss events, so the loop drains a channel instead.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use crate::tui::{Effect, Event};

/// The number of SIGHUP. A terminal that goes away ends the app as that signal would.
pub const HANG_UP: i32 = 1;

/// How long an Esc waits for the rest of a sequence that it may begin.
const ESCAPE_DELAY: Duration = Duration::from_millis(30);

pub enum Input {
    Event(Event),
    /// A signal that asks for what a key can ask for too.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has such signals"))]
    Effect(Effect),
    Resized,
    End(i32),
}

/// Ends the loop when the reading thread stops, even by a panic.
struct Feed(Sender<Input>);

impl Drop for Feed {
    fn drop(&mut self) {
        let _ = self.0.send(Input::End(HANG_UP));
    }
}

pub fn watch(sender: Sender<Input>) {
    let feed = Feed(sender);
    std::thread::spawn(move || while event::read().and_then(|event| feed.forward(event)).is_ok() {});
}

impl Feed {
    fn forward(&self, event: event::Event) -> io::Result<()> {
        match event {
            event::Event::Key(key) if cfg!(unix) && key.code == KeyCode::Esc => self.after_escape()?,
            // Esc and a key that arrive together look like Alt, which no binding uses.
            event::Event::Key(key) if cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT) => {
                self.key(KeyCode::Esc);
                self.send(Event::Key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT)));
            }
            event::Event::Key(key) => self.send(Event::Key(key)),
            event::Event::Paste(text) => self.send(Event::Paste(text)),
            event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => self.send(Event::Mouse(mouse)),
            event::Event::Resize(..) => _ = self.0.send(Input::Resized),
            _ => {}
        }
        Ok(())
    }

    /// A read can end just after the first byte of an arrow key, which then arrives as Esc, `[`, `C`.
    fn after_escape(&self) -> io::Result<()> {
        let next = soon()?;
        if !next.as_ref().and_then(typed).is_some_and(|c| c == '[' || c == 'O') {
            self.key(KeyCode::Esc);
            return next.map_or(Ok(()), |event| self.forward(event));
        }
        let mut sequence = String::new();
        while !sequence.ends_with(|c: char| c >= '@')
            && let Some(c) = soon()?.as_ref().and_then(typed)
        {
            sequence.push(c);
        }
        match sequence.as_str() {
            "A" => self.key(KeyCode::Up),
            "B" => self.key(KeyCode::Down),
            "C" => self.key(KeyCode::Right),
            "D" => self.key(KeyCode::Left),
            "H" | "1~" => self.key(KeyCode::Home),
            "F" | "4~" => self.key(KeyCode::End),
            "Z" => self.key(KeyCode::BackTab),
            "3~" => self.key(KeyCode::Delete),
            "5~" => self.key(KeyCode::PageUp),
            "6~" => self.key(KeyCode::PageDown),
            "200~" => {
                let events = std::iter::from_fn(|| soon().ok().flatten());
                self.send(Event::Paste(events.map(|event| typed(&event).unwrap_or('\n')).collect()));
            }
            _ => {}
        }
        Ok(())
    }

    fn key(&self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    fn send(&self, event: Event) {
        let _ = self.0.send(Input::Event(event));
    }
}

fn soon() -> io::Result<Option<event::Event>> {
    event::poll(ESCAPE_DELAY)?.then(event::read).transpose()
}

fn typed(event: &event::Event) -> Option<char> {
    event.as_key_event().filter(|key| !key.modifiers.contains(KeyModifiers::CONTROL))?.code.as_char()
}
