//! Event, then action, then one small method.

use crossterm::event::{KeyEvent, KeyEventKind, MouseEvent};
use ratatui::layout::Size;

use super::key::{Key, latin_keys};
use super::{Action, App, Direction, Mode, Page, Purpose, Tone, Version};
use crate::format::Fingerprint;
use crate::format::text::printable;
use crate::search::{Moment, Trace};
use crate::teach::{Attempt, View};

/// What the outside world tells the app.
pub enum Event {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Resize(Size),
    /// The time that [`App::tick_interval`] asked for has passed.
    Tick,
    /// The search that [`App::awaited_search`] asked for.
    Searched(Box<Trace>),
    Loaded {
        path: String,
        bytes: Result<Vec<u8>, String>,
    },
    Saved {
        path: String,
        result: Result<(), SaveError>,
    },
    Seed(u64),
}

/// What a save may replace without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Nothing,
    /// A file that still holds what was read from it or saved to it.
    Only(Fingerprint),
    Anything,
}

pub enum SaveError {
    Exists,
    Failed(String),
}

/// What the app asks of the outside world.
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    /// The puzzle has changed, and must outlive the app.
    Keep(Box<Version>),
    /// Answered by [`Event::Loaded`].
    Load(String),
    /// Answered by [`Event::Saved`].
    Save {
        path: String,
        text: String,
        replace: Replace,
    },
    /// Answered by [`Event::Seed`].
    Roll,
}

impl App {
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = Vec::new();
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => effects = self.press(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.size = size,
            Event::Tick => self.tick(),
            Event::Searched(trace) if Some(trace.puzzle()) == self.awaited_search() => self.adopt(*trace),
            Event::Searched(_) => {}
            Event::Loaded { path, bytes } => self.loaded(path, bytes),
            Event::Saved { path, result } => self.saved(path, result),
            Event::Seed(seed) => self.open_random(seed),
        }
        if self.awaited_search().is_none() {
            self.search_if_stale();
            self.check_task();
        }
        self.player.is_playing &= matches!(self.mode, Mode::Watch | Mode::Pick(_));
        if self.history.take_changed() {
            effects.insert(0, Effect::Keep(Box::new(self.version().clone())));
        }
        effects
    }

    /// Whether a field or a menu takes letters as text.
    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Field(_) | Mode::Menu(_))
    }

    fn press(&mut self, event: KeyEvent) -> Vec<Effect> {
        (self.notice, self.stroke) = (None, None);
        match Key::from_event(event) {
            Some(Key::Char(c)) if !self.is_typing() => latin_keys(c).filter_map(|c| self.key(Key::Char(c))).collect(),
            Some(key) => self.key(key).into_iter().collect(),
            None => {
                self.tell(Tone::Info, "Keys held with Alt do nothing here.");
                Vec::new()
            }
        }
    }

    fn key(&mut self, key: Key) -> Option<Effect> {
        match self.action_for(key) {
            Some(action) => match self.refusal(action) {
                None => return self.act(action),
                Some(why) => self.tell(Tone::Info, why),
            },
            None if self.type_key(key) => {}
            None => {
                let label = printable(&key.label(self.look.ascii));
                self.tell(Tone::Info, format!("{label} does nothing here. The keys below do."));
            }
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Forward(size) => self.step_by_key(size, true),
            Action::Back(size) => self.step_by_key(size, false),
            Action::Home => self.jump(Moment::START),
            Action::End => self.jump(self.on_timeline(|it| it.last_stop())),
            Action::Play => self.play(),
            Action::Pause => self.player.is_playing = false,
            Action::Faster => self.change_speed(1),
            Action::Slower => self.change_speed(-1),
            Action::NextView => self.switch_view(1),
            Action::PreviousView => self.switch_view(View::ALL.len() - 1),

            Action::EditTarget => self.open_field(Purpose::Target, self.puzzle().target().to_string()),
            Action::EditStart => self.open_field(Purpose::Start, self.puzzle().start().to_string()),
            Action::EditDeadends => self.open_editor(),
            Action::RemoveSelected => self.remove_selected(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),

            Action::Pick => self.begin_pick(),
            Action::Find => self.open_field(Purpose::Find, String::new()),
            Action::Move(direction) => self.shift(direction, false),
            Action::Leap(direction) => self.shift(direction, true),
            Action::ToggleDeadend => self.toggle_picked(),

            Action::Open => self.menu_of_puzzles(),
            Action::Lessons => self.menu_of_lessons(),
            Action::Random => return Some(Effect::Roll),
            Action::Save => self.ask_where_to_save(),
            Action::Replace => return self.replace(),

            Action::ByHand => self.mode = Mode::Hand(Attempt::new(self.puzzle())),
            Action::TakeBack => self.take_back(),
            Action::Guess => self.toggle_guessing(),
            Action::Skip => self.skip(),
            Action::NextStep => self.next_step(),
            Action::PreviousStep => self.previous_step(),
            Action::CannotBeDone => self.claim_impossible(),

            Action::ChooseRival => self.menu_of_rivals(),
            Action::FirstDifference => self.go_to_difference(),
            Action::Expose => self.expose(),
            Action::SwitchListing => self.switch_listing(),
            Action::ShowSuspect => self.show_suspect(),

            Action::Accept if matches!(self.mode, Mode::Menu(_)) => return self.choose(),
            Action::Accept => return self.accept_field(),
            Action::Escape => self.escape(),
            Action::Help => self.show_page(Page::Help),
            Action::Repaint => return Some(Effect::Repaint),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn switch_view(&mut self, by: usize) {
        self.view = View::ALL[(self.view as usize + by) % View::ALL.len()];
        if let Some(code) = self.picked() {
            self.pick_code(code);
        }
    }

    /// An arrow or a page key, in whichever mode has something to move.
    fn shift(&mut self, direction: Direction, is_leap: bool) {
        match self.mode {
            Mode::Watch => self.begin_pick(),
            Mode::Pick(pick) => self.move_pick(pick, direction, is_leap),
            Mode::Hand(_) => self.handle(direction),
            Mode::Field(_) => self.move_selection(direction, is_leap),
            Mode::Menu(ref mut menu) => menu.select(direction),
            Mode::Page { .. } => self.scroll_page(direction, is_leap),
            Mode::Confirm(_) => {}
        }
    }

    fn handle(&mut self, direction: Direction) {
        let (Mode::Hand(attempt), puzzle) = (&mut self.mode, self.trace.puzzle()) else { return };
        let wheels = puzzle.lock().wheels();
        if direction.is_vertical() {
            attempt.turn(puzzle, direction == Direction::Up);
        } else {
            attempt.wheel = (attempt.wheel + wheels).saturating_add_signed(direction.sign()) % wheels;
        }
    }

    fn take_back(&mut self) {
        if let Mode::Hand(attempt) = &mut self.mode {
            attempt.take_back();
        }
    }
}
