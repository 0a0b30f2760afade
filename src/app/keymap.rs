//! The one table of keys. It feeds dispatch, the footer, the help and `docs/keys.md`.

use crossterm::event::KeyCode;

use super::key::Key::{self, Char, Ctrl, Named};
use super::{Action, App, Direction, Mode, Page, Purpose};
use crate::search::StepSize;

/// When a group of keys applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// No field or dialog is open.
    Main,
    Pick,
    Compare,
    Hand,
    Lesson,
    Task,
    Question,
    Field,
    /// The deadend editor, while its field is empty.
    Selection,
    Menu,
    Confirm,
    Diagnosis,
    Page,
    /// Letters are not text.
    Command,
    Always,
}

pub struct Group {
    pub context: Context,
    pub title: &'static str,
    pub bindings: &'static [Binding],
}

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    /// For the footer, which leaves out a binding without one.
    pub hint: &'static str,
    /// For the help, likewise.
    pub help: &'static str,
}

impl Group {
    /// Each binding's keys and what they do, for the help and the manual.
    pub fn reference(&self, ascii: bool) -> impl Iterator<Item = (Vec<String>, &'static str)> {
        let described = self.bindings.iter().filter(|binding| !binding.help.is_empty());
        described.map(move |binding| (binding.keys.iter().map(|key| key.label(ascii)).collect(), binding.help))
    }
}

const fn bind(keys: &'static [Key], action: Action, hint: &'static str, help: &'static str) -> Binding {
    Binding { keys, action, hint, help }
}

const LEFT: Key = Named(KeyCode::Left);
const RIGHT: Key = Named(KeyCode::Right);
const UP: Key = Named(KeyCode::Up);
const DOWN: Key = Named(KeyCode::Down);
const PAGE_UP: Key = Named(KeyCode::PageUp);
const PAGE_DOWN: Key = Named(KeyCode::PageDown);
const ENTER: Key = Named(KeyCode::Enter);
const ESC: Key = Named(KeyCode::Esc);
const BACKSPACE: Key = Named(KeyCode::Backspace);
const TAB: Key = Named(KeyCode::Tab);

/// A key may have two actions in one group if no more than one of them can work at a time.
#[rustfmt::skip]
pub const KEYMAP: &[Group] = {
    use Action::*;
    use Direction::{Down, Left, Right, Up};
    &[
        Group { context: Context::Main, title: "Step", bindings: &[
            bind(&[RIGHT, Char(' '), PAGE_DOWN], Forward(StepSize::Layer), "step",     "one layer forward"),
            bind(&[LEFT, PAGE_UP],               Back(StepSize::Layer),    "back",     "one layer back"),
            bind(&[DOWN],                        Forward(StepSize::Code),  "code",     "one code forward"),
            bind(&[UP],                          Back(StepSize::Code),     "",         "one code back"),
            bind(&[Char('.')],                   Forward(StepSize::Line),  "line",     "one line forward"),
            bind(&[Char(',')],                   Back(StepSize::Line),     "",         "one line back"),
            bind(&[Named(KeyCode::Home)],        Home,                   "",         "layer 0"),
            bind(&[Named(KeyCode::End)],         End,                    "finish",   "the end of the search"),
            bind(&[Char('p')],                   Play,                   "play",     "play, or pause"),
            bind(&[Char('p')],                   Pause,                  "pause",    ""),
            bind(&[Char('+'), Char('=')],        Faster,                 "faster",   "play faster"),
            bind(&[Char('-')],                   Slower,                 "slower",   "play slower"),
            bind(&[TAB],                         NextView,               "view",     "next view"),
            bind(&[Named(KeyCode::BackTab)],     PreviousView,           "",         "previous view"),
            bind(&[Char('w')],                   ByHand,                 "by hand",  "turn wheels by hand"),
            bind(&[Char('g')],                   Guess,                  "guess",    "guess before each step"),
            bind(&[Char('l')],                   Lessons,                "lessons",  "take a lesson"),
        ]},
        Group { context: Context::Main, title: "Edit", bindings: &[
            bind(&[Char('t')],            EditTarget,    "target",   "edit the target"),
            bind(&[Char('s')],            EditStart,     "",         "edit the start"),
            bind(&[Char('d')],            EditDeadends,  "deadends", "edit the deadends"),
            bind(&[ENTER],                Pick,          "pick",     "pick a code by arrows"),
            bind(&[Char('/')],            Find,          "",         "pick a code by typing"),
            bind(&[Char('{')],            Leap(Up),      "",         "pick a page back"),
            bind(&[Char('}')],            Leap(Down),    "",         "pick a page on"),
            bind(&[Char('x')],            ToggleDeadend, "block",    "block or free the pick"),
            bind(&[Char('u')],            Undo,          "undo",     "undo"),
            bind(&[Char('U'), Ctrl('r')], Redo,          "",         "redo"),
            bind(&[Char('o')],            Open,          "open",     "open a preset or file"),
            bind(&[Char('r')],            Random,        "",         "a random puzzle"),
            bind(&[Ctrl('s')],            Save,          "",         "save the puzzle"),
        ]},
        Group { context: Context::Compare, title: "Compare", bindings: &[
            bind(&[Char('m')], ChooseRival,     "choose",     "a strategy or mistake"),
            bind(&[Char('f')], FirstDifference, "difference", "the first difference"),
            bind(&[Char('e')], Expose,          "expose",     "a puzzle it fails on"),
            bind(&[Char('c')], SwitchListing,   "listing",    "right or wrong listing"),
        ]},
        Group { context: Context::Command, title: "Help and quit", bindings: &[
            bind(&[Char('?')], Help, "help", "this help"),
            bind(&[Char('q')], Quit, "quit", "quit"),
        ]},
        Group { context: Context::Always, title: "Anywhere", bindings: &[
            bind(&[ESC],       Escape,  "leave", "close, or let go"),
            bind(&[Ctrl('c')], Quit,    "",      "quit"),
            bind(&[Ctrl('z')], Suspend, "",      "suspend to the shell"),
            bind(&[Ctrl('l')], Repaint, "",      "draw the screen again"),
        ]},
        Group { context: Context::Pick, title: "While a code is picked", bindings: &[
            bind(&[LEFT],       Move(Left),  "move",   "move the pick left"),
            bind(&[RIGHT],      Move(Right), "move",   "move it right"),
            bind(&[UP],         Move(Up),    "move",   "move it up"),
            bind(&[DOWN],       Move(Down),  "move",   "move it down"),
            bind(&[ESC, ENTER], Escape,      "let go", "let go"),
        ]},
        Group { context: Context::Hand, title: "By hand", bindings: &[
            bind(&[LEFT],                 Move(Left),  "wheel",     "the wheel to the left"),
            bind(&[RIGHT],                Move(Right), "wheel",     "the wheel to the right"),
            bind(&[UP],                   Move(Up),    "turn",      "turn it +1"),
            bind(&[DOWN],                 Move(Down),  "turn",      "turn it -1"),
            bind(&[BACKSPACE, Char('u')], TakeBack,    "take back", "take a turn back"),
            bind(&[ESC, Char('w')],       Escape,      "leave",     "back to the search"),
        ]},
        Group { context: Context::Lesson, title: "In a lesson", bindings: &[
            bind(&[ENTER],     NextStep,     "continue", "the next step"),
            bind(&[BACKSPACE], PreviousStep, "previous", "the step before"),
        ]},
        Group { context: Context::Task, title: "In a lesson's task", bindings: &[
            bind(&[Char('n')], CannotBeDone, "It cannot be done", "it cannot be done"),
            bind(&[Char('>')], Skip,         "skip",              "skip the task"),
        ]},
        Group { context: Context::Question, title: "At a question", bindings: &[
            bind(&[ENTER],          Accept, "answer", "answer"),
            bind(&[TAB, Char('>')], Skip,   "skip",   "skip, for no score"),
            bind(&[ESC],            Escape, "leave",  "stop, or leave lesson"),
        ]},
        Group { context: Context::Field, title: "In a field", bindings: &[
            bind(&[ENTER], Accept, "accept", "accept the text"),
            bind(&[ESC],   Escape, "close",  "close the field"),
        ]},
        Group { context: Context::Selection, title: "In the empty deadend field", bindings: &[
            bind(&[LEFT],                   Move(Left),     "select", "select to the left"),
            bind(&[RIGHT],                  Move(Right),    "select", "select to the right"),
            bind(&[UP],                     Move(Up),       "select", "select above"),
            bind(&[DOWN],                   Move(Down),     "select", "select below"),
            bind(&[PAGE_UP],                Leap(Up),       "",       "a page back"),
            bind(&[PAGE_DOWN],              Leap(Down),     "page",   "a page on"),
            bind(&[Named(KeyCode::Delete)], RemoveSelected, "remove", "remove the selected"),
        ]},
        Group { context: Context::Menu, title: "In a menu", bindings: &[
            bind(&[UP],    Move(Up),   "select", "the entry above"),
            bind(&[DOWN],  Move(Down), "select", "the entry below"),
            bind(&[ENTER], Accept,     "choose", "choose it"),
            bind(&[ESC],   Escape,     "close",  "close the menu"),
        ]},
        Group { context: Context::Confirm, title: "Before replacing a file", bindings: &[
            bind(&[Char('y')],      Replace, "replace", "replace it"),
            bind(&[Char('n'), ESC], Escape,  "keep it", "choose another name"),
        ]},
        Group { context: Context::Diagnosis, title: "In a diagnosis", bindings: &[
            bind(&[ENTER], ShowSuspect, "watch it run", "watch the mistake run"),
        ]},
        Group { context: Context::Page, title: "In the help or a diagnosis", bindings: &[
            bind(&[UP],                   Move(Up),   "scroll", "scroll up"),
            bind(&[DOWN],                 Move(Down), "scroll", "scroll down"),
            bind(&[PAGE_UP],              Leap(Up),   "",       "a page up"),
            bind(&[PAGE_DOWN, Char(' ')], Leap(Down), "page",   "a page down"),
            bind(&[ESC, Char('?')],       Escape,     "close",  "close"),
        ]},
    ]
};

impl App {
    /// The contexts that apply now. An earlier one hides the keys of a later one.
    fn contexts(&self) -> Vec<Context> {
        use Context::*;
        let lesson: &[Context] = match &self.course {
            Some(course) if course.task().is_some() => &[Task],
            Some(_) => &[Lesson],
            None => &[],
        };
        let parts: [&[Context]; 2] = match &self.mode {
            Mode::Watch => [lesson, &[Main, Compare, Command]],
            Mode::Pick(_) => [lesson, &[Pick, Main, Compare, Command]],
            Mode::Hand(_) if lesson == [Lesson] => [lesson, &[Command]],
            Mode::Hand(_) => [lesson, &[Hand, Command]],
            Mode::Field(field) => match field.purpose {
                Purpose::Answer(..) => [&[Question], &[]],
                Purpose::Deadends { .. } if field.text().is_empty() => [&[Selection], &[Field]],
                _ => [&[Field], &[]],
            },
            Mode::Menu(_) => [&[Menu], &[]],
            Mode::Confirm(_) => [&[Confirm], &[]],
            Mode::Page { page: self::Page::Diagnosis(_), .. } => [&[Diagnosis], &[Page, Command]],
            Mode::Page { page: self::Page::Help, .. } => [&[Page], &[Command]],
        };
        [parts[0], parts[1], &[Always]].concat()
    }

    /// Each binding that applies now, with its context.
    pub(super) fn bindings(&self) -> Vec<(Context, &'static Binding)> {
        let groups =
            self.contexts().into_iter().flat_map(|context| KEYMAP.iter().filter(move |group| group.context == context));
        groups.flat_map(|group| group.bindings.iter().map(|binding| (group.context, binding))).collect()
    }

    pub(super) fn action_for(&self, key: Key) -> Option<Action> {
        let mut bound = self.bindings().into_iter().filter(|(_, binding)| binding.keys.contains(&key));
        let (context, first) = bound.next()?;
        let other = bound.next().filter(|&(other, _)| other == context && self.refusal(first.action).is_some());
        Some(other.map_or(first, |(_, binding)| binding).action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_in_one_context() {
        let mut seen = Vec::new();
        for group in KEYMAP {
            for binding in group.bindings.iter().filter(|binding| binding.action != Action::Pause) {
                for key in binding.keys {
                    assert!(!seen.contains(&(group.context, key)), "{key:?} in {}", group.title);
                    seen.push((group.context, key));
                }
            }
        }
    }
}
