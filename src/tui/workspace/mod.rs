//! What every activity and dialog works on: the puzzle, its history, its searches, and where the user stands in them.

mod answer;
mod history;
mod listings;
mod notice;
mod player;
mod run;
mod selection;
mod solution;
mod state;

pub use history::Version;
pub use listings::{ColouredListing, Listings};
pub use notice::Notice;
pub use run::SourceFile;
pub use selection::{Selection, Zone};
pub use solution::{Solution, SolutionUpdate, StandIn};
pub use state::Workspace;
