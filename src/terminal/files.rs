//! Reading and saving the files that the user names.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::pending_file::{Existing, PendingFile, not_a_file};
use crate::format::{Fingerprint, MAX_INPUT, bad_bytes, decode};
use crate::teach::Language;
use crate::teach::source::Source;
use crate::text::{listed, printable};
use crate::tui::{Replace, SaveError};

/// Reads one byte past the limit at most, which is enough for the reader to refuse it.
pub fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a path typed in the app.
pub fn load(path: &str) -> Result<Vec<u8>, String> {
    read_plain_file(&expanded(path))
}

/// A pipe or a device could hang the reader.
pub fn read_plain_file(path: &Path) -> Result<Vec<u8>, String> {
    let read = || {
        require_a_file(path)?;
        read_bounded(File::open(path)?)
    };
    read().map_err(|error| plain(&error))
}

fn require_a_file(path: &Path) -> io::Result<()> {
    if fs::metadata(path)?.is_file() { Ok(()) } else { Err(not_a_file()) }
}

pub fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// A learner's solution. Its name says which language it is in.
pub fn read_source(path: &Path) -> Result<Source, String> {
    const MOST: usize = 1 << 20;
    let name = name_of(path);
    let Some(language) = Language::of_file(&name) else {
        require_a_file(path).map_err(|error| plain(&error))?;
        return Err(why_no_language(path));
    };
    let bytes = read_plain_file(path)?;
    if bytes.len() > MOST {
        return Err("it is larger than the limit of 1 MiB".into());
    }
    Ok(Source { name, language, text: decode(&bytes).into() })
}

fn why_no_language(path: &Path) -> String {
    let stem = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match ending.as_str() {
        "zip" | "rar" | "7z" | "gz" | "tar" | "tgz" => "it is an archive. Unpack it, and check what it holds".into(),
        "ipynb" => "it is a notebook. Copy the function into a file that ends in .py, and check that".into(),
        "txt" if Language::of_file(&stem).is_some() => format!("its name ends in .txt. Rename it to {stem}"),
        _ => {
            let endings = Language::ALL.map(|language| format!(".{}", language.facts().extensions[0]));
            format!(
                "lockstep can run only {} files. The solution must be in one of those",
                listed(&endings, endings.len())
            )
        }
    }
}

/// Returns `text` once it is written.
pub fn save(path: &str, text: String, replace: Replace) -> Result<String, SaveError> {
    let old = load(path).ok();
    if old.as_deref().and_then(bad_bytes).is_some() {
        let why = "that file is not UTF-8, so the letters that lockstep cannot read would be lost. Type another name";
        return Err(SaveError::Failed(why.into()));
    }
    let may_replace = match replace {
        Replace::Nothing => false,
        Replace::Only(held) => old.as_ref().is_some_and(|bytes| Fingerprint::of(bytes) == held),
    };
    let write = || {
        let mut file =
            PendingFile::create(&expanded(path), if may_replace { Existing::Replace } else { Existing::Keep })?;
        file.write_all(text.as_bytes())?;
        file.finish_on_disk()
    };
    match (write(), old) {
        (Ok(()), _) => Ok(text),
        (Err(error), Some(bytes)) if error.kind() == ErrorKind::AlreadyExists => Err(SaveError::Exists(bytes)),
        (Err(error), _) => Err(SaveError::Failed(plain(&error))),
    }
}

/// The system's message, less its "(os error 2)".
pub fn plain(error: &io::Error) -> String {
    let message = error.to_string();
    message.split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// There is no shell here to expand `~`, or to undo the quotes or backslashes in a dropped file's name.
pub fn expanded(path: &str) -> PathBuf {
    let is_escaped = path.contains('\\') || path.starts_with(['\'', '"']);
    let plain = match shlex::split(path).as_deref() {
        _ if cfg!(windows) => path.trim_matches(['\'', '"']).into(),
        Some([word]) if is_escaped && !Path::new(path).exists() => word.clone(),
        _ => path.to_string(),
    };
    let in_home = plain.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    in_home.unwrap_or_else(|| plain.into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_name_loses_its_quotes_and_backslashes() {
        for typed in
            [r"/a\ b/it\'s\ \(1\).toml", "\"/a b/it's (1).toml\"", r"'/a b/it'\''s (1).toml'", "/a b/it's (1).toml"]
        {
            assert_eq!(expanded(typed), Path::new("/a b/it's (1).toml"));
        }
    }
}
