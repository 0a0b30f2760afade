//! Finds the solutions in a folder that a class has handed in.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::teach::Language;

/// Tools put these among a student's own files. Hidden files and folders are left out too.
const NOT_THE_STUDENTS: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "target", "venv"];

/// The solution files beneath a folder, in the order of their names. A student's folder that has none stands for
/// itself, so that it is reported as not checked, and so does anything else that is given.
pub fn solutions(path: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in entries(path, 1) {
        match entry {
            Ok(student) if student.is_dir() => {
                let files = entries(&student, usize::MAX).filter_map(solution).collect();
                found.extend(or_itself(files, &student));
            }
            other => found.extend(solution(other)),
        }
    }
    or_itself(found, path)
}

/// An `Err` is a folder that could not be read.
fn entries(folder: &Path, depth: usize) -> impl Iterator<Item = Result<PathBuf, PathBuf>> {
    let is_the_students = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !NOT_THE_STUDENTS.contains(&&*name)
    };
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .sort_by_key(|entry| entry.file_name().to_ascii_lowercase())
        .into_iter();
    walk.filter_entry(is_the_students).map(move |entry| match entry {
        Ok(entry) => Ok(entry.into_path()),
        Err(error) => Err(error.path().unwrap_or(folder).into()),
    })
}

/// A folder that could not be read may hold one, so it is kept.
fn solution(entry: Result<PathBuf, PathBuf>) -> Option<PathBuf> {
    match entry {
        Ok(path) => (!path.is_dir() && Language::of_file(&path.to_string_lossy()).is_some()).then_some(path),
        Err(unreadable) => Some(unreadable),
    }
}

fn or_itself(files: Vec<PathBuf>, path: &Path) -> Vec<PathBuf> {
    if files.is_empty() { vec![path.into()] } else { files }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_solution_is_found_and_no_student_is_missed() {
        let class = tempfile::tempdir().unwrap();
        let files = "ana/src/Solution.java ana/._Solution.java ana/venv/a.py ben/notes.txt cy.cpp di/a.py di/b.js \
                     __MACOSX/ana/Solution.java class.csv";
        for file in files.split_whitespace().map(|file| class.path().join(file)) {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, "").unwrap();
        }
        let expected = ["ana/src/Solution.java", "ben", "cy.cpp", "di/a.py", "di/b.js"];
        assert_eq!(solutions(class.path()), expected.map(|name| class.path().join(name)));
        for alone in ["ben", "class.csv", "missing.py"].map(|name| class.path().join(name)) {
            assert_eq!(solutions(&alone), [alone]);
        }
    }
}
