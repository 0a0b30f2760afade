//! Sentences name a key as `<key:undo>`, so that they always agree with the keymap.

use super::action::{Action, ActivityKind, DialogKind, SolutionAction};
use super::keymap::KEYMAP;
use crate::search::{StepSize, Verdict};

const NAMES: [(&str, Action); 30] = [
    ("layer", Action::Forward(StepSize::Layer)),
    ("code", Action::Forward(StepSize::Code)),
    ("line", Action::Forward(StepSize::Line)),
    ("home", Action::Home),
    ("end", Action::End),
    ("view", Action::NextView),
    ("by-hand", Action::Begin(ActivityKind::ByHand)),
    ("be-the-queue", Action::Begin(ActivityKind::BeTheQueue)),
    ("lessons", Action::OpenDialog(DialogKind::Lessons)),
    ("deadends", Action::OpenDialog(DialogKind::Deadends)),
    ("find", Action::OpenDialog(DialogKind::Find)),
    ("open", Action::OpenDialog(DialogKind::Puzzles)),
    ("save", Action::OpenDialog(DialogKind::Save)),
    ("searches", Action::OpenDialog(DialogKind::Searches)),
    ("help", Action::OpenDialog(DialogKind::Help)),
    ("select", Action::Select),
    ("block", Action::ToggleDeadend),
    ("undo", Action::Undo),
    ("expose", Action::Expose),
    ("switch", Action::SwitchSearch),
    ("bug", Action::Solution(SolutionAction::GoToBug)),
    ("quit", Action::Quit),
    ("close", Action::Close),
    ("accept", Action::Accept),
    ("take-back", Action::TakeBack),
    ("previous-page", Action::PreviousPage),
    ("impossible", Action::CannotBeDone),
    ("add", Action::Judge(Verdict::New)),
    ("visited", Action::Judge(Verdict::Visited)),
    ("deadend", Action::Judge(Verdict::Deadend)),
];

const OPENING: &str = "<key:";

/// `text`, with the first key of each action that it names.
pub fn spelled_out(text: &str, ascii: bool) -> String {
    if !text.contains(OPENING) {
        return text.into();
    }
    NAMES.into_iter().fold(text.into(), |text, (name, action)| text.replace(&token(name), &label(action, ascii)))
}

/// The sentences of `text` that name no key.
pub fn without_keys(text: &str) -> String {
    text.split_inclusive(". ").filter(|sentence| !sentence.contains(OPENING)).collect()
}

pub fn names(text: &str, action: Action) -> bool {
    NAMES.into_iter().any(|(name, named)| named == action && text.contains(&token(name)))
}

pub fn label(action: Action, ascii: bool) -> String {
    let binding = KEYMAP.iter().flat_map(|group| group.bindings).find(|binding| binding.action == action);
    binding.map(|binding| binding.keys[0].label(ascii)).unwrap_or_default()
}

fn token(name: &str) -> String {
    format!("{OPENING}{name}>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_has_a_key() {
        assert!(NAMES.into_iter().all(|(_, action)| !label(action, false).is_empty()));
        assert_eq!(spelled_out("<key:undo>, <key:close> or <key:layer> <b>", true), "u, Esc or Right <b>");
    }
}
