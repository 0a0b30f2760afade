//! Finds the judge's function in C++ or Rust, where a harness cannot look for it.

use crate::format::regex::{groups, regex};

#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The namespaces, modules and types that it is in.
    pub scopes: Vec<String>,
    pub name: String,
    pub is_method: bool,
}

const COMMENTS_AND_TEXT: &str = r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])'"#;

impl Entry {
    /// One in a type called `Solution` comes first.
    pub fn find(source: &str) -> Option<Self> {
        let code = regex!(COMMENTS_AND_TEXT).replace_all(source, " ");
        // A function's body is a scope with no name.
        let mut scopes: Vec<Option<(&str, &str)>> = Vec::new();
        let (mut found, mut opening) = (Vec::new(), None);
        let words = groups(regex!(r"(\w+|[{};(])"), &code);
        for (&word, &next) in words.iter().zip(words.iter().skip(1)) {
            match word {
                "class" | "struct" | "impl" | "namespace" | "mod" => opening = Some((word, next)),
                ";" | "(" => opening = None,
                "{" => scopes.push(opening.take()),
                "}" => _ = scopes.pop(),
                _ if next == "(" && word.replace('_', "").eq_ignore_ascii_case("openlock") => {
                    found.extend(scopes.iter().copied().collect::<Option<Vec<_>>>().map(|scopes| Self {
                        is_method: scopes.last().is_some_and(|(kind, _)| ["class", "struct"].contains(kind)),
                        scopes:
                            scopes.iter().filter(|(_, name)| *name != "{").map(|(_, name)| name.to_string()).collect(),
                        name: word.into(),
                    }));
                }
                _ => {}
            }
        }
        found.into_iter().min_by_key(|entry| entry.scopes.last().is_none_or(|name| name != "Solution"))
    }

    pub fn path(&self) -> String {
        [&self.scopes[..], std::slice::from_ref(&self.name)].concat().join("::")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_function_is_found_in_its_scopes() {
        for (source, path) in [
            ("using namespace std; int openLock(int a) { return 0; }", "openLock"),
            (
                "// class Old { openLock(\nclass A { struct Node { char c = '}'; }; int open_lock() {} };",
                "A::open_lock",
            ),
            (
                "namespace n { class Slow { int openLock() {} }; struct Solution { int openLock() {} }; }",
                "n::Solution::openLock",
            ),
            (
                "mod tests { fn t<'a>() { open_lock(\"{\"); } } struct P(u8); impl P { fn open_lock() {} }",
                "P::open_lock",
            ),
        ] {
            assert_eq!(Entry::find(source).unwrap().path(), path);
        }
        assert_eq!(Entry::find("int main() { openLock(); }"), None);
    }
}
