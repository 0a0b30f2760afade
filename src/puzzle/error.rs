//! Why a lock, a code or a puzzle cannot be made.

/// A lock, code or puzzle that breaks the rules. Its message names the value and what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PuzzleError(#[from] pub(super) Reason);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Reason {
    #[error("a lock has 1 to 6 wheels, not {0}")]
    Wheels(usize),
    #[error("a wheel has 2 to 10 slots, not {0}")]
    Slots(usize),
    #[error("{0:?} is not a code; expected 1 to 6 digits")]
    NotACode(String),
    #[error("{code} has {digits} digit{s}; expected {wheels}, one for each \
        wheel", s = if *.digits == 1 { "" } else { "s" })]
    Length { code: String, digits: usize, wheels: usize },
    #[error("{code} does not fit wheels of {slots} slots; expected digits 0 to {}", .slots - 1)]
    Digit { code: String, slots: u8 },
}

impl PuzzleError {
    pub(super) fn not_a_code(text: &str) -> Self {
        const SHOWN: usize = 24;
        let mut shown: String = text.chars().take(SHOWN).collect();
        if shown.len() < text.len() {
            shown.push_str("...");
        }
        Reason::NotACode(shown).into()
    }
}
