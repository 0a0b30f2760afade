//! Saving: ask for a name, and ask again before another file is replaced.

use super::{App, Effect, Mode, Purpose, SaveError, Tone};
use crate::format::saved;
use crate::format::text::excerpt;

impl App {
    /// The open puzzle came from `path`, so a save may replace that file if it is in the saved format.
    pub fn came_from(&mut self, path: String) {
        if path.ends_with(".toml") {
            self.history.set_own_file(path);
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        self.open_field(Purpose::Save, self.history.own_file().unwrap_or("puzzle.toml").into());
    }

    pub(super) fn save_as(&self, path: &str) -> Effect {
        let may_replace = self.history.own_file() == Some(path) || matches!(self.mode, Mode::Confirm(_));
        Effect::Save { path: path.into(), text: saved::write(&self.version().sheet), may_replace }
    }

    pub(super) fn replace(&self) -> Option<Effect> {
        if let Mode::Confirm(path) = &self.mode { Some(self.save_as(path)) } else { None }
    }

    pub(super) fn saved(&mut self, path: String, result: Result<(), SaveError>) {
        match result {
            Ok(()) => {
                self.mode = Mode::Watch;
                self.tell(Tone::Good, format!("Saved as {}.", excerpt(&path, 200)));
                self.history.set_own_file(path);
            }
            Err(SaveError::Exists) => self.mode = Mode::Confirm(path),
            Err(SaveError::Failed(why)) => {
                self.open_field(Purpose::Save, path);
                self.refuse(format!("not saved: {why}"));
            }
        }
    }
}
