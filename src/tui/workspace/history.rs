//! Undo and redo, by whole versions of the puzzle.

use std::collections::VecDeque;
use std::rc::Rc;

use super::place::Place;
use crate::format::{Fingerprint, Found, Handout, SavedFile, rewritten, saved};

/// How much the past may hold: about 5,000 versions of a four-wheel puzzle with few deadends, or 50 of a six-wheel one.
const PAST_BYTES: usize = 8_000_000;

#[derive(Clone)]
pub struct Version {
    pub handout: Rc<Handout>,
    /// Counts the puzzles opened. Edits of one puzzle share it.
    pub opening: u32,
    /// Whether it differs, by the user's edits, from what was opened.
    pub is_edited: bool,
    /// Whether an edit took away a question that was asked of the puzzle as it was opened.
    pub had_question: bool,
    /// The file that it was opened from, whose comments and question a save keeps.
    pub original: Option<Rc<SavedFile>>,
    /// Until it is edited, the puzzle with its deadends exactly as they were read, repeats included.
    pub as_read: Option<Rc<Found>>,
    /// Where the user stood when another puzzle was opened.
    place: Place,
}

impl Version {
    fn opened(handout: Handout, opening: u32) -> Self {
        Self {
            handout: Rc::new(handout),
            opening,
            is_edited: false,
            had_question: false,
            original: None,
            as_read: None,
            place: Place::Start,
        }
    }

    pub fn title(&self) -> String {
        let title = &self.handout.title;
        if self.is_edited && !title.is_empty() { format!("{title}, edited") } else { title.clone() }
    }
}

/// The file that an opening came from or was saved to, and what it held then.
#[derive(Clone)]
pub struct OwnFile {
    opening: u32,
    pub path: String,
    pub fingerprint: Fingerprint,
    pub handout: Rc<Handout>,
    /// `None` if it is too large to be rewritten.
    written: Option<Rc<SavedFile>>,
}

#[derive(Clone)]
pub struct History {
    past: VecDeque<Version>,
    current: Version,
    future: Vec<Version>,
    openings: u32,
    own_file: Option<OwnFile>,
    is_changed: bool,
}

impl History {
    pub fn new(handout: Handout) -> Self {
        let current = Version::opened(handout, 0);
        Self { past: VecDeque::new(), current, future: Vec::new(), openings: 0, own_file: None, is_changed: false }
    }

    pub fn current(&self) -> &Version {
        &self.current
    }

    pub fn why_no_undo(&self) -> Option<&'static str> {
        self.past.is_empty().then_some("There is nothing to undo.")
    }

    pub fn why_no_redo(&self) -> Option<&'static str> {
        self.future.is_empty().then_some("There is nothing to redo.")
    }

    pub fn own_file(&self) -> Option<&OwnFile> {
        self.own_file.as_ref().filter(|file| file.opening == self.current.opening)
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.own_file().map_or(self.current.is_edited, |file| file.handout.puzzle != self.current.handout.puzzle)
    }

    pub fn text_to_save(&self) -> String {
        let Version { handout, original, .. } = &self.current;
        match self.own_file().map_or(original, |file| &file.written) {
            Some(file) => rewritten(file, &handout.without_words()),
            None => saved::write(handout),
        }
    }

    /// The puzzle that has just been opened came from `original`, and a save may replace it if it has a `path`.
    pub fn set_original(&mut self, original: Option<Rc<SavedFile>>, path: Option<&str>) {
        if let Some((original, path)) = original.as_ref().zip(path) {
            self.set_own_file(path.into(), original.fingerprint, Some(original.clone()));
        }
        self.current.original = original;
    }

    pub fn set_as_read(&mut self, found: &Found) {
        self.current.as_read = Some(Rc::new(found.clone()));
    }

    /// The file holds the current version.
    pub fn set_own_file(&mut self, path: String, fingerprint: Fingerprint, written: Option<Rc<SavedFile>>) {
        let Version { opening, handout, .. } = self.current.clone();
        self.own_file = Some(OwnFile { opening, path, fingerprint, handout, written });
    }

    /// The current version, if it has changed since this was last asked.
    pub fn take_change(&mut self) -> Option<&Version> {
        std::mem::take(&mut self.is_changed).then_some(&self.current)
    }

    /// With `amends`, the edit is merged with the last one, so that one undo reverses both.
    pub fn edit(&mut self, edited: Handout, amends: bool) {
        let had_question = self.current.had_question || !edited.question.is_empty();
        let handout = Rc::new(Handout { question: String::new(), ..edited });
        let original = self.current.original.clone();
        let version = Version { handout, is_edited: true, had_question, original, as_read: None, ..self.current };
        if amends {
            self.current = version;
            self.is_changed = true;
        } else {
            self.push(version);
        }
    }

    pub fn open(&mut self, handout: Handout, leaving: Place) {
        self.current.place = leaving;
        self.openings += 1;
        self.push(Version::opened(handout, self.openings));
    }

    /// Undo will not go back to the version before this one.
    pub fn forget_previous(&mut self) {
        self.past.pop_back();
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
        let place = (version.opening != self.current.opening).then_some(version.place);
        self.is_changed = true;
        (Version { place: leaving, ..std::mem::replace(&mut self.current, version) }, place)
    }

    fn push(&mut self, version: Version) {
        self.past.push_back(std::mem::replace(&mut self.current, version));
        self.future.clear();
        self.is_changed = true;
        let weight = |Version { handout, .. }: &Version| {
            size_of_val(handout.puzzle.deadend_set().blocks()) + size_of_val(handout.deadends.entries())
        };
        let mut held: usize = self.past.iter().map(weight).sum();
        while held > PAST_BYTES && self.past.len() > 1 {
            held -= self.past.pop_front().as_ref().map_or(held, weight);
        }
    }
}
