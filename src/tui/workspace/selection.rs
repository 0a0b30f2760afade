//! The selected code.

use crate::puzzle::Code;

#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub code: Code,
    pub zone: Zone,
}

/// Where the arrows move the selection. An index outlasts its code, which `x` takes out of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// An index into the trace's entries.
    Frontier(usize),
    Path(usize),
    /// The map, or the graph that lies as it does.
    Map,
    Tree,
}
