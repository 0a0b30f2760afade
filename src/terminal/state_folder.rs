//! Where what outlives a run is kept: edits, and progress in the course.

use std::path::PathBuf;
use std::{env, fs, io};

pub fn path() -> io::Result<PathBuf> {
    let absolute = |name: &str| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/state" };
    let state = absolute("XDG_STATE_HOME")
        .or_else(|| absolute("LOCALAPPDATA").filter(|_| cfg!(windows)))
        .or_else(|| Some(env::home_dir()?.join(in_home)));
    state.map(|state| state.join("lockstep")).ok_or(io::Error::other("there is no home folder"))
}

/// The same, once it exists. It is private to the user.
pub fn made() -> io::Result<PathBuf> {
    let folder = path()?;
    let mut folders = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(&folder).map(|()| folder)
}
