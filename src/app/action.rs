//! Everything that a key can ask for.

use crate::search::StepSize;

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

    EditTarget,
    EditStart,
    EditDeadends,
    RemoveSelected,
    Undo,
    Redo,

    Pick,
    Find,
    /// Moves the pick, the selection, the page or the thumb on the wheels, as the mode has it.
    Move(Direction),
    Leap(Direction),
    ToggleDeadend,

    Open,
    Lessons,
    Random,
    Save,
    Replace,

    ByHand,
    TakeBack,
    Guess,
    Skip,
    NextStep,
    PreviousStep,
    CannotBeDone,

    ChooseRival,
    FirstDifference,
    Expose,
    SwitchListing,
    ShowSuspect,

    Accept,
    Escape,
    Help,
    Repaint,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// -1 for left and up, 1 for right and down.
    pub fn sign(self) -> isize {
        if matches!(self, Self::Left | Self::Up) { -1 } else { 1 }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}
