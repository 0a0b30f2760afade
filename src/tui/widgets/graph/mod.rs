//! The search as a graph: all of it for one or two wheels, and its tree of parents for more.

mod grid;
mod key;
mod last_step;
mod network;
mod nodes;
mod tree;
mod tree_layout;

pub use grid::NodeGrid;
pub use key::GraphKey;
pub use last_step::LastStep;
pub use network::Network;
pub use nodes::Nodes;
pub use tree::Tree;
pub use tree_layout::{TreeLayout, walk};
