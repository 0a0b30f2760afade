//! The frontier's panel: each parent beside its new codes, folded to fit.

mod arrangement;
mod families;
mod fold;
mod panel;

pub use arrangement::{Arrangement, listed};
pub use panel::{Frontier, titles};
