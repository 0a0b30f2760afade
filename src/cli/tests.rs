//! Files that are made from the source. `UPDATE_DOCS=1 cargo test` writes them anew.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use clap::Arg;
use ratatui::buffer::Buffer;

use super::*;
use crate::text::joined;
use crate::tui::export::{Paper, Svg};
use crate::tui::input::keymap;

fn assert_fresh(path: &str, made: &[u8]) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&file, made).unwrap();
    }
    assert!(std::fs::read(file).unwrap() == made, "{path} is stale: run this test with UPDATE_DOCS=1");
}

fn output(arguments: &str) -> Vec<u8> {
    let mut output = Vec::new();
    dispatch(Cli::parse_from(["lockstep"].into_iter().chain(arguments.split(' '))), &mut output).unwrap();
    output
}

#[test]
fn the_pictures_of_the_app_are_fresh() {
    for (name, options) in
        [("search", "--animate layer"), ("finished", "--format svg"), ("map", "--format svg --view map --layer 4")]
    {
        let picture = output(&format!("frame --preset classic {options}"));
        assert!(picture.len() < 300_000);
        assert_fresh(&format!("assets/{name}.svg"), &picture);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_picture_of_a_check_in_python_is_fresh() {
    const FILE: &str = "benches/bugs/list-aliased-not-copied.py";
    let report = String::from_utf8(output(&format!("check {FILE}"))).unwrap();
    let screen = format!("$ lockstep check {FILE}\n{report}").replace(FILE, "solution.py");
    let mut svg = Svg::new(Paper::Dark);
    svg.add(&Buffer::with_lines(screen.lines()), Duration::ZERO);
    assert_fresh("assets/check.svg", svg.finish("A report from lockstep check").as_bytes());
}

#[test]
fn the_key_reference_is_fresh() {
    const MARKER: &str = "<!-- The rest is made from the keymap table. -->\n";
    let mut page = include_str!("../../docs/keys.md").split_inclusive(MARKER).next().unwrap().to_string();
    for (title, bindings) in keymap::reference(false) {
        write!(page, "\n## {title}\n\n| Keys | What they do |\n|---|---|\n").unwrap();
        for (keys, help) in bindings {
            writeln!(page, "| {} | {help} |", joined(keys.iter().map(|key| format!("`{key}`")), " ")).unwrap();
        }
    }
    assert_fresh("docs/keys.md", page.as_bytes());
}

const LAST_SECTIONS: &str = "\
.SH EXIT STATUS
0 for any answer, 2 for bad input or usage, and 1 for any other failure. check gives 1 if a solution is not right.
.SH ENVIRONMENT
NO_COLOR turns colour off. LOCKSTEP_COMMAND replaces lockstep in suggested commands. Edits and progress are kept in $XDG_STATE_HOME/lockstep, or ~/.local/state/lockstep.
.SH SEE ALSO
The manual in the source's docs folder explains the keys, the formats, the strategies and the mistakes.
";

/// One entry, with each option's value. The generator's own leaves the values out.
fn synopsis<'a>(name: &str, has_puzzle: bool, args: impl Iterator<Item = &'a Arg>) -> Vec<u8> {
    let word = |arg: &Arg| if arg.is_positional() { arg.to_string() } else { format!("[{arg}]") };
    let words = args.map(|arg| word(arg).replace(['<', '>'], "").replace(' ', "\\ "));
    let words = joined(has_puzzle.then(|| "[PUZZLE]".to_string()).into_iter().chain(words), " ");
    format!(".HP\n\\fB{name}\\fR {}\n", words.replace('-', "\\-")).into()
}

fn puzzle_args(command: &clap::Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|arg| arg.get_help_heading().is_some())
}

fn own_args(command: &clap::Command) -> impl Iterator<Item = &Arg> {
    let is_own = |arg: &&Arg| arg.get_help_heading().is_none() && !["help", "version"].contains(&arg.get_id().as_str());
    command.get_arguments().filter(is_own)
}

#[test]
fn the_man_page_is_fresh() {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let man = clap_mangen::Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page).unwrap();
    man.render_name_section(&mut page).unwrap();
    page.extend(b".SH SYNOPSIS\n.ad l\n.nh\n");
    page.extend(synopsis("lockstep", true, own_args(&command)));
    for sub in command.get_subcommands() {
        page.extend(synopsis(&format!("lockstep {}", sub.get_name()), puzzle_args(sub).count() > 0, own_args(sub)));
    }
    page.extend(synopsis("PUZZLE:", false, puzzle_args(&command)));
    man.render_description_section(&mut page).unwrap();
    man.render_options_section(&mut page).unwrap();
    // One page for all commands. The puzzle's options are the same for each, and stand above.
    page.extend(b".SH COMMANDS\n");
    for sub in command.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(clap::Command::new("").args(own_args(sub).cloned()).disable_help_flag(true))
            .render_options_section(&mut options)
            .unwrap();
        let options = String::from_utf8(options).unwrap();
        let options = options.split_once(".SH OPTIONS\n").unwrap().1;
        let about = sub.get_long_about().or(sub.get_about()).unwrap().to_string().replace("\n\n", ".\n");
        page.extend(format!(".SS lockstep {}\n{}.\n{options}", sub.get_name(), about.trim_end_matches('.')).bytes());
    }
    page.extend(
        format!(".SH EXAMPLES\n.nf\n{}\n.fi\n", args::EXAMPLES.replace("Examples:\n", "").replace('-', "\\-")).bytes(),
    );
    page.extend(LAST_SECTIONS.bytes());
    assert_fresh("docs/lockstep.1", &page);
}
