//! What every activity and dialog works on: the puzzle, its history, its searches, and where the user stands in them.

mod answer;
mod history;
mod listings;
mod notice;
mod place;
mod player;
mod run;
mod selection;
mod state;

pub use history::{History, Version};
pub use listings::{ColouredListing, Listings};
pub use notice::Notice;
pub use run::{ProgramRun, Recorded, Variable};
pub use selection::{Selection, Zone};
pub use state::{Against, OwnProgram, Workspace};
