//! Compilers and interpreters on the PATH, and their versions.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use super::folder::Folder;
use super::process::CommandLine;
use crate::check::error::Error;
use crate::text::{excerpt, regex};

/// The numbers of a version, from the most significant, such as 3, 11 and 7.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ToolVersion(pub Vec<u32>);

/// A program that has told us its version.
#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    pub version: ToolVersion,
}

/// Every program with one of these names: first those with the first name, in the order of the PATH, and so on.
pub fn on_the_path(names: &[&str]) -> Vec<PathBuf> {
    let found = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    let mut targets = BTreeSet::new();
    let paths = found.filter_map(|path| std::path::absolute(path).ok());
    // Several names are often links to one program.
    paths.filter(|path| targets.insert(path.canonicalize().unwrap_or(path.clone()))).collect()
}

impl Tool {
    /// Fails with [`Error::Machine`] for a program that does not work. macOS and Windows put such programs on the
    /// PATH, which only tell the user to install the real one.
    pub fn ask(path: &Path, version_option: &str, folder: &Folder) -> Result<Self, Error> {
        let finished = folder.run_tool(&CommandLine::new(path, version_option))?;
        match ToolVersion::first_in(&finished.text).filter(|_| finished.status.success()) {
            Some(version) => Ok(Self { path: path.into(), version }),
            None => {
                let said = finished.text.lines().find(|line| line.contains(char::is_alphabetic));
                let said = said
                    .map(|line| format!(" It says: {}", excerpt(line.trim_matches(['#', ' ']), 160)))
                    .unwrap_or_default();
                Err(Error::Machine(format!("{} does not work.{said}", path.display())))
            }
        }
    }

    /// Fails with [`Error::Machine`] if it is older than that.
    pub fn at_least(self, oldest: &ToolVersion) -> Result<Self, Error> {
        if self.version < *oldest {
            return Err(Error::Machine(format!("{} is version {}.", self.path.display(), self.version)));
        }
        Ok(self)
    }
}

impl ToolVersion {
    /// The first line that looks like the answer to `--version`. A warning may come before it.
    fn first_in(text: &str) -> Option<Self> {
        let found = regex!(r#"(?m)^(?:[A-Za-z]+ )?(?:version )?["v]?(\d+(?:\.\d+)*)"#).captures(text)?;
        Some(Self(found[1].split('.').map_while(|number| number.parse().ok()).collect()))
    }

    pub fn major(&self) -> u32 {
        self.0.first().copied().unwrap_or_default()
    }
}

impl fmt::Display for ToolVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&crate::text::joined(&self.0, "."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_read_from_each_tools_answer() {
        for (answer, version) in [
            ("Python 3.14.0rc1\r\n", "3.14.0"),
            ("10-win32", "10"),
            ("javac 1.8.0_412", "1.8.0"),
            ("bash: warning: setlocale: C.UTF-8\nopenjdk version \"25\" 2025-09-16", "25"),
            ("v20.20.2", "20.20.2"),
            ("rustc 1.95.0 (59807616e 2026-04-14)", "1.95.0"),
        ] {
            assert_eq!(ToolVersion::first_in(answer).unwrap().to_string(), version);
        }
        assert_eq!(ToolVersion::first_in("Python was not found; run it to install version 3"), None);
        assert!(
            ToolVersion(vec![3, 10]) > ToolVersion(vec![3, 9, 20])
                && ToolVersion(vec![3, 9, 0]) >= ToolVersion(vec![3, 9])
        );
    }
}
