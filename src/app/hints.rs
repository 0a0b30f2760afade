//! Which actions can work now, and so which keys the footer offers.

use super::key::Key;
use super::keymap::{Binding, Context};
use super::{Action, App, Direction, Mode, Page};
use crate::search::{Algorithm, Moment, StepSize};
use crate::teach::{View, contrast};

/// Keys that share a word in the footer.
pub struct Hint {
    pub keys: Vec<Key>,
    pub word: &'static str,
    /// Kept when the footer is too short for all.
    pub is_essential: bool,
}

impl App {
    /// Why `action` cannot work now, in words for the user.
    pub(super) fn refusal(&self, action: Action) -> Option<&'static str> {
        let unless = |works: bool, why: &'static str| (!works).then_some(why);
        match (action, &self.mode) {
            (Action::Forward(size), _) => unless(
                self.on_timeline(|it| it.next_stop(self.moment, size)).is_some(),
                "This is the end. Home starts again.",
            ),
            (Action::Back(size), _) => {
                unless(self.on_timeline(|it| it.previous_stop(self.moment, size)).is_some(), "This is the beginning.")
            }
            (Action::Home, _) => unless(self.moment != Moment::START, "This is layer 0 already."),
            (Action::End, _) => {
                unless(self.moment != self.on_timeline(|it| it.last_stop()), "This is the end already.")
            }
            (Action::Play, _) => unless(!self.player.is_playing, "It is playing."),
            (Action::Pause, _) => unless(self.player.is_playing, "It is paused."),
            (Action::Undo, _) => unless(self.history.can_undo(), "There is nothing to undo."),
            (Action::Redo, _) => unless(self.history.can_redo(), "There is nothing to redo."),
            (Action::ToggleDeadend, _) => {
                unless(self.pick().is_some(), "Pick a code first: press / and type it, or Enter and the arrows.")
            }
            (Action::Guess, _) => unless(self.course.is_none(), "The lesson asks its own questions. Esc leaves it."),
            (Action::PreviousStep, _) => {
                unless(self.course.as_ref().is_some_and(|it| it.index > 0), "This is the first step.")
            }
            (Action::SwitchListing, _) => {
                unless(self.against.is_some_and(|it| it.mistake().is_some()), "Choose a mistake with m first.")
            }
            (Action::Expose, _) => {
                unless(matches!(self.against, Some(Algorithm::Mistaken(_))), "Choose a mistake with m first.")
            }
            (Action::Accept, Mode::Field(field)) => {
                unless(!field.text().trim().is_empty(), "Type something first, or press Esc.")
            }
            (Action::RemoveSelected | Action::Move(_) | Action::Leap(_), Mode::Field(_)) => {
                unless(self.puzzle().deadends().next().is_some(), "There are no deadends.")
            }
            (Action::Move(_) | Action::Leap(_), Mode::Page { page, .. }) => {
                unless(self.page_rows(page).len() > self.layout().page_text().height.into(), "This is all of it.")
            }
            (Action::TakeBack, Mode::Hand(attempt)) => unless(attempt.turns() > 0, "There is no turn to take back."),
            (Action::Move(Direction::Up | Direction::Down), Mode::Hand(attempt)) if attempt.is_open() => {
                Some("The lock is open.")
            }
            (Action::Move(Direction::Up | Direction::Down), Mode::Hand(attempt)) => {
                unless(attempt.can_turn(self.puzzle()), "A jammed lock does not turn.")
            }
            (Action::ShowSuspect, Mode::Page { page: Page::Diagnosis(it), .. }) => {
                unless(!it.suspects.is_empty(), "There is no mistake to watch.")
            }
            _ => None,
        }
    }

    /// The keys that work now, the most useful first.
    pub fn hints(&self) -> Vec<Hint> {
        let mut taken: Vec<Key> = Vec::new();
        let mut ranked: Vec<(usize, Key, &Binding)> = Vec::new();
        for (context, binding) in self.bindings() {
            let Some(rank) = self.rank(context, binding.action).filter(|_| !binding.hint.is_empty()) else {
                continue;
            };
            let key = binding.keys.iter().find(|key| !taken.contains(key));
            if let Some(&key) = key.filter(|_| self.refusal(binding.action).is_none()) {
                ranked.push((rank, key, binding));
                taken.extend(binding.keys);
            }
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        let hint = |alike: &[(usize, Key, &Binding)]| Hint {
            keys: alike.iter().map(|&(_, key, _)| key).collect(),
            word: alike[0].2.hint,
            is_essential: matches!(
                alike[0].2.action,
                Action::Help | Action::Quit | Action::Escape | Action::CannotBeDone
            ),
        };
        ranked.chunk_by(|a, b| a.2.hint == b.2.hint).map(hint).collect()
    }

    /// Where a key comes in the footer, if it is worth a place there now.
    fn rank(&self, context: Context, action: Action) -> Option<usize> {
        use Action::*;
        const LAYER: Action = Forward(StepSize::Layer);
        const BACK: Action = Back(StepSize::Layer);
        const CODE: Action = Forward(StepSize::Code);
        const LINE: Action = Forward(StepSize::Line);
        let favourites: &[Action] = match self.view {
            _ if self.player.is_playing => &[Pause, Faster, Slower],
            _ if self.pick().is_some() => &[ToggleDeadend, Undo, LAYER],
            _ if self.course.as_ref().is_some_and(|it| it.task().is_some()) => &[Undo],
            View::Search => &[LAYER, BACK, Play, EditTarget, EditDeadends, NextView],
            View::Map => &[LAYER, BACK, Pick, Play, NextView],
            View::Code => &[LINE, CODE, LAYER, SwitchListing, Play, NextView],
            View::Compare => &[LAYER, Expose, ChooseRival, FirstDifference, End, NextView],
        };
        match (context, action) {
            (_, Faster | Slower) if !self.player.is_playing => None,
            (_, Expose) if self.view != View::Compare || !contrast::is_harmless(self.comparison()) => None,
            (Context::Always, Escape) if matches!(self.mode, Mode::Watch) && self.course.is_none() => None,
            (Context::Command | Context::Always, _) => Some(100),
            (Context::Main | Context::Compare, _) => {
                let favourite = favourites.iter().position(|&it| it == action).map(|place| 1 + place);
                favourite.or((context == Context::Main).then_some(50))
            }
            _ => Some(0),
        }
    }
}
