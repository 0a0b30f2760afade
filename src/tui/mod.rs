//! The app: its state, its keys and its drawing. It does no I/O: [`App::update`] takes an [`Event`]
//! and returns [`Effect`]s for the terminal to carry out.
//!
//! ```text
//! key ─ keymap ─→ action ─ app ─→ the dialog, or else the activity ─→ workspace
//!                                                                        │
//! frame ←───── widgets ←───── a view, in its chrome ←───── the activity ←┘
//! ```

mod activity;
mod animation;
mod app;
mod cards;
mod chrome;
mod dialog;
mod event;
pub mod export;
mod hits;
pub mod input;
mod lookahead;
mod screen;
mod size_class;
mod solution;
mod symbols;
mod theme;
mod views;
mod widgets;
mod workspace;

#[cfg(test)]
mod tests;

pub use app::App;
pub use event::{Effect, Event, Replace, SaveError};
pub use lookahead::Lookahead;
pub use size_class::LARGEST;
pub use solution::{SolutionUpdate, StandIn};
pub use symbols::stand_in;
pub use theme::{Palette, Symbols, Theme, Tone};
pub use workspace::{Against, Version, Workspace};
