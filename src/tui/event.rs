//! What the outside world tells the app, and what the app asks of it.

use crossterm::event::{KeyEvent, MouseEvent};

use super::solution::SolutionUpdate;
use crate::format::Fingerprint;

pub enum Event {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    /// It is time for the next step of play.
    PlayStep,
    /// It is time for the next frame of an animation.
    AnimationFrame,
    Loaded {
        path: String,
        bytes: Result<Vec<u8>, String>,
    },
    Saved {
        path: String,
        result: Result<String, SaveError>,
    },
    /// The solution with this name is being watched from now on.
    Watching(String),
    Solution(SolutionUpdate),
}

pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    /// Answered by [`Event::Loaded`].
    Load(String),
    /// Answered by [`Event::Saved`].
    Save {
        path: String,
        text: String,
        replace: Replace,
    },
    /// Run a solution, now and whenever it is saved. Answered by [`Event::Watching`].
    Watch(String),
}

/// What a save may replace without asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Nothing,
    /// A file that still holds what the user knows it to hold.
    Only(Fingerprint),
}

pub enum SaveError {
    /// With what the file holds.
    Exists(Vec<u8>),
    Failed(String),
}
