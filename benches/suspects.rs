//! `cargo bench --bench suspects`: how often a report shows the faulty line of the solutions in `benches/bugs`.
//!
//! The solutions are model-written, and their faulty lines are model-labelled. For a line that is missing, those are
//! the lines on either side of its place.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde::Deserialize;

const FOLDER: &str = "benches/bugs";
const SCREEN_HEIGHT: usize = 24;

#[derive(Deserialize)]
struct Label {
    file: String,
    /// Any one of them will do.
    lines: Vec<u32>,
}

fn main() -> Result<()> {
    let labels = fs::read_to_string(Path::new(FOLDER).join("labels.jsonl"))?;
    let mut shown = 0;
    let mut pointing = 0;
    let mut pointing_rightly = 0;
    let mut fitting = 0;
    for label in labels.lines() {
        let Label { file, lines } = serde_json::from_str(label)?;
        let output =
            Command::new(env!("CARGO_BIN_EXE_lockstep")).args(["check", &file]).current_dir(FOLDER).output()?;
        let report = String::from_utf8(output.stdout)?;
        if lines.iter().any(|line| report.contains(&format!("\n{line:4} |"))) {
            shown += 1;
        } else {
            eprintln!("{file}: it shows none of {lines:?}");
        }
        pointing += usize::from(report.contains("Look at line"));
        pointing_rightly += usize::from(lines.iter().any(|line| report.contains(&format!("Look at line {line} "))));
        fitting += usize::from(report.lines().count() <= SCREEN_HEIGHT);
    }
    println!("Of {} reports, {shown} show the faulty line, and {fitting} fit on a screen.", labels.lines().count());
    println!("{pointing} say which line to look at first, and {pointing_rightly} of those name the faulty one.");
    Ok(())
}
