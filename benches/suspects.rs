//! `cargo bench --bench suspects`: how often `check` lists the faulty line of the solutions in `benches/bugs`.
//!
//! Each has one bug. The solutions are model-written, and their faulty lines are model-labelled.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Deserialize;

const FOLDER: &str = "benches/bugs";

#[derive(Deserialize)]
struct Label {
    file: String,
    /// Any one of them will do.
    lines: Vec<u32>,
}

#[derive(Deserialize)]
struct Report {
    language: String,
    verdict: String,
    suspects: Vec<u32>,
}

struct Outcome {
    report: Report,
    /// Where the faulty line is among the suspects.
    rank: Option<usize>,
    time: Duration,
}

fn check(label: &Label) -> Result<Outcome> {
    let file = Path::new(FOLDER).join(&label.file);
    let began = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_lockstep")).args(["check", "--json"]).arg(file).output()?;
    let time = began.elapsed();
    let report: Report = serde_json::from_slice(&output.stdout)?;
    let rank = report.suspects.iter().position(|line| label.lines.contains(line));
    if rank.is_none() {
        eprintln!("{}: it lists {:?}, and none of {:?}", label.file, report.suspects, label.lines);
    }
    Ok(Outcome { report, rank, time })
}

fn main() -> Result<()> {
    let labels = fs::read_to_string(Path::new(FOLDER).join("labels.jsonl"))?;
    let outcomes = labels.lines().map(|line| check(&serde_json::from_str(line)?)).collect::<Result<Vec<_>>>()?;

    println!("| Language | Files | Listed | First | Wrong answer, median s | At most, s |");
    println!("|---|--:|--:|--:|--:|--:|");
    for language in ["python", "cpp", "java", "javascript"] {
        let own = || outcomes.iter().filter(|outcome| outcome.report.language == language);
        let listed = own().filter(|outcome| outcome.rank.is_some()).count();
        let first = own().filter(|outcome| outcome.rank == Some(0)).count();
        let wrong = own().filter(|outcome| outcome.report.verdict == "wrong");
        let mut times: Vec<Duration> = wrong.map(|outcome| outcome.time).collect();
        times.sort();
        let [median, most] = [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64());
        println!("| {language} | {} | {listed} | {first} | {median:.1} | {most:.1} |", own().count());
    }
    Ok(())
}
