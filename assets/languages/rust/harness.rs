//! Answers the puzzles with solution.rs. src/check/run/channel.rs has the protocol.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

/// What LeetCode has in scope already. A file's own items hide these.
#[allow(dead_code, unused_imports)]
mod prelude {
    pub use std::collections::*;
    pub struct Solution;
}

#[allow(dead_code, unused_imports)]
mod solution {
    use super::prelude::*;

    include!("solution.rs");

    pub fn lockstep_answer(deadends: Vec<String>, target: String) -> String {
        format!("{:?}", include!("entry")(deadends, target))
    }
}

fn file_of_run(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("LOCKSTEP_RUN").unwrap_or_default()).join(name)
}

fn send(line: &str) -> io::Result<()> {
    File::options().append(true).open(file_of_run("replies"))?.write_all(format!("{line}\n").as_bytes())
}

fn serve() -> io::Result<()> {
    send("ready")?;
    for line in fs::read_to_string(file_of_run("puzzles"))?.lines() {
        let mut words = line.split(' ').map(String::from);
        let target = words.next().unwrap_or_default();
        print!("\x1e");
        io::stdout().flush()?;
        send(&format!("= {}", solution::lockstep_answer(words.collect(), target)))?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    std::panic::set_hook(Box::new(|panic| panic.to_string().lines().for_each(|line| _ = send(&format!("! {line}")))));
    // LeetCode allows deep recursion.
    let thread = std::thread::Builder::new().name("main".into()).stack_size(64 << 20).spawn(serve)?;
    thread.join().unwrap_or(Ok(()))
}
