//! Asking for one code: the target, the start, or a code to select.

use super::interface::{Dialog, Response};
use super::opening;
use crate::format::read_code;
use crate::puzzle::{Code, Lock};
use crate::text::counted;
use crate::tui::activity::explore::selecting;
use crate::tui::cards::Card;
use crate::tui::hits::Hits;
use crate::tui::input::action::Action;
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::theme::Tone;
use crate::tui::workspace::Workspace;

pub struct Prompt {
    title: &'static str,
    /// What the code is for.
    wanted: &'static str,
    field: Field,
    accept: fn(Code, &mut Workspace),
}

impl Prompt {
    pub fn target(workspace: &Workspace) -> Self {
        let accept = |code: Code, workspace: &mut Workspace| {
            workspace.set_target(code);
            workspace.tell(Tone::Info, format!("The target is {code} now."));
        };
        let field = Field::suggesting(workspace.puzzle().target().to_string());
        Self { title: "Target", wanted: "the code that opens the lock", field, accept }
    }

    pub fn start(workspace: &Workspace) -> Self {
        let accept = |code: Code, workspace: &mut Workspace| {
            workspace.set_start(code);
            workspace.tell(Tone::Info, format!("The start is {code} now."));
        };
        let field = Field::suggesting(workspace.puzzle().start().to_string());
        Self { title: "Start", wanted: "the code to start from", field, accept }
    }

    pub fn find() -> Self {
        let accept = |code: Code, workspace: &mut Workspace| workspace.selection = Some(selecting::of(code, workspace));
        Self { title: "Select a code", wanted: "the code to select", field: Field::default(), accept }
    }

    fn code(&self, lock: Lock) -> Result<Code, String> {
        let code = read_code(self.field.text())?;
        let hint = if code.wheels() == lock.wheels() {
            String::new()
        } else {
            format!(". For another lock, press <key:close> and then <key:open>, and type: target {code}")
        };
        lock.check(code).map_err(|error| format!("{error}{hint}"))
    }
}

impl Dialog for Prompt {
    fn contexts(&self) -> Vec<Context> {
        vec![Context::Field]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        if action == Action::Accept { self.field.refusal() } else { None }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Response {
        match (action, self.code(workspace.puzzle().lock())) {
            (Action::Accept, Ok(code)) => (self.accept)(code, workspace),
            (Action::Accept, Err(why)) => {
                self.field.keep_for_correction();
                return opening::if_puzzle(self.field.text(), workspace).unwrap_or(Response::Reject(why));
            }
            _ => {}
        }
        Response::Close
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.field.edit(edit)
    }

    fn card(&self) -> Option<Card<'_>> {
        Some(Card::Prompt(self.title, &self.field))
    }

    fn advice(&self, workspace: &Workspace) -> Option<String> {
        let lock = workspace.puzzle().lock();
        Some(format!("Type {}: {} from 0 to {}.", self.wanted, counted(lock.wheels(), "digit"), lock.slots() - 1))
    }
}
