//! What the lock shows.

use crate::puzzle::Code;

#[derive(Clone)]
pub struct Face {
    /// `None` hides it from a guesser.
    pub code: Option<Code>,
    /// Why it shows this code.
    pub caption: String,
    pub latch: Latch,
    /// The wheel in the learner's hand, or the one that has just turned.
    pub wheel: Option<usize>,
    /// Whether its wheels are being turned, rather than set to one code after another.
    pub turns: bool,
    /// The wheels that show `?`, because it shows a pattern.
    pub wildcards: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latch {
    Shut,
    Open,
    Jammed,
}

impl Face {
    pub fn turning_code(&self) -> Option<Code> {
        if self.turns { self.code } else { None }
    }

    /// `None` is a question mark.
    pub fn digit(&self, wheel: usize) -> Option<u8> {
        if self.wildcards.contains(&wheel) { None } else { Some(self.code?.digit(wheel)) }
    }

    pub fn shut(code: Option<Code>, caption: &str) -> Self {
        Self { code, caption: caption.into(), latch: Latch::Shut, wheel: None, turns: false, wildcards: Vec::new() }
    }
}
