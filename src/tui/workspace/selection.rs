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
    /// An index into the path, in the Program view's list of parents.
    Parents(usize),
    /// Among the codes that lie on shortest paths.
    Paths {
        layer: usize,
        row: usize,
    },
    /// The map, or the graph that lies as it does.
    Map,
    Tree,
}
