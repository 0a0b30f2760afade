//! Taking the terminal over, drawing on it, and giving it back.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::backend::BufferedBackend;
use crate::tui::{App, Palette};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    terminal: Terminal<BufferedBackend>,
    has_mouse: bool,
}

impl Tty {
    pub fn enter(palette: Palette) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut tty = Self { terminal: Terminal::new(BufferedBackend::new(palette))?, has_mouse: false };
        tty.reenter()?;
        Ok(tty)
    }

    /// Sets the terminal up, whatever was done to it meanwhile. The next draw repaints it all.
    pub fn reenter(&mut self) -> io::Result<()> {
        // crossterm believes that raw mode lasts, but a shell resets it while the app is stopped.
        if IS_TAKEN.load(Ordering::SeqCst) {
            terminal::disable_raw_mode()?;
        }
        // In the background this stops the app, so it must come before anything is written.
        terminal::enable_raw_mode()?;
        if !IS_TAKEN.swap(true, Ordering::SeqCst) {
            self.has_mouse = false;
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        // The old Windows console has no bracketed paste, and does without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.terminal.clear()
    }

    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        super::unix::stop()?;
        self.reenter()
    }

    /// Returns the size of the frame.
    pub fn draw(&mut self, app: &mut App, drawn: Option<Buffer>) -> io::Result<Size> {
        let frame = self.terminal.try_draw(|frame| {
            app.render(frame, drawn);
            let had_mouse = std::mem::replace(&mut self.has_mouse, app.wants_mouse());
            match (had_mouse, self.has_mouse) {
                (false, true) => execute!(io::stdout(), EnableMouseCapture),
                (true, false) => execute!(io::stdout(), DisableMouseCapture),
                _ => Ok(()),
            }
        })?;
        Ok(frame.area.as_size())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// The one way out, panics included. Errors are ignored: the terminal may be gone.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut stdout = io::stdout();
        let _ = execute!(stdout, DisableMouseCapture);
        let _ = execute!(stdout, DisableBracketedPaste);
        let _ = execute!(stdout, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The app has no key that panics, so this test runs itself again, on a terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os("LOCKSTEP_TEST_PANIC").is_some() {
            std::mem::forget(super::Tty::enter(crate::tui::Palette::Full).unwrap());
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = pair.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env("LOCKSTEP_TEST_PANIC", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
        let output = String::from_utf8_lossy(&output);
        let order =
            ["\x1b[?1049h", "\x1b[?2004l", "\x1b[?1049l", "on purpose"].map(|text| output.find(text).expect(text));
        assert!(order.is_sorted() && !child.wait().unwrap().success());
        assert_eq!(pair.master.get_termios(), settings);
    }
}
