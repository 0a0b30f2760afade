//! The map: every code's state at one moment, with the lock's codes laid flat.

mod grid;
mod legend;
mod picture;
mod plane;

pub use grid::MapGrid;
#[cfg(test)]
pub use grid::Zoom;
pub use legend::Legend;
pub use picture::{Map, flagged};
pub use plane::Plane;
