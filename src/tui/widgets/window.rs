//! The part of a long list that shows. Everything that scrolls does so through this.

use std::ops::Range;

use crate::text::grouped;
use crate::tui::input::action::Direction;

#[derive(Clone, Debug, Default)]
pub struct Window {
    pub shown: Range<usize>,
    /// The length of the whole list.
    pub count: usize,
}

impl Window {
    /// `height` of `count` rows, from `top` or as near to it as the list's end allows.
    pub fn from_top(count: usize, height: usize, top: usize) -> Self {
        let first = top.min(count.saturating_sub(height));
        Self { shown: first..count.min(first + height), count }
    }

    /// The same, with `focus` as near the middle as the ends allow.
    pub fn around(count: usize, height: usize, focus: usize) -> Self {
        Self::from_top(count, height, focus.saturating_sub(height / 2))
    }

    /// The top row after moving by `rows`. `None` if it would not move.
    pub fn scrolled(&self, rows: isize) -> Option<usize> {
        let last_top = self.count - self.shown.len();
        let top = self.shown.start.saturating_add_signed(rows).min(last_top);
        (top != self.shown.start).then_some(top)
    }

    /// The top row after turning a page. One row of the old page stays in sight.
    pub fn turned(&self, direction: Direction) -> Option<usize> {
        let page = self.shown.len().saturating_sub(1).max(1);
        self.scrolled(direction.offset(page, 1))
    }

    /// `73-216 of 576`, if the list does not all show.
    pub fn note(&self) -> String {
        let Self { shown, count } = self;
        match shown.len() {
            all if all == *count => String::new(),
            0 => format!("{} hidden", grouped(count)),
            _ => format!("{}-{} of {}", grouped(shown.start + 1), grouped(shown.end), grouped(count)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stops_at_both_ends() {
        assert_eq!([0, 5, 9].map(|focus| Window::around(10, 4, focus).shown), [0..4, 3..7, 6..10]);
        let scrolled = |top, rows| Window::from_top(10, 4, top).scrolled(rows);
        assert_eq!([scrolled(0, -1), scrolled(1, -3), scrolled(5, 3), scrolled(6, 1)], [None, Some(0), Some(6), None]);
    }
}
