//! What was seen of someone else's search: the items that were added to its queue, and taken from it.

#[derive(Clone, Debug, Default)]
pub struct QueueLog {
    pub operations: Vec<Operation>,
    /// The program was stopped some time after it had last used its queue.
    pub has_stalled: bool,
    /// The program went on using its queue after the last of these operations.
    pub is_partial: bool,
    /// The program keeps its codes as numbers, so their leading zeros have been added.
    pub has_numbers: bool,
    /// The program searches from the target to the start.
    pub is_backwards: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    pub kind: OperationKind,
    /// A code's digits, or whatever a search with a bug put in their place.
    pub item: String,
    pub line: u32,
    /// How many executions had been recorded before it.
    pub executed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperationKind {
    Add,
    Take,
}
