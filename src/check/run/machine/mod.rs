//! The student's computer: finding programs on it, running them, and measuring what they use.

mod folder;
mod meter;
mod process;
mod tool;
mod usage;

pub use folder::{Finished, Folder};
pub use process::{CommandLine, Process};
pub use tool::{Tool, ToolVersion, on_the_path};
pub use usage::Usage;
