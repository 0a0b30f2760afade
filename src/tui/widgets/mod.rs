//! One file a widget. Each draws what it is given, and knows nothing of the app.

pub mod caption;
pub mod code_list;
pub mod footer;
pub mod frontier;
pub mod header;
pub mod lock;
pub mod map;
pub mod text;
