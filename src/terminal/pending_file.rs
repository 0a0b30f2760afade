//! Writing a file without ever leaving half of it: the text goes beside the file, and is then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// What to do about a file that already has the name.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// Fail with [`ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// A file that is being written. If it is dropped before it is finished, nothing has changed.
pub struct PendingFile {
    temporary: NamedTempFile,
    path: PathBuf,
    existing: Existing,
}

impl PendingFile {
    /// A link is followed, and a file that is replaced keeps its permissions.
    pub fn create(path: &Path, existing: Existing) -> io::Result<Self> {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&path).ok();
        match &old {
            Some(old) if !old.is_file() => return Err(not_a_file()),
            Some(_) if existing == Existing::Keep => return Err(ErrorKind::AlreadyExists.into()),
            Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
            // Windows cannot replace a file that is open, as in Excel. This finds that out before the work is done.
            Some(_) => drop(File::options().write(true).open(&path)?),
            None if path.is_symlink() => {}
            // The same goes for a name that the system does not allow.
            None => {
                File::create_new(&path)?;
                fs::remove_file(&path)?;
            }
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Unlike `tempfile_in`, this gives the file the usual permissions, and adds no path of its own to an error.
        let temporary = tempfile::Builder::new().prefix(".lockstep").make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            if_supported(temporary.as_file().set_permissions(old.permissions()))?;
        }
        Ok(Self { temporary, path, existing })
    }

    pub fn finish(self) -> io::Result<()> {
        if self.existing == Existing::Replace {
            return self.temporary.persist(&self.path).map(drop).map_err(|failure| failure.error);
        }
        // Some volumes cannot rename without replacing, so the name is claimed first.
        File::create_new(&self.path)?;
        self.temporary.persist(&self.path).map(drop).map_err(|failure| {
            let _ = fs::remove_file(&self.path);
            failure.error
        })
    }

    /// Waits for the disk first, so that the file also survives a power cut.
    pub fn finish_on_disk(self) -> io::Result<()> {
        if_supported(self.temporary.as_file().sync_all())?;
        self.finish()
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file_mut().flush()
    }
}

/// A network folder may refuse what a disk can do. That is no reason to lose the file, but a full disk is.
fn if_supported(result: io::Result<()>) -> io::Result<()> {
    let is_refusal = |error: &io::Error| {
        // macOS has a number of its own for this, to which Rust gives no kind.
        #[cfg(unix)]
        if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
            return true;
        }
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
    };
    result.or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

/// For the app's own state, which changes too often to wait for the disk.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = PendingFile::create(path, Existing::Replace)?;
    file.write_all(text.as_bytes())?;
    file.finish()
}

pub fn not_a_file() -> io::Error {
    io::Error::other("that is a folder or a device, not a file")
}
