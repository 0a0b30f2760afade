//! What the app says and asks about a search. Every number in it comes from a trace.

pub mod explain;
pub mod lesson;
pub mod listing;
pub mod quiz;
pub mod source;
mod view;

pub use listing::Language;
pub use view::View;
