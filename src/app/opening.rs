//! Puzzles coming in from pastes, files, the menu and the dice.

use super::menu::MAX_LISTED;
use super::{App, Mode, Page, Tone};
use crate::format::text::{counted, excerpt, grouped};
use crate::format::{Handout, Overrides, Reading, decode, read, read_list};
use crate::puzzle::{Lock, Puzzle};
use crate::search::{Algorithm, Place};
use crate::teach::{Diagnosis, catalogue, lesson};

/// `target 0202 and 5 deadends`, with the start and the slots if they are unusual.
pub fn describe(puzzle: &Puzzle) -> String {
    let lock = puzzle.lock();
    let start = if puzzle.start() == lock.zeros() { String::new() } else { format!("start {}, ", puzzle.start()) };
    let slots =
        if lock.slots() == Lock::default().slots() { String::new() } else { format!(", {} slots", lock.slots()) };
    format!("{start}target {}{slots} and {}", puzzle.target(), counted(puzzle.deadend_set().len(), "deadend"))
}

impl App {
    /// Takes in the rest of the input whose first puzzle is open: its other puzzles, or its verdict.
    pub fn receive(&mut self, mut reading: Reading) {
        let count = reading.puzzles.len();
        let mut report = format!("Read {}.", describe(self.puzzle()));
        if let Some(claim) = reading.puzzles[0].claim.filter(|_| reading.is_judged) {
            self.show_page(Page::Diagnosis(Diagnosis::new(&self.trace, claim)));
        }
        if count > 1 {
            let listed = if count > MAX_LISTED { format!("the first {}", grouped(MAX_LISTED)) } else { "them".into() };
            report += &format!(" It is the first of {}: o lists {listed}.", counted(count, "puzzle"));
            reading.puzzles.truncate(MAX_LISTED);
            self.batch = reading.puzzles;
        }
        self.tell(Tone::Info, [Some(report), reading.note].into_iter().flatten().collect::<Vec<_>>().join(" "));
    }

    /// A new puzzle begins at layer 0, so that its answer is not given away.
    pub(super) fn open(&mut self, handout: Handout) {
        self.shelve_lesson();
        self.history.open(handout, self.place);
        self.arrive(Place::START);
    }

    pub(super) fn open_and_tell(&mut self, handout: Handout) {
        self.open(handout);
        self.tell(Tone::Info, format!("Opened {}.", describe(self.puzzle())));
    }

    pub(super) fn open_reading(&mut self, reading: Reading) {
        self.open(reading.puzzles[0].handout());
        self.receive(reading);
    }

    pub(super) fn open_random(&mut self, seed: u64) {
        self.open(Handout::random(seed));
        self.tell(Tone::Info, format!("To set this puzzle again: lockstep --random {seed}"));
    }

    pub(super) fn expose(&mut self) {
        if let Some(Algorithm::Mistaken(mistake)) = self.against
            && let Some(handout) = catalogue::exposing(mistake)
        {
            self.open_and_tell(handout);
            self.choose_rival(Algorithm::Mistaken(mistake));
        }
    }

    pub(super) fn show_suspect(&mut self) {
        if let Mode::Page { page: Page::Diagnosis(diagnosis), .. } = &self.mode
            && let Some(suspect) = diagnosis.suspects.first()
        {
            self.choose_rival(Algorithm::Mistaken(suspect.mistake));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.notice = None;
        if self.is_typing() {
            let is_text = self.is_asking() || !self.open_if_puzzle(text);
            if is_text && let Some(field) = self.field_mut() {
                field.insert(text.trim());
            }
            return;
        }
        match read(text.as_bytes(), &Overrides::default()) {
            Ok(reading) => self.open_reading(reading),
            Err(error) => {
                let is_list = read_list(text).is_ok_and(|list| !list.is_empty());
                let hint = if is_list { " To add codes as deadends, press d and paste again." } else { "" };
                self.tell(
                    Tone::Bad,
                    format!("The puzzle is as it was. In the paste, {error}.{hint}").replace("?.", "?"),
                );
            }
        }
    }

    pub(super) fn loaded(&mut self, path: String, bytes: Result<Vec<u8>, String>) {
        let result = bytes.and_then(|bytes| {
            let text = decode(&bytes);
            if lesson::is_lesson(&text) {
                return lesson::parse(&text).map(|lesson| self.begin_lesson(lesson));
            }
            let reading = read(&bytes, &Overrides::default()).map_err(|error| error.to_string())?;
            let saved = reading.saved;
            self.open_reading(reading);
            if let Some(held) = saved {
                self.came_from(path.clone(), held);
            }
            Ok(())
        });
        result.unwrap_or_else(|why| self.refuse(format!("{}: {why}", excerpt(&path, 60))));
    }
}
