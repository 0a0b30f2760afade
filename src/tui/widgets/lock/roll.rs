//! A wheel on its way from one digit to the next. The code has already changed, so no key waits for it.

use std::time::Duration;

use crate::puzzle::{Code, Lock, Turn};

/// How many pictures there are between the two digits.
const FRAMES: u8 = 4;
const FRAME_TIME: Duration = Duration::from_millis(35);

#[derive(Clone, Copy, Default)]
pub struct Roll {
    /// The turn being made, and how many of its frames are left.
    turn: Option<(Turn, u8)>,
}

impl Roll {
    /// A wheel rolls only if the two codes are one turn apart.
    pub fn between(from: Option<Code>, to: Option<Code>, lock: Lock) -> Self {
        let turn = from.zip(to).and_then(|(from, to)| lock.turn_between(from, to));
        Self { turn: turn.map(|turn| (turn, FRAMES)) }
    }

    /// How long this frame lasts, if a wheel is rolling.
    pub fn frame_time(self) -> Option<Duration> {
        self.turn.map(|_| FRAME_TIME)
    }

    pub fn advance(&mut self) {
        self.turn = self.turn.filter(|&(_, left)| left > 1).map(|(turn, left)| (turn, left - 1));
    }

    /// How far above its place the digit of `wheel` still is, if digits are `pitch` apart. Higher digits
    /// come from above.
    pub(super) fn lag(self, wheel: usize, pitch: i32) -> i32 {
        let Some((turn, left)) = self.turn.filter(|(turn, _)| turn.wheel == wheel) else { return 0 };
        (if turn.up { pitch } else { -pitch }) * i32::from(left) / i32::from(FRAMES + 1)
    }
}
