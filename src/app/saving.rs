//! Saving: ask for a name, and ask again before another file is replaced.

use super::{App, Effect, Mode, Purpose, Replace, SaveError, Tone};
use crate::format::text::excerpt;
use crate::format::{Fingerprint, saved};

impl App {
    /// The open puzzle came from `path`, which was in the saved format.
    pub fn came_from(&mut self, path: String, held: Fingerprint) {
        self.history.set_own_file(path, held);
    }

    pub(super) fn ask_where_to_save(&mut self) {
        self.open_field(Purpose::Save, self.history.own_file().map_or("puzzle.toml", |(path, _)| path).into());
    }

    pub(super) fn save_as(&self, path: &str) -> Effect {
        let replace = match self.history.own_file() {
            _ if matches!(self.mode, Mode::Confirm(_)) => Replace::Anything,
            Some((own, held)) if own == path => Replace::Only(held),
            _ => Replace::Nothing,
        };
        Effect::Save { path: path.into(), text: saved::write(&self.version().handout), replace }
    }

    pub(super) fn replace(&self) -> Option<Effect> {
        if let Mode::Confirm(path) = &self.mode { Some(self.save_as(path)) } else { None }
    }

    pub(super) fn saved(&mut self, path: String, result: Result<(), SaveError>) {
        match result {
            Ok(()) => {
                self.mode = Mode::Watch;
                self.tell(Tone::Good, format!("Saved as {}.", excerpt(&path, 200)));
                self.history.set_own_file(path, Fingerprint::of(saved::write(&self.version().handout).as_bytes()));
            }
            Err(SaveError::Exists) => self.mode = Mode::Confirm(path),
            Err(SaveError::Failed(why)) => {
                self.open_field(Purpose::Save, path);
                self.refuse(format!("not saved: {why}"));
            }
        }
    }
}
