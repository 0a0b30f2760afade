//! Every colour and mark. Each state has one hue everywhere, and a mark that works without it.
//!
//! Text colours are mid-tones, which read on light and on dark. The half-block map brings its own
//! background, and its colours differ in lightness too, for readers who confuse red and green.

use ratatui::style::{Color, Modifier, Style};

use crate::app::{Palette, Tone};
use crate::search::Verdict;
use crate::teach::Standing;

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
    pub fn of(self, standing: Standing) -> Style {
        match standing {
            Standing::Unseen => DIM,
            Standing::Queued => self.ink(172, Color::Yellow),
            Standing::Done { odd: false } => self.ink(32, Color::Blue),
            Standing::Done { odd: true } => self.ink(68, Color::LightBlue),
            Standing::Deadend => self.ink(203, Color::Red),
            Standing::Path | Standing::Start => self.ink(36, Color::Green).patch(BOLD),
            Standing::Target => self.ink(170, Color::Magenta).patch(BOLD),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> Style {
        match verdict {
            Verdict::New => self.of(Standing::Queued).patch(BOLD),
            Verdict::Seen => DIM,
            Verdict::Deadend => self.of(Standing::Deadend).patch(BOLD),
        }
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => PLAIN,
            Tone::Info => BOLD,
            Tone::Good => self.of(Standing::Path),
            Tone::Bad => self.of(Standing::Deadend).patch(BOLD),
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
pub fn pixel(standing: Standing, shade: bool) -> Color {
    Color::Indexed(match standing {
        Standing::Unseen => 234 + 2 * u8::from(shade),
        Standing::Done { odd } => 24 + 7 * u8::from(odd) + u8::from(shade),
        Standing::Queued => 220,
        Standing::Deadend => 203,
        Standing::Path => 50,
        Standing::Start => 36,
        Standing::Target => 213,
    })
}

pub fn mark(standing: Standing) -> char {
    match standing {
        Standing::Unseen => '·',
        Standing::Queued => '●',
        Standing::Done { odd: false } => '░',
        Standing::Done { odd: true } => '▒',
        Standing::Deadend => 'X',
        Standing::Path => '◆',
        Standing::Start => 'S',
        Standing::Target => 'T',
    }
}
