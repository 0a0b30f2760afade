//! A compiler or a solution, running. It reads nothing, its output is bounded, and nothing of it outlives this.

use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::message::Message;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} was not found; install it, or put it on your PATH")]
    Missing(String),
    #[error("interrupted")]
    Interrupted,
    /// The file does not compile or load. That is a verdict, and never leaves this module as an error.
    #[error("the solution is broken")]
    Broken(Message),
    /// The same, for a file that never finishes loading.
    #[error("the solution does not load")]
    NeverLoads,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How much is kept of the beginning of each stream.
const KEPT: u64 = 64 << 10;

pub struct Process {
    child: Child,
    streams: [Receiver<Vec<u8>>; 2],
}

impl Process {
    /// `memory` is in bytes.
    pub fn start(words: &[&str], folder: &Path, memory: Option<u64>) -> Result<Self, Error> {
        for program in words[0].split('|') {
            let mut command = Command::new(program.strip_prefix("./").map_or(program.into(), |own| folder.join(own)));
            command.args(&words[1..]).current_dir(folder);
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
            // Temporary files go with the folder, and a set comes out in the same order on every run.
            command.env("TMPDIR", folder).env("PYTHONHASHSEED", "0").env("RUST_BACKTRACE", "0");
            command.env("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0:hard_rss_limit_mb=1024");
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            match command.spawn() {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                spawned => {
                    let mut child = spawned?;
                    limit(&child, memory);
                    let streams = [drain(child.stdout.take()), drain(child.stderr.take())];
                    return Ok(Self { child, streams });
                }
            }
        }
        Err(Error::Missing(words[0].split('|').next().unwrap_or_default().into()))
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Ends it, and returns the beginning of its standard output and of its standard error.
    pub fn output(mut self) -> [String; 2] {
        self.kill();
        // Something that has left the process group may still hold a pipe open.
        let bytes = self.streams.each_ref().map(|stream| stream.recv_timeout(Duration::from_millis(300)));
        bytes.map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into())
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn drain(stream: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut stream, mut kept) = (stream?, Vec::new());
        stream.by_ref().take(KEPT).read_to_end(&mut kept).ok()?;
        sender.send(kept).ok();
        io::copy(&mut stream, &mut io::sink()).ok()
    });
    receiver
}

/// The limit on processor time ends a solution even if lockstep itself is killed outright.
#[cfg(target_os = "linux")]
fn limit(child: &Child, memory: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    for (resource, most) in [(Resource::Data, memory), (Resource::Core, Some(0)), (Resource::Cpu, Some(3600))] {
        let _ = prlimit(Some(Pid::from_child(child)), resource, Rlimit { current: most, maximum: most });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit(_child: &Child, _memory: Option<u64>) {}
