//! A compiler or a solution, running. It reads nothing, its output is bounded, and nothing of it outlives this.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::meter::Meter;

/// How many bytes are kept of each end of a stream. A compiler's error comes first, and a crash's comes last.
const KEPT: usize = 64 << 10;

/// A harness prints this before each puzzle. What was printed before it belongs to loading, or to an earlier puzzle.
const NEW_PUZZLE: u8 = 0x1e;

/// The user's settings that would change how a solution is built or run, by the beginnings of their names.
const IGNORED_VARIABLES: [&str; 10] = [
    "PYTHON",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CLASSPATH",
    "NODE_OPTIONS",
    "LSAN_OPTIONS",
    "GCC_COLORS",
    "FORCE_COLOR",
    "LANGUAGE",
];

const FIXED_VARIABLES: [(&str, &str); 7] = [
    // Messages are in English, and Java can read a folder's name in any script.
    ("LC_ALL", "C.UTF-8"),
    // A set comes out in the same order on every run.
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("RUST_BACKTRACE", "0"),
    // A failed check in the standard library raises one of those three signals, depending on the processor.
    // Looking for uses after a return would make deep recursion take seconds.
    (
        "ASAN_OPTIONS",
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:detect_stack_use_after_return=0:\
         verify_asan_link_order=0:malloc_context_size=0:quarantine_size_mb=32:hard_rss_limit_mb=4096",
    ),
    ("UBSAN_OPTIONS", "halt_on_error=1"),
    // Without this, macOS prints a warning at the start of every program that has AddressSanitizer.
    ("MallocNanoZone", "0"),
];

#[derive(Clone, Debug)]
pub struct CommandLine {
    /// A relative path is in the folder where it runs.
    pub program: PathBuf,
    pub arguments: Vec<String>,
    /// A variable of the environment, and its value.
    pub variable: Option<(&'static str, PathBuf)>,
    /// It reserves terabytes of addresses that it never uses, as AddressSanitizer does.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux limits the addresses"))]
    pub reserves_address_space: bool,
}

impl CommandLine {
    /// `arguments` has spaces between its words.
    pub fn new(program: impl Into<PathBuf>, arguments: &str) -> Self {
        Self { program: program.into(), arguments: Vec::new(), variable: None, reserves_address_space: false }
            .with(arguments)
    }

    pub fn with(mut self, more: &str) -> Self {
        self.arguments.extend(more.split_whitespace().map(String::from));
        self
    }
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    streams: [Receiver<Stream>; 2],
    pub meter: Meter,
}

/// What a process wrote. For a solution, `printed` is from its last puzzle.
#[derive(Default)]
pub struct Output {
    pub printed: String,
    pub bytes_printed: usize,
    pub errors: String,
}

/// What is kept of a stream, and how many bytes it had.
#[derive(Default)]
struct Stream {
    text: String,
    length: usize,
}

impl Process {
    pub fn start(line: &CommandLine, folder: &Path) -> io::Result<Self> {
        let mut command = Command::new(folder.join(&line.program));
        command.args(&line.arguments).current_dir(folder);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        set_environment(&mut command, folder);
        command.envs(line.variable.clone());

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);
        let mut child = command.spawn()?;
        #[cfg(target_os = "linux")]
        set_last_resort_limits(child.id(), line);

        let streams = [drain(child.stdout().take()), drain(child.stderr().take())];
        Ok(Self { meter: Meter::new(child.id())?, child, streams })
    }

    /// Whether the process itself has ended. Its children may still be running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        // The wrappers would wait for the children too, and on Windows there are two of them.
        let process = self.child.inner_mut();
        #[cfg(windows)]
        let process = process.inner_mut();
        process.try_wait()
    }

    /// Ends it, if it is still running.
    pub fn output(mut self) -> Output {
        self.kill();
        // Something that has left the process group may still hold a pipe open.
        let [printed, errors] =
            self.streams.each_ref().map(|stream| stream.recv_timeout(Duration::from_secs(1)).unwrap_or_default());
        Output { printed: printed.text, bytes_printed: printed.length, errors: errors.text }
    }

    fn kill(&mut self) {
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn set_environment(command: &mut Command, folder: &Path) {
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_uppercase();
        // This one only says where the user's packages are.
        if IGNORED_VARIABLES.iter().any(|start| upper.starts_with(start)) && upper != "PYTHONUSERBASE" {
            command.env_remove(name);
        }
    }
    command.envs(FIXED_VARIABLES);
    // Temporary files are removed together with the folder.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    // Node.js looks for the user's packages from here.
    command.envs(std::env::current_dir().map(|own| ("LOCKSTEP_FOLDER", own)));
}

fn drain(stream: Option<impl Read + Send + 'static>) -> Receiver<Stream> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(stream.map(both_ends).unwrap_or_default()));
    receiver
}

fn both_ends(stream: impl Read) -> Stream {
    let mut stream = BufReader::new(stream);
    let mut first: Vec<u8> = Vec::new();
    let mut last: VecDeque<u8> = VecDeque::new();
    let mut length = 0;
    let mut piece: Vec<u8> = Vec::new();
    while stream.by_ref().take(KEPT as u64).read_until(NEW_PUZZLE, &mut piece).is_ok_and(|count| count > 0) {
        length += piece.len();
        if piece.ends_with(&[NEW_PUZZLE]) {
            length = 0;
            first.clear();
            last.clear();
        } else if first.is_empty() {
            first.extend(&piece);
        } else {
            last.extend(&piece);
            last.drain(..last.len().saturating_sub(KEPT));
        }
        piece.clear();
    }
    first.extend(last);
    Stream { text: String::from_utf8_lossy(&first).into(), length }
}

/// These hold even if lockstep has been suspended or killed, and so cannot stop the process.
#[cfg(target_os = "linux")]
fn set_last_resort_limits(id: u32, line: &CommandLine) {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    let Some(id) = i32::try_from(id).ok().and_then(Pid::from_raw) else { return };
    // AddressSanitizer sets this limit too as it starts, and dies if the maximum is lowered at that moment.
    let _ = prlimit(Some(id), Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
    let memory = (!line.reserves_address_space).then_some((Resource::Data, 8 << 30));
    for (resource, most) in [(Resource::Cpu, 900)].into_iter().chain(memory) {
        let _ = prlimit(Some(id), resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stream_keeps_its_beginning_and_its_end() {
        let text = format!("first{}last", "x".repeat(5 * KEPT));
        let kept = both_ends(text.as_bytes()).text;
        assert!(kept.starts_with("first") && kept.ends_with("last") && kept.len() == 2 * KEPT);
        assert_eq!(both_ends(&b"short"[..]).text, "short");
        assert_eq!(both_ends(format!("{text}\x1eone\x1etwo").as_bytes()).text, "two");
    }
}
