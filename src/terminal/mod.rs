//! The terminal and the files: the one loop, and everything that the app asks of the outside.

mod abilities;
pub mod autosave;
mod backend;
mod event_loop;
pub mod files;
mod input;
mod interrupt;
pub mod pending_file;
mod progress_file;
mod state_folder;
mod tty;
#[cfg(unix)]
mod unix;
mod watcher;

pub use abilities::{theme, why_unusable};
pub use event_loop::{AppExit, run};
pub use interrupt::{Interrupt, Interrupted};
pub use progress_file::ProgressFile;
