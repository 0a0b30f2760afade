//! The wave: the whole lock as boxes, with the start at the bottom left and the target at the bottom right.

mod axis;
mod boxes;
mod paint;
mod panel;

pub use panel::WavePanel;
