//! Every colour and mark. Each state has one hue everywhere, and a mark that works without it.
//!
//! Text colours are mid-tones, which read on light and on dark. The half-block map brings its own
//! background, and its colours differ in lightness too, for readers who confuse red and green.

use ratatui::style::{Color, Modifier, Style};

use crate::search::Verdict;
use crate::teach::CodeState;
use crate::tui::old::{Palette, Tone};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const DIM: Style = Style::new().add_modifier(Modifier::DIM);
pub const LIT: Style = BOLD.add_modifier(Modifier::REVERSED);

/// On the half-block map.
pub const PICK_PIXEL: Color = Color::Indexed(231);
pub const NEIGHBOUR_PIXEL: Color = Color::Indexed(248);

#[derive(Clone, Copy)]
pub struct Theme(pub Palette);

impl Theme {
    pub fn of(self, state: CodeState) -> Style {
        match state {
            CodeState::Unseen => DIM,
            CodeState::Queued => self.ink(172, Color::Yellow),
            CodeState::Done { odd: false } => self.ink(32, Color::Blue),
            CodeState::Done { odd: true } => self.ink(68, Color::LightBlue),
            CodeState::Deadend => self.ink(203, Color::Red),
            CodeState::Path | CodeState::Start => self.ink(36, Color::Green).patch(BOLD),
            CodeState::Target => self.ink(170, Color::Magenta).patch(BOLD),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> Style {
        match verdict {
            Verdict::New => self.of(CodeState::Queued).patch(BOLD),
            Verdict::Seen => DIM,
            Verdict::Deadend => self.of(CodeState::Deadend).patch(BOLD),
        }
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => PLAIN,
            Tone::Info | Tone::Refusal => BOLD,
            Tone::Good => self.of(CodeState::Path),
            Tone::Bad => self.of(CodeState::Deadend).patch(BOLD),
        }
    }

    /// A mark that only stands in for a colour.
    pub fn if_mono(self, mark: char) -> char {
        if self.0 == Palette::Mono { mark } else { ' ' }
    }

    /// Keys, and the frames of dialogs.
    pub fn accent(self) -> Style {
        self.ink(32, Color::Cyan).patch(BOLD)
    }

    /// With no palette no colour is set at all, since some terminals then drop reverse video too.
    fn ink(self, index: u8, basic: Color) -> Style {
        match self.0 {
            Palette::Mono => PLAIN,
            Palette::Sixteen => PLAIN.fg(basic),
            Palette::Full => PLAIN.fg(Color::Indexed(index)),
        }
    }
}

/// Neighbouring tiles differ in `shade`, since there is no room for gaps between them.
pub fn pixel(state: CodeState, shade: bool) -> Color {
    Color::Indexed(match state {
        CodeState::Unseen => 234 + 2 * u8::from(shade),
        CodeState::Done { odd } => 24 + 7 * u8::from(odd) + u8::from(shade),
        CodeState::Queued => 220,
        CodeState::Deadend => 203,
        CodeState::Path => 50,
        CodeState::Start => 36,
        CodeState::Target => 213,
    })
}

pub fn mark(state: CodeState) -> char {
    match state {
        CodeState::Unseen => '·',
        CodeState::Queued => '●',
        CodeState::Done { odd: false } => '░',
        CodeState::Done { odd: true } => '▒',
        CodeState::Deadend => 'X',
        CodeState::Path => '◆',
        CodeState::Start => 'S',
        CodeState::Target => 'T',
    }
}
