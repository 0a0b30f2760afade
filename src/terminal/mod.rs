//! The terminal and the files: the one loop, and everything that the app asks of the outside.

mod abilities;
pub mod autosave;
pub mod files;
mod input;
mod screen;
#[cfg(unix)]
mod unix;

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Instant, SystemTime};

pub use abilities::{look, why_unusable};
use anyhow::Context;
pub use screen::size;

use crate::app::{App, Effect, Event, Tone};
use crate::search::Trace;
use autosave::Autosave;
use input::Input;
use screen::Screen;

/// How the app ended.
pub enum Ending {
    Quit,
    /// By this signal, or as good as by it: the terminal went away.
    Signal(i32),
}

/// Runs the app until it ends. The terminal is restored on every way out.
pub fn run(app: &mut App, autosave: &mut Autosave) -> anyhow::Result<Ending> {
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    unix::watch_signals(sender.clone()).context("cannot watch for signals")?;
    let mut screen = Screen::enter().context("cannot take over the terminal")?;
    screen.draw(app).context("cannot draw")?;
    input::watch(sender.clone());
    let ending = Loop { app, autosave, screen, sender, is_searching: false, due: None }.run(&inputs);
    ending.context("the terminal stopped working")
}

struct Loop<'a> {
    app: &'a mut App,
    autosave: &'a mut Autosave,
    screen: Screen,
    sender: Sender<Input>,
    is_searching: bool,
    /// When the next step of play is due.
    due: Option<Instant>,
}

impl Loop<'_> {
    /// Sleeps until there is input, takes all that there is, then draws once.
    fn run(mut self, inputs: &Receiver<Input>) -> std::io::Result<Ending> {
        loop {
            let first = self.wait(inputs);
            for input in std::iter::once(first).chain(inputs.try_iter()) {
                if let Some(ending) = self.take(input)? {
                    return Ok(ending);
                }
            }
            self.search_meanwhile();
            self.screen.draw(self.app)?;
            if let Err(why) = self.autosave.flush() {
                self.app.tell(Tone::Bad, format!("Edits are not being kept: {why}. Ctrl-S saves them."));
                self.screen.draw(self.app)?;
            }
        }
    }

    fn wait(&mut self, inputs: &Receiver<Input>) -> Input {
        let now = Instant::now();
        self.due =
            self.app.tick_interval().map(|interval| self.due.map_or(now + interval, |due| due.min(now + interval)));
        let received = match self.due {
            Some(due) => inputs.recv_timeout(due.saturating_duration_since(now)),
            None => inputs.recv().map_err(RecvTimeoutError::from),
        };
        received.unwrap_or_else(|_| {
            self.due = None;
            Input::Event(Event::Tick)
        })
    }

    fn take(&mut self, input: Input) -> std::io::Result<Option<Ending>> {
        let mut effects: VecDeque<Effect> = match input {
            Input::Event(event) => {
                self.is_searching &= !matches!(event, Event::Searched(_));
                self.app.update(event).into()
            }
            Input::Effect(effect) => [effect].into(),
            Input::End(signal) => return Ok(Some(Ending::Signal(signal))),
        };
        while let Some(effect) = effects.pop_front() {
            let reply = match effect {
                Effect::Quit => return Ok(Some(Ending::Quit)),
                Effect::Suspend => self.screen.suspend().map(|()| Event::Resize(size()))?,
                Effect::Repaint => self.screen.reenter().map(|()| Event::Resize(size()))?,
                Effect::Keep(version) => {
                    self.autosave.keep(*version);
                    continue;
                }
                Effect::Load(path) => Event::Loaded { bytes: files::load(&path), path },
                Effect::Save { path, text, replace } => {
                    Event::Saved { result: files::save(&path, &text, replace), path }
                }
                Effect::Roll => Event::Seed(seed()),
            };
            effects.extend(self.app.update(reply));
        }
        Ok(None)
    }

    /// Typing never waits for a search: on a large lock, the search runs beside it.
    fn search_meanwhile(&mut self) {
        if let Some(puzzle) = self.app.awaited_search().filter(|_| !self.is_searching).cloned() {
            let sender = self.sender.clone();
            self.is_searching = true;
            std::thread::spawn(move || {
                sender.send(Input::Event(Event::Searched(Box::new(Trace::record(&puzzle))))).is_ok()
            });
        }
    }
}

/// Short enough to write on a board.
fn seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) % 100_000
}
