//! The one definition of the arguments, behind the help, the completions and the man page.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use ratatui::layout::Size;

use crate::format::{Claim, presets, read_code, read_list};
use crate::puzzle::{Code, Pattern};
use crate::search::{Algorithm, Mistake, StepSize};
use crate::teach::{Language, View};
use crate::text::command;
use crate::tui::LARGEST;

pub const EXAMPLES: &str = "\
Examples:
  lockstep                                     step through the classic puzzle
  lockstep learn                               list the lessons
  lockstep --target 0342 --deadends \"1??5\"     your own puzzle; ? is any digit
  lockstep --preset maze --view map            a two-wheel maze
  lockstep solve --preset classic --path       the answer and a shortest path
  lockstep trace --preset two-wheels --by code an answer key
  lockstep worksheet --count 30 --seed 7       homework for a class
  lockstep check solution.py                   what is wrong with my solution?";

/// Learn breadth-first search on the "Open the Lock" puzzle.
///
/// Turn the wheels from a start to a target in the fewest turns, and never show a deadend.
/// With no command, opens the app. Press ? in it for the keys.
#[derive(Parser)]
#[command(name = "lockstep", bin_name = command(), version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES.replace("lockstep", command()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub app: AppArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the fewest turns for each puzzle, or -1
    Solve(SolveArgs),
    /// Print the search as an answer key
    Trace(TraceArgs),
    /// Draw one screen of the app, with no terminal
    Frame(FrameArgs),
    /// Run every strategy and mistake on a puzzle
    Compare(CompareArgs),
    /// Run your own solution, find a small puzzle that it fails on, and name the cause
    ///
    /// The file can do anything that you can do on this computer, so check only a file that you trust.
    Check(CheckArgs),
    /// Find the mistakes that give your solution's answer
    Diagnose(DiagnoseArgs),
    /// List the lessons, or take one
    Learn(LearnArgs),
    /// Print homework in Markdown: a page for each of several small puzzles
    Worksheet(WorksheetArgs),
    /// Print the search as a whole program, as a solution, or as an empty function to fill in
    Listing(ListingArgs),
    /// Print a script that lets Tab complete lockstep's commands in your shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn output(&self) -> Option<&OutputArgs> {
        match self {
            Self::Check(args) => Some(&args.output),
            Self::Frame(args) => Some(&args.output),
            Self::Listing(args) => Some(&args.output),
            Self::Trace(args) => Some(&args.output),
            Self::Worksheet(args) => Some(&args.output),
            _ => None,
        }
    }

    /// The files that a command with `--output` reads.
    pub fn inputs(&self) -> Vec<&Path> {
        let paths: Vec<&PathBuf> = match self {
            Self::Check(args) => args.files.iter().chain(&args.also).collect(),
            Self::Frame(args) => args.puzzle.file.iter().chain(&args.view.solution).collect(),
            Self::Listing(args) => args.puzzle.file.iter().collect(),
            Self::Trace(args) => args.puzzle.file.iter().collect(),
            Self::Worksheet(args) => args.puzzle.file.iter().collect(),
            _ => Vec::new(),
        };
        paths.into_iter().map(PathBuf::as_path).collect()
    }
}

#[derive(Args)]
pub struct OutputArgs {
    /// Write to this file instead of printing. An old file is replaced only if it is of a kind that lockstep writes, such as .txt, .md, .svg or .csv
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// `None` means standard output, and so does `-`.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    pub fn has_ending(&self, ending: &str) -> bool {
        self.file().and_then(Path::extension).is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }
}

/// Where the puzzle comes from. The last four override what a file or a preset says.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Puzzle", about = None, long_about = None)]
pub struct PuzzleArgs {
    /// A file with one puzzle or many, in almost any form; - is standard input
    #[arg(group = "source")]
    pub file: Option<PathBuf>,
    /// A puzzle that comes with lockstep
    #[arg(long, group = "source", value_name = "NAME", value_parser = PossibleValuesParser::new(presets::names()), ignore_case = true)]
    pub preset: Option<String>,
    /// A random puzzle that has a path; the same seed always gives the same puzzle
    #[arg(long, group = "source", value_name = "SEED")]
    pub random: Option<u64>,
    /// The code that opens the lock; its length is the number of wheels
    #[arg(long, value_name = "CODE", value_parser = read_code)]
    pub target: Option<Code>,
    /// Codes in quotes, with commas between them, such as "0201,1??5"; ? stands for every digit
    #[arg(long, value_name = "LIST", value_parser = read_list)]
    pub deadends: Option<List>,
    /// The code to start from [default: all zeros]
    #[arg(long, value_name = "CODE", value_parser = read_code)]
    pub start: Option<Code>,
    /// Digits on each wheel, from 2 to 10 [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=10))]
    pub slots: Option<u8>,
}

/// One value, not a repeated option, as clap would take `Vec` to mean.
type List = Vec<Pattern>;

#[derive(Args)]
pub struct ViewArgs {
    /// The view to show [default: search; compare with --against; program with --solution]
    #[arg(long, value_parser = view())]
    pub view: Option<View>,
    /// The strategy or mistake to compare with [default: dfs]
    #[arg(long, value_name = "NAME", value_parser = named(Algorithm::all(), Algorithm::name))]
    pub against: Option<Algorithm>,
    /// Your own solution, to check and step through. lockstep runs the file, so it must be one that you trust
    #[arg(long, value_name = "FILE", conflicts_with = "against")]
    pub solution: Option<PathBuf>,
    /// The language of the Program view [default: python, or the language of the --solution file]
    #[arg(long, value_parser = named(Language::ALL.into_iter(), Language::name))]
    pub language: Option<Language>,
    /// Draw with ASCII only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args)]
pub struct AppArgs {
    #[command(flatten)]
    pub view: ViewArgs,
    /// Reopen the puzzle that you edited last
    #[arg(long, group = "source")]
    pub resume: bool,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// Add the codes of a shortest path to each line
    #[arg(long, conflicts_with = "json")]
    pub path: bool,
    /// Say why each answer is what it is
    #[arg(long)]
    pub why: bool,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct TraceArgs {
    /// What one row stands for
    #[arg(long, default_value = "layer")]
    pub by: Row,
    /// A Markdown table, JSON Lines, or a Graphviz tree
    #[arg(long, default_value = "text")]
    pub format: TraceFormat,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Row {
    Layer,
    Code,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TraceFormat {
    Text,
    Json,
    Dot,
}

#[derive(Args)]
pub struct FrameArgs {
    #[command(flatten)]
    pub view: ViewArgs,
    /// The layer to show [default: the end of the search]
    #[arg(long, value_name = "N")]
    pub layer: Option<usize>,
    /// The moment to show: "layer N", "code N", "code N line M", end, or "turn N" of the path
    #[arg(long, value_name = "MOMENT", conflicts_with = "layer")]
    pub at: Option<String>,
    /// Write an animated SVG of the search up to that moment, with one picture for each layer, code or line (at most 500)
    #[arg(long, value_name = "STEP", value_parser = named(StepSize::ALL.into_iter(), StepSize::name))]
    pub animate: Option<StepSize>,
    /// Write an SVG with a white background
    #[arg(long)]
    pub light: bool,
    /// Leave out the header and the keys
    #[arg(long)]
    pub bare: bool,
    /// Columns and rows
    #[arg(long, default_value = "80x24", value_parser = size)]
    pub size: Size,
    /// Plain text, text with colours, or a picture for slides [default: text; svg with --animate, --light or an .svg file]
    #[arg(long)]
    pub format: Option<FrameFormat>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum FrameFormat {
    Text,
    Ansi,
    Svg,
}

#[derive(Args)]
pub struct CompareArgs {
    /// Print one JSON object for each search
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A solution as you would submit it to LeetCode, in Python, C++, Java, JavaScript or Rust; or a folder of them
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// A file of puzzles to try first, such as LeetCode's result panel; - is standard input
    #[arg(long, value_name = "PUZZLES")]
    pub also: Option<PathBuf>,
    /// The time allowed for one puzzle [default: 1.5 for Python, 1 for C++, 3 for the others]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Print one JSON object for each file
    #[arg(long)]
    pub json: bool,
    /// Print a gradebook for a spreadsheet, with each file's verdict, count of topics, feedback and hint
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Also write each file's whole report into this folder, under its student's name
    #[arg(long, value_name = "FOLDER")]
    pub reports: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
pub struct DiagnoseArgs {
    /// What your solution returned, or timeout [default: what a pasted result panel says]
    #[arg(long, value_name = "N|timeout", allow_negative_numbers = true, value_parser = claim)]
    pub got: Option<Claim>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct LearnArgs {
    /// A lesson's name or number, or a lesson file of your own
    #[arg(value_name = "LESSON|FILE")]
    pub lesson: Option<PathBuf>,
    /// Begin at this page
    #[arg(long, value_name = "N", requires = "lesson")]
    pub step: Option<usize>,
    /// Report every error in the lesson, and do not open the app
    #[arg(long, requires = "lesson")]
    pub check: bool,
    /// Draw with ASCII only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args)]
pub struct WorksheetArgs {
    /// How many different sheets to make up, if no puzzle is given; up to 500 [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=500))]
    pub count: Option<u16>,
    /// Which set of sheets; the same seed always gives the same sheets [default: 1]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Print the sheets with their answers
    #[arg(long)]
    pub key: bool,
    /// Markdown, or one HTML file that prints a sheet on each page [default: markdown; html with an .html file]
    #[arg(long, conflicts_with = "json")]
    pub format: Option<SheetFormat>,
    /// Print only the puzzles, with one JSON object on each line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
#[command(mut_arg("output", |output| output.help("Write to this new file instead of printing")))]
pub struct ListingArgs {
    /// Print the program with this mistake in it
    #[arg(long, value_name = "MISTAKE", value_parser = named(Mistake::ALL.into_iter(), Mistake::name))]
    pub against: Option<Mistake>,
    /// The language to print it in [default: python, or the language of the --output file]
    #[arg(long, value_parser = named(Language::ALL.into_iter(), Language::name))]
    pub language: Option<Language>,
    /// A program that solves the puzzle, a solution to submit, the empty function with hints, or an empty Python
    /// function with tests for a maze or a word ladder
    #[arg(long, default_value = "program")]
    pub form: Form,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SheetFormat {
    Markdown,
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Form {
    Program,
    Solution,
    Starter,
    Maze,
    WordLadder,
}

/// Takes one of `values` by its name. clap lists the names, and suggests the nearest.
fn named<T: Copy + Send + Sync + 'static>(
    values: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.collect();
    let names = PossibleValuesParser::new(values.iter().map(|&value| name(value)));
    names.try_map(move |chosen| values.iter().copied().find(|&value| name(value) == chosen).ok_or("no such name"))
}

/// The Program view also answers to `code`, which scripts and lesson files may use.
fn view() -> impl TypedValueParser<Value = View> {
    let names =
        View::ALL.map(|view| PossibleValue::new(view.name())).into_iter().chain([PossibleValue::new("program")]);
    PossibleValuesParser::new(names)
        .map(|chosen| View::ALL.into_iter().find(|view| view.name() == chosen).unwrap_or(View::Code))
}

fn size(text: &str) -> Result<Size, String> {
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(columns, rows)| Some(Size::new(columns.parse().ok()?, rows.parse().ok()?)));
    size.filter(|size| size.width <= LARGEST.width && size.height <= LARGEST.height)
        .ok_or_else(|| format!("expected columns and rows, such as 80x24, up to {LARGEST}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.01 to 600")
}

fn claim(text: &str) -> Result<Claim, &'static str> {
    match text.to_lowercase().as_str() {
        "timeout" | "tle" => Ok(Claim::TimedOut),
        number => number.parse().map(Claim::Returned).map_err(|_| "expected a whole number, or timeout"),
    }
}
