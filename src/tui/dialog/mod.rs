//! What opens over the activities and takes all the keys: one file and one state each.

mod deadends;
mod menu;
pub mod opening;
mod page;
mod prompt;
pub mod run_file;
pub mod save;

use super::action::Action;
use super::mode::Reply;
use super::workspace::Workspace;

/// The dialog that `action` asks for, if it asks for one.
pub fn open(action: Action, workspace: &mut Workspace) -> Reply {
    let reply = match action {
        // Only the help leaves the pick as it is.
        Action::Help => return Reply::dialog(page::Page::help()),
        Action::EditTarget => Reply::dialog(prompt::Prompt::target(workspace)),
        Action::EditStart => Reply::dialog(prompt::Prompt::start(workspace)),
        Action::Find => Reply::dialog(prompt::Prompt::find()),
        Action::EditDeadends => Reply::dialog(deadends::Editor::default()),
        Action::Save => Reply::dialog(save::SaveAs::new(workspace)),
        Action::Open => Reply::dialog(menu::Menu::of_puzzles(workspace)),
        Action::Lessons => Reply::dialog(menu::Menu::of_lessons(workspace)),
        Action::ChooseOther => Reply::dialog(menu::Menu::of_searches(workspace)),
        _ => return Reply::Pass,
    };
    workspace.pick = None;
    reply
}
