//! The padlock: painted where there are 256 colours, and drawn in lines elsewhere.

mod drawn;
mod face;
mod font;
mod padlock;
mod painted;
mod parts;
mod roll;

pub use face::{Face, Latch};
pub use padlock::Padlock;
pub use roll::Roll;
