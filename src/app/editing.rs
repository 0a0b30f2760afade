//! Changes to the puzzle. Each reruns the search and keeps the place.

use std::cell::OnceCell;

use super::layout::Grid;
use super::{App, Direction, Mode, Purpose, Tone};
use crate::format::text::counted;
use crate::format::{Handout, read_list_for};
use crate::puzzle::{Lock, Pattern, Puzzle};
use crate::search::{Place, Trace};
use crate::teach::View;

/// Above this many codes, a search takes long enough to be felt between two keys.
const LARGE_LOCK: usize = 20_000;

impl App {
    /// A puzzle to be searched elsewhere, because the user is still typing and its lock is large.
    /// The result comes back as an event. If they stop typing first, `update` searches it itself.
    pub fn awaited_search(&self) -> Option<&Puzzle> {
        let is_in_editor =
            matches!(&self.mode, Mode::Field(field) if matches!(field.purpose, Purpose::Deadends { .. }));
        Some(self.puzzle()).filter(|puzzle| is_in_editor && puzzle.lock().size() > LARGE_LOCK && self.is_stale())
    }

    /// On a large lock, the next search will run beside the one on screen. There is neither the
    /// memory nor the time for a rival's as well, so a view that needs one gives way.
    pub(super) fn open_editor(&mut self) {
        if self.puzzle().lock().size() > LARGE_LOCK {
            if self.view == View::Compare || self.followed_mistake().is_some() {
                self.view = View::Search;
            }
            self.rival = OnceCell::new();
        }
        self.open_field(Purpose::Deadends { selected: 0 }, String::new());
    }

    pub(super) fn search_if_stale(&mut self) {
        if self.is_stale() {
            // A six-wheel search is large, so the old ones go first.
            self.rival = OnceCell::new();
            let lock = Lock::default();
            self.trace = Trace::record(&Puzzle::unblocked(lock, lock.zeros(), lock.zeros()));
            self.adopt(Trace::record(self.puzzle()));
        }
    }

    fn is_stale(&self) -> bool {
        self.trace.puzzle() != self.puzzle()
    }

    pub(super) fn adopt(&mut self, trace: Trace) {
        (self.trace, self.rival) = (trace, OnceCell::new());
        self.return_to_place();
    }

    pub(super) fn edit(&mut self, puzzle: Puzzle, amends: bool) {
        if puzzle != *self.puzzle() {
            let Handout { title, question, .. } = &self.version().handout;
            self.history.edit(Handout { puzzle, title: title.clone(), question: question.clone() }, amends);
        }
    }

    /// Returns how many codes changed.
    pub(super) fn set_deadends(&mut self, patterns: &[Pattern], blocked: bool, amends: bool) -> usize {
        let mut puzzle = self.puzzle().clone();
        puzzle.set_deadends(patterns, blocked);
        let changed = puzzle.deadend_set().len().abs_diff(self.puzzle().deadend_set().len());
        self.edit(puzzle, amends);
        changed
    }

    pub(super) fn toggle_picked(&mut self) {
        let Some(code) = self.picked() else { return };
        let blocked = !self.puzzle().is_deadend(code);
        self.set_deadends(&[code.into()], blocked, false);
        self.tell(Tone::Info, format!("{code} is {}.", if blocked { "a deadend now" } else { "free again" }));
    }

    /// A LIST to add, or `-` and a LIST to remove. If it is sound, the field is emptied for the next.
    pub(super) fn apply_list(&mut self, text: &str) -> Result<(), String> {
        let removal = text.trim_start().strip_prefix(['-', '－']);
        let lock = self.puzzle().lock();
        let patterns = read_list_for(lock, removal.unwrap_or(text))?;
        let first =
            patterns.first().and_then(|pattern| pattern.codes(lock).next()).ok_or("expected one or more codes")?;
        let report = match (self.set_deadends(&patterns, removal.is_none(), false), removal) {
            (0, None) => "Nothing to add: already among the deadends.".into(),
            (0, Some(_)) => "Nothing to remove: not among the deadends.".into(),
            (count, None) => format!("Added {}.", counted(count, "deadend")),
            (count, Some(_)) => format!("Removed {}.", counted(count, "deadend")),
        };
        self.tell(Tone::Info, report);
        self.open_field(Purpose::Deadends { selected: 0 }, String::new());
        self.select_deadend(self.puzzle().deadend_set().rank(first));
        Ok(())
    }

    pub(super) fn remove_selected(&mut self) {
        let selected = self.selected_deadend();
        let code = self.puzzle().deadend_set().iter_from(selected).next();
        if let Some(code) = code {
            self.set_deadends(&[code.into()], false, false);
            self.tell(Tone::Info, format!("Removed {code}."));
            self.select_deadend(selected);
        }
    }

    pub(super) fn move_selection(&mut self, direction: Direction, is_leap: bool) {
        let grid = Grid::of_codes(self.layout().editor().set, self.puzzle().lock());
        self.select_deadend(self.selected_deadend().saturating_add_signed(grid.offset(direction, is_leap)));
    }

    fn selected_deadend(&self) -> usize {
        match &self.mode {
            Mode::Field(field) if let Purpose::Deadends { selected } = field.purpose => selected,
            _ => 0,
        }
    }

    fn select_deadend(&mut self, index: usize) {
        let last = self.puzzle().deadend_set().len().saturating_sub(1);
        if let Mode::Field(field) = &mut self.mode {
            field.purpose = Purpose::Deadends { selected: index.min(last) };
        }
    }

    pub(super) fn undo(&mut self) {
        let place = self.history.undo(self.place);
        self.revisit(place, "Undone.");
    }

    pub(super) fn redo(&mut self) {
        let place = self.history.redo(self.place);
        self.revisit(place, "Redone.");
    }

    fn revisit(&mut self, other_puzzle: Option<Place>, report: &str) {
        if let Some(place) = other_puzzle {
            self.shelve_lesson();
            self.arrive(place);
        }
        self.tell(Tone::Info, report);
    }

    /// Settles into a puzzle that has nothing to do with the last one.
    pub(super) fn arrive(&mut self, place: Place) {
        (self.mode, self.place, self.stroke) = (Mode::Watch, place, None);
        self.player.is_playing = false;
        self.search_if_stale();
        self.return_to_place();
    }
}
