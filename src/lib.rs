//! Breadth-first search on the "Open the Lock" puzzle: the library behind the `lockstep` app.
//!
//! ```
//! use lockstep::{Code, Lock, Puzzle, Trace, fewest_turns};
//!
//! let lock = Lock::new(2, 10)?;
//! let puzzle = Puzzle::new(lock, lock.zeros(), "02".parse()?, ["01".parse()?])?;
//! assert_eq!(fewest_turns(&puzzle), Some(4));
//!
//! let trace = Trace::record(&puzzle);
//! let path: Vec<String> = trace.path().iter().map(Code::to_string).collect();
//! assert_eq!(path, ["00", "10", "11", "12", "02"]);
//! assert_eq!(trace.layer_sizes().collect::<Vec<_>>(), [1, 3, 7, 11, 16]);
//! # Ok::<(), lockstep::PuzzleError>(())
//! ```
//!
//! # Glossary
//!
//! - A **lock** has 1 to 6 wheels of 2 to 10 slots. A **code** is one digit a wheel.
//! - A **turn** moves one wheel one slot, and wraps around. Codes one turn apart are **neighbours**.
//! - A **puzzle** is a lock, a start, a target, and **deadends**: codes that jam the lock.
//! - A code is **visited** once it has been added to the queue. Its **parent** is the code from which it was
//!   first reached. To **explore** a code is to take it from the queue and try its neighbours.
//! - **Layer** k is every code exactly k turns from the start. At one moment the queue holds
//!   exactly that layer: the **frontier**.
//! - A **trace** is the record of one search, and a **moment** is a point in it.
//!
//! # Map of the source
//!
//! Each module uses only those below it.
//!
//! | Module | Its job |
//! |---|---|
//! | `cli` | arguments, and one file a command |
//! | `terminal` | the loop, signals, files |
//! | `tui` | the app: its state, its keys and its drawing |
//! | `check` | running a learner's file and explaining it; the visualizer does not need it |
//! | `teach` | sentences, the listings, questions, lessons, and source text with its colours |
//! | `format` | puzzles read and written; traces as tables, JSON and DOT |
//! | `search` | the algorithms, and the trace that they leave |
//! | `puzzle` | the rules |
//! | `text` | counting and printing words |

mod check;
mod cli;
mod format;
mod puzzle;
mod search;
mod teach;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod tui;

pub use cli::run;
pub use puzzle::{Code, Lock, Puzzle, PuzzleError};
pub use search::{Trace, fewest_turns};
