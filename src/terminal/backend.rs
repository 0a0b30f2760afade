//! ratatui's crossterm backend, wrapped so that a frame goes out in one write, inside one synchronized update.
//!
//! It fails only there, so ratatui has no error to print when the terminal is gone. It also never asks the terminal
//! where its cursor is, which hangs if there is no reply.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use regex::Captures;

use crate::text::regex;
use crate::tui::{LARGEST, Palette};

/// A serial line, or a container's first terminal, reports 0x0.
const USUAL_SIZE: Size = Size::new(80, 24);

pub struct BufferedBackend {
    frame: Vec<u8>,
    cursor: Position,
    palette: Palette,
}

impl BufferedBackend {
    pub fn new(palette: Palette) -> Self {
        Self { frame: Vec::new(), cursor: Position::ORIGIN, palette }
    }

    fn crossterm(&mut self) -> CrosstermBackend<&mut Vec<u8>> {
        CrosstermBackend::new(&mut self.frame)
    }
}

impl Backend for BufferedBackend {
    type Error = io::Error;

    fn draw<'a, Cells: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: Cells) -> io::Result<()> {
        self.hide_cursor()?;
        self.crossterm().draw(cells)
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.crossterm().hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.crossterm().show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<At: Into<Position>>(&mut self, position: At) -> io::Result<()> {
        let position = position.into();
        self.cursor = position;
        self.crossterm().set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.crossterm().clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.crossterm().clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        match terminal_size() {
            Ok(size) if size.area() > 0 => {
                Ok(Size::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height)))
            }
            _ => Ok(USUAL_SIZE),
        }
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.crossterm().window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut update = Vec::new();
        queue!(update, BeginSynchronizedUpdate)?;
        if self.palette == Palette::Sixteen {
            update.extend(with_basic_colours(&String::from_utf8_lossy(&self.frame)).bytes());
        } else {
            update.extend(&self.frame);
        }
        self.frame.clear();
        queue!(update, EndSynchronizedUpdate)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&update)?;
        stdout.flush()
    }
}

/// This is asked for every frame. crossterm opens `/dev/tty` to answer, which takes a tenth of a step.
#[cfg(unix)]
fn terminal_size() -> io::Result<Size> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok(Size::new(size.ws_col, size.ws_row))
}

#[cfg(not(unix))]
fn terminal_size() -> io::Result<Size> {
    CrosstermBackend::new(io::sink()).size()
}

/// crossterm writes even the basic colours as entries of the 256, which a terminal of sixteen does not know.
fn with_basic_colours(frame: &str) -> String {
    const DARK_COLOURS: u8 = 8;
    const BRIGHT_OFFSET: u8 = 60;
    let basic = |colour: &Captures<'_>| {
        let black: u8 = if &colour[1] == "38" { 30 } else { 40 };
        let index: u8 = colour[2].parse().unwrap_or_default();
        (black + index % DARK_COLOURS + index / DARK_COLOURS * BRIGHT_OFFSET).to_string()
    };
    let in_sequence =
        |sequence: &Captures<'_>| regex!(r"([34]8);5;(1[0-5]|\d)\b").replace_all(&sequence[0], basic).into_owned();
    regex!(r"\x1b\[[\d;]+").replace_all(frame, in_sequence).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn basic_colours_are_written_as_such_and_text_is_left_alone() {
        let frame = "\x1b[38;5;2;48;5;15m38;5;2\x1b[38;5;166;49m";
        assert_eq!(with_basic_colours(frame), "\x1b[32;107m38;5;2\x1b[38;5;166;49m");
    }
}
