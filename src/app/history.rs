//! Undo and redo, by whole versions of the puzzle.

use std::collections::VecDeque;

use crate::format::{Fingerprint, Handout};
use crate::search::Place;

/// How much the past may hold: 5,000 versions of a four-wheel puzzle, or 50 of a six-wheel one.
const PAST_BYTES: usize = 8_000_000;

#[derive(Clone)]
pub struct Version {
    pub handout: Handout,
    /// Counts the puzzles opened. Edits of one puzzle share it.
    pub lineage: u32,
    /// Whether it differs, by the user's edits, from what was opened.
    pub is_edited: bool,
    /// Where the user stood when another puzzle was opened.
    place: Place,
}

pub struct History {
    past: VecDeque<Version>,
    current: Version,
    future: Vec<Version>,
    lineages: u32,
    /// The file that a lineage came from or was saved to, and what it held then.
    own_file: Option<(u32, String, Fingerprint)>,
    is_changed: bool,
}

impl History {
    pub fn new(handout: Handout) -> Self {
        let current = Version { handout, lineage: 0, is_edited: false, place: Place::START };
        Self { past: VecDeque::new(), current, future: Vec::new(), lineages: 0, own_file: None, is_changed: false }
    }

    pub fn current(&self) -> &Version {
        &self.current
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn own_file(&self) -> Option<(&str, Fingerprint)> {
        let (lineage, path, held) = self.own_file.as_ref()?;
        (*lineage == self.current.lineage).then_some((path, *held))
    }

    pub fn set_own_file(&mut self, path: String, held: Fingerprint) {
        self.own_file = Some((self.current.lineage, path, held));
    }

    /// Whether the puzzle has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }

    /// With `amends`, the edit joins the last one, to be undone with it.
    pub fn edit(&mut self, handout: Handout, amends: bool) {
        let version = Version { handout, is_edited: true, ..self.current };
        if amends {
            (self.current, self.is_changed) = (version, true);
        } else {
            self.push(version);
        }
    }

    pub fn open(&mut self, handout: Handout, leaving: Place) {
        self.current.place = leaving;
        self.lineages += 1;
        self.push(Version { handout, lineage: self.lineages, is_edited: false, place: Place::START });
    }

    /// Returns where to stand, if this leads to another puzzle.
    pub fn undo(&mut self, leaving: Place) -> Option<Place> {
        let version = self.past.pop_back()?;
        let (left, place) = self.swap(version, leaving);
        self.future.push(left);
        place
    }

    pub fn redo(&mut self, leaving: Place) -> Option<Place> {
        let version = self.future.pop()?;
        let (left, place) = self.swap(version, leaving);
        self.past.push_back(left);
        place
    }

    fn swap(&mut self, version: Version, leaving: Place) -> (Version, Option<Place>) {
        let place = (version.lineage != self.current.lineage).then_some(version.place);
        self.is_changed = true;
        (Version { place: leaving, ..std::mem::replace(&mut self.current, version) }, place)
    }

    fn push(&mut self, version: Version) {
        self.past.push_back(std::mem::replace(&mut self.current, version));
        self.future.clear();
        self.is_changed = true;
        let weight = |version: &Version| size_of_val(version.handout.puzzle.deadend_set().tiles());
        let mut held: usize = self.past.iter().map(weight).sum();
        while held > PAST_BYTES {
            held -= self.past.pop_front().as_ref().map_or(held, weight);
        }
    }
}
