//! Finds what each student has handed in, in a class's folder of any shape.
//!
//! Nobody may be lost, so whatever is not checked is listed with the reason. The one exception is a folder that holds
//! exactly one solution. That is a student's own, and the rest of it is not listed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::check::{Role, role_of};
use crate::terminal::files;
use crate::text::listed;

/// Tools give their folders these names, whoever runs them. Hidden files and folders are left out too.
const TOOLS_NAMES: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];

/// A folder with one of these in it, whatever its name, was made by venv, conda, CMake or Cargo.
const TOOLS_MARKS: [&str; 5] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "cmake.check_cache", "CACHEDIR.TAG"];

/// One row of a class's results.
pub struct HandedIn {
    pub path: PathBuf,
    /// The student's own folder, or else the file itself, without the folder of the class.
    pub owner: PathBuf,
    /// Why it is not checked, and what to do about that.
    pub problem: Option<String>,
}

struct Entry {
    path: PathBuf,
    kind: Kind,
}

enum Kind {
    Program(Role),
    Folder(Vec<Entry>),
    /// With the reason.
    Unusable(String),
}

/// In the order of their names. `outputs` are where this command writes, which may be in the class's folder.
pub fn find(given: &Path, outputs: &[&Path]) -> Vec<HandedIn> {
    let itself = |problem: Option<String>| vec![HandedIn { path: given.into(), owner: given.into(), problem }];
    if !given.is_dir() {
        return itself(None);
    }
    let entries = match read_folder(given, true, outputs) {
        Kind::Folder(entries) if !entries.is_empty() => entries,
        Kind::Unusable(why) => return itself(Some(why)),
        _ => return itself(Some(no_solution_in(&[]))),
    };
    let mut found = Vec::new();
    list_group(&entries, &mut found);
    // One student's folder may be checked again alone, and must keep its name then.
    let class = if found.len() > 1 { given } else { given.parent().unwrap_or(given) };
    for handed_in in &mut found {
        handed_in.owner = handed_in.owner.strip_prefix(class).unwrap_or(&handed_in.owner).into();
    }
    found
}

/// A link to a folder is followed only at the top, where it may stand for a student, so that no walk goes round.
fn read_folder(folder: &Path, is_top: bool, outputs: &[&Path]) -> Kind {
    let listing = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match listing {
        Ok(paths) => paths,
        Err(error) => return Kind::Unusable(format!("this folder cannot be read: {}", files::plain(&error))),
    };
    paths.sort_by_cached_key(|path| (files::name_of(path).to_lowercase(), path.clone()));
    let is_a_tools = is_a_tools_folder(folder);
    let mut entries = Vec::new();
    for path in paths {
        let name = files::name_of(&path);
        let is_output = outputs.iter().any(|output| same_file::is_same_file(output, &path).unwrap_or(false));
        // A student may have run the tool in the folder that holds the solution.
        let is_generated = is_a_tools && !is_top && (path.is_dir() || TOOLS_MARKS.contains(&name.as_str()));
        if name.starts_with('.') || TOOLS_NAMES.contains(&name.as_str()) || is_output || is_generated {
            continue;
        }
        let kind = if path.is_dir() && (is_top || !path.is_symlink()) {
            read_folder(&path, false, outputs)
        } else {
            files::read_source(&path).map_or_else(Kind::Unusable, |source| Kind::Program(role_of(&source)))
        };
        if !matches!(&kind, Kind::Folder(inside) if inside.is_empty() && is_a_tools_folder(&path)) {
            entries.push(Entry { path, kind });
        }
    }
    Kind::Folder(entries)
}

/// CMake may also be run in the project's own folder, whose other folders are then still the student's.
fn is_a_tools_folder(folder: &Path) -> bool {
    TOOLS_MARKS.iter().any(|mark| folder.join(mark).exists()) && !folder.join("CMakeLists.txt").exists()
}

/// A group is a folder that may hold the work of several students.
fn list_group(entries: &[Entry], found: &mut Vec<HandedIn>) {
    let in_group = submissions(entries).len();
    for Entry { path, kind } in entries {
        let row = |file: &Path, problem: Option<String>| HandedIn { path: file.into(), owner: path.clone(), problem };
        match kind {
            Kind::Program(Role::Test) => found.push(row(path, Some(A_TEST.into()))),
            Kind::Program(_) => found.push(row(path, None)),
            Kind::Unusable(why) => found.push(row(path, Some(why.clone()))),
            Kind::Folder(inside) => {
                let has_folders = inside.iter().any(|entry| matches!(entry.kind, Kind::Folder(_)));
                // If a folder holds all that was found, it may be the whole class, seen from one level up.
                match submissions(inside)[..] {
                    [] if in_group > 0 || !has_folders => found.push(row(path, Some(no_solution_in(inside)))),
                    [only] if in_group > 1 || only.path.parent() == Some(path) => found.push(row(&only.path, None)),
                    _ => list_group(inside, found),
                }
            }
        }
    }
}

const A_TEST: &str = "it calls the function but does not define it, so it seems to be a test. Only a solution \
    can be checked";

/// The solutions at any depth. If there are none, any other program may be an attempt at one.
fn submissions(entries: &[Entry]) -> Vec<&Entry> {
    let with_role = |role: Role| -> Vec<&Entry> {
        let files = files_in(entries).into_iter();
        files.filter(|entry| matches!(entry.kind, Kind::Program(other) if other == role)).collect()
    };
    let solutions = with_role(Role::Solution);
    if solutions.is_empty() { with_role(Role::Other) } else { solutions }
}

fn files_in(entries: &[Entry]) -> Vec<&Entry> {
    let mut files = Vec::new();
    for entry in entries {
        match &entry.kind {
            Kind::Folder(inside) => files.extend(files_in(inside)),
            _ => files.push(entry),
        }
    }
    files
}

fn no_solution_in(entries: &[Entry]) -> String {
    let names: Vec<String> = files_in(entries).iter().map(|entry| files::name_of(&entry.path)).collect();
    match files_in(entries)[..] {
        [] => "this folder has no solution file. One must be handed in".into(),
        [Entry { kind: Kind::Unusable(why), .. }] => {
            format!("this folder has no solution file, only {}, and {why}", names[0])
        }
        _ => format!(
            "this folder has no solution file, only {}. The solution must be a program file of its own",
            listed(&names, 3)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows for a class with these files. One that is not checked begins with `!`.
    fn rows(files: &str) -> String {
        let class = tempfile::tempdir().unwrap();
        for file in files.split_whitespace() {
            let (name, text) = match file.split_once(':') {
                Some((name, "test")) => (name, "from a import Solution\nassert Solution().openLock([], '0000') == 0"),
                Some((name, _)) => (name, "print(1)  # openLock goes here"),
                None => (file, "def openLock(deadends, target): pass"),
            };
            let path = class.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let row = |found: HandedIn| {
            let path = found.path.strip_prefix(class.path()).unwrap().display().to_string();
            format!("{}{}", if found.problem.is_some() { "!" } else { "" }, path.replace('\\', "/"))
        };
        crate::text::joined(find(class.path(), &[&class.path().join("class.csv")]).into_iter().map(row), " ")
    }

    #[test]
    fn no_student_is_lost_in_a_folder_of_any_shape() {
        for (files, expected) in [
            (
                "a.py b.zip c.ipynb d.py.txt e.c f.py:other g.py:test class.csv",
                "a.py !b.zip !c.ipynb !d.py.txt !e.c f.py !g.py",
            ),
            ("all/a.py all/b.py all/c.zip", "all/a.py all/b.py !all/c.zip"),
            ("all/1/a.py all/2/a.zip all/data.yml", "all/1/a.py !all/2 !all/data.yml"),
            ("all/1/a.zip all/2/a.zip", "!all/1 !all/2"),
            ("x/1/a.py x/2/a.py x/3/a.c y/4/a.py y/4/a.txt", "x/1/a.py x/2/a.py !x/3 y/4/a.py"),
            ("1/a.py 2/main.py:other 3/t.py:test", "1/a.py 2/main.py !3"),
        ] {
            assert_eq!(rows(files), expected);
        }
    }

    #[test]
    fn what_lies_beside_a_students_solution_is_no_submission() {
        for (files, expected) in [
            ("1/a.py 1/try.py:test 1/util.py:other 1/._a.py 1/notes.txt __MACOSX/1/a.py", "1/a.py"),
            ("1/src/a.py 1/README.md 1/tests/t.py:test 2/a.py", "1/src/a.py 2/a.py"),
            ("1/mine/pyvenv.cfg 1/mine/lib/x.py:other 2/a.py env/pyvenv.cfg env/lib/x.py", "!1 2/a.py"),
            ("1/out/CMakeCache.txt 1/out/CMakeFiles/id.cpp:other 2/CMakeCache.txt 2/a.py", "!1 2/a.py"),
            ("1/CMakeCache.txt 1/CMakeLists.txt 1/src/a.py 2/pyvenv.cfg 2/a.zip 3/a.py", "1/src/a.py !2 3/a.py"),
        ] {
            assert_eq!(rows(files), expected);
        }
    }
}
