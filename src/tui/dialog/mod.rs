//! What opens over the activity and takes all the keys: one file and one state each.

mod deadends;
mod interface;
mod menu;
pub mod opening;
mod prompt;
mod reader;
pub mod run_file;
pub mod save;

pub use interface::{Dialog, Response};

use super::cards::help::Help;
use super::input::action::DialogKind;
use super::input::keymap::Context;
use super::workspace::Workspace;

/// `contexts` are those of the screen that it opens over.
pub fn open(kind: DialogKind, contexts: Vec<Context>, workspace: &mut Workspace) -> Box<dyn Dialog> {
    // Only the help leaves the selected code as it is.
    if kind != DialogKind::Help {
        workspace.selection = None;
    }
    match kind {
        DialogKind::Help => Box::new(reader::Reader::help(Help { contexts, view: workspace.view })),
        DialogKind::Target => Box::new(prompt::Prompt::target(workspace)),
        DialogKind::Start => Box::new(prompt::Prompt::start(workspace)),
        DialogKind::Find => Box::new(prompt::Prompt::find()),
        DialogKind::Deadends => Box::new(deadends::Editor::open(workspace)),
        DialogKind::Save => Box::new(save::SaveAs::new(workspace)),
        DialogKind::Puzzles => Box::new(menu::Menu::of_puzzles(workspace)),
        DialogKind::Lessons => Box::new(menu::Menu::of_lessons(workspace)),
        DialogKind::Searches => Box::new(menu::Menu::of_searches(workspace)),
    }
}
