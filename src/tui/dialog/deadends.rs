//! The deadend editor: a field beside the whole set, under a view that follows each edit.

use super::interface::{Dialog, Response};
use super::opening;
use crate::format::read_changes_for;
use crate::format::text::{counted, grouped};
use crate::tui::cards::{Card, DeadendsCard};
use crate::tui::input::action::{Action, Direction, unless};
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::scene::Overlay;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub struct Editor {
    field: Field,
    /// An index into the deadends. Undo can leave it past their end.
    selected: usize,
}

impl Editor {
    /// If the text is sound, the field is emptied for the next.
    fn apply(&mut self, workspace: &mut Workspace) -> Result<(), String> {
        let old = workspace.puzzle();
        let changes = read_changes_for(old.lock(), self.field.text())?;
        let first = changes.first().and_then(|(pattern, _)| pattern.codes(old.lock()).next());
        let first = first.ok_or("expected one or more codes")?;
        let mut new = old.clone();
        for run in changes.chunk_by(|a, b| a.1 == b.1) {
            new.set_deadends(&run.iter().map(|&(pattern, _)| pattern).collect::<Vec<_>>(), run[0].1);
        }
        let old_set = old.deadend_set();
        let new_set = new.deadend_set();
        let report = match (new_set.count_not_in(old_set), old_set.count_not_in(new_set)) {
            (0, 0) if changes.iter().all(|&(_, blocked)| blocked) => {
                "Nothing was added, because that is already a deadend.".into()
            }
            (0, 0) if changes.iter().all(|&(_, blocked)| !blocked) => {
                "Nothing was removed, because that is not a deadend.".into()
            }
            (0, 0) => "That leaves the deadends as they were.".into(),
            (added, 0) => format!("Added {}.", counted(added, "deadend")),
            (0, removed) => format!("Removed {}.", counted(removed, "deadend")),
            (added, removed) => format!("Added {} and removed {}.", counted(added, "deadend"), grouped(removed)),
        };
        *self = Self { field: Field::default(), selected: new_set.rank(first) };
        workspace.edit(new, false);
        workspace.tell(Tone::Info, report);
        Ok(())
    }

    fn remove_selected(&self, workspace: &mut Workspace) {
        let set = workspace.puzzle().deadend_set();
        let Some(code) = set.iter_from(self.selected(set.len())).next() else { return };
        workspace.set_deadends(&[code.into()], false, false);
        workspace.tell(Tone::Info, format!("Removed {code}."));
    }

    fn selected(&self, count: usize) -> usize {
        self.selected.min(count.saturating_sub(1))
    }

    /// `None` if the selection can go no further that way.
    fn moved(&self, direction: Direction, workspace: &Workspace, screen: &Screen) -> Option<usize> {
        let count = workspace.puzzle().deadend_set().len();
        let lock = workspace.puzzle().lock();
        let moved =
            self.selected(count).saturating_add_signed(DeadendsCard::grid(screen.top_card, lock).offset(direction));
        Some(moved.min(count.saturating_sub(1))).filter(|&moved| moved != self.selected(count))
    }
}

impl Dialog for Editor {
    fn contexts(&self) -> Vec<Context> {
        if self.field.text().is_empty() { vec![Context::DeadendList, Context::Field] } else { vec![Context::Field] }
    }

    fn refusal(&self, action: Action, workspace: &Workspace, screen: &Screen) -> Option<&'static str> {
        match action {
            Action::Accept => self.field.refusal(),
            Action::Remove | Action::Move(_) if workspace.puzzle().deadends().next().is_none() => {
                Some("There are no deadends.")
            }
            Action::Move(direction) => unless(
                self.moved(direction, workspace, screen).is_some(),
                "There are no more deadends in that direction.",
            ),
            Action::Undo => workspace.history.why_no_undo(),
            Action::Redo => workspace.history.why_no_redo(),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, screen: &Screen) -> Response {
        match action {
            Action::Accept => {
                if let Err(why) = self.apply(workspace) {
                    return opening::if_puzzle(self.field.text(), workspace).unwrap_or(Response::Reject(why));
                }
            }
            Action::Move(direction) => {
                self.selected = self.moved(direction, workspace, screen).unwrap_or(self.selected)
            }
            Action::Remove => self.remove_selected(workspace),
            Action::Undo => workspace.undo(),
            Action::Redo => workspace.redo(),
            _ => return Response::Close,
        }
        Response::Done
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.field.edit(edit)
    }

    fn overlay<'a>(&'a self, workspace: &'a Workspace) -> Overlay<'a> {
        let puzzle = workspace.puzzle();
        let wheels = puzzle.lock().wheels();
        let advice =
            format!("Type codes to add them, or -{} to remove one. A ? matches any digit.", "1".repeat(wheels));
        let card = DeadendsCard { puzzle, field: &self.field, selected: self.selected(puzzle.deadend_set().len()) };
        Overlay { card: Card::Deadends(card), advice: Some(advice) }
    }
}
