//! Progress in the course, from one run to the next.

use std::fs;

use tempfile::tempdir;

use crate::pty::{BINARY, Terminal, command};

#[test]
fn a_learner_goes_on_where_they_stopped() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&["learn", "queue", "--step", "4"], home.path());
    assert_eq!(app.sees("page 4 of 8").send("10\r").sees("Right.").send("\r\x03").status(), 0);
    Terminal::app(&[], home.path()).send("l").sees("Lesson 2, page 5").send("\r").sees("page 5 of 8 · score 1 of 1");
    Terminal::run(command(BINARY, &["learn"], home.path())).sees("lockstep learn queue --step 5");
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    let home = tempdir().unwrap();
    Terminal::app(&["learn", "2"], home.path()).sees("page 1 of 8");
    let file = |name: &str| home.path().join("lockstep").join(name);
    for (number, damage) in (1..).zip(["version = 1\nlast = [", "", "version = 1\nlesons = 3"]) {
        fs::write(file("progress.toml"), damage).unwrap();
        Terminal::app(&["learn", "2"], home.path()).sees("progress.toml was damaged").send("\r").sees("page 2 of 8");
        assert_eq!(fs::read_to_string(file(&format!("progress-damaged-{number}.toml"))).unwrap(), damage);
        assert!(fs::read_to_string(file("progress.toml")).unwrap().contains("step = 2"));
    }
    fs::write(file("progress.toml"), "version = 4").unwrap();
    Terminal::app(&["learn", "2"], home.path()).sees("from a newer lockstep");
    assert_eq!(fs::read_to_string(file("progress.toml")).unwrap(), "version = 4");
}
