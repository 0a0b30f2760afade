//! Everything that a key can ask for.

use crate::search::{StepSize, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward(StepSize),
    Back(StepSize),
    Home,
    End,
    Play,
    Pause,
    Faster,
    Slower,
    NextView,
    PreviousView,

    Select,
    MoveSelection(Direction),
    Deselect,
    ToggleDeadend,
    Undo,
    Redo,
    Random,

    FirstDifference,
    Expose,
    SwitchSearch,
    NextLanguage,
    Solution(SolutionAction),

    OpenDialog(DialogKind),
    Begin(ActivityKind),

    // These are for the dialog or the activity that is open.
    Accept,
    /// The answer "no" to a dialog's question, where that does more than close it.
    Decline,
    Close,
    Move(Direction),
    Remove,
    Clear,
    /// Takes the wheels of the selected deadend in hand, or puts them down.
    TurnWheels,
    TakeBack,
    /// Gives up a question or a task.
    Skip,
    PreviousPage,
    CannotBeDone,
    ScrollCard(Direction),
    Judge(Verdict),
    Choose(usize),
    Glossary,

    NothingToClose,
    Repaint,
    Suspend,
    Quit,
}

impl Action {
    pub fn is_step(self) -> bool {
        matches!(self, Self::Forward(_) | Self::Back(_) | Self::Home | Self::End)
    }

    pub fn may_turn_wheels(self) -> bool {
        self.is_step() || matches!(self, Self::Move(_) | Self::TakeBack)
    }

    /// Whether what it does depends on where things are on the screen.
    pub fn depends_on_layout(self) -> bool {
        match self {
            Self::Move(_) | Self::MoveSelection(_) | Self::ScrollCard(_) | Self::Glossary => true,
            Self::Solution(action) => matches!(action, SolutionAction::Scroll(_)),
            // In a lesson these first bring back what the card has hidden.
            Self::Accept | Self::NextView | Self::PreviousView => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Target,
    Start,
    Deadends,
    Find,
    Puzzles,
    Save,
    Lessons,
    Searches,
    Help,
}

/// These are for the learner's own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionAction {
    GoToBug,
    OpenFailing,
    Scroll(Direction),
}

/// The activities that a key can begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActivityKind {
    ByHand,
    Guess,
    BeTheQueue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
}

impl Direction {
    /// How far it goes through things that are set out in rows of `columns`, `rows` to a page.
    pub fn offset(self, columns: usize, rows: usize) -> isize {
        let page = (columns * rows.max(1)) as isize;
        match self {
            Self::Left => -1,
            Self::Right => 1,
            Self::Up => -(columns as isize),
            Self::Down => columns as isize,
            Self::PageUp => -page,
            Self::PageDown => page,
        }
    }

    pub fn is_vertical(self) -> bool {
        !matches!(self, Self::Left | Self::Right)
    }
}

/// A reason to refuse an action, unless it `works`.
pub fn unless(works: bool, why: &'static str) -> Option<&'static str> {
    (!works).then_some(why)
}
