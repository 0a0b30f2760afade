//! `cargo bench --bench check`: the whole of `lockstep check`, compiling included, on the listing and its mistakes.
//! It then measures the time and the memory that a class takes, which needs Linux.

use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const LANGUAGES: [(&str, &str); 5] =
    [("python", "py"), ("cpp", "cpp"), ("java", "java"), ("javascript", "js"), ("rust", "rs")];
const WRONG: [&str; 6] = ["stack", "no-wrap", "carry", "count-dequeues", "skip-start-check", "ignore-deadends"];
const SLOW: [&str; 2] = ["mark-late", "no-marks"];

fn lockstep(args: &[&str]) -> Result<Output> {
    Ok(Command::new(env!("CARGO_BIN_EXE_lockstep")).args(args).output()?)
}

/// lockstep's own peak, while it checks this many wrong files.
fn peak_memory(files: usize) -> Result<String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_lockstep"))
        .arg("check")
        .args(vec!["benches/bugs/counts-every-code.py"; files])
        .stdout(Stdio::null())
        .spawn()?;
    let mut peak = String::new();
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or(&peak).trim().into();
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(peak)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Language | Right, s | Wrong, at most | Slow, at most |\n|---|--:|--:|--:|");
    for (language, extension) in LANGUAGES {
        let file = folder.path().join(format!("solution.{extension}"));
        let seconds = |more: &[&str]| -> Result<f64> {
            let listing = lockstep(&[&["listing", "--form", "solution", "--language", language], more].concat())?;
            std::fs::write(&file, listing.stdout)?;
            let began = Instant::now();
            let status = lockstep(&["check", &file.to_string_lossy()])?.status;
            ensure!(status.code() == Some(i32::from(!more.is_empty())), "{language} {more:?}: {status}");
            Ok(began.elapsed().as_secs_f64())
        };
        let longest = |mistakes: &[&str]| {
            mistakes
                .iter()
                .try_fold(0.0, |most: f64, mistake| seconds(&["--against", mistake]).map(|time| most.max(time)))
        };
        println!("| {language} | {:.1} | {:.1} | {:.1} |", seconds(&[])?, longest(&WRONG)?, longest(&SLOW)?);
    }
    let began = Instant::now();
    lockstep(&["check", "benches/bugs"])?;
    println!("The folder benches/bugs takes {:.0} s.", began.elapsed().as_secs_f64());
    for files in [30, 300] {
        println!("{files} files take {}.", peak_memory(files)?);
    }
    Ok(())
}
