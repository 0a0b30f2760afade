//! The map.

pub use crate::tui::old::layout::{Pane as MapGrid, Plane};
