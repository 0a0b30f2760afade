//! `cargo bench --bench app`: how long the app takes to answer a key, beside `less`, and how much memory it uses.

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    on_linux::run()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, so it runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::io::{Read, Write};
    use std::path::Path;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use anyhow::{Context, Result, ensure};
    use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

    const BINARY: &str = env!("CARGO_BIN_EXE_lockstep");
    const VIEWS: [&str; 5] = ["search", "graph", "map", "code", "compare"];
    const SIZES: [(u16, u16); 2] = [(80, 24), (200, 60)];

    const TARGETS: [&str; 3] = ["4444", "44444", "444444"];
    const OTHERS: [&str; 12] = [
        "bfs",
        "dfs",
        "bidirectional",
        "astar",
        "mark-late",
        "no-marks",
        "stack",
        "no-wrap",
        "carry",
        "count-dequeues",
        "skip-start-check",
        "ignore-deadends",
    ];

    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";
    const UP: &str = "\x1b[A";
    const DOWN: &str = "\x1b[B";
    const END: &str = "\x1b[F";

    /// The kinds of key, each with the keys that are timed for it. They are pressed early in the search and at its end.
    const KINDS: [(&str, &[&str]); 4] = [
        ("A step", &[LEFT, UP, ",", ".", DOWN, RIGHT]),
        ("A selection", &["\r", LEFT, DOWN, RIGHT, UP, "\r"]),
        ("An edit", &["d", "1", "?", "1", "1", "\r", "\r", "u", "U", "u"]),
        ("A change of view", &["\t", "\x1b[Z"]),
    ];

    /// The app takes two steps on and one back, as far as this layer, and then returns to layer 0 in the same way.
    const LAYERS: usize = 14;
    const PRESSES: usize = 252;

    /// A person's keys do not follow each other at once, and both programs are slower after a pause.
    const PAUSE: Duration = Duration::from_millis(15);

    /// The last bytes of the app's frame, and of the prompt that `less` is told to show.
    const END_OF_FRAME: &str = "\x1b[?2026l";
    const END_OF_PAGE: &str = "PROMPT\x1b[27m\x1b[K";

    struct Program {
        child: Box<dyn Child + Send + Sync>,
        keyboard: Box<dyn Write + Send>,
        screen: Box<dyn Read + Send>,
        end_of_output: &'static str,
    }

    impl Program {
        fn start(words: &[&str], (cols, rows): (u16, u16), home: &Path, end_of_output: &'static str) -> Result<Self> {
            let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
            let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
            command.cwd(home);
            command.env("XDG_STATE_HOME", home);
            command.env("TERM", "xterm-256color");
            command.env("LANG", "C.UTF-8");
            let mut program = Self {
                child: pair.slave.spawn_command(command)?,
                keyboard: pair.master.take_writer()?,
                screen: pair.master.try_clone_reader()?,
                end_of_output,
            };
            program.press("")?;
            Ok(program)
        }

        /// The time from the key to the last byte of the answer.
        fn press(&mut self, key: &str) -> Result<Duration> {
            let mut output = Vec::new();
            let mut bytes = [0; 1 << 14];
            let began = Instant::now();
            self.keyboard.write_all(key.as_bytes())?;
            // Only the end is searched. The app may turn the mouse on just before a frame, but writes nothing after it.
            while !output.ends_with(self.end_of_output.as_bytes()) {
                let count = self.screen.read(&mut bytes)?;
                ensure!(count > 0, "the program ended");
                output.extend(&bytes[..count]);
            }
            Ok(began.elapsed())
        }

        fn peak_megabytes(&self) -> Result<f64> {
            let status =
                std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id().context("no id")?))?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
            Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? * 1024.0 / 1e6)
        }
    }

    impl Drop for Program {
        fn drop(&mut self) {
            let _ = self.child.kill();
        }
    }

    fn median(mut times: Vec<Duration>) -> Duration {
        times.sort();
        times[times.len() / 2]
    }

    /// Returns how many times as long as `less` a repeated step takes, the same for any other step, and the megabytes.
    fn measure(target: &str, view: &str, size: (u16, u16), home: &Path) -> Result<[f64; 3]> {
        let words = [BINARY, "--target", target, "--view", view];
        let mut app = Program::start(&words, size, home, END_OF_FRAME)?;
        let mut less = Program::start(&["less", "-PsPROMPT", "text"], size, home, END_OF_PAGE)?;
        let mut repeated = Vec::new();
        let mut others = Vec::new();
        let mut pages = Vec::new();
        let mut last_key = "";
        let there_and_back = [[RIGHT, RIGHT, LEFT].repeat(LAYERS), [LEFT, LEFT, RIGHT].repeat(LAYERS)].concat();
        for key in there_and_back.into_iter().cycle().take(PRESSES) {
            let steps = if key == last_key { &mut repeated } else { &mut others };
            steps.push(app.press(key)?);
            last_key = key;
            sleep(PAUSE);
            pages.push(less.press(" ")?);
            sleep(PAUSE);
        }
        let page = median(pages);
        Ok([median(repeated).div_duration_f64(page), median(others).div_duration_f64(page), app.peak_megabytes()?])
    }

    /// The slowest key of each kind, in one view of one search.
    fn slowest_keys(target: &str, other: &str, view: &str, size: (u16, u16), home: &Path) -> Result<[Duration; 4]> {
        // These block every direct path, so the finished screen has a wall, a detour and its reasons to work out.
        let before_target = |wheel: usize| format!("{}3{}", &target[..wheel], &target[wheel + 1..]);
        let deadends = (0..target.len()).map(before_target).collect::<Vec<String>>().join(",");
        let words = [BINARY, "--target", target, "--deadends", &deadends, "--against", other, "--view", view];
        let mut app = Program::start(&words, size, home, END_OF_FRAME)?;
        let mut slowest = [Duration::ZERO; KINDS.len()];
        for lead in [&[RIGHT; 12][..], &[END]] {
            for key in lead {
                slowest[0] = slowest[0].max(app.press(key)?);
            }
            for (most, (_, keys)) in slowest.iter_mut().zip(KINDS) {
                for &key in keys {
                    // The wildcard is typed once for each wheel that the other digits leave.
                    let typed = if key == "?" { "?".repeat(target.len() - 3) } else { key.into() };
                    *most = app.press(&typed)?.max(*most);
                }
            }
        }
        Ok(slowest)
    }

    fn print_slowest_keys(home: &Path) -> Result<()> {
        println!("| Wheels | Key | Slowest, ms | Where |");
        println!("|--:|---|--:|---|");
        for target in TARGETS {
            let mut worst = KINDS.map(|_| (Duration::ZERO, String::new()));
            for (other, view) in OTHERS.into_iter().flat_map(|other| VIEWS.map(|view| (other, view))) {
                for size @ (columns, rows) in SIZES {
                    let mut times = slowest_keys(target, other, view, size, home)?;
                    // The machine can hold up any one key, so a new record must stand twice.
                    if times.iter().zip(&worst).any(|(time, worst)| *time > worst.0) {
                        for (time, again) in times.iter_mut().zip(slowest_keys(target, other, view, size, home)?) {
                            *time = again.min(*time);
                        }
                    }
                    for (worst, time) in worst.iter_mut().zip(times) {
                        if time > worst.0 {
                            *worst = (time, format!("{other}, {view}, {columns}x{rows}"));
                        }
                    }
                }
            }
            for ((kind, _), (time, place)) in KINDS.into_iter().zip(worst) {
                println!("| {} | {kind} | {} | {place} |", target.len(), time.as_millis());
            }
        }
        Ok(())
    }

    pub fn run() -> Result<()> {
        let home = tempfile::tempdir()?;
        println!("| Size | View | Repeated step | Other step | Peak MB | Six wheels: repeated | Other | Peak MB |");
        println!("|---|---|--:|--:|--:|--:|--:|--:|");
        for size @ (columns, rows) in SIZES {
            // Each line fills its row, so that `less` writes a whole screen too.
            let line = |number: usize| format!("{number:x<width$}\n", width = usize::from(columns) - 1);
            std::fs::write(
                home.path().join("text"),
                (0..usize::from(rows) * (PRESSES + 2)).map(line).collect::<String>(),
            )?;
            for view in VIEWS {
                print!("| {columns}x{rows} | {view} |");
                for target in ["5555", "555555"] {
                    let [repeated, other, memory] = measure(target, view, size, home.path())?;
                    print!(" {repeated:.1} | {other:.1} | {memory:.1} |");
                }
                println!();
            }
        }
        println!();
        print_slowest_keys(home.path())
    }
}
