//! The terminal and the files: the one loop, and everything that the app asks of the outside.

mod abilities;
pub mod autosave;
mod backend;
mod event_loop;
pub mod files;
mod input;
mod screen;
#[cfg(unix)]
mod unix;

pub use abilities::{theme, why_unusable};
pub use event_loop::{Ending, run};
