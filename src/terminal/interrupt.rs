//! Signals while a solution runs outside the app. They are only noted, so that the solution is killed and
//! its folder removed before lockstep ends.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let which = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register_usize(signal, Arc::clone(&which), signal as usize)?;
        }
        Ok(Self(which))
    }

    /// The status to end with, once a signal has come.
    pub fn status(&self) -> Option<ExitCode> {
        Some(self.0.load(Ordering::Relaxed) as u8).filter(|&signal| signal > 0).map(|signal| (128 + signal).into())
    }
}
