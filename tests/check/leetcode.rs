//! A file has here what it has on LeetCode, and fails to load only where it would fail there.

use super::*;

#[test]
#[ignore = "needs Python"]
fn python_has_its_implicit_imports_and_can_start_threads() {
    let source = python_with("assert json.loads('1') == mean([1]) == pow(3, 2, 2) and StringIO and timedelta")
        + "from threading import Barrier, Thread\n\
           meeting = Barrier(33)\n\
           for _ in range(32): Thread(target=meeting.wait).start()\n\
           meeting.wait()\n";
    assert_eq!(summary(&check("a.py", &source)), "right");
}

#[test]
#[ignore = "needs Python"]
fn python_runs_what_follows_its_class_and_reports_an_error_there() {
    let source = FROM_BOTH_ENDS.replace("in (1, 9)", "in self.STEPS");
    assert_eq!(
        summary(&check("a.py", &format!("from mine import *\n# @lc code=start\n{source}Solution.STEPS = (1, 9)"))),
        "right"
    );

    let faulty = format!("{source}Solution.STEPS = tuple(1, 9)");
    let object = check("a.py", &faulty);
    assert!(summary(&object) == "broken" && message(&object).contains("TypeError"), "{object}");
    assert!(cited(&object, &faulty).contains("tuple(1, 9)"));
}

#[test]
#[ignore = "needs Python"]
fn python_2_another_file_and_a_missing_function_are_explained() {
    let object = check("a.py", &python_with("print target"));
    assert!(summary(&object) == "broken" && message(&object).contains("Python 2"), "{object}");
    let object = check("a.py", &format!("from mine import *{FROM_BOTH_ENDS}"));
    assert!(summary(&object) == "broken" && message(&object).contains("only this one file"), "{object}");
    let object = check("a.py", "target = input()\nprint(len(target))");
    assert!(summary(&object) == "broken" && message(&object).contains("def openLock(self"), "{object}");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_has_its_queues_and_time_to_load() {
    let source = r#"
const { Deque } = require("@datastructures-js/deque");
for (const began = Date.now(); Date.now() - began < 1500; );
const largest = MaxPriorityQueue.fromArray([1, 9, 5]).front();
var openLock = function (deadends, target) {
  const visited = new Set(deadends), queue = new Deque(Queue.fromArray([["0000", 0]]).toArray());
  for (_ of [1]);
  while (!queue.isEmpty()) {
    const [code, turns] = queue.popFront();
    if (visited.has(code)) continue;
    visited.add(code);
    if (code === target) return turns;
    for (let i = 0; i < 4; i++) for (const step of [_, largest])
      queue.pushBack([code.slice(0, i) + ((+code[i] + step) % 10) + code.slice(i + 1), turns + 1]);
  }
  return -1;
};"#;
    assert_eq!(summary(&check("a.js", source)), "right");
}

#[test]
#[ignore = "needs g++"]
fn cpp_has_the_whole_library_and_a_deep_stack() {
    let source = r#"#include <bits/stdc++.h>
int depth(int left) { volatile int kept = left; return left ? depth(left - 1) + kept - left + 1 : 0; }
int openLock(vector<string>&, string) { return get<int>(variant<int>(depth(200000))); }"#;
    assert_eq!(check("a.cpp", source)["got"], 200_000);
}

#[test]
#[ignore = "needs Node.js"]
fn a_library_that_only_leetcode_has_is_no_verdict() {
    let desk = Desk::new();
    desk.write("a.js", "var openLock = (deadends, target) => _.size(deadends);");
    let output = desk.command("check a.js").env_remove("NODE_PATH").env("HOME", desk.path()).output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && text.contains("npm install lodash"), "{text}");

    std::fs::create_dir(desk.path().join("node_modules")).unwrap();
    desk.write("node_modules/lodash.js", "exports.size = () => 42;");
    assert!(desk.run("check a.js").1.contains("Yours is 42."));
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_big_integers_without_an_import() {
    let source = "class Solution { int openLock(String[] d, String t) { return BigInteger.TEN.intValue(); } }";
    assert_eq!(check("a.java", source)["got"], 10);
}

#[test]
#[ignore = "needs a JDK"]
fn the_largest_java_program_that_is_listed_compiles() {
    let desk = Desk::new();
    let command = "listing --target 0001 --output Main.java --deadends 1???,2???,3???,4???,5???,6???,7???,8???";
    assert!(desk.run(&format!("{command},9999")).1.contains("cannot compile a list of 8,001 deadends"));
    assert_eq!(desk.run(command).0, 0);
    assert!(Command::new("javac").arg("Main.java").current_dir(desk.path()).status().unwrap().success());
}
