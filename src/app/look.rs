//! What the screen is able to show. The layout depends on it, as well as the drawing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub palette: Palette,
    pub ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Mono,
    Sixteen,
    Full,
}

impl Look {
    /// Half blocks carry their meaning in colour alone, and need more shades than sixteen.
    pub fn has_pixels(self) -> bool {
        self.palette == Palette::Full && !self.ascii
    }

    /// Spells out the arrows of `text` if need be. Other symbols keep their width, so they are
    /// replaced once the screen is drawn.
    pub fn spell(self, text: &str) -> String {
        if self.ascii { text.replace('→', "->") } else { text.into() }
    }
}
