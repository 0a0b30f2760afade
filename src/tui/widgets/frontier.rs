//! The frontier.

pub use crate::tui::old::layout::Frontier as Arrangement;

pub fn listed(now: &crate::search::Snapshot<'_>) -> std::ops::Range<usize> {
    Arrangement::entries(now)
}
