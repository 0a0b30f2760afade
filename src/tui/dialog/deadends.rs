//! The deadend editor. It works in the Deadends panel, and the rest of the screen follows each edit.

use super::interface::{Dialog, Response};
use super::opening;
use crate::format::{read_changes_for, read_list_for};
use crate::puzzle::{Change, DeadendList, Pattern, Turn};
use crate::text::{excerpt, joined, listed};
use crate::tui::cards::Card;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, Direction, unless};
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::screen::Editing;
use crate::tui::theme::Tone;
use crate::tui::widgets::deadends::{self, Focus};
use crate::tui::workspace::Workspace;

/// A reply names this many codes of one kind, and counts the rest.
const MOST_NAMED: usize = 5;

const IS_A_REPEAT: &str = ", which was in the list already";

pub struct Editor {
    field: Field,
    focus: Focus,
    /// The last edit turned a wheel of the selected entry, so one undo should reverse it with the next.
    is_dragging: bool,
}

impl Editor {
    pub fn open(workspace: &mut Workspace) -> Self {
        let list = workspace.deadends();
        let example = list.entries().first().map_or(list.lock().zeros().into(), |&entry| entry);
        let advice = format!("Type a code to add it, or -{example} to remove one. A ? matches any digit.");
        workspace.tell(Tone::Plain, advice);
        Self::near(None)
    }

    fn near(entry: Option<usize>) -> Self {
        Self { field: Field::default(), focus: Focus::Field { near: entry }, is_dragging: false }
    }

    /// Text that is typed over an entry replaces it, unless a sign asks for something else.
    fn accept(&mut self, workspace: &mut Workspace) -> Result<(), String> {
        let text = self.field.text();
        let old = workspace.deadends();
        let replaced = if text.contains(['-', '+']) { None } else { self.focus.selected(old) };
        let (new, reply) = match replaced {
            Some((index, entry)) => {
                let patterns = some(read_list_for(old.lock(), text)?)?;
                let new = DeadendList::new(old.lock(), old.replacing(index, &patterns).entries().iter().copied());
                let remark = if new.entries().len() < old.entries().len() { IS_A_REPEAT } else { "" };
                (new, format!("Changed {entry} to {}{remark}.", listed(&patterns, MOST_NAMED)))
            }
            None => {
                let changes = some(read_changes_for(old.lock(), text)?)?;
                let (new, effects) = old.after(&changes);
                (new, account_for(&changes, &effects))
            }
        };
        let unchanged = old.entries().iter().zip(new.entries()).take_while(|(old, new)| old == new).count();
        *self = Self::near(Some(unchanged));
        workspace.list_deadends(new, false);
        workspace.tell(Tone::Info, reply);
        Ok(())
    }

    fn remove(&mut self, workspace: &mut Workspace) {
        let Some((index, entry)) = self.focus.selected(workspace.deadends()) else { return };
        *self = Self::near(Some(index));
        workspace.list_deadends(workspace.deadends().replacing(index, &[]), false);
        let cover = entry.code().and_then(|code| workspace.deadends().entries().iter().find(|left| left.matches(code)));
        let reply = match cover {
            Some(cover) => format!("Removed {entry}, but it is still a deadend, because the list has {cover}."),
            None => format!("Removed {entry}."),
        };
        workspace.tell(Tone::Info, reply);
    }

    fn clear(&mut self, workspace: &mut Workspace) {
        *self = Self::near(None);
        workspace.list_deadends(DeadendList::new(workspace.puzzle().lock(), []), false);
        workspace.tell(Tone::Info, "Removed all the deadends. Press <key:undo> to bring them back.");
    }

    /// The selection goes round from one end of the list to the other.
    fn select(&mut self, direction: Direction, workspace: &mut Workspace, hits: &Hits) {
        let list = workspace.deadends();
        let last = list.entries().len() - 1;
        let is_forward = matches!(direction, Direction::Right | Direction::Down);
        let rows = deadends::rows(list, hits.deadends.width);
        let index = match self.focus.selected(list) {
            None => self.focus.near().unwrap_or(if is_forward { 0 } else { last }).min(last),
            Some((index, _)) if direction.is_vertical() && rows.len() > 1 => {
                let row = rows.partition_point(|row| row.end <= index);
                let next = &rows[round(row, rows.len(), is_forward)];
                (next.start + index - rows[row].start).min(next.end - 1)
            }
            Some((index, _)) => round(index, last + 1, is_forward),
        };
        self.focus_on(Focus::Entry(index), workspace);
    }

    fn focus_on(&mut self, focus: Focus, workspace: &mut Workspace) {
        self.focus = focus;
        self.is_dragging &= focus.wheel().is_some();
        let Some((_, entry)) = focus.selected(workspace.deadends()) else { return };
        let advice = match focus.wheel() {
            Some(wheel) => format!("Turn wheel {} of {entry} up or down to move this deadend.", wheel + 1),
            None => format!("{entry} is selected. To change it, type another code and press <key:accept>."),
        };
        workspace.tell(Tone::Plain, advice);
    }

    fn turn(&mut self, turn: Turn, workspace: &mut Workspace) {
        let list = workspace.deadends();
        let Some((index, entry)) = self.focus.selected(list) else { return };
        let turned = entry.turned(list.lock(), turn);
        let remark = if list.entries().contains(&turned) { IS_A_REPEAT } else { "" };
        workspace.list_deadends(list.replacing(index, &[turned]), self.is_dragging);
        workspace.tell(Tone::Info, format!("Moved {entry} to {turned}{remark}."));
        self.is_dragging = true;
    }
}

fn some<T>(items: Vec<T>) -> Result<Vec<T>, &'static str> {
    if items.is_empty() { Err("expected one or more codes") } else { Ok(items) }
}

/// The place after `index` or before it, among `count` places in a ring.
fn round(index: usize, count: usize, is_forward: bool) -> usize {
    (index + if is_forward { 1 } else { count - 1 }) % count
}

/// Says what became of every code that was typed.
fn account_for(changes: &[Change], effects: &[bool]) -> String {
    let mut kinds: Vec<((bool, bool), Vec<Pattern>)> = Vec::new();
    for (change, &has_effect) in changes.iter().zip(effects) {
        let kind = (change.blocks, has_effect);
        match kinds.iter_mut().find(|(other, _)| *other == kind) {
            Some((_, patterns)) => patterns.push(change.pattern),
            None => kinds.push((kind, vec![change.pattern])),
        }
    }
    let sentence = |(kind, patterns): ((bool, bool), Vec<Pattern>)| {
        let codes = listed(&patterns, MOST_NAMED);
        let is_one = matches!(patterns[..], [only] if only.code().is_some());
        match kind {
            (true, true) => format!("Added {codes}."),
            (false, true) => format!("Removed {codes}."),
            (true, false) if is_one => format!("{codes} is a deadend already."),
            (true, false) => format!("{codes} are deadends already."),
            (false, false) if is_one => format!("{codes} is not a deadend, so it could not be removed."),
            (false, false) => format!("{codes} are not deadends, so they could not be removed."),
        }
    };
    joined(kinds.into_iter().map(sentence), " ")
}

impl Dialog for Editor {
    fn contexts(&self) -> Vec<Context> {
        let mut contexts = vec![Context::Field, Context::DeadendEditor];
        if self.field.text().is_empty() {
            contexts.push(Context::DeadendList);
            contexts.extend(self.focus.wheel().map(|_| Context::DeadendWheels));
        }
        contexts
    }

    fn refusal(&self, action: Action, workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        let list = workspace.deadends();
        let selected = self.focus.selected(list);
        match action {
            Action::Move(_) | Action::Remove | Action::Clear | Action::TurnWheels if list.entries().is_empty() => {
                Some("There are no deadends. Type a code to add one.")
            }
            Action::Remove | Action::TurnWheels => {
                unless(selected.is_some(), "Select a deadend first, with the arrows.")
            }
            Action::Move(direction) if direction.is_vertical() => {
                let is_wildcard =
                    selected.zip(self.focus.wheel()).is_some_and(|((_, entry), wheel)| entry.is_any(wheel));
                unless(!is_wildcard, "This wheel has a ?, which matches any digit, so it cannot be turned.")
            }
            Action::Undo => workspace.history.why_no_undo(),
            Action::Redo => workspace.history.why_no_redo(),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, hits: &Hits) -> Response {
        match (action, self.focus) {
            (Action::Accept, _) => {
                if let Err(why) = self.accept(workspace) {
                    return opening::if_puzzle(self.field.text(), workspace).unwrap_or(Response::Reject(why));
                }
            }
            (Action::Move(direction), Focus::Wheel { wheel, .. }) if direction.is_vertical() => {
                self.turn(Turn { wheel, up: direction == Direction::Up }, workspace);
            }
            (Action::Move(direction), Focus::Wheel { entry, wheel }) => {
                let wheel = round(wheel, workspace.puzzle().lock().wheels(), direction == Direction::Right);
                self.focus_on(Focus::Wheel { entry, wheel }, workspace);
            }
            (Action::Move(direction), _) => self.select(direction, workspace, hits),
            (Action::TurnWheels, Focus::Entry(entry)) => self.focus_on(Focus::Wheel { entry, wheel: 0 }, workspace),
            (Action::TurnWheels, Focus::Wheel { entry, .. }) => self.focus_on(Focus::Entry(entry), workspace),
            (Action::Remove, _) => self.remove(workspace),
            (Action::Clear, _) => self.clear(workspace),
            (Action::Undo, _) => {
                *self = Self::near(self.focus.near());
                workspace.undo();
            }
            (Action::Redo, _) => {
                *self = Self::near(self.focus.near());
                workspace.redo();
            }
            _ if self.field.text().is_empty() => return Response::Close,
            _ => {
                let typed = excerpt(self.field.text(), 24);
                workspace.tell(Tone::Bad, format!("The editor was closed, so {typed} was not used."));
                return Response::Close;
            }
        }
        Response::Done
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.field.edit(edit)
    }

    fn card(&self) -> Option<Card<'_>> {
        None
    }

    fn editing(&self) -> Option<Editing<'_>> {
        Some(Editing { field: &self.field, focus: self.focus })
    }
}
