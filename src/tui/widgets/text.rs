//! Fitting words to their room, and the frame that panels share. Nothing is cut without a sign.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::tui::theme::{BOLD, PLAIN, Theme};

pub fn width(text: &str) -> u16 {
    Span::raw(text).width().min(u16::MAX.into()) as u16
}

/// As much of `text` as fits `room`.
pub fn cut(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.into();
    }
    let span = Span::raw(text);
    let mut used = 1;
    let kept = span.styled_graphemes(PLAIN).map(|grapheme| grapheme.symbol).take_while(|symbol| {
        used += width(symbol);
        used <= room
    });
    kept.chain(["…"]).collect()
}

/// The first of `choices` that fits `room`, or else as much of the last as does.
pub fn fitting(room: u16, choices: &[String]) -> String {
    cut(choices.iter().find(|text| width(text) <= room).or(choices.last()).map_or("", String::as_str), room)
}

pub fn wrap(text: &str, style: Style, room: u16) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(usize::from(room).max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// As many of `lines` as `rows` hold. If that is not all, a sign takes the place of the last word.
pub fn at_most(mut lines: Vec<Line<'static>>, rows: u16) -> Vec<Line<'static>> {
    if lines.len() > rows.into() {
        lines.truncate(rows.into());
        if let Some(end) = lines.last_mut().and_then(|line| line.spans.last_mut()) {
            end.content = format!("{}…", &end.content[..end.content.rfind(' ').map_or(0, |space| space + 1)]).into();
        }
    }
    lines
}

pub fn frame(theme: Theme) -> Block<'static> {
    let titles = PLAIN.fg(Color::Reset).remove_modifier(Modifier::DIM | Modifier::BOLD);
    Block::bordered().border_type(BorderType::Rounded).border_style(theme.faint()).title_style(titles)
}

/// A frame with the first of `titles` that fits `area`.
pub fn panel(theme: Theme, titles: &[String], area: Rect) -> Block<'static> {
    frame(theme).title(title(&fitting(area.width.saturating_sub(4), titles)))
}

pub fn title(text: &str) -> Line<'static> {
    Span::styled(format!(" {text} "), BOLD).into()
}

/// A frame's second title, at the right.
pub fn note(text: &str) -> Line<'static> {
    Line::from(if text.is_empty() { String::new() } else { format!(" {text} ") }).right_aligned()
}

/// Sets `pieces` out in rows, `gap` apart, without breaking any.
pub fn flow(pieces: impl IntoIterator<Item = Line<'static>>, gap: usize, room: u16) -> Vec<Line<'static>> {
    let mut rows: Vec<Line<'static>> = Vec::new();
    for piece in pieces {
        match rows.last_mut().filter(|row| row.width() + gap + piece.width() <= room.into()) {
            Some(row) => row.extend([Span::raw(" ".repeat(gap))].into_iter().chain(piece)),
            None => rows.push(piece),
        }
    }
    rows
}
