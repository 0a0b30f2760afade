//! The command line: arguments, and one file a command.

mod app;
mod args;
mod check;
mod compare;
mod completions;
mod diagnose;
mod frame;
mod learn;
mod listing;
mod report;
mod shell;
mod solution;
mod solve;
mod source;
mod trace;
mod worksheet;

#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use report::{BadInput, bad_input, say};

/// Runs the `lockstep` command on this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let result = parse().and_then(|cli| dispatch(cli, &mut out)).and_then(|status| Ok(out.flush().map(|()| status)?));
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        say(format!("{error:#}"));
        ExitCode::from(if error.is::<BadInput>() { 2 } else { 1 })
    })
}

/// clap quotes a bad value as it is, so one with control characters is reported by [`say`] instead.
fn parse() -> anyhow::Result<Cli> {
    let is_printable = || std::env::args_os().all(|arg| !arg.to_string_lossy().contains(char::is_control));
    Cli::try_parse().map_err(|error| match late_command() {
        Some(command) if error.use_stderr() && is_printable() => {
            bad_input(format!("{error}If {command} is the command, put it first: lockstep {command} ..."))
        }
        _ if is_printable() || !error.use_stderr() => error.exit(),
        _ => bad_input(error),
    })
}

/// A command's name after an option, where it is taken for a file.
fn late_command() -> Option<String> {
    let mut words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    words.next().filter(|first| first.starts_with('-'))?;
    words.find(|word| Cli::command().find_subcommand(word).is_some())
}

fn dispatch(cli: Cli, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => return app::run(cli.app),
        Some(Command::Learn(args)) => return learn::run(args, out),
        Some(Command::Check(args)) => return check::run(args, out),
        Some(Command::Solve(args)) => solve::run(args, out)?,
        Some(Command::Trace(args)) => trace::run(args, out)?,
        Some(Command::Frame(args)) => return frame::run(args, out),
        Some(Command::Compare(args)) => compare::run(args, out)?,
        Some(Command::Diagnose(args)) => diagnose::run(args, out)?,
        Some(Command::Listing(args)) => listing::run(args, out)?,
        Some(Command::Worksheet(args)) => worksheet::run(args, out)?,
        Some(Command::Completions { shell }) => completions::run(shell, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
