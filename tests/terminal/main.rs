//! What only a terminal can show.
#![cfg(test)]
#![cfg(unix)]

mod progress;
mod pty;
mod shells;
mod solution;

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use pty::{BINARY, Terminal, command, wait_for};
use rustix::process::Signal;
use tempfile::tempdir;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
const ESC: &str = "\x1b";

#[test]
fn a_teacher_steps_blocks_and_undoes() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    app.send(&RIGHT.repeat(6)).sees("Layer 6 · Open in 6 turns").send(END).sees("0000 ───→ 1000 ───→ 1100");
    app.send("d1000\r").sees("0000 ───→ 9000 ───→ 9100").send(ESC).sees("q quit");
    app.send("u").sees("0000 ───→ 1000 ───→ 1100");
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_edits() {
    let keys = ["q", "\x03"].map(|key| (Some(key), None, 0));
    let signals = [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130)]
        .map(|(signal, status)| (None, Some(signal), status));
    for (key, signal, status) in keys.into_iter().chain(signals) {
        let home = tempdir().unwrap();
        let mut app = Terminal::app(&["--view", "map", "--preset", "two-wheels"], home.path());
        app.send("t55\r").sees("target 55");
        assert_ne!(app.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        key.into_iter().for_each(|key| _ = app.send(key));
        signal.into_iter().for_each(|signal| _ = app.signal(signal));
        assert_eq!(app.status(), status);
        app.is_restored().sees("lockstep --target 55 --deadends 01");
        Terminal::app(&["--resume"], home.path()).sees("target 55").sees("Two wheels");
    }
}

#[test]
fn only_edits_are_kept_one_file_a_puzzle_in_a_private_folder() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    app.send("t1234\roone\r").sees("target 0009");
    for _ in 0..3 {
        app.send("u")
            .sees("target 1234")
            .send("u")
            .sees("target 0202")
            .send("U")
            .sees("target 1234")
            .send("U")
            .sees("target 0009");
    }
    assert_eq!(app.send("q").status(), 0);
    let folder = home.path().join("lockstep");
    assert_eq!(
        (fs::read_dir(&folder).unwrap().count(), fs::metadata(&folder).unwrap().permissions().mode() & 0o777),
        (1, 0o700)
    );
    let mut resumed = Terminal::app(&["--resume"], home.path());
    assert!(!resumed.sees("target 1234").screen().contents().contains("0202"));
}

#[test]
fn a_long_puzzle_that_was_only_pasted_can_be_opened_again_but_is_not_resumed() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    app.send("t1234\r").sees("target 1234").send("\x1b[200~deadends 1?? target 222\x1b[201~").sees("100 deadends");
    assert_eq!(app.send("q").status(), 0);
    app.sees("/lockstep/opened-");
    Terminal::app(&["--resume"], home.path()).sees("target 1234");
}

#[test]
fn a_paste_that_comes_as_plain_keys_runs_no_commands() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    app.send("quiz 3\r\ndeadends = [\"0001\"]\r\ntarget = \"0002\"\r\n").sees("Read target 0002 and 1 deadend");
    app.send("quite a question").sees("The puzzle has not changed").send("d").sees("type a code");
    app.send("deadends = []\rtarget = \"77\"\r").sees("Read target 77 and 0 deadends");
}

#[test]
fn a_slow_link_may_split_an_arrow_or_bunch_three_keys() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    for (layer, (first, rest, gap)) in (1..).zip([("\x1b", "[C", 30), ("\x1b[", "C", 30), ("\x1b", "[C", 100)]) {
        app.send(first);
        std::thread::sleep(std::time::Duration::from_millis(gap));
        app.send(rest).sees(&format!("Layer {layer}"));
    }
    app.send("xup").sees("p pause");
}

#[test]
fn a_terminal_of_no_size_is_taken_as_80x24() {
    let home = tempdir().unwrap();
    let mut app = Terminal::run(command("sh", &["-c", "stty rows 0 cols 0; exec \"$0\"", BINARY], home.path()));
    app.sees("Layer 0").sees("q quit");
}

#[test]
fn an_unterminated_paste_cannot_stop_a_signal() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    assert_eq!(app.send("\x1b[200~never ends").signal(Signal::TERM).status(), 143);
    app.is_restored();
}

#[test]
fn a_closed_terminal_ends_the_app_even_without_a_signal() {
    for is_controlling in [true, false] {
        let home = tempdir().unwrap();
        let pair = pty::open();
        let mut app = command(BINARY, &[], home.path());
        app.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(app).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut keyboard = pair.master.take_writer().unwrap();
        let mut read_to = |text: &str| {
            let mut seen = Vec::new();
            while !seen.ends_with(text.as_bytes()) {
                seen.push(0);
                reader.read_exact(seen.last_chunk_mut::<1>().unwrap()).unwrap();
            }
        };
        read_to("quit");
        keyboard.write_all(b"t4321\rp").unwrap();
        read_to("4321");
        drop((reader, keyboard, pair));
        wait_for(|| "it outlived its terminal".into(), || child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().signal(), None);
        Terminal::app(&["--resume"], home.path()).sees("target 4321");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_app_is_continued() {
    let home = tempdir().unwrap();
    let mut shell = Terminal::run(command("sh", &["-im"], home.path()));
    shell.send(&format!("'{BINARY}'\n")).sees("Layer 0").send(RIGHT).sees("Layer 1");
    shell.send("\x1a").sees("Stopped");
    assert!(!shell.screen().alternate_screen() && !shell.screen().hide_cursor());
    shell.send("fg\n").sees("Layer 1").send(RIGHT).sees("Layer 2");
}

#[test]
fn ten_thousand_keys_in_a_burst_all_arrive() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&["--preset", "farthest"], home.path());
    // Reads are 1,024 bytes long and an arrow is 3, so some arrows are split.
    app.send(&("\x1b[B".repeat(9_997) + &[RIGHT, LEFT, "\x1b[A"].concat())).sees("Layer 18 · 31 of 32 explored");
}

#[test]
fn a_paste_of_a_megabyte_is_read_and_runs_no_commands() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    let deadends = "\"0001\",\r".repeat(125_000);
    app.send(&format!("\x1b[200~quit \x1b[2J deadends = [{deadends}], target = \"0002\"\x1b[201~"))
        .sees("Read target 0002 and 1 deadend");
    app.send(END).sees("Open in 4 turns");
}

#[test]
fn a_piped_puzzle_takes_its_keys_from_the_terminal() {
    let home = tempdir().unwrap();
    let mut app = Terminal::run(command("sh", &["-c", "echo 'target 0003' | \"$0\"", BINARY], home.path()));
    assert_eq!(app.sees("target 0003").send(END).sees("Open in 3 turns").send("q").status(), 0);
    app.is_restored();
}

#[test]
fn a_resize_keeps_the_place() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    app.send(&RIGHT.repeat(3))
        .sees("Layer 3")
        .resize(40, 10)
        .sees("needs 60x16")
        .resize(120, 36)
        .sees("parent → its new codes")
        .sees("Layer 3");
}

#[test]
fn odd_keys_are_taken_for_what_they_are() {
    let home = tempdir().unwrap();
    let mut app = Terminal::app(&[], home.path());
    // Ctrl-H is Backspace, and Ctrl-\ is no 4.
    app.send("ㅅ12\x1c9\x08３4").sees("> 12");
    wait_for(|| "the cursor is not in the field".into(), || !app.screen().hide_cursor());
    app.send("\r").sees("target 1234").send(ESC).sees("Nothing is open");
    app.send("d1").sees("> 1").send("\x1bq").sees("Alt-q does nothing here").sees("> 1");
    app.send(ESC).sees("t target").send("u").sees("Undone").sees("target 0202");
    assert_eq!(app.send("ㅂ").status(), 0);
}

#[test]
fn the_environment_chooses_ascii_and_colours() {
    let home = tempdir().unwrap();
    let bytes_with = |name: &str, value: &str| {
        let mut app = command(BINARY, &["--view", "map"], home.path());
        app.env(name, value);
        Terminal::run(app).sees("Layer 0").send(END).sees("Open in 6 turns").bytes()
    };
    assert!(bytes_with("LANG", "C").is_ascii());
    assert!(!bytes_with("NO_COLOR", "1").contains("8;5;"));
    assert!(!bytes_with("TERM", "linux").contains("8;5;"));
    let full = bytes_with("COLORTERM", "truecolor");
    assert!(full.contains("38;5;166") && !full.contains("38;2;") && !full.contains("\x1b[6n"));

    let mut dumb = command(BINARY, &[], home.path());
    dumb.env("TERM", "dumb");
    assert_eq!(Terminal::run(dumb).sees("TERM=dumb").status(), 2);
}

#[test]
fn a_save_asks_first_says_why_it_fails_and_opens_again() {
    let home = tempdir().unwrap();
    let file = home.path().join("puzzle.toml");
    fs::write(&file, "precious").unwrap();
    let mut app = Terminal::app(&[], home.path());
    app.send("t1234\r\x13no/such/folder.toml\r").sees("not saved: no such file or directory");
    app.send("\x15puzzle.toml\r").sees("exists already").send("n").sees("Save as");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    app.send("\r").sees("exists already").send("y").sees("Saved as puzzle.toml");
    app.send("omaze\r").sees("target 24").send("opuzzle.toml\r").sees("Read target 1234 and 5 deadends");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}

#[test]
fn a_save_asks_unless_the_file_is_the_saved_format_and_unchanged() {
    const SAVED: &str = "version = 1\ntarget = \"02\"\n";
    const TWO: &str = "[[puzzle]]\ntarget = \"02\"\ndeadends = []\n[[puzzle]]\ntarget = \"03\"\ndeadends = []\n";
    const LOOSE: &str = "Homework: target = \"02\"\n";
    const CHANGED: &str = "version = 1\ntarget = \"03\"\n";
    for (opened, meanwhile, asks) in
        [(SAVED, SAVED, false), (TWO, TWO, true), (LOOSE, LOOSE, true), (SAVED, CHANGED, true)]
    {
        for (args, keys) in [(&["a.toml"][..], ""), (&[], "oa.toml\r")] {
            let home = tempdir().unwrap();
            let file = home.path().join("a.toml");
            fs::write(&file, opened).unwrap();
            let mut app = Terminal::app(args, home.path());
            app.send(keys).send("t55\r").sees("target 55");
            fs::write(&file, meanwhile).unwrap();
            app.send("\x13a.toml\r").sees(if asks { "Press y" } else { "Saved as a.toml" });
            assert_eq!(fs::read_to_string(&file).unwrap() == meanwhile, asks, "{opened}");
        }
    }
}

#[test]
fn a_save_keeps_the_comments_the_patterns_and_the_question() {
    const WRITTEN: &str = "# Week 3\nversion = 1\nquestion = 'Why?'\ntarget = \"0202\" # top\ndeadends = [\"1??5\"]\n";
    let home = tempdir().unwrap();
    let file = home.path().join("a.toml");
    fs::write(&file, WRITTEN).unwrap();
    let mut app = Terminal::app(&["a.toml"], home.path());
    app.send("t0303\r\x13").sees("check that the question").send("\r").sees("Saved as a.toml");
    assert_eq!(fs::read_to_string(&file).unwrap(), WRITTEN.replace("0202", "0303"));
}

#[test]
fn a_resumed_puzzle_keeps_the_comments_and_the_question_of_its_file() {
    const WRITTEN: &str = "# Week 3\nversion = 1\nquestion = 'Why?'\ntarget = \"0202\" # top\n";
    let home = tempdir().unwrap();
    let file = home.path().join("a.toml");
    fs::write(&file, WRITTEN).unwrap();
    Terminal::app(&["a.toml"], home.path()).send("t0303\r").sees("unsaved").send("q").status();
    let mut app = Terminal::app(&["--resume"], home.path());
    app.send("\x13a.toml\r").sees("exists already").send("y").sees("Saved as a.toml");
    assert_eq!(fs::read_to_string(&file).unwrap(), WRITTEN.replace("0202", "0303"));
}

#[test]
fn a_change_on_disk_is_kept_unless_it_conflicts() {
    const WRITTEN: &str = "version = 1\ntarget = \"0202\"\ndeadends = [\"0001\", \"0002\"]\n";
    let home = tempdir().unwrap();
    let file = home.path().join("a.toml");
    fs::write(&file, WRITTEN).unwrap();
    let mut app = Terminal::app(&["a.toml"], home.path());
    app.send("t0303\r").sees("unsaved");
    let theirs = format!("# Mine\n{}", WRITTEN.replace("0002", "7777"));
    fs::write(&file, &theirs).unwrap();
    app.send("\x13\r").sees("was changed outside lockstep").send("y").sees("Saved as a.toml").sees("7777");
    assert_eq!(fs::read_to_string(&file).unwrap(), theirs.replace("0202", "0303"));
    assert!(!app.screen().contents().contains("unsaved"));

    fs::write(&file, theirs.replace("0202", "0404").replace("0001", "6666")).unwrap();
    app.send("t0505\r\x13\r").sees("conflicts").send("y").sees("Saved as a.toml");
    assert_eq!(fs::read_to_string(&file).unwrap(), theirs.replace("0202", "0505").replace("0001", "6666"));
}

#[test]
fn a_file_that_is_not_utf_8_is_never_saved_over() {
    const WINDOWS_1252: &[u8] = b"version = 1\ntitle = \"Caf\xe9\"\ntarget = \"02\"\n";
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.toml"), WINDOWS_1252).unwrap();
    let mut app = Terminal::app(&["a.toml"], home.path());
    app.sees("Line 2: some letters cannot be read").send("\x13a.toml\r").sees("not saved: that file is not UTF-8");
    app.send("\x15b.toml\r").sees("Saved as b.toml");
    assert_eq!(fs::read(home.path().join("a.toml")).unwrap(), WINDOWS_1252);
    assert!(fs::read_to_string(home.path().join("b.toml")).unwrap().is_ascii());
}

#[test]
fn a_bad_argument_is_quoted_as_text() {
    let home = tempdir().unwrap();
    let mut app = Terminal::run(command(BINARY, &["--target", "\x1b[?1049h"], home.path()));
    assert_eq!(app.sees("is not a code").status(), 2);
    assert!(!app.bytes().contains("\x1b[?1049h"));
}

#[test]
fn a_teachers_own_lesson_runs() {
    let home = tempdir().unwrap();
    let page = include_str!("../../docs/lessons.md");
    fs::write(home.path().join("mine.toml"), page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap())
        .unwrap();
    Terminal::app(&["learn", "mine.toml"], home.path()).sees("page 1 of 4");
}
