//! The five views of the search, one file each. A view splits its area and draws its widgets.

mod compare;
mod graph;
mod graph_panel;
mod map;
pub mod panels;
mod program;
mod search;
mod state;
mod tabs;
mod wheels;

pub use graph::{KEY_ROWS, SIDE_WIDTH};
pub use graph_panel::{GraphPanel, Marks};
pub use program::LISTING_WIDTH;
pub use search::lock_over_deadends;
pub use state::{Detail, ViewState};
pub use tabs::draw;
pub use wheels::{face, face_of_deadend};
