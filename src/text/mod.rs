//! Counting and printing words. Every other module may use it.

mod command;
mod names;
mod patterns;
mod printable;
mod words;

pub use command::{command, set_command};
pub use names::{nearest, unknown_name};
pub use patterns::groups;
pub(crate) use patterns::regex;
pub use printable::{excerpt, printable};
pub use words::{capitalised, counted, grouped, joined, listed, readable};
