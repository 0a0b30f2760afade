//! From the puzzle arguments to puzzles.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::CommandFactory;

use super::args::{Cli, PuzzleArgs};
use super::report::{bad_input, say};
use crate::format::{Found, Handout, Overrides, Reading, presets, read};
use crate::terminal::files;
use crate::text::{counted, nearest};

const END_OF_INPUT_KEYS: &str = if cfg!(windows) { "Ctrl-Z and then Enter" } else { "Ctrl-D" };

const HOW_TO_GIVE_ONE: &str = "no puzzle was given. Give one in any of these ways:
  --target 0202 --deadends \"0201,0101,0102\"
  --preset classic
  --random 7
  a file's name, or a puzzle piped to standard input";

impl PuzzleArgs {
    /// `None` if there is neither an argument nor anything piped in.
    pub fn try_read(&self) -> anyhow::Result<Option<Reading>> {
        let overrides = self.overrides();
        let found = match (&self.file, &self.preset, self.random) {
            (Some(path), ..) if path != Path::new("-") => {
                return parse(&path.display().to_string(), &read_file(path)?, &overrides);
            }
            (Some(_), ..) => return parse("standard input", &read_standard_input()?, &overrides),
            (_, Some(name), _) => overrides.apply(&presets::open(name).map_err(bad_input)?),
            (.., Some(seed)) => overrides.apply(&Handout::random(seed)),
            _ if self.target.is_some() => overrides.alone(),
            _ if *self != Self::default() => {
                return Err(bad_input("there is no target; add --target CODE, a file or a --preset"));
            }
            _ if io::stdin().is_terminal() => return Ok(None),
            _ => {
                let bytes = read_standard_input()?;
                return if bytes.trim_ascii().is_empty() {
                    Ok(None)
                } else {
                    parse("standard input", &bytes, &overrides)
                };
            }
        };
        Ok(Some(found.map_err(bad_input)?.into()))
    }

    /// The reader's notes go to standard error.
    pub fn read(&self) -> anyhow::Result<Reading> {
        let reading = self.try_read()?.ok_or_else(|| bad_input(HOW_TO_GIVE_ONE))?;
        reading.notes.iter().for_each(|note| say(note.to_string()));
        Ok(reading)
    }

    /// For the commands that take one puzzle.
    pub fn first(&self) -> anyhow::Result<Found> {
        Ok(first_of(self.read()?))
    }

    pub fn overrides(&self) -> Overrides {
        Overrides { start: self.start, target: self.target, slots: self.slots, deadends: self.deadends.clone() }
    }
}

pub fn first_of(Reading { mut puzzles, .. }: Reading) -> Found {
    if puzzles.len() > 1 {
        say(format!("the input holds {}; this is the first", counted(puzzles.len(), "puzzle")));
    }
    puzzles.swap_remove(0)
}

/// The first puzzle, or with none the one that the app opens by itself.
pub fn or_default(reading: Option<&Reading>) -> anyhow::Result<Handout> {
    reading.map_or_else(
        || presets::open(presets::DEFAULT).map_err(anyhow::Error::msg),
        |reading| Ok(reading.puzzles[0].handout()),
    )
}

fn parse(name: &str, bytes: &[u8], overrides: &Overrides) -> anyhow::Result<Option<Reading>> {
    read(bytes, overrides).map(Some).map_err(|error| bad_input(format!("{name}: {error}")))
}

pub fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    File::open(path).and_then(files::read_bounded).map_err(|error| {
        let name = path.display().to_string();
        // A bare word may be a misspelt command, or a preset without its option.
        let cli = Cli::command();
        let commands: Vec<&str> = cli.get_subcommands().map(clap::Command::get_name).collect();
        let guess = match (nearest(&name, &commands), nearest(&name, &presets::names())) {
            _ if name.chars().all(|c| c.is_ascii_digit() || ",?".contains(c)) => {
                ". If that is a deadend, put the whole list in quotes, as in --deadends \"0201, 0101\"".into()
            }
            _ if !name.chars().all(|c| c.is_ascii_alphabetic() || c == '-') => String::new(),
            (_, Some(preset)) => format!(". Did you mean --preset {preset}?"),
            (Some(command), _) => format!(". Did you mean the command {command}?"),
            (None, None) => String::new(),
        };
        bad_input(format!("cannot read {name}: {}{guess}", files::plain(&error)))
    })
}

/// Never waits in silence: if the input is slow in coming, it says what it is waiting for.
fn read_standard_input() -> anyhow::Result<Vec<u8>> {
    let (_reading, done) = mpsc::channel::<()>();
    let patience = Duration::from_secs(if io::stdin().is_terminal() { 0 } else { 2 });
    std::thread::spawn(move || {
        if done.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
            say(format!("reading a puzzle from standard input, until it ends (at a keyboard, {END_OF_INPUT_KEYS})"));
        }
    });
    files::read_bounded(io::stdin())
        .map_err(|error| bad_input(format!("cannot read standard input: {}", files::plain(&error))))
}
