//! Signals, job control and a closed terminal.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::input::{HANG_UP, Input};
use crate::tui::Effect;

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
        let stdout = io::stdout();
        // With no events asked for, only a hang-up or an error wakes it.
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = sender.send(Input::End(HANG_UP));
        }
    });
}

/// Stops the whole job, as Ctrl-Z would outside raw mode. Returns after `fg`.
pub fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}
