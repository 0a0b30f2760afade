//! Taking the terminal over, drawing on it, and giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::app::App;
use crate::app::layout::LARGEST;
use crate::view;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Stands in for ratatui's `Terminal`, which prints errors when the terminal has gone (an abort),
/// and asks for the cursor's position when it clears (a hang, without a reply).
pub struct Screen {
    shown: Buffer,
    next: Buffer,
    has_mouse: bool,
}

pub fn size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or((80, 24));
    Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height))
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut screen = Self { shown: Buffer::default(), next: Buffer::default(), has_mouse: false };
        screen.reenter()?;
        Ok(screen)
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
        self.shown = Buffer::default();
        Ok(())
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            super::unix::stop()?;
        }
        self.reenter()
    }

    /// Sends what changed, in one write and one synchronized update.
    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, app.size));
        let mut out: Vec<u8> = Vec::new();
        queue!(out, BeginSynchronizedUpdate, Hide)?;
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(out, Clear(ClearType::All))?;
        }
        self.next.resize(area);
        self.next.reset();
        let cursor = view::draw(app, &mut self.next);
        out.extend(view::export::changes(&self.shown, &self.next).into_bytes());
        std::mem::swap(&mut self.shown, &mut self.next);
        if let Some(at) = cursor {
            queue!(out, MoveTo(at.x, at.y), Show)?;
        }
        match (std::mem::replace(&mut self.has_mouse, app.wants_mouse()), self.has_mouse) {
            (false, true) => queue!(out, EnableMouseCapture)?,
            (true, false) => queue!(out, DisableMouseCapture)?,
            _ => {}
        }
        queue!(out, EndSynchronizedUpdate)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()
    }
}

impl Drop for Screen {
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
            std::mem::forget(super::Screen::enter().unwrap());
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
        let order = ["\x1b[?1049h", "\x1b[?2004l", "\x1b[?1049l", "on purpose"].map(|it| output.find(it).expect(it));
        assert!(order.is_sorted() && !child.wait().unwrap().success());
        assert_eq!(pair.master.get_termios(), settings);
    }
}
