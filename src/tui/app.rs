//! The app turns a key into an action. It quits and opens dialogs itself, and routes any other action to the dialog
//! if there is one, and otherwise to the activity. Steps always go to the activity.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::activity::Activities;
use super::activity::explore::{Mouse, selecting};
use super::animation::Animation;
use super::chrome::{self, Chrome};
use super::dialog::{self, Dialog, Response, opening, run_file, save};
use super::event::{Effect, Event};
use super::hits::Hits;
use super::input::action::Action;
use super::input::field::Edit;
use super::input::hints::{Hint, hints};
use super::input::key::Key;
use super::input::keymap::{self, Binding, Context};
use super::input::{keyboard, paste};
use super::screen::{Editing, Screen};
use super::size_class::{SMALLEST, SizeClass};
use super::solution::{self, Solution, StandIn};
use super::theme::{Theme, Tone};
use super::widgets::lock::Roll;
use super::workspace::{Notice, Workspace};
use super::{symbols, views};
use crate::format::Reading;
use crate::puzzle::Code;
use crate::search::{Moment, StepSize};
use crate::teach::lesson::Bookmark;
use crate::teach::{Language, View};
use crate::text::printable;

pub struct App {
    pub workspace: Workspace,
    /// The learner's own file, if one is being checked.
    pub solution: Option<Solution>,
    activities: Activities,
    dialog: Option<Box<dyn Dialog>>,
    mouse: Mouse,
    pub(super) animation: Animation,
    /// The last key was an Enter that had no answer to give, so another skips the question.
    enter_skips: bool,
    pub theme: Theme,
    /// Whether to draw a slide, with no header and no keys.
    pub is_bare: bool,
    /// The last frame's size and hits, and whether an event has come since.
    size: Size,
    pub(super) hits: Hits,
    is_frame_stale: bool,
}

/// Events in.
impl App {
    pub fn new(workspace: Workspace, theme: Theme) -> Self {
        Self {
            workspace,
            solution: None,
            activities: Activities::default(),
            dialog: None,
            mouse: Mouse::default(),
            animation: Animation::Still,
            enter_skips: false,
            theme,
            is_bare: false,
            size: Size::ZERO,
            hits: Hits::default(),
            is_frame_stale: true,
        }
    }

    pub fn begin_lesson(&mut self, bookmark: Bookmark) {
        self.apply(Response::BeginLesson(bookmark));
    }

    /// With a `stand_in`, the open puzzle makes way for one that the solution fails on.
    pub fn begin_solution(&mut self, name: String, stand_in: Option<StandIn>) {
        self.activities = Activities::default();
        self.solution = Some(solution::begin(name, stand_in, &mut self.workspace));
    }

    /// Takes in the rest of the input whose first puzzle is open: its other puzzles, or its verdict.
    pub fn receive(&mut self, reading: Reading) {
        let response = opening::rest_of(reading, &mut self.workspace);
        self.apply(response);
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if !matches!(event, Event::AnimationFrame) {
            self.animation.finish(&mut self.workspace);
        }
        let response = match event {
            Event::Key(key) => return self.press(key),
            Event::Mouse(mouse) => {
                if self.wants_mouse() {
                    self.mouse.handle(mouse, &mut self.workspace, &self.hits);
                }
                Response::Done
            }
            Event::Paste(text) => self.paste(&text),
            Event::AnimationFrame => {
                self.animation.advance(&mut self.workspace);
                Response::Done
            }
            Event::PlayStep => self.play_step(),
            Event::Loaded { path, bytes } => run_file::or_open(path, bytes, &mut self.workspace),
            Event::Saved { path, result } => save::finished(path, result, &mut self.workspace),
            Event::Watching(name) => {
                self.workspace.view = View::Code;
                self.workspace.language = Language::of_file(&name).unwrap_or_default();
                self.begin_solution(name, Some(StandIn::Shown));
                Response::Close
            }
            Event::Solution(update) => {
                if let Some(solution) = &mut self.solution {
                    solution::receive(update, solution, &mut self.workspace);
                }
                Response::Done
            }
        };
        self.apply(response).into_iter().collect()
    }

    /// A copy of the app that has taken `key`. It is `None` unless the user is only exploring, and `key` is a step.
    pub fn after_step(&self, key: KeyEvent) -> Option<Self> {
        let is_exploring = self.activities.current().is_only_exploring() && self.dialog.is_none();
        if !is_exploring || self.solution.is_some() || !self.action_of(Key::from_event(key))?.is_step() {
            return None;
        }
        let mut copy = Self {
            animation: self.animation.clone(),
            is_bare: self.is_bare,
            size: self.size,
            hits: self.hits.clone(),
            ..Self::new(self.workspace.clone(), self.theme)
        };
        copy.update(Event::Key(key));
        Some(copy)
    }

    /// Goes to `moment`, and rolls a wheel if that turns one.
    pub fn jump(&mut self, moment: Moment) {
        self.animated(false, |app| app.workspace.jump(moment));
    }

    /// Whether `text`, which came as a rush of plain keys, should be sent as a paste instead.
    pub fn takes_as_paste(&self, text: &str) -> bool {
        let action_of = |c: char| match c {
            '\n' => self.action_of(Key::Named(KeyCode::Enter)),
            '\t' => self.action_of(Key::Named(KeyCode::Tab)),
            letter => self.action_of_letter(letter),
        };
        paste::is_paste(text, self.is_typing(), action_of)
    }

    /// How long until the next frame of an animation, if there is one.
    pub fn frame_time(&self) -> Option<Duration> {
        self.animation.frame_time()
    }

    /// Capturing the mouse stops the terminal's own text selection, so only a map or a graph asks for it.
    pub fn wants_mouse(&self) -> bool {
        self.contexts().contains(&Context::Search) && !self.hits.surfaces.is_empty()
    }

    /// A new key clears what the last one had to say.
    pub fn clear_notices(&mut self) {
        self.workspace.clear_notices();
        if let Some(solution) = &mut self.solution {
            solution.has_unread_update = false;
        }
    }

    fn press(&mut self, event: KeyEvent) -> Vec<Effect> {
        let is_command = |c: char| !self.is_typing() || c.is_alphabetic() && self.action_of_letter(c).is_some();
        let keys: Vec<Key> = match Key::from_event(event) {
            Key::Char(c) if is_command(c) => keyboard::commands(c).map(Key::Char).collect(),
            key => vec![key],
        };
        // In a burst, a key can come before the frame that it moves through.
        let needs_frame = keys.iter().filter_map(|&key| self.action_of(key)).any(Action::depends_on_layout);
        if needs_frame && self.is_frame_stale {
            self.draw_offscreen(self.size);
        }
        self.clear_notices();
        self.mouse = Mouse::default();
        let mut effects = Vec::new();
        for key in keys {
            let response = self.key(key);
            effects.extend(self.apply(response));
        }
        effects
    }

    fn key(&mut self, key: Key) -> Response {
        let enter_skips = std::mem::take(&mut self.enter_skips);
        let Some(action) = self.action_of(key) else {
            if !self.edit(Edit::Key(key)) {
                let label = printable(&key.label(self.theme.is_ascii()));
                self.workspace
                    .tell(Tone::Refusal, format!("{label} does nothing here. The keys that work are listed below."));
            }
            return Response::Done;
        };
        let Some(why) = self.refusal(action, &self.hits) else { return self.act(action) };
        let may_skip =
            action == Action::Accept && self.bindings().iter().any(|(_, binding)| binding.action == Action::Skip);
        if may_skip && enter_skips {
            return self.act(Action::Skip);
        }
        self.enter_skips = may_skip;
        self.workspace.tell(
            Tone::Refusal,
            if may_skip { format!("{why} To skip this, press <key:accept> again.") } else { why.into() },
        );
        Response::Done
    }

    fn paste(&mut self, text: &str) -> Response {
        self.clear_notices();
        if !self.is_typing() {
            return opening::paste(text, &mut self.workspace);
        }
        if self.dialog.as_ref().is_some_and(|dialog| dialog.opens_a_pasted_puzzle())
            && let Some(response) = opening::if_puzzle(text, &mut self.workspace)
        {
            return response;
        }
        self.edit(Edit::Paste(text.trim()));
        Response::Done
    }

    fn play_step(&mut self) -> Response {
        if !self.workspace.player.is_playing {
            return Response::Done;
        }
        self.clear_notices();
        let size = self.workspace.player.size;
        let response = self.act(Action::Forward(size));
        self.workspace.player.is_playing = !self.is_typing() && self.workspace.next_stop(size).is_some();
        response
    }
}

/// Routing.
impl App {
    fn contexts(&self) -> Vec<Context> {
        let mut contexts = match &self.dialog {
            Some(dialog) => dialog.contexts(),
            None => self.activities.current().contexts(&self.workspace),
        };
        if contexts.contains(&Context::Search) && self.chosen_solution().is_some() {
            contexts.push(Context::Solution);
        }
        contexts.push(Context::Anywhere);
        contexts
    }

    /// The learner's solution, unless another search has been chosen since.
    fn chosen_solution(&self) -> Option<&Solution> {
        if self.workspace.is_against_program() { self.solution.as_ref() } else { None }
    }

    fn is_typing(&self) -> bool {
        self.contexts().into_iter().any(Context::takes_text)
    }

    fn bindings(&self) -> Vec<(Context, &'static Binding)> {
        keymap::bindings(self.contexts())
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        self.bindings().iter().find_map(|(_, binding)| binding.keys.contains(&key).then_some(binding.action))
    }

    /// What typing `c` would do first, in any keyboard layout.
    fn action_of_letter(&self, c: char) -> Option<Action> {
        self.action_of(Key::Char(keyboard::commands(c).next()?))
    }

    fn refusal(&self, action: Action, hits: &Hits) -> Option<&'static str> {
        match (action, &self.dialog) {
            (Action::Solution(action), _) => solution::refusal(action, self.solution.as_ref()?, &self.workspace, hits),
            (_, Some(dialog)) if !action.is_step() => dialog.refusal(action, &self.workspace, hits),
            _ => self.activities.current().refusal(action, &self.workspace, hits),
        }
    }

    /// Returns whether there was a field that took it.
    fn edit(&mut self, edit: Edit<'_>) -> bool {
        match &mut self.dialog {
            Some(dialog) => dialog.edit(edit),
            None => self.activities.edit(edit),
        }
    }

    fn act(&mut self, action: Action) -> Response {
        if !action.may_turn_wheels() {
            return self.route(action);
        }
        self.animated(action == Action::Forward(StepSize::Layer), |app| app.route(action))
    }

    fn route(&mut self, action: Action) -> Response {
        match (action, &mut self.dialog) {
            (Action::Quit, _) => Response::Effect(Effect::Quit),
            (Action::Suspend, _) => Response::Effect(Effect::Suspend),
            (Action::Repaint, _) => Response::Effect(Effect::Repaint),
            (Action::OpenDialog(kind), _) => Response::Open(dialog::open(kind, self.contexts(), &mut self.workspace)),
            (Action::Solution(action), _) if let Some(solution) = &mut self.solution => {
                solution::act(action, solution, &mut self.workspace, &self.hits);
                Response::Done
            }
            (_, Some(dialog)) if !action.is_step() => dialog.act(action, &mut self.workspace, &self.hits),
            _ => {
                self.activities.act(action, &mut self.workspace, &self.hits);
                // A step can lead to a question, which then needs the keys.
                let is_exploring = self.activities.current().contexts(&self.workspace).contains(&Context::Search);
                if is_exploring { Response::Done } else { Response::Close }
            }
        }
    }

    fn apply(&mut self, response: Response) -> Option<Effect> {
        self.is_frame_stale = true;
        match response {
            Response::Done => {}
            Response::Effect(effect) => return Some(effect),
            Response::Reject(why) => self.workspace.tell(Tone::Bad, why),
            Response::Close => self.dialog = None,
            Response::Open(dialog) => {
                self.dialog = Some(dialog);
                self.workspace.player.is_playing = false;
            }
            Response::BeginLesson(bookmark) => {
                self.dialog = None;
                self.activities = Activities::in_lesson(bookmark, &mut self.workspace);
            }
            Response::ShowSolution => {
                self.dialog = None;
                if let Some(solution) = &mut self.solution {
                    solution::come_back(solution, &mut self.workspace);
                }
            }
        }
        selecting::settle(&mut self.workspace);
        if let Some(solution) = &mut self.solution {
            solution.follow(&self.workspace);
        }
        // A wall that is still being drawn is not yet the learner's answer.
        if !self.mouse.is_drawing() && self.activities.after_event(&mut self.workspace).closes_dialog() {
            self.dialog = None;
        }
        if self.hits.lock != Some(self.workspace.puzzle().lock()) {
            self.hits = Hits::default();
            self.mouse = Mouse::default();
        }
        None
    }
}

/// Frames out.
impl App {
    /// `drawn` is the same frame, if it has been drawn off screen already.
    pub fn render(&mut self, frame: &mut Frame<'_>, drawn: Option<Buffer>) {
        match drawn {
            Some(buffer) if buffer.area == frame.area() => *frame.buffer_mut() = buffer,
            _ => self.show(frame.buffer_mut()),
        }
        if let Some(cursor) = self.hits.cursor {
            frame.set_cursor_position(cursor);
        }
    }

    /// One frame, with no terminal.
    pub fn draw_offscreen(&mut self, size: Size) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        self.show(&mut buffer);
        buffer
    }

    /// The keys that work in a frame with these hits, the most useful first.
    pub fn hints(&self, hits: &Hits) -> Vec<Hint> {
        let is_offered = |context: Context, action: Action| {
            self.activities.current().offers(context, action, &self.workspace) && self.refusal(action, hits).is_none()
        };
        hints(&self.bindings(), self.workspace.view, is_offered)
    }

    fn show(&mut self, buffer: &mut Buffer) {
        self.hits = self.draw(buffer);
        self.size = buffer.area.as_size();
        self.is_frame_stale = false;
    }

    fn draw(&self, buffer: &mut Buffer) -> Hits {
        let workspace = &self.workspace;
        let whole = buffer.area;
        let Some(size) = SizeClass::of(whole) else {
            let need = format!("lockstep needs {SMALLEST}. This is {}.", whole.as_size());
            Paragraph::new(need).wrap(Wrap { trim: true }).render(whole, buffer);
            return Hits::default();
        };
        let mut screen = Screen {
            buffer,
            theme: self.theme,
            size,
            roll: self.animation.roll(),
            spinning: self.animation.spinning_code(),
            offers_keys: !self.is_bare && self.dialog.is_none(),
            editing: self.editing(),
            hits: Hits { lock: Some(workspace.puzzle().lock()), ..Hits::default() },
        };
        let mut chrome = Chrome::new(workspace, whole, self.is_bare);
        if let Some(dialog) = &self.dialog {
            chrome.dialog = dialog.card();
            chrome.notice = chrome.notice.or_else(|| Some(Notice::new(Tone::Plain, dialog.advice(workspace)?)));
        }

        let activity = self.activities.current();
        match self.chosen_solution() {
            Some(solution) if activity.is_only_exploring() => solution::draw(solution, workspace, chrome, &mut screen),
            _ => activity.draw(workspace, chrome, &mut screen),
        }
        if !self.is_bare {
            chrome::draw_footer(&self.hints(&screen.hits), &mut screen);
        }
        symbols::keep_to(self.theme.symbols, screen.buffer);
        screen.hits
    }

    fn editing(&self) -> Option<Editing<'_>> {
        self.dialog.as_ref()?.editing()
    }

    /// Makes a `change` that may step the search or turn the wheels, and begins whatever should move after it.
    fn animated<T>(&mut self, is_layer_step: bool, change: impl FnOnce(&mut Self) -> T) -> T {
        let code = self.turning_code();
        let moment = is_layer_step.then(|| self.workspace.moment());
        let result = change(self);
        let roll = Roll::between(code, self.turning_code(), self.workspace.puzzle().lock());
        let of_step = moment.and_then(|from| Animation::of_layer_step(from, &mut self.workspace));
        self.animation = match of_step {
            Some(animation @ Animation::FollowingParents(_)) => animation,
            _ if !self.hits.has_wheels => Animation::Still,
            of_step => of_step.unwrap_or(Animation::Rolling(roll)),
        };
        result
    }

    fn turning_code(&self) -> Option<Code> {
        match views::face_of_deadend(self.editing(), &self.workspace) {
            Some(face) => face.turning_code(),
            None => self.activities.current().turning_code(&self.workspace),
        }
    }
}
