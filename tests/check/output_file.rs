//! `--output FILE`, on each command that has it.

use super::*;

impl Desk {
    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        self.path().read_dir().unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file()).count()
    }
}

#[test]
fn the_file_holds_what_would_have_been_printed() {
    for command in ["frame --preset classic", "listing --form starter", "trace --preset two-wheels", "worksheet"] {
        let desk = Desk::new();
        assert_eq!(desk.run(&format!("{command} --output é.txt")), (0, String::new()));
        assert_eq!(desk.read("é.txt"), desk.run(command).1);
        assert_eq!(desk.run(&format!("{command} --output -")), desk.run(command));
        assert_eq!(desk.file_count(), 1);
    }
}

#[test]
fn a_check_keeps_its_status_and_replaces_its_last_report() {
    let desk = Desk::new();
    desk.write("report.txt", "old");
    assert_eq!(desk.run("check none.py other.py --output report.txt").0, 2);
    assert!(desk.read("report.txt").contains("2 files could not be checked."));
}

#[test]
fn the_ending_chooses_a_listings_language_and_an_svg() {
    let desk = Desk::new();
    desk.run("listing --form starter --output Solution.java");
    assert_eq!(desk.read("Solution.java"), listing("--form starter --language java"));
    desk.run("frame --preset classic --output slide.SVG");
    assert!(desk.read("slide.SVG").starts_with("<svg"));
}

#[test]
fn a_program_or_an_input_is_never_replaced() {
    for (command, name, reason) in [
        ("listing --form starter", "solution.py", "your own program"),
        ("listing --form starter", "notes.txt", "your own program"),
        ("check other.py", "solution.py", "your own program"),
        ("worksheet", "Solution.java", "your own program"),
        ("worksheet", "lock.c", "your own program"),
        ("trace --preset classic", "lock.ipynb", "your own program"),
        ("frame", "Makefile", "your own program"),
        ("trace ./puzzle.txt", "puzzle.txt", "reads it"),
        ("check other.py --also panel", "panel", "reads it"),
    ] {
        let desk = Desk::new();
        let (status, text) = desk.write(name, "target = 0202").run(&format!("{command} --output {name}"));
        assert!(status == 2 && text.contains(name) && text.contains(reason), "{command}: {text}");
        assert_eq!(desk.read(name), "target = 0202");
    }
}

#[test]
fn a_command_that_fails_leaves_the_folder_as_it_was() {
    let desk = Desk::new();
    desk.write("key.md", "old");
    for (command, cause) in [
        ("trace --target 12a4 --output key.md", "not a code"),
        ("trace none.toml --output key.md", "cannot read none.toml"),
        ("check none.py --output new.md", "cannot check none.py"),
        ("worksheet --output none/key.md", "its folder does not exist"),
        ("frame --preset classic --output slide.PNG", "does not make .png files"),
        ("listing --form starter --language java --output new.py", "should end in .java"),
        ("worksheet --output tmp", "that is a folder"),
    ] {
        let (status, text) = desk.run(command);
        assert!(status == 2 && text.contains(cause), "{command}: {text}");
        assert!(desk.read("key.md") == "old" && desk.file_count() == 1, "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_folder_that_cannot_sync_is_written_to_but_a_full_one_is_not() {
    for (error, status) in [("ENOTSUP", 0), ("ENOSPC", 1)] {
        let desk = Desk::new();
        let refusals =
            ["fsync", "renameat2", "linkat"].map(|name| format!("int {name}() {{ errno = {error}; return -1; }}"));
        desk.write("shim.cpp", format!("#include <errno.h>\nextern \"C\" {{ {} }}", refusals.concat()));
        let mut compiler = Command::new("g++");
        assert!(
            compiler
                .args(["-shared", "-fPIC", "shim.cpp", "-o", "shim.so"])
                .current_dir(desk.path())
                .status()
                .unwrap()
                .success()
        );
        desk.write("old.md", "old");
        for command in ["worksheet --output old.md", "listing --form starter --output new.py"] {
            let output = desk.command(command).env("LD_PRELOAD", desk.path().join("shim.so")).output().unwrap();
            assert_eq!(output.status.code(), Some(status), "{output:?}");
        }
        assert_eq!(desk.read("old.md") != "old", status == 0);
        assert_eq!(desk.path().join("new.py").exists(), status == 0);
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_a_spreadsheet_has_open_is_refused_before_any_check() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_READ: u32 = 1;
    let desk = Desk::new();
    let path = desk.write("class.csv", "old").path().join("class.csv");
    let _open = std::fs::File::options().read(true).write(true).share_mode(OTHERS_MAY_READ).open(path).unwrap();
    let (status, text) = desk.run("check a.py b.py --output class.csv");
    assert!(status == 2 && text.contains("cannot write") && !text.contains("cannot check"), "{text}");
}
