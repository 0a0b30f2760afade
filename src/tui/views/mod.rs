//! The pictures. Each has the data that it draws, and divides its area among widgets.
//!
//! The search has five views, a file each. Their layouts are kept as panels, since the keys and the mouse use them.

mod blanks;
mod by_hand;
mod code;
mod compare;
mod figure;
mod graph;
mod graph_picture;
mod map;
mod maps;
mod panel;
mod picture;
mod round;
mod search;
mod search_picture;

pub use blanks::BlanksPicture;
#[cfg(test)]
pub use by_hand::HandLayout;
pub use by_hand::HandPicture;
pub use figure::{Drawing, FigurePicture};
#[cfg(test)]
pub use graph_picture::GraphLayout;
pub use graph_picture::Marks;
#[cfg(test)]
pub use panel::Panel;
pub use panel::{
    Panels, Surface, codes_at, deadends_area, frontier_area, map_grids, path_columns, source_rows, takes_mouse,
};
pub use picture::Picture;
pub use round::RoundPicture;
pub use search_picture::{Detail, SearchPicture, ShownProgram};
