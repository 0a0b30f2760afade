//! Signals while a solution runs outside the app. They are only noted, so that the solution is killed and
//! its folder removed before lockstep ends.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::check::Stop;

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted {
    /// The status to end with.
    pub status: ExitCode,
}

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let which = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register_usize(signal, Arc::clone(&which), signal as usize)?;
        }
        Ok(Self(which))
    }

    /// For a check that a signal ends.
    pub fn stop(&self) -> Stop {
        let interrupt = self.clone();
        Stop::when(move || interrupt.check().is_err())
    }

    /// Fails once a signal has come.
    pub fn check(&self) -> Result<(), Interrupted> {
        match self.0.load(Ordering::Relaxed) as u8 {
            0 => Ok(()),
            signal => Err(Interrupted { status: ExitCode::from(128 + signal) }),
        }
    }
}
