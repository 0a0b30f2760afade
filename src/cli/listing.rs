//! `lockstep listing`: the Program view's listing as a file.

use std::io::Write;

use super::args::{Form, ListingArgs, PuzzleArgs};
use super::report::{bad_input, say};
use crate::search::Mistakes;
use crate::teach::{Language, listing};
use crate::text::grouped;

/// A method may have 64 KiB of instructions, and each item of an array takes eight bytes.
const MOST_DEADENDS_IN_JAVA: usize = 8000;

pub fn run(args: ListingArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let mistakes = args.against.map_or(Mistakes::NONE, Mistakes::named);
    let of_output = args.output.file().and_then(|path| Language::of_file(&path.to_string_lossy()));
    let language = args.language.or(of_output).unwrap_or_default();
    if of_output.is_some_and(|of_output| of_output != language) {
        let facts = language.facts();
        return Err(bad_input(format!("the name of a {} file should end in .{}", facts.title, facts.extensions[0])));
    }
    let text = match args.form {
        Form::Program => {
            let puzzle = args.puzzle.first()?.puzzle();
            let deadends = puzzle.deadend_set().len();
            if language == Language::Java && deadends > MOST_DEADENDS_IN_JAVA {
                return Err(bad_input(format!(
                    "Java cannot compile a list of {} deadends. Use at most {}, or choose another --language",
                    grouped(deadends),
                    grouped(MOST_DEADENDS_IN_JAVA)
                )));
            }
            listing::program(language, &puzzle, mistakes)
        }
        Form::Solution => {
            if args.puzzle != PuzzleArgs::default() {
                say("this form does not use the puzzle. To include the puzzle, use --form program");
            }
            listing::solution(language, mistakes)
        }
        Form::Starter => without_options(&args, listing::starter(language))?,
        Form::Maze | Form::WordLadder if language != Language::Python => {
            return Err(bad_input(
                "the maze and the word ladder come only in Python. Use a file name that ends in .py",
            ));
        }
        Form::Maze => without_options(&args, listing::maze_starter())?,
        Form::WordLadder => without_options(&args, listing::word_ladder_starter())?,
    };
    Ok(out.write_all(text.as_bytes())?)
}

/// Passes a starter on, unless there are options that it would ignore.
fn without_options(args: &ListingArgs, starter: String) -> anyhow::Result<String> {
    if args.against.is_some() {
        return Err(bad_input("this form prints an empty function, so it cannot show a mistake. Use --form solution"));
    }
    if args.puzzle != PuzzleArgs::default() {
        return Err(bad_input(
            "this form prints an empty function, which does not use a puzzle. Leave the puzzle out, or use --form program",
        ));
    }
    Ok(starter)
}
