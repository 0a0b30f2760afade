//! The one loop: sleep until there is input, take all that there is, then draw once.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Instant, SystemTime};

use anyhow::Context;

use super::autosave::Autosave;
use super::files;
use super::input::{self, Input};
use super::progress_file::ProgressFile;
use super::tty::Tty;
use super::watcher::Watcher;
use crate::search::SplitMix64;
use crate::text::printable;
use crate::tui::{App, Effect, Event, Lookahead, Tone};

/// How the app ended.
pub enum AppExit {
    Quit,
    /// By this signal, or as good as by it: the terminal went away.
    Signal(i32),
}

/// Runs the app until it ends. The terminal is restored on every way out.
pub fn run(
    app: &mut App,
    autosave: &mut Autosave,
    progress: ProgressFile,
    solution: Option<PathBuf>,
) -> anyhow::Result<AppExit> {
    app.workspace.rng = SplitMix64(RandomState::new().hash_one(SystemTime::now()));
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    super::unix::watch_signals(sender.clone()).context("cannot watch for signals")?;
    let tty = Tty::enter(app.theme.palette).context("cannot take over the terminal")?;
    #[cfg(unix)]
    super::unix::watch_for_hang_up(sender.clone());
    input::watch(sender.clone());
    let watcher = solution.map(|path| Watcher::start(path, sender.clone()));
    EventLoop { app, lookahead: Lookahead::default(), autosave, progress, tty, next_play_step: None, watcher, sender }
        .run(&inputs)
        .context("the terminal stopped working")
}

struct EventLoop<'a> {
    app: &'a mut App,
    lookahead: Lookahead,
    autosave: &'a mut Autosave,
    progress: ProgressFile,
    tty: Tty,
    next_play_step: Option<Instant>,
    watcher: Option<Watcher>,
    sender: Sender<Input>,
}

impl EventLoop<'_> {
    fn run(mut self, inputs: &Receiver<Input>) -> io::Result<AppExit> {
        loop {
            let request = self.app.solution.as_mut().and_then(|solution| solution.take_request(&self.app.workspace));
            if let Some((watcher, case)) = self.watcher.as_ref().zip(request) {
                watcher.run(case);
            }
            self.progress.keep(&self.app.workspace.progress);
            if let Some(warning) = self.progress.take_warning() {
                self.app.workspace.tell(Tone::Bad, printable(&warning));
            }
            let size = self.tty.draw(self.app, self.lookahead.drawn.take())?;
            if let Err(why) = self.autosave.flush() {
                self.app.workspace.tell(
                    Tone::Bad,
                    format!("Your edits cannot be saved automatically: {why}. Press <key:save> to save them."),
                );
                continue;
            }
            let mut first = inputs.try_recv().ok();
            if first.is_none() {
                self.lookahead.prepare(self.app, size);
                first = Some(self.wait(inputs));
            }
            for input in first.into_iter().chain(inputs.try_iter()) {
                if let Some(ending) = self.take(input)? {
                    self.progress.keep(&self.app.workspace.progress);
                    return Ok(ending);
                }
            }
        }
    }

    /// With nothing playing or moving there is no timer, so an idle app never wakes.
    fn wait(&mut self, inputs: &Receiver<Input>) -> Input {
        let now = Instant::now();
        let latest = self.app.workspace.player.interval().map(|interval| now + interval);
        self.next_play_step = latest.map(|latest| self.next_play_step.map_or(latest, |due| due.min(latest)));
        let next_frame = self.app.frame_time().map(|time| now + time);
        let Some(due) = [self.next_play_step, next_frame].into_iter().flatten().min() else {
            return inputs.recv().unwrap_or(Input::End(input::HANG_UP));
        };
        inputs.recv_timeout(due.saturating_duration_since(now)).unwrap_or_else(|_| {
            let is_play_step = self.next_play_step.take_if(|step| *step == due).is_some();
            Input::Event(if is_play_step { Event::PlayStep } else { Event::AnimationFrame })
        })
    }

    fn take(&mut self, input: Input) -> io::Result<Option<AppExit>> {
        let mut effects: VecDeque<Effect> = match input {
            Input::Event(event) => self.update(event).into(),
            Input::Rush(text) if self.app.takes_as_paste(&text) => self.update(Event::Paste(text)).into(),
            Input::Rush(text) => {
                for key in text.chars().map(input::as_key) {
                    if let Some(ending) = self.take(Input::Event(Event::Key(key)))? {
                        return Ok(Some(ending));
                    }
                }
                return Ok(None);
            }
            Input::Effect(effect) => [effect].into(),
            Input::Resized => return Ok(None),
            Input::End(signal) => return Ok(Some(AppExit::Signal(signal))),
        };
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Quit => return Ok(Some(AppExit::Quit)),
                #[cfg(unix)]
                Effect::Suspend => self.tty.suspend()?,
                #[cfg(not(unix))]
                Effect::Suspend => {
                    self.app.workspace.tell(Tone::Refusal, "Windows cannot suspend an app. To undo, press <key:undo>.")
                }
                Effect::Repaint => self.tty.reenter()?,
                Effect::Load(path) => effects.extend(self.update(Event::Loaded { bytes: files::load(&path), path })),
                Effect::Save { path, text, replace } => {
                    effects.extend(self.update(Event::Saved { result: files::save(&path, text, replace), path }));
                }
                Effect::Watch(path) => {
                    let path = files::expanded(&path);
                    // Dropping the old watcher waits for its thread, so none of its updates can follow the event below.
                    self.watcher = None;
                    let _ = self.sender.send(Input::Event(Event::Watching(files::name_of(&path))));
                    self.watcher = Some(Watcher::start(path, self.sender.clone()));
                }
            }
        }
        Ok(None)
    }

    fn update(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.lookahead.update(self.app, event);
        if let Some(version) = self.app.workspace.history.take_change() {
            self.autosave.keep(version.clone());
        }
        effects
    }
}
