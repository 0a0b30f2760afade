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
mod output_file;
mod report;
mod shell;
mod solution;
mod solve;
mod source;
mod trace;
mod worksheet;

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use output_file::OutputFile;
use report::{BadInput, bad_input, say};

use crate::terminal::Interrupted;
use crate::text;

/// Runs the `lockstep` command on this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    shell::own_command().into_iter().for_each(text::set_command);
    parse(&arguments()).and_then(execute).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if let Some(interrupted) = error.downcast_ref::<Interrupted>() {
            return interrupted.status;
        }
        say(format!("{error:#}"));
        ExitCode::from(if error.is::<BadInput>() { 2 } else { 1 })
    })
}

/// On Windows the shell leaves `*.py` to the program. Only `check` takes many files, and in any other command a `?`
/// stands for a digit.
fn arguments() -> Vec<OsString> {
    let is_check = std::env::args_os().nth(1).is_some_and(|command| command == "check");
    if is_check { wild::args_os().collect() } else { std::env::args_os().collect() }
}

/// clap quotes a bad value as it is, so one with control characters is reported by [`say`] instead.
fn parse(arguments: &[OsString]) -> anyhow::Result<Cli> {
    let is_printable = || arguments.iter().all(|argument| !argument.to_string_lossy().contains(char::is_control));
    Cli::try_parse_from(arguments).map_err(|error| match late_command(arguments) {
        Some(command) if error.use_stderr() && is_printable() => {
            bad_input(format!("{error}If {command} is the command, put it first: {} {command} ...", text::command()))
        }
        _ if is_printable() || !error.use_stderr() => error.exit(),
        _ => bad_input(error),
    })
}

/// A command's name after an option, where it is taken for a file.
fn late_command(arguments: &[OsString]) -> Option<String> {
    let mut words = arguments.iter().skip(1).map(|word| word.to_string_lossy().into_owned());
    words.next().filter(|first| first.starts_with('-'))?;
    words.find(|word| Cli::command().find_subcommand(word).is_some())
}

fn execute(cli: Cli) -> anyhow::Result<ExitCode> {
    if let Some(command) = &cli.command
        && let Some(mut file) = OutputFile::of(command)?
    {
        let status = dispatch(cli, file.writer())?;
        file.finish()?;
        return Ok(status);
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let status = dispatch(cli, &mut out)?;
    out.flush()?;
    Ok(status)
}

fn dispatch(cli: Cli, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => return app::run(cli.app),
        Some(Command::Learn(args)) => return learn::run(args, out),
        Some(Command::Check(args)) => return check::run(args, out),
        Some(Command::Solve(args)) => solve::run(args, out)?,
        Some(Command::Trace(args)) => trace::run(args, out)?,
        Some(Command::Frame(args)) => frame::run(args, out)?,
        Some(Command::Compare(args)) => compare::run(args, out)?,
        Some(Command::Diagnose(args)) => diagnose::run(args, out)?,
        Some(Command::Listing(args)) => listing::run(args, out)?,
        Some(Command::Worksheet(args)) => worksheet::run(args, out)?,
        Some(Command::Completions { shell }) => completions::run(shell, out)?,
    }
    Ok(ExitCode::SUCCESS)
}
