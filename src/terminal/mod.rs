//! The terminal and the files: the one loop, and everything that the app asks of the outside.
//!
//! | What terminals do | What lockstep does |
//! |---|---|
//! | Input stalls after 1,024 bytes | crossterm's `use-dev-tty`, read on a thread |
//! | A read splits an arrow key into Esc, `[`, `C` | waits 40 ms after Esc, and rejoins it |
//! | Signals, panics and errors leave modes on | one `restore`, which ignores errors |
//! | A terminal closes with no signal | watches for the hang-up, and ends |
//! | On macOS, `poll` cannot watch a terminal | the `filedescriptor` crate, which uses `select` there, as crossterm does |
//! | Ctrl-Z is a plain key in raw mode | restores, stops the job, and repaints after `fg` |
//! | A paste runs as commands | bracketed paste; where there is none, a rush of keys is a paste unless it spells a few commands (`tui/input/paste.rs`) |
//! | Other scripts change the letters | maps them back (`tui/input/keyboard.rs`) |
//! | A size of 0x0 | takes it as 80x24 |
//! | A joined emoji has no agreed width | sends only its first character |
//! | Replies to queries arrive as keys | never asks; reads `TERM`, `COLORTERM`, `NO_COLOR` and the locale |
//! | 24-bit colour is garbled by Terminal.app, and 256 are not everywhere | 256 colours, or the basic 16, or none; every state has a mark too |
//! | The old Windows console has no blocks in eighths | draws bars in halves there |
//! | Box lines have two widths in some CJK terminals | `--ascii` |
//!
//! A bracketed paste that never ends swallows all keys. That has no remedy, but a signal still restores the terminal.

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
