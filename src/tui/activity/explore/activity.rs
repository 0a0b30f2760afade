//! The keys of exploring, and its screen.

use super::{comparing, every_path, selecting, words};
use crate::format::{Handout, presets};
use crate::puzzle::Lock;
use crate::search::{Moment, StepSize, random_puzzle_on};
use crate::teach::View;
use crate::text::command;
use crate::tui::activity::interface::{Activity, Next};
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, unless};
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views::{self, Detail, ViewState};
use crate::tui::workspace::Workspace;

/// It has no state of its own: all of that is in the workspace.
pub struct Explore;

impl Explore {
    pub fn state<'a>(workspace: &'a Workspace, screen: &Screen<'_>) -> ViewState<'a> {
        let is_at_opening = workspace.moment() <= Moment::START && workspace.selection.is_none();
        ViewState::new(workspace, if is_at_opening { Detail::Welcome } else { Detail::Full }, screen)
    }

    pub fn sentence(workspace: &Workspace) -> String {
        let mut sentence = words::sentence(workspace);
        if is_before_next_example(workspace) && workspace.selection.is_none() {
            sentence += " Press <key:layer> for LeetCode's next example.";
        }
        sentence
    }
}

impl Activity for Explore {
    fn contexts(&self, workspace: &Workspace) -> Vec<Context> {
        let mut contexts = vec![Context::Search, Context::Command];
        if workspace.selection.is_some() {
            contexts.push(Context::Selected);
        } else if every_path::are_offered(workspace) && workspace.trace().turns().is_some() {
            contexts.push(Context::Finished);
        }
        if shows_paths(workspace) {
            contexts.push(Context::Paths);
        }
        if workspace.player.is_playing {
            contexts.push(Context::Playing);
        }
        contexts
    }

    fn refusal(&self, action: Action, workspace: &Workspace, hits: &Hits) -> Option<&'static str> {
        let player = &workspace.player;
        match action {
            Action::Forward(StepSize::Layer) if is_before_next_example(workspace) => None,
            Action::Forward(size) => {
                unless(workspace.next_stop(size).is_some(), "This is the end. Press <key:home> to start again.")
            }
            Action::Back(size) => unless(workspace.previous_stop(size).is_some(), "This is the beginning."),
            Action::Home => unless(workspace.moment() != workspace.first_stop(), "This is the beginning already."),
            Action::End => unless(workspace.moment() != workspace.last_stop(), "This is the end already."),
            Action::Play => unless(
                workspace.next_stop(player.size).or(workspace.previous_stop(player.size)).is_some(),
                "This search has no steps to play.",
            ),
            Action::Faster => unless(player.can_change_speed(1), "This is the fastest."),
            Action::Slower => unless(player.can_change_speed(-1), "This is the slowest."),
            Action::MoveSelection(direction) => unless(
                selecting::moved(workspace, direction, hits).is_some(),
                "There are no more codes in that direction.",
            ),
            Action::ToggleDeadend => unless(
                selecting::code_to_block(workspace).is_some(),
                "Select a code first. Press <key:find> and type it, or press <key:select> and use the arrows.",
            ),
            Action::Undo => workspace.history.why_no_undo(),
            Action::Redo => workspace.history.why_no_redo(),
            Action::NextLanguage => unless(
                workspace.shown().program.is_none(),
                "This is your own file. Press <key:switch> to see the correct program.",
            ),
            Action::SwitchSearch => comparing::why_no_other_search(workspace),
            Action::Expose => comparing::why_nothing_to_expose(workspace),
            Action::NothingToClose => Some("Nothing is open, so there is nothing to close. Press <key:quit> to quit."),
            _ => None,
        }
    }

    /// Among the shortest paths the footer keeps to their keys, since the others lead away.
    fn offers(&self, context: Context, _action: Action, workspace: &Workspace) -> bool {
        context != Context::Search || !shows_paths(workspace)
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Next {
        if workspace.is_selecting_paths() && (action.is_step() || action == Action::Play) {
            // The paths would hide the step.
            workspace.selection = None;
        }
        match action {
            Action::Forward(StepSize::Layer) if is_before_next_example(workspace) => open_next_example(workspace),
            Action::Forward(size) => workspace.step(size),
            Action::Back(size) => workspace.step_back(size),
            Action::Home => workspace.jump(workspace.first_stop()),
            Action::End => workspace.jump(workspace.last_stop()),
            Action::Play => play(workspace),
            Action::Pause => workspace.player.is_playing = false,
            Action::Faster | Action::Slower => {
                let speed = workspace.player.change_speed(if action == Action::Faster { 1 } else { -1 });
                workspace.tell(Tone::Info, speed);
            }
            Action::NextView => switch_view(workspace, 1),
            Action::PreviousView => switch_view(workspace, View::ALL.len() - 1),

            Action::Select => workspace.selection = Some(selecting::first(workspace)),
            Action::MoveSelection(direction) => workspace.selection = selecting::moved(workspace, direction, hits),
            Action::Deselect => workspace.selection = None,
            Action::ToggleDeadend => selecting::toggle_deadend(workspace),
            Action::Undo => workspace.undo(),
            Action::Redo => workspace.redo(),
            Action::Random => open_random(workspace),

            Action::FirstDifference => comparing::go_to_difference(workspace),
            Action::Expose => comparing::expose(workspace),
            Action::SwitchSearch => comparing::switch_search(workspace),
            Action::NextLanguage => next_language(workspace),
            _ => return Next::NotHandled,
        }
        Next::Continue
    }

    fn is_only_exploring(&self) -> bool {
        true
    }

    fn draw(&self, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        let chrome = Chrome { status: words::status(workspace), sentence: Some(Self::sentence(workspace)), ..chrome };
        views::draw(&Self::state(workspace, screen), chrome, screen);
    }
}

fn shows_paths(workspace: &Workspace) -> bool {
    !workspace.chosen_path.is_empty()
}

fn is_before_next_example(workspace: &Workspace) -> bool {
    !workspace.examples.is_empty()
        && workspace.view == View::Search
        && !workspace.player.is_playing
        && workspace.next_stop(StepSize::Layer).is_none()
}

fn open_next_example(workspace: &mut Workspace) {
    if let [next, rest @ ..] = workspace.examples
        && let Ok(handout) = presets::open(next)
    {
        workspace.open(handout);
        workspace.examples = rest;
        let all = presets::EXAMPLES.len();
        workspace.tell(Tone::Info, format!("This is LeetCode's example {} of {all}.", all - rest.len()));
    }
}

fn play(workspace: &mut Workspace) {
    if workspace.next_stop(workspace.player.size).is_none() {
        workspace.jump(workspace.first_stop());
    }
    workspace.player.is_playing = true;
}

/// A small lock is kept. Otherwise the seed is short enough to write on a board.
fn open_random(workspace: &mut Workspace) {
    let lock = workspace.puzzle().lock();
    if lock.size() < Lock::default().size() {
        let puzzle = random_puzzle_on(lock, &mut workspace.rng);
        workspace.open(Handout { title: "A random puzzle".into(), ..puzzle.into() });
        workspace.tell(Tone::Info, format!("Opened {}. Press <key:save> to save it.", workspace.handout().summary()));
    } else {
        let seed = workspace.rng.below(100_000) as u64;
        workspace.open(Handout::random(seed));
        workspace.tell(Tone::Info, format!("To open this puzzle again, run: {} --random {seed}", command()));
    }
}

fn switch_view(workspace: &mut Workspace, by: usize) {
    workspace.view = View::ALL[(workspace.view as usize + by) % View::ALL.len()];
    workspace.selection = workspace.selection.map(|selection| selecting::of(selection.code, workspace));
}

fn next_language(workspace: &mut Workspace) {
    if workspace.is_against_program() {
        // The learner's file has no other language, so this shows the listing.
        workspace.follows_other = false;
    }
    workspace.language = workspace.language.next();
    workspace.view = View::Code;
    workspace.selection = None;
}
