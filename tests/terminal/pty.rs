//! The real binary on a pseudo-terminal of its own.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lockstep");

/// Only ever waited out by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    settings_at_first: String,
}

/// A command whose working folder and state folder are both `home`.
pub fn command(program: &str, args: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    command.env_clear();
    command.env("LOCKSTEP_COMMAND", "lockstep");
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("XDG_STATE_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

pub fn open() -> PtyPair {
    native_pty_system().openpty(PtySize::default()).unwrap()
}

#[track_caller]
pub fn wait_for(what: impl Fn() -> String, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < PATIENCE, "{}", what());
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Terminal {
    pub fn app(args: &[&str], home: &Path) -> Self {
        let mut terminal = Self::run(command(BINARY, args, home));
        terminal.sees("Search");
        terminal
    }

    pub fn run(command: CommandBuilder) -> Self {
        let PtyPair { master, slave } = open();
        let settings_at_first = format!("{:?}", master.get_termios());
        let child = slave.spawn_command(command).unwrap();
        let output = Arc::new(Mutex::new((vt100::Parser::new(24, 80, 0), Vec::new())));
        let mut reader = master.try_clone_reader().unwrap();
        let shared = Arc::clone(&output);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let (parser, all) = &mut *shared.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self { keyboard: master.take_writer().unwrap(), master, child, output, settings_at_first }
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.keyboard.write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.output.lock().unwrap().0.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().0.screen().clone()
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().1).into()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        wait_for(
            || format!("no {text:?} in\n{}", self.screen().contents()),
            || self.screen().contents().contains(text),
        );
        self
    }

    #[track_caller]
    pub fn status(&mut self) -> u32 {
        wait_for(|| "it did not end".into(), || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        let is_restored = || {
            let screen = self.screen();
            let has_modes_on = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
            !has_modes_on
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && format!("{:?}", self.master.get_termios()) == self.settings_at_first
        };
        wait_for(|| "the terminal was not restored".into(), is_restored);
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
