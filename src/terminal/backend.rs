//! A ratatui backend without the bugs of the stock one.
//!
//! That one asks the terminal where its cursor is, and hangs without a reply; writes the basic colours
//! as entries of the 256; and flushes several times a frame. This one sends a frame in one write, inside
//! one synchronized update. It fails only there, so ratatui has no error to print when the terminal is gone.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use crate::tui::{LARGEST, export};

#[derive(Default)]
pub struct BufferedBackend {
    frame: Vec<u8>,
    cursor: Position,
}

impl Backend for BufferedBackend {
    type Error = io::Error;

    fn draw<'a, Cells: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: Cells) -> io::Result<()> {
        self.hide_cursor()?;
        self.frame.write_all(export::changes(cells).as_bytes())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        queue!(self.frame, Hide)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        queue!(self.frame, Show)
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<At: Into<Position>>(&mut self, position: At) -> io::Result<()> {
        self.cursor = position.into();
        queue!(self.frame, MoveTo(self.cursor.x, self.cursor.y))
    }

    fn clear(&mut self) -> io::Result<()> {
        queue!(self.frame, Clear(terminal::ClearType::All))
    }

    /// A full-screen app only ever clears it all.
    fn clear_region(&mut self, _region: ClearType) -> io::Result<()> {
        self.clear()
    }

    /// A serial line, or a container's first terminal, reports 0x0.
    fn size(&self) -> io::Result<Size> {
        let (columns, rows) =
            terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        Ok(Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut update = Vec::with_capacity(self.frame.len() + 16);
        queue!(update, BeginSynchronizedUpdate)?;
        update.append(&mut self.frame);
        queue!(update, EndSynchronizedUpdate)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&update)?;
        stdout.flush()
    }
}
