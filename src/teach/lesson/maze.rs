//! A lesson's maze as a puzzle, so that the usual search runs on it.
//!
//! A square is the code of its row and its column. One more row and one more column of deadends keep a step from
//! wrapping round to the other side.

use crate::puzzle::{Code, Lock, Puzzle};

/// The deadends round it take the tenth row and the tenth column.
const MOST: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeSize {
    pub rows: u8,
    pub columns: u8,
}

/// Each row is a word such as `S#T.`.
pub fn parse(text: &str) -> Result<(Puzzle, MazeSize), String> {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let columns = rows.first().map_or(0, |row| row.len());
    if let Some(other) = text.chars().find(|&c| !c.is_whitespace() && !"ST#.".contains(c)) {
        return Err(format!("a maze has only S, T, # and full stops, but this one has {other}"));
    }
    if rows.len() > MOST || columns > MOST || rows.iter().any(|row| row.len() != columns) {
        return Err(format!("a maze has up to {MOST} rows of up to {MOST} squares, and all its rows are equally long"));
    }
    let slots = rows.len().max(columns) as u8 + 1;
    let square = |code: Code| rows.get(usize::from(code.digit(0)))?.get(usize::from(code.digit(1))).copied();
    let lock = Lock::new(2, slots.max(2)).map_err(|error| error.to_string())?;
    let only = |letter: u8| match lock.codes().filter(|&code| square(code) == Some(letter)).collect::<Vec<_>>()[..] {
        [code] => Ok(code),
        _ => Err(format!("a maze needs exactly one {}", char::from(letter))),
    };
    let start = only(b'S')?;
    let target = only(b'T')?;
    let walls = lock.codes().filter(|&code| square(code).is_none_or(|letter| letter == b'#'));
    let puzzle = Puzzle::new(lock, start, target, walls);
    Ok((puzzle.map_err(|error| error.to_string())?, MazeSize { rows: rows.len() as u8, columns: columns as u8 }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::fewest_turns;

    #[test]
    fn no_step_leaves_the_maze() {
        let steps = |text| fewest_turns(&parse(text).unwrap().0);
        assert_eq!(["S#T. .##. .#.. ....", "S#T", "S . T", "ST"].map(steps), [Some(10), None, Some(2), Some(1)]);
    }

    #[test]
    fn a_wrong_maze_is_refused_with_the_cause() {
        for (text, cause) in [("", "one S"), ("STT", "one T"), ("S. T", "equally long"), ("SéT", "has é")] {
            assert!(parse(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
