//! The one table of keys. It feeds dispatch, the footer, the help and `docs/keys.md`.

use crossterm::event::KeyCode;

use super::action::{Action, ActivityKind, DialogKind, Direction, SolutionAction};
use super::key::Key::{self, Char, Ctrl, Named};
use crate::search::{StepSize, Verdict};
use crate::teach::View;

/// Where a group of keys works. If two contexts apply at once and bind the same key, the one that comes first in
/// this enum gets it. The order of the table below only sets the order of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Context {
    /// The wheels of a deadend are being turned.
    DeadendWheels,
    /// The deadend editor, while its field is empty.
    DeadendList,
    DeadendEditor,
    Field,
    Menu,
    Confirm,
    Run,
    Diagnosis,
    Help,
    Page,
    Question,
    /// A question about the view, while its field is empty.
    Looking,
    Neighbour,
    Blank,
    Hand,
    Task,
    Lesson,
    /// There is a next step or another round.
    Onward,
    /// The selection is among the codes that lie on shortest paths.
    Paths,
    Selected,
    /// The Search view's finished screen has a path, and nothing is selected.
    Finished,
    Playing,
    /// The other search is the learner's own.
    Solution,
    /// The search is on screen, and nothing is open over it.
    Search,
    /// A card that may hold more than it shows.
    Card,
    /// An activity that Esc leaves.
    Activity,
    /// Letters are not text.
    Command,
    Anywhere,
}

impl Context {
    /// Whether a letter that is not bound here is text for a field.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Field | Self::Menu | Self::Question)
    }
}

pub struct Group {
    pub context: Context,
    pub title: &'static str,
    pub bindings: &'static [Binding],
}

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    /// For the help, which leaves out a group without a title.
    pub help: &'static str,
    /// For the footer, which leaves out a binding without one.
    pub word: &'static str,
    pub rank: Rank,
}

/// How much a binding deserves its place in the footer.
#[derive(Clone, Copy)]
pub enum Rank {
    /// It is always there, at the end.
    Pinned,
    /// In these views it has this place, the lowest first. In the others it comes last.
    In(&'static [View], u8),
}

const fn bind(keys: &'static [Key], action: Action, help: &'static str) -> Binding {
    Binding { keys, action, help, word: "", rank: Rank::Pinned }
}

impl Binding {
    const fn pinned(self, word: &'static str) -> Self {
        Self { word, ..self }
    }

    const fn footer(self, place: u8, word: &'static str) -> Self {
        self.footer_in(&View::ALL, place, word)
    }

    const fn footer_in(self, views: &'static [View], place: u8, word: &'static str) -> Self {
        Self { word, rank: Rank::In(views, place), ..self }
    }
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
const DELETE: Key = Named(KeyCode::Delete);
const TAB: Key = Named(KeyCode::Tab);

#[rustfmt::skip]
pub const KEYMAP: &[Group] = {
    use Action as A;
    use DialogKind as D;
    use SolutionAction as S;
    use StepSize::{Code, Layer, Line};
    const SEARCH: &[View] = &[View::Search];
    const PICTURES: &[View] = &[View::Search, View::Graph, View::Map];
    const LINES: &[View] = &[View::Graph, View::Code];
    const CODE: &[View] = &[View::Code];
    const COMPARE: &[View] = &[View::Compare];
    &[
        Group { context: Context::Search, title: "Step", bindings: &[
            bind(&[RIGHT, Char(' '), PAGE_DOWN], A::Forward(Layer),                  "one layer forward").footer(5, "step"),
            bind(&[LEFT, PAGE_UP],               A::Back(Layer),                     "one layer back").footer_in(&[View::Search, View::Map], 6, "back"),
            bind(&[DOWN],                        A::Forward(Code),                   "one code forward").footer_in(LINES, 5, "next code"),
            bind(&[UP],                          A::Back(Code),                      "one code back"),
            bind(&[Char('.')],                   A::Forward(Line),                   "one line forward").footer_in(LINES, 5, "next line"),
            bind(&[Char(',')],                   A::Back(Line),                      "one line back"),
            bind(&[Named(KeyCode::Home)],        A::Home,                            "layer 0"),
            bind(&[Named(KeyCode::End)],         A::End,                             "the end of the search").footer_in(COMPARE, 8, "finish"),
            bind(&[Char('p')],                   A::Play,                            "play, or pause").footer(11, "play"),
            bind(&[Char('+'), Char('=')],        A::Faster,                          "play faster"),
            bind(&[Char('-')],                   A::Slower,                          "play slower"),
            bind(&[TAB],                         A::NextView,                        "next view").footer(9, "view"),
            bind(&[Named(KeyCode::BackTab)],     A::PreviousView,                    "previous view"),
            bind(&[Char('L')],                   A::NextLanguage,                    "another language").footer_in(CODE, 8, "language"),
            bind(&[Char('w')],                   A::Begin(ActivityKind::ByHand),     "turn wheels by hand").footer(12, "by hand"),
            bind(&[Char('g')],                   A::Begin(ActivityKind::Guess),      "guess before each step").footer(13, "guess"),
            bind(&[Char('b')],                   A::Begin(ActivityKind::BeTheQueue), "be the queue").footer_in(&[View::Graph], 10, "be the queue"),
            bind(&[Char('l')],                   A::OpenDialog(D::Lessons),          "take a lesson").footer_in(SEARCH, 10, "lessons"),
        ]},
        Group { context: Context::Search, title: "Edit", bindings: &[
            bind(&[Char('t')],            A::OpenDialog(D::Target),         "edit the target").footer_in(SEARCH, 9, "target"),
            bind(&[Char('s')],            A::OpenDialog(D::Start),          "edit the start"),
            bind(&[Char('d')],            A::OpenDialog(D::Deadends),       "edit the deadends").footer_in(SEARCH, 8, "deadends"),
            bind(&[ENTER],                A::Select,                        "select with the arrows").footer_in(PICTURES, 7, "select"),
            bind(&[Char('/')],            A::OpenDialog(D::Find),           "select by typing"),
            bind(&[Char('{')],            A::MoveSelection(Direction::PageUp),   "move up one page"),
            bind(&[Char('}')],            A::MoveSelection(Direction::PageDown), "move down one page"),
            bind(&[Char('x')],            A::ToggleDeadend,                 "block or unblock it").footer_in(PICTURES, 7, "block"),
            bind(&[Char('u')],            A::Undo,                          "undo").footer(6, "undo"),
            bind(&[Char('U'), Ctrl('r')], A::Redo,                          "redo").footer(6, "redo"),
            bind(&[Char('o')],            A::OpenDialog(D::Puzzles),        "open a preset or file").footer(14, "open"),
            bind(&[Char('r')],            A::Random,                        "a random puzzle"),
            bind(&[Ctrl('s')],            A::OpenDialog(D::Save),           "save the puzzle"),
        ]},
        Group { context: Context::Search, title: "Compare", bindings: &[
            bind(&[Char('m')], A::OpenDialog(D::Searches), "a strategy or mistake").footer_in(COMPARE, 7, "choose"),
            bind(&[Char('f')], A::FirstDifference,         "the first difference").footer_in(COMPARE, 7, "difference"),
            bind(&[Char('e')], A::Expose,                  "a puzzle it fails on").footer_in(COMPARE, 7, "failing puzzle"),
            bind(&[Char('c')], A::SwitchSearch,            "BFS or the other search").footer_in(View::SWITCHABLE, 7, "bfs/other"),
        ]},
        Group { context: Context::Command, title: "Help and quit", bindings: &[
            bind(&[Char('?')], A::OpenDialog(D::Help), "this help").pinned("help"),
            bind(&[Char('q')], A::Quit,                "quit").pinned("quit"),
        ]},
        Group { context: Context::Anywhere, title: "Anywhere", bindings: &[
            bind(&[ESC],       A::NothingToClose, "close, or deselect"),
            bind(&[Ctrl('c')], A::Quit,           "quit"),
            bind(&[Ctrl('z')], A::Suspend,        "suspend (not on Windows)"),
            bind(&[Ctrl('l')], A::Repaint,        "draw the screen again"),
        ]},
        Group { context: Context::Activity, title: "", bindings: &[
            bind(&[ESC], A::Close, "").pinned("leave"),
        ]},
        Group { context: Context::Playing, title: "", bindings: &[
            bind(&[Char('p'), ESC], A::Pause,  "").footer(0, "pause"),
            bind(&[Char('+')],      A::Faster, "").footer(0, "faster"),
            bind(&[Char('-')],      A::Slower, "").footer(0, "slower"),
        ]},
        Group { context: Context::Selected, title: "While a code is selected", bindings: &[
            bind(&[LEFT],       A::MoveSelection(Direction::Left),  "select to the left").footer(0, "move"),
            bind(&[RIGHT],      A::MoveSelection(Direction::Right), "select to the right").footer(0, "move"),
            bind(&[UP],         A::MoveSelection(Direction::Up),    "select above").footer(0, "move"),
            bind(&[DOWN],       A::MoveSelection(Direction::Down),  "select below").footer(0, "move"),
            bind(&[Char('x')],  A::ToggleDeadend,                   "block or unblock it").footer(1, "block/unblock"),
            bind(&[ESC, ENTER], A::Deselect,                        "deselect").pinned("deselect"),
        ]},
        Group { context: Context::Finished, title: "On the finished screen", bindings: &[
            bind(&[ENTER], A::Select, "show every shortest path").footer(4, "all paths"),
        ]},
        Group { context: Context::Paths, title: "Among the shortest paths", bindings: &[
            bind(&[UP],        A::MoveSelection(Direction::Up),    "the code above").footer(0, "other path"),
            bind(&[DOWN],      A::MoveSelection(Direction::Down),  "the code below").footer(0, "other path"),
            bind(&[LEFT],      A::MoveSelection(Direction::Left),  "the layer before").footer(2, "layer"),
            bind(&[RIGHT],     A::MoveSelection(Direction::Right), "the next layer").footer(2, "layer"),
            bind(&[Char('x')], A::ToggleDeadend,                   "block it").footer(1, "block"),
            bind(&[Char('u')], A::Undo,                            "undo").footer(1, "undo"),
            bind(&[ESC, ENTER], A::Deselect,                       "back to the reasons").pinned("close"),
        ]},
        Group { context: Context::Solution, title: "With your own solution", bindings: &[
            bind(&[Char('f')], A::Solution(S::GoToBug),               "the step that is wrong").footer(2, "bug"),
            bind(&[Char('e')], A::Solution(S::OpenFailing),             "the puzzle it fails on").footer(2, "failing puzzle"),
            bind(&[Char('c')], A::SwitchSearch,                         "yours or the correct one").footer_in(View::SWITCHABLE, 7, "yours/correct"),
            bind(&[Char('[')], A::Solution(S::Scroll(Direction::Up)),   "scroll up").footer(3, "scroll"),
            bind(&[Char(']')], A::Solution(S::Scroll(Direction::Down)), "scroll down").footer(3, "scroll"),
        ]},
        Group { context: Context::Hand, title: "By hand", bindings: &[
            bind(&[LEFT],                 A::Move(Direction::Left),  "the wheel to the left").footer(0, "wheel"),
            bind(&[RIGHT],                A::Move(Direction::Right), "the wheel to the right").footer(0, "wheel"),
            bind(&[UP],                   A::Move(Direction::Up),    "turn it +1").footer(0, "turn"),
            bind(&[DOWN],                 A::Move(Direction::Down),  "turn it -1").footer(0, "turn"),
            bind(&[BACKSPACE, Char('u')], A::TakeBack,               "take a turn back").footer(1, "take back"),
            bind(&[ESC, Char('w')],       A::Close,                  "back to the search").pinned("leave"),
        ]},
        Group { context: Context::Lesson, title: "In a lesson", bindings: &[
            bind(&[BACKSPACE], A::PreviousPage, "the page before").footer(6, "previous"),
        ]},
        Group { context: Context::Onward, title: "In a lesson, or after a round", bindings: &[
            bind(&[ENTER], A::Accept, "continue").footer(0, "continue"),
        ]},
        Group { context: Context::Card, title: "In a lesson's long text", bindings: &[
            bind(&[UP, Char('[')],   A::ScrollCard(Direction::Up),   "scroll up").footer(0, "more text"),
            bind(&[DOWN, Char(']')], A::ScrollCard(Direction::Down), "scroll down").footer(0, "more text"),
        ]},
        Group { context: Context::Task, title: "In a lesson's task", bindings: &[
            bind(&[Char('n')], A::CannotBeDone, "it cannot be done").footer(2, "impossible"),
            bind(&[Char('>')], A::Skip,         "skip the task").footer(3, "skip"),
        ]},
        Group { context: Context::Question, title: "At a question", bindings: &[
            bind(&[ENTER],          A::Accept,              "answer (twice: skip)").footer(0, "answer"),
            bind(&[TAB, Char('>')], A::Skip,                "skip, and get no point").footer(0, "skip"),
            bind(&[ESC],            A::Close,               "stop, or leave lesson").pinned("leave"),
            bind(&[Char('?')],      A::OpenDialog(D::Help), "help and glossary").pinned("help"),
        ]},
        Group { context: Context::Looking, title: "Before you type an answer", bindings: &[
            bind(&[LEFT, Named(KeyCode::BackTab)], A::PreviousView, "previous view").footer(1, "view"),
            bind(&[RIGHT],                         A::NextView,     "next view").footer(1, "view"),
        ]},
        Group { context: Context::Neighbour, title: "Deciding on a neighbour", bindings: &[
            bind(&[Char('n')],      A::Judge(Verdict::New),     "it is new").footer(0, "new"),
            bind(&[Char('v')],      A::Judge(Verdict::Visited), "it is visited").footer(0, "visited"),
            bind(&[Char('d')],      A::Judge(Verdict::Deadend), "it is a deadend").footer(0, "deadend"),
            bind(&[LEFT],           A::Move(Direction::Left),   "the one to the left").footer(2, "another"),
            bind(&[RIGHT],          A::Move(Direction::Right),  "the one to the right").footer(2, "another"),
            bind(&[UP],             A::Move(Direction::Up),     "the one above").footer(2, "another"),
            bind(&[DOWN],           A::Move(Direction::Down),   "the one below").footer(2, "another"),
            bind(&[TAB, Char('>')], A::Skip,                    "skip, and get no point").footer(3, "skip"),
            bind(&[ENTER],          A::Accept,                  "press twice to skip"),
        ]},
        Group { context: Context::Blank, title: "Filling in the program", bindings: &[
            bind(&[UP],        A::Move(Direction::Up),   "the line above").footer(0, "select"),
            bind(&[DOWN],      A::Move(Direction::Down), "the line below").footer(0, "select"),
            bind(&[ENTER],     A::Accept,                "choose it").footer(0, "choose"),
            bind(&[Char('a')], A::Choose(0),             "choose the first"),
            bind(&[Char('b')], A::Choose(1),             "choose the second"),
            bind(&[BACKSPACE], A::TakeBack,              "the blank before").footer(1, "previous"),
            bind(&[Char('L')], A::NextLanguage,          "another language").footer(2, "language"),
        ]},
        Group { context: Context::Field, title: "In a field", bindings: &[
            bind(&[ENTER], A::Accept, "accept the text").footer(0, "accept"),
            bind(&[ESC],   A::Close,  "close the field").pinned("close"),
        ]},
        Group { context: Context::DeadendEditor, title: "In the deadend editor", bindings: &[
            bind(&[PAGE_DOWN], A::Forward(Layer), "one layer forward").footer(4, "step"),
            bind(&[PAGE_UP],   A::Back(Layer),    "one layer back"),
        ]},
        Group { context: Context::DeadendList, title: "While its field is empty", bindings: &[
            bind(&[LEFT],                             A::Move(Direction::Left),  "select to the left").footer(1, "select"),
            bind(&[RIGHT],                            A::Move(Direction::Right), "select to the right").footer(1, "select"),
            bind(&[UP],                               A::Move(Direction::Up),    "select above"),
            bind(&[DOWN],                             A::Move(Direction::Down),  "select below"),
            bind(&[BACKSPACE, DELETE],                A::Remove,                 "remove it").footer(1, "remove"),
            bind(&[Char('w')],                        A::TurnWheels,             "turn its wheels").footer(1, "move"),
            bind(&[Char('c')],                        A::Clear,                  "clear the list").footer(3, "clear"),
            bind(&[Char('u')],                        A::Undo,                   "undo").footer(2, "undo"),
            bind(&[Char('U'), Ctrl('r')],             A::Redo,                   "redo").footer(5, "redo"),
            bind(&[Named(KeyCode::Home)],             A::Home,                   "layer 0"),
            bind(&[Named(KeyCode::End)],              A::End,                    "the end of the search").footer(4, "answer"),
            bind(&[Ctrl('s')],                        A::OpenDialog(D::Save),    "save the puzzle").footer(5, "save"),
            bind(&[ENTER, ESC],                       A::Close,                  "close the editor").pinned("close"),
        ]},
        Group { context: Context::DeadendWheels, title: "Turning a deadend's wheels", bindings: &[
            bind(&[UP],        A::Move(Direction::Up),    "turn it +1").footer(0, "turn"),
            bind(&[DOWN],      A::Move(Direction::Down),  "turn it -1").footer(0, "turn"),
            bind(&[LEFT],      A::Move(Direction::Left),  "the wheel to the left").footer(0, "wheel"),
            bind(&[RIGHT],     A::Move(Direction::Right), "the wheel to the right").footer(0, "wheel"),
            bind(&[Char('w')], A::TurnWheels,             "back to the list").footer(0, "list"),
        ]},
        Group { context: Context::Menu, title: "In a menu", bindings: &[
            bind(&[UP],    A::Move(Direction::Up),   "the entry above").footer(0, "select"),
            bind(&[DOWN],  A::Move(Direction::Down), "the entry below").footer(0, "select"),
            bind(&[ENTER], A::Accept,                "choose it").footer(0, "choose"),
            bind(&[ESC],   A::Close,                 "close the menu").pinned("close"),
        ]},
        Group { context: Context::Confirm, title: "Before saving over a file", bindings: &[
            bind(&[Char('y')],      A::Accept, "save over it").footer(0, "save"),
            bind(&[Char('n'), ESC], A::Close,  "choose another name").pinned("go back"),
        ]},
        Group { context: Context::Run, title: "Before running a solution", bindings: &[
            bind(&[Char('y')], A::Accept,  "run it").footer(0, "run"),
            bind(&[Char('n')], A::Decline, "only read its puzzles").footer(0, "do not run"),
            bind(&[ESC],       A::Close,   "leave it").pinned("close"),
        ]},
        Group { context: Context::Diagnosis, title: "In a diagnosis", bindings: &[
            bind(&[ENTER], A::Accept, "watch the mistake run").footer(0, "watch it run"),
        ]},
        Group { context: Context::Help, title: "In the help", bindings: &[
            bind(&[Char('g')], A::Glossary, "what the words mean").footer(0, "glossary"),
        ]},
        Group { context: Context::Page, title: "In the help or a diagnosis", bindings: &[
            bind(&[UP],                   A::Move(Direction::Up),       "scroll up").footer(1, "scroll"),
            bind(&[DOWN],                 A::Move(Direction::Down),     "scroll down").footer(1, "scroll"),
            bind(&[PAGE_UP],              A::Move(Direction::PageUp),   "a page up"),
            bind(&[PAGE_DOWN, Char(' ')], A::Move(Direction::PageDown), "a page down").footer(1, "page"),
            bind(&[ESC, Char('?')],       A::Close,                     "close").pinned("close"),
        ]},
    ]
};

/// The bindings of `contexts`, the ones that take precedence first.
pub fn bindings(mut contexts: Vec<Context>) -> Vec<(Context, &'static Binding)> {
    contexts.sort();
    let groups = contexts.into_iter().flat_map(|context| KEYMAP.iter().filter(move |group| group.context == context));
    groups.flat_map(|group| group.bindings.iter().map(|binding| (group.context, binding))).collect()
}

/// A binding's keys by name, and what they do.
pub type Described = (Vec<String>, &'static str);

/// The groups by their titles, for the help and the manual.
pub fn reference(ascii: bool) -> impl Iterator<Item = (&'static str, Vec<Described>)> {
    let describe = move |binding: &Binding| (binding.keys.iter().map(|key| key.label(ascii)).collect(), binding.help);
    let titled = KEYMAP.iter().filter(|group| !group.title.is_empty());
    titled.map(move |group| (group.title, group.bindings.iter().map(describe).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_in_one_context() {
        let mut seen = Vec::new();
        for group in KEYMAP {
            for key in group.bindings.iter().flat_map(|binding| binding.keys) {
                assert!(!seen.contains(&(group.context, key)), "{key:?} in {}", group.title);
                seen.push((group.context, key));
            }
        }
    }
}
