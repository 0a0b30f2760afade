//! A learner's file, fixed in an editor beside the app.

use std::fs;

use crate::pty::{BINARY, Terminal, command};

const FAULTY: &str = "\
def openLock(deadends, target):
    seen, todo = set(deadends), deque([('0000', 0)])
    while todo:
        code, turns = todo.popleft()  # mine
        if code in seen: continue
        if code == target: return turns
        seen.add(code)
        for i in range(3):
            for step in (1, 9):
                todo.append((code[:i] + str((int(code[i]) + step) % 10) + code[i + 1:], turns + 1))
    return -1
";

#[test]
#[ignore = "needs Python"]
fn a_faulty_file_is_stepped_through_and_fixed() {
    let home = tempfile::tempdir().unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let file = home.path().join("mine.py");
    fs::write(&file, FAULTY).unwrap();
    let mut app = command(BINARY, &["--solution", "mine.py"], home.path());
    app.env("TMPDIR", temporary.path());
    let mut terminal = Terminal::run(app);
    terminal
        .sees("mine.py: wrong")
        .sees("Press f")
        .send("f")
        .sees("it misses one of the neighbours")
        .sees("yours added");
    let screen = terminal.screen();
    let row = screen.rows(0, 80).position(|row| row.contains('▸') && row.contains("todo.append")).unwrap();
    assert!(screen.cell(row as u16, 20).unwrap().inverse());

    fs::write(&file, FAULTY.replace("range(3)", "range(4")).unwrap();
    terminal.sees("SyntaxError").sees("last version that ran");
    fs::remove_file(&file).unwrap();
    terminal.sees("no such file").sees("code = '0000'");
    fs::write(&file, FAULTY.replace("range(3)", "range(4)")).unwrap();
    terminal.sees("mine.py: right").sees("right on every puzzle").sees("range(4)");
    terminal.send("t").sees("Target").send("0123\r").sees("Yours is 6");

    fs::write(&file, "while True: pass").unwrap();
    assert_eq!(terminal.sees("checking").send("q").status(), 0);
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}
