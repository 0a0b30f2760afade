//! The frontier's panel: each parent beside its new codes, folded to fit, over a remark on the target.

mod arrangement;
mod families;
mod fold;
mod panel;
mod remark;

pub use arrangement::{Arrangement, listed};
pub use panel::Frontier;
pub use remark::walls_of_target;
