//! Which of the three layouts a screen has room for.

use ratatui::layout::{Rect, Size};

/// The smallest screen that the app draws on.
pub const SMALLEST: Size = Size::new(60, 16);
const STANDARD: Size = Size::new(80, 24);
const WIDE: Size = Size::new(160, 24);

/// Beyond this the app gains nothing, and a nonsensical size could take all memory.
pub const LARGEST: Size = Size::new(1000, 500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SizeClass {
    /// From 60x16: only what matters most.
    Projector,
    /// From 80x24: one whole view, which grows with the screen.
    #[default]
    Standard,
    /// From 160 columns: two views side by side.
    Wide,
}

impl SizeClass {
    /// `None` if the area is too small for any.
    pub fn of(area: Rect) -> Option<Self> {
        let classes = [(WIDE, Self::Wide), (STANDARD, Self::Standard), (SMALLEST, Self::Projector)];
        let fits = |size: Size| area.width >= size.width && area.height >= size.height;
        classes.into_iter().find_map(|(size, class)| fits(size).then_some(class))
    }
}
