//! Keys, pastes and the mouse, read on a thread of their own.
//!
//! Polling with a zero timeout can miss events, so the loop drains a channel instead.

use std::sync::mpsc::Sender;

use crossterm::event::{self, MouseEventKind};

use crate::app::{Effect, Event};

/// The number of SIGHUP. A terminal that goes away ends the app as that signal would.
pub const HANG_UP: i32 = 1;

pub enum Input {
    Event(Event),
    /// A signal that asks for what a key can ask for too.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has such signals"))]
    Effect(Effect),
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
    #[cfg(unix)]
    super::unix::watch_for_hang_up(sender.clone());
    let feed = Feed(sender);
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let event = match event {
                event::Event::Key(key) => Event::Key(key),
                event::Event::Paste(text) => Event::Paste(text),
                event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
                    Event::Mouse(mouse)
                }
                event::Event::Resize(..) => Event::Resize(super::size()),
                _ => continue,
            };
            let _ = feed.0.send(Input::Event(event));
        }
    });
}
