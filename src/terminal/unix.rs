//! Signals, job control and a closed terminal.

use std::io;
use std::os::fd::AsRawFd;
use std::sync::mpsc::Sender;
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::input::{HANG_UP, Input};
use crate::tui::Effect;

const KEY_READING_TIME: Duration = Duration::from_millis(50);

/// Linux reports a hang-up unasked. Elsewhere it shows as input, so every key wakes the thread that waits for it.
const HANG_UP_EVENTS: i16 = if cfg!(target_os = "linux") { 0 } else { POLLIN };

pub fn watch_signals(sender: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(match signal {
                SIGTSTP => Input::Effect(Effect::Suspend),
                SIGCONT => Input::Effect(Effect::Repaint),
                _ => Input::End(signal),
            });
        }
    });
    Ok(())
}

/// A terminal can close without any SIGHUP, and crossterm then spins for ever.
pub fn watch_for_hang_up(sender: Sender<Input>) {
    std::thread::spawn(move || {
        let terminal = io::stdout();
        // Writing nothing fails only when the terminal has gone.
        while rustix::io::write(&terminal, &[]) != Err(Errno::IO) {
            // If a key woke this thread, leave time for the key to be read.
            std::thread::sleep(KEY_READING_TIME);
            // The system's own poll cannot watch a terminal on macOS. This one uses select there.
            let _ = poll(&mut [pollfd { fd: terminal.as_raw_fd(), events: HANG_UP_EVENTS, revents: 0 }], None);
        }
        let _ = sender.send(Input::End(HANG_UP));
    });
}

/// Stops the whole job, as Ctrl-Z would outside raw mode. Returns after `fg`.
pub fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
