//! Every colour and mark. Each state has one colour everywhere, and a mark that works without it.
//!
//! Text colours are mid-tones, with a contrast of at least 3:1 on both white and black. Of the sixteen
//! basic colours only red, magenta and bright blue have that, so there the marks do more of the work.

use ratatui::style::{Color, Modifier, Style};

use crate::search::Verdict;
use crate::teach::explain::CodeState;
use crate::teach::source::SyntaxKind;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const HIGHLIGHT: Style = BOLD.add_modifier(Modifier::REVERSED);

/// What the screen is able to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub palette: Palette,
    pub symbols: Symbols,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    #[default]
    All,
    /// Only those that the fonts of Windows's old console have.
    Windows,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Mono,
    Sixteen,
    Full,
}

/// What kind of message a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Info,
    Good,
    Bad,
    /// Why a key did nothing.
    Refusal,
    /// Lines of a program, or a command.
    Code,
}

impl Theme {
    pub fn is_ascii(self) -> bool {
        self.symbols == Symbols::Ascii
    }

    pub fn of(self, state: CodeState) -> Style {
        match state {
            CodeState::Unvisited => self.faint(),
            CodeState::Queued => self.ink(166, Color::LightBlue),
            CodeState::Done { .. } => self.ink(32, Color::Reset),
            CodeState::Deadend => self.ink(197, Color::Red),
            CodeState::Path | CodeState::Start => self.ink(29, Color::Reset).patch(BOLD),
            CodeState::Target => self.ink(129, Color::Magenta).patch(BOLD),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> Style {
        match verdict {
            Verdict::New => self.of(CodeState::Queued).patch(BOLD),
            Verdict::Visited => self.faint(),
            Verdict::Deadend => self.of(CodeState::Deadend).patch(BOLD),
        }
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => PLAIN,
            Tone::Info | Tone::Refusal => BOLD,
            Tone::Code => self.accent(),
            Tone::Good => self.of(CodeState::Path),
            Tone::Bad => self.of(CodeState::Deadend).patch(BOLD),
        }
    }

    /// These differ from the colours of the states, since they mean something else.
    pub fn syntax(self, kind: SyntaxKind) -> Style {
        match kind {
            SyntaxKind::Plain => PLAIN,
            SyntaxKind::Keyword => self.ink(98, Color::Magenta),
            SyntaxKind::Text => self.ink(64, Color::Reset),
            SyntaxKind::Number => self.ink(130, Color::Reset),
            SyntaxKind::Comment => self.faint(),
        }
    }

    /// A code that has been added to the queue more than once.
    pub fn repeat(self) -> Style {
        self.tone(Tone::Bad)
    }

    /// Borders, labels and whatever else should not catch the eye.
    pub fn faint(self) -> Style {
        if self.palette == Palette::Full { PLAIN.fg(Color::Indexed(244)) } else { PLAIN.add_modifier(Modifier::DIM) }
    }

    /// Keys, and the frames of cards.
    pub fn accent(self) -> Style {
        self.ink(32, Color::LightBlue).patch(BOLD)
    }

    /// What fills a box of the wave, and the style of any text on it. Without pixels, a pattern does the colour's work.
    pub fn box_fill(self, state: CodeState, is_shaded: bool) -> (&'static str, Style) {
        const BLACK: Color = Color::Indexed(16);
        const WHITE: Color = Color::Indexed(231);
        let (pattern, paper, ink) = match state {
            CodeState::Unvisited => return (" ", self.faint()),
            CodeState::Queued => ("█", 208, BLACK),
            CodeState::Done { .. } => ("░", if is_shaded { 26 } else { 25 }, WHITE),
            CodeState::Deadend => ("×", 197, BLACK),
            CodeState::Path | CodeState::Start => (" ", if is_shaded { 41 } else { 35 }, BLACK),
            CodeState::Target => (" ", 129, WHITE),
        };
        if !self.has_pixels() {
            return (pattern, self.of(state));
        }
        let symbol = if state == CodeState::Deadend { pattern } else { " " };
        (symbol, BOLD.fg(ink).bg(Color::Indexed(paper)))
    }

    /// A mark that only stands in for a colour.
    pub fn if_colourless(self, mark: char) -> char {
        if self.palette == Palette::Full { ' ' } else { mark }
    }

    /// Pictures in half blocks carry their meaning in colour alone, and need more shades than sixteen.
    pub fn has_pixels(self) -> bool {
        self.palette == Palette::Full && !self.is_ascii()
    }

    /// Spells out the arrows of `text` if need be. Other symbols keep their width, so they are
    /// replaced once the screen is drawn.
    pub fn spell(self, text: &str) -> String {
        if self.is_ascii() { text.replace('→', "->") } else { text.into() }
    }

    /// With no palette no colour is set at all, since some terminals then drop reverse video too.
    fn ink(self, index: u8, basic: Color) -> Style {
        match self.palette {
            Palette::Mono => PLAIN,
            Palette::Sixteen => PLAIN.fg(basic),
            Palette::Full => PLAIN.fg(Color::Indexed(index)),
        }
    }
}

pub fn mark(state: CodeState) -> char {
    match state {
        CodeState::Unvisited => '·',
        CodeState::Queued => '●',
        CodeState::Done { .. } => '○',
        CodeState::Deadend => 'X',
        CodeState::Path => '◆',
        CodeState::Start => 'S',
        CodeState::Target => 'T',
    }
}

pub const OLD_PATH_MARK: char = '◇';
pub const REPEAT_MARK: char = '!';

/// The half-block map brings its own background, so its colours are brighter than the text's, and differ
/// in lightness too. Neighbouring planes differ in `shade`, since there is no room for gaps between them.
pub fn pixel(state: CodeState, shade: bool) -> Color {
    Color::Indexed(match state {
        CodeState::Unvisited => 234 + 2 * u8::from(shade),
        CodeState::Done { odd } => 24 + 7 * u8::from(odd) + u8::from(shade),
        CodeState::Queued => 214,
        CodeState::Deadend => 197,
        CodeState::Path => 48,
        CodeState::Start => 35,
        CodeState::Target => 177,
    })
}

pub const CURSOR_PIXEL: Color = Color::Indexed(231);
pub const REPEAT_PIXEL: Color = Color::Indexed(210);
pub const FAINT_PIXEL: Color = Color::Indexed(248);

/// The painted lock.
pub mod metal {
    use ratatui::style::Color;

    pub const SHACKLE: Color = Color::Indexed(245);
    pub const BODY: Color = Color::Indexed(239);
    pub const RIM: Color = Color::Indexed(248);
    pub const SHADE: Color = Color::Indexed(252);
    pub const DRUM: Color = Color::Indexed(255);
    pub const INK: Color = Color::Indexed(235);
}
