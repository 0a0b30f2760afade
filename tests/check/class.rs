//! The checklist of topics, and the gradebook.

use super::*;

fn rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs Python"]
fn a_class_gets_a_row_for_each_student() {
    let desk = Desk::new();
    for (student, source) in [
        ("zoë", FROM_BOTH_ENDS.to_string()),
        ("ben", listing("--form solution --against skip-start-check")),
        ("=1+1", "def openLock(deadends, target): return '=2+2,\"\\n'".into()),
        ("di", "def openLock(".into()),
    ] {
        std::fs::create_dir(desk.path().join(student)).unwrap();
        desk.write(&format!("{student}/a.py"), source);
    }
    let (status, _) = desk.run("check zoë ben/a.py =1+1 di ed/a.py --output class.csv");
    let text = std::fs::read_to_string(desk.path().join("class.csv")).unwrap();
    let rows = rows(text.strip_prefix('\u{feff}').unwrap());
    assert_eq!(rows[0].join(","), "file,language,verdict,passed,total,cause,suspects,feedback,hint");
    let counts: Vec<String> = rows[1..].iter().map(|row| row[..5].join(" ").replace('\\', "/")).collect();
    assert_eq!(
        counts,
        [
            "zoë/a.py python right 7 7",
            "ben/a.py python wrong 6 7",
            "'=1+1/a.py python wrong 0 7",
            "di/a.py python broken 0 7",
            "ed/a.py python not checked  7"
        ]
    );
    assert!(status == 2 && rows[2][7].contains("Cause: it does not return -1 when the start is a deadend."));
    assert_eq!(text.lines().count(), rows.len());
    assert!(rows.concat().iter().all(|cell| !cell.starts_with('=')));
}

#[test]
fn a_folder_of_rust_is_checked_whole_and_a_student_with_no_file_is_named() {
    let desk = Desk::new();
    for folder in ["in/ana/src", "in/ben"] {
        std::fs::create_dir_all(desk.path().join(folder)).unwrap();
    }
    desk.write("in/ana/src/Lock.rs", "").write("in/ben/notes.txt", "");
    let (status, text) = desk.run("check in --json");
    let objects: Vec<Value> = text.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
    let [ana, ben] = &objects[..] else { panic!("{text}") };
    assert!(ana["file"].as_str().unwrap().ends_with("Lock.rs"), "{text}");
    assert!(status == 2 && ben["file"].as_str().unwrap().ends_with("ben"), "{text}");
    assert!(message(ben).starts_with("this folder has no solution file, only notes.txt"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn the_json_says_which_topics_passed() {
    let object = check("a.py", &listing("--form solution --against ignore-deadends"));
    let expected = serde_json::json!({
        "turns": true, "wrap-around": true, "deadends": false, "the start": false, "no path": false,
        "shortest path": false, "speed": false,
    });
    assert_eq!(object["topics"], expected);
}

#[test]
#[ignore = "needs Python"]
fn a_class_table_ends_with_how_many_files_had_each_cause() {
    let desk = Desk::new();
    desk.write("a.py", "def openLock(").write("b.py", listing("--form solution --against no-wrap"));
    let (_, text) = desk.run("check a.py b.py b.py");
    let rows: Vec<String> = text.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let expected = ["| 2 | missing-turn | it misses one of the neighbours |", "| 1 | | it cannot be run |"];
    assert!(rows.ends_with(&expected.map(String::from)), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_name_or_an_answer_is_not_markup_in_the_table() {
    let desk = Desk::new();
    desk.write("__init__.py", "def openLock(deadends, target): return '<img src=x>'");
    let (_, text) = desk.run("check __init__.py __init__.py");
    assert!(text.contains(r"| \_\_init\_\_.py |") && text.contains(r"\<img src=x\>"), "{text}");
}

#[test]
fn a_title_is_not_markup_in_a_trace() {
    let desk = Desk::new();
    desk.write("p.toml", "version = 1\ntitle = '# <img src=x>'\ntarget = '01'\ndeadends = []");
    assert!(desk.run("trace p.toml").1.contains(r"\# \<img src=x\>"));
}

#[test]
fn a_flat_folder_with_rust_accounts_for_every_file_in_whole_sentences() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path().join("in")).unwrap();
    let named_otherwise = listing("--language rust --form solution").replace("open_lock", "openlock");
    desk.write("in/ana.rs", named_otherwise);
    for name in ["ben.zip", "cy.ipynb", "di.py.txt", "ed.c"] {
        desk.write(&format!("in/{name}"), "");
    }
    let (status, text) = desk.run("check in");
    assert!(status == 2 && text.contains("1 of 1 right. 4 files could not be checked."), "{text}");
    let notes: Vec<&str> = text.lines().filter_map(|row| row.split('|').nth(8)).skip(2).map(str::trim).collect();
    for (note, advice) in
        notes.iter().zip(["names", "Unpack", "Copy the function", "Rename it to di.py", "one of those"])
    {
        assert!(note.contains(advice) && note.ends_with('.'), "{text}");
    }
    assert_eq!(notes.len(), 5);
}

#[test]
fn each_student_of_rust_gets_a_report_and_only_reports_are_replaced() {
    let desk = Desk::new();
    for folder in ["in/ana/src", "in/ben"] {
        std::fs::create_dir_all(desk.path().join(folder)).unwrap();
    }
    let wrong = listing("--language rust --form solution --against no-wrap");
    desk.write("in/ana/src/lock.rs", wrong).write("in/ben/lock.zip", "").write("in/cy.rs", "fn open_lock(");
    let report = |name: &str| std::fs::read_to_string(desk.path().join(format!("in/back/{name}.report.txt"))).unwrap();
    for _ in 0..2 {
        let (_, text) = desk.run("check in --reports in/back");
        assert!(text.contains("0 of 2 right. 1 file could not be checked."), "{text}");
        assert!(report("ana").contains("lock.rs is wrong. It fails on") && report("ana").contains("topics"));
        assert!(report("ben").contains("archive") && report("cy.rs").contains("cannot be run"));
    }
    desk.write("in/back/cy.rs.report.txt", "my own notes");
    let (status, text) = desk.run("check in --reports in/back");
    assert!(status == 2 && text.contains("is not a report") && !text.contains("ben"), "{text}");
    assert_eq!(report("cy.rs"), "my own notes");
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_check() {
    let desk = Desk::new();
    desk.write("file", "");
    for option in ["--output file/a.csv", "--output new/", "--reports file", &format!("--output {}", "a".repeat(300))] {
        let (status, text) = desk.run(&format!("check none.py other.py {option}"));
        assert!(status == 2 && text.contains("cannot write") && !text.contains("cannot check"), "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_fails_only_on_a_random_puzzle_fails_that_puzzles_topic() {
    let shortcut = "if len(deadends) == 2 and '5' in target: return sum(min(int(d), 10 - int(d)) for d in target)";
    let object = check("a.py", &python_with(shortcut));
    let failed = object["topics"].as_object().unwrap().values().filter(|passed| **passed == false).count();
    assert!(object["verdict"] == "wrong" && failed >= 1 && object["topics"]["turns"] == true, "{object}");
}
