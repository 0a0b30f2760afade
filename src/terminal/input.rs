//! Keys, pastes and the mouse, read on a thread of their own.
//!
//! Polling with a zero timeout can miss events, so the loop drains a channel instead. Keys that pile up behind a slow
//! frame also keep their timing here, and are not taken for a paste.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use crate::tui::{Effect, Event};

/// The number of SIGHUP. A terminal that goes away ends the app as that signal would.
pub const HANG_UP: i32 = 1;

/// How long an Esc waits for the rest of a sequence that it may begin, and how long that rest is still expected.
const ESCAPE_DELAY: Duration = Duration::from_millis(40);
const SEQUENCE_DELAY: Duration = Duration::from_millis(300);

/// How long a key waits for another before it is known to be no part of a paste. Keys that step hardly
/// wait, and a rush that is under way waits longer, since a terminal sends a paste in pieces.
const STEP_DELAY: Duration = Duration::from_micros(100);
const KEY_DELAY: Duration = Duration::from_millis(5);
const RUSH_DELAY: Duration = Duration::from_millis(20);

/// A wait that takes this much longer than it should shows that the computer is busy. Windows ends a wait only on a
/// tick of its clock, and the ticks are 15.6 ms apart.
const LATENESS: Duration = Duration::from_micros(if cfg!(windows) { 32_000 } else { 500 });

pub enum Input {
    Event(Event),
    /// A signal that asks for what a key can ask for too.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has such signals"))]
    Effect(Effect),
    /// Keys that all type text, and came faster than fingers move. Enter is a line feed.
    Rush(String),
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
            event::Event::Key(key) if key.kind == KeyEventKind::Release => {}
            event::Event::Key(key) if let Some(c) = as_text(key) => self.after_text(c)?,
            event::Event::Key(key) => self.send(Event::Key(key)),
            event::Event::Paste(text) => self.send(Event::Paste(text)),
            event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => self.send(Event::Mouse(mouse)),
            event::Event::Resize(..) => _ = self.0.send(Input::Resized),
            _ => {}
        }
        Ok(())
    }

    fn after_text(&self, first: char) -> io::Result<()> {
        let mut text = String::from(first);
        let mut delay = if first.is_whitespace() || ".,".contains(first) { STEP_DELAY } else { KEY_DELAY };
        let next = loop {
            match within(delay)? {
                Some(event) if event.is_key_release() => {}
                Some(event) if let Some(c) = event.as_key_event().and_then(as_text) => {
                    text.push(c);
                    // A held key must not be kept waiting for as long as it is held.
                    if c != first {
                        delay = RUSH_DELAY;
                    }
                }
                next => break next,
            }
        };
        let _ = self.0.send(Input::Rush(text));
        next.map_or(Ok(()), |event| self.forward(event))
    }

    /// A read can end just after the first byte of an arrow key, which then arrives as Esc, `[`, `C`. A real Esc must
    /// not feel slow, so it is sent after a short wait. If the rest comes even later, it is still an arrow.
    fn after_escape(&self) -> io::Result<()> {
        let soon = within(ESCAPE_DELAY)?;
        if !soon.as_ref().is_some_and(begins_sequence) {
            self.key(KeyCode::Esc);
        }
        let next = if soon.is_some() { soon } else { within(SEQUENCE_DELAY)? };
        let Some(next) = next else { return Ok(()) };
        if !begins_sequence(&next) {
            return self.forward(next);
        }
        let mut sequence = String::new();
        while !sequence.ends_with(|c: char| c >= '@')
            && let Some(c) = within(ESCAPE_DELAY)?.as_ref().and_then(typed)
        {
            sequence.push(c);
        }
        match sequence.as_str() {
            "" => self.forward(next)?,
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
                let events = std::iter::from_fn(|| within(ESCAPE_DELAY).ok().flatten());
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

/// The next event, if it comes within `delay`.
fn within(delay: Duration) -> io::Result<Option<event::Event>> {
    let wait = || {
        let began = Instant::now();
        Ok(if event::poll(delay)? { Wait::Answered } else { Wait::Ended(began.elapsed().saturating_sub(delay)) })
    };
    is_answered(wait)?.then(event::read).transpose()
}

enum Wait {
    Answered,
    /// This much later than it should have.
    Ended(Duration),
}

/// If this thread is kept waiting until the time is up, crossterm gives up without looking for an event. On a busy
/// computer that would split a paste into commands, so a wait that ends late is repeated.
fn is_answered(mut wait: impl FnMut() -> io::Result<Wait>) -> io::Result<bool> {
    for _ in 0..3 {
        match wait()? {
            Wait::Answered => return Ok(true),
            Wait::Ended(lateness) if lateness < LATENESS => break,
            Wait::Ended(_) => {}
        }
    }
    Ok(false)
}

fn as_text(key: KeyEvent) -> Option<char> {
    // Windows reports AltGr as Ctrl and Alt together.
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL), key.modifiers.contains(KeyModifiers::ALT)) {
        (KeyCode::Char('j'), true, false) | (KeyCode::Enter, false, false) => Some('\n'),
        (KeyCode::Tab, false, false) => Some('\t'),
        (KeyCode::Char(c), control, alt) if control == alt => Some(c),
        _ => None,
    }
}

/// The key that typed `c`, in a rush that turned out to be no paste.
pub fn as_key(c: char) -> KeyEvent {
    KeyEvent::from(match c {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(c),
    })
}

fn begins_sequence(event: &event::Event) -> bool {
    matches!(typed(event), Some('[' | 'O'))
}

fn typed(event: &event::Event) -> Option<char> {
    event.as_key_event().filter(|key| !key.modifiers.contains(KeyModifiers::CONTROL))?.code.as_char()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a key that comes during the second wait is taken to follow at once.
    fn hears_the_next_key(lateness: Duration) -> bool {
        let mut waits = [Wait::Ended(lateness), Wait::Answered].into_iter();
        is_answered(|| Ok(waits.next().unwrap())).unwrap()
    }

    #[test]
    fn only_a_wait_that_the_systems_clock_does_not_explain_is_repeated() {
        let tick = Duration::from_micros(if cfg!(windows) { 15_625 } else { 100 });
        assert!(!hears_the_next_key(tick));
        assert!(hears_the_next_key(Duration::from_millis(50)));
    }
}
