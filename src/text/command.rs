//! What the user types to start lockstep. Every command that lockstep suggests begins with it.

use std::sync::OnceLock;

static COMMAND: OnceLock<String> = OnceLock::new();

/// Such as `lockstep`, `./lockstep` or `py -m lockstep`.
pub fn command() -> &'static str {
    COMMAND.get().map_or("lockstep", String::as_str)
}

/// The command line calls this once, before anything is printed.
pub fn set_command(command: String) {
    COMMAND.get_or_init(|| command);
}
