//! `lockstep completions`: a script for a shell.
//!
//! The generator expects a command after any options. Here there is either a command, or the app's options and
//! FILE, so its scripts need fixing. A test tries them in the real shells.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::args::Cli;
use crate::teach::lesson::course;
use crate::text::joined;

pub fn run(shell: Shell, out: &mut dyn Write) -> anyhow::Result<()> {
    let lessons: Vec<&str> = (1..=course::LESSONS).map(course::name).collect();
    let offer_lessons = |arg: Arg| arg.value_parser(PossibleValuesParser::new(lessons.clone()));
    let mut app =
        files_only_for_paths(Cli::command()).mut_subcommand("learn", |learn| learn.mut_arg("lesson", offer_lessons));
    let commands: Vec<String> =
        app.get_subcommands().map(Command::get_name).chain(["help"]).map(String::from).collect();
    let script = match shell {
        Shell::Zsh => for_zsh(&generated(shell, &mut without_file(&app)), &commands.join("|"), &lessons.join(" ")),
        Shell::Fish => for_fish(&generated(shell, &mut app), &commands.join(" "), &lessons.join(" ")),
        Shell::Bash => for_bash(&generated(shell, &mut app), &commands.join(" ")),
        _ => generated(shell, &mut app),
    };
    Ok(out.write_all(script.as_bytes())?)
}

/// The generator panics if a write fails, so it writes to memory.
fn generated(shell: Shell, app: &mut Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, app, "lockstep", &mut script);
    String::from_utf8_lossy(&script).into()
}

/// Shells offer files for any value that has no hint.
fn files_only_for_paths(command: Command) -> Command {
    let hinted = |arg: Arg| match arg.get_value_hint() {
        ValueHint::Unknown if arg.get_action().takes_values() && arg.get_possible_values().is_empty() => {
            arg.value_hint(ValueHint::Other)
        }
        _ => arg,
    };
    command.mut_args(hinted).mut_subcommands(files_only_for_paths)
}

/// In zsh, the app's optional FILE would swallow the name of a command.
fn without_file(app: &Command) -> Command {
    let options = app.get_arguments().filter(|arg| !arg.is_positional()).cloned();
    Command::new("lockstep")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options)
        .subcommands(app.get_subcommands().cloned())
}

/// Only the first word is a command, or is completed to one: `--view compare` has none.
fn for_bash(script: &str, commands: &str) -> String {
    script
        .replace("[@]:0:COMP_CWORD}", "[@]:0:COMP_CWORD>1?2:1}")
        .replace(&format!(" {commands}\""), &format!(" $( ((COMP_CWORD == 1)) && echo {commands})\""))
}

/// The first word may be a file. If it is a command, all after it is the command's, and otherwise the app's.
fn for_zsh(script: &str, commands: &str, lessons: &str) -> String {
    const REST: &str = r#""*::: :->lockstep""#;
    let after_a_command = |word: &str| format!("${{${{(M)words[2]:#({commands})}}:+{word}}}");
    script
        .replace(":: :_lockstep_commands", ":: :{((CURRENT == 2)) && _lockstep_commands; _files}")
        .replacen("[@]}\" :", &format!("[@]}}\" {} :", after_a_command("\"-A-*\"")), 1)
        .replace(REST, &after_a_command(REST))
        .replace(&format!(":({lessons})"), &format!(":{{compadd {lessons}; _files}}"))
}

/// The generated test for the app's options fails just when one of them lacks its value. Positionals are left out.
fn for_fish(script: &str, commands: &str, lessons: &str) -> String {
    let mut script = script.to_string();
    for option in ["-l", "-s"] {
        let wanted = format!("\"not __fish_lockstep_using_subcommand {commands}\" {option}");
        script = script.replace(&format!("\"__fish_lockstep_needs_command\" {option}"), &wanted);
    }
    let script = script.replace("\"__fish_lockstep_needs_command\"", "\"test (count (commandline -opc)) = 1\"");
    let after = "complete -c lockstep -n \"__fish_lockstep_using_subcommand";
    let shells = Shell::value_variants();
    format!("{script}{after} learn\" -a '{lessons}'\n{after} completions\" -f -a '{}'\n", joined(shells, " "))
}
