//! What `check` says after the verdict, for one changed line in solutions of several styles.

use super::*;

macro_rules! solution {
    ($name:literal) => {
        ($name, include_str!(concat!("../fixtures/solutions/", $name)))
    };
}

/// Each change has the text that is replaced, its replacement, and something that the report must then say.
fn assert_explained((name, source): (&str, &str), changes: &[(&str, &str, &str)]) {
    for (right, wrong, words) in changes {
        let line = source.lines().position(|line| line.contains(right)).unwrap() + 1;
        assert_listed(name, &source.replacen(right, wrong, 1), line, words);
    }
}

fn assert_listed(name: &str, source: &str, line: usize, words: &str) {
    let text = report(name, source);
    assert!(text.contains(&format!(" {line} | ")) && text.contains(words), "{source}\n{line}, {words}\n{text}");
}

/// It must fit on a screen. It comes back as one line.
fn report(name: &str, source: &str) -> String {
    let (_, text) = Desk::new().write(name, source).run(&format!("check {name}"));
    assert!(text.lines().count() <= 24, "{text}");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Python"]
fn python_with_pairs() {
    assert_explained(
        solution!("pairs.py"),
        &[
            ("steps + 1", "steps + 2", "BFS counts 0 for 0000, 1 for 1000 your steps held 0 for 0000, 2 for 1000"),
            (
                "range(4)",
                "range(3)",
                "it did not add 0001. BFS adds 1000 9000 0100 0900 0010 0090 0001 0009 yours added 1000 9000 0100 0900 0010 0090 Look",
            ),
            ("(1, -1)", "(1, 1)", "yours added 1000 0100 0010 0001 Look"),
            ("set(deadends)", "set()", "is a deadend, but it was taken from the queue and explored"),
            ("popleft()", "pop()", "this always took the code that was added last"),
            ("deque([(\"0000\", 0)])", "deque(\"0000\", 0)", "The loop on line 12 did not run even once."),
            ("return steps", "print(steps); return", "Hint: Printing a value does not return it."),
            ("return steps", "print(steps); return str(steps)", "which is not an integer"),
            ("digit = (", "digit = int(code[i]); digt = (", "yours added nothing"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_in_other_styles() {
    assert_explained(
        solution!("distance_lookup.py"),
        &[
            ("continue", "break", "break ends the whole loop"),
            ("nxt == target", "nxt != target", "but it had not reached"),
        ],
    );
    assert_explained(
        solution!("layer_generator.py"),
        &[
            ("turns = 0", "turns = 1", "It reached 1000 in 1 turn, but it returned 2."),
            ("q.popleft()", "q.pop()", "That order is depth-first"),
        ],
    );
    assert_explained(
        solution!("tuple_size_loop.py"),
        &[
            ("tuple(int(c) for c in d)", "tuple(d)", "held ('0', '9', '0', '0')"),
            ("return -1", "return 0", "The start 0000 is a deadend"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_count_that_never_grows_is_not_blamed_on_its_loop() {
    let source = solution!("layer_generator.py").1.replace("turns += 1", "pass");
    assert_listed("a.py", &source, 22, "your turns held 0 for 0000, 0 for 1000");
}

#[test]
#[ignore = "needs Python"]
fn the_names_in_a_program_do_not_change_its_report() {
    let stack = solution!("pairs.py").1.replace("popleft()", "pop()");
    let renamed = stack.replace("steps", "cheap").replace("queue", "heapq");
    assert_eq!(report("a.py", &stack).replace("steps", "cheap").replace("queue.", "heapq."), {
        report("a.py", &renamed).replace("heapq =", "queue =").replace("heapq:", "queue:")
    });
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_with_an_index_for_its_queue() {
    assert_explained(
        solution!("head_index.js"),
        &[("steps + 1", "steps", "but it returned 0"), ("Number(code[i])", "code[i]", "+ joins a string and a number")],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_with_a_second_function_or_a_bad_array() {
    let right = solution!("head_index.js").1;
    let line = right.lines().count() + 1;
    let source = format!("{right}var openLock = function (deadends, target) {{ return 1; }};\n");
    assert_listed("a.js", &source, line, "The file has two functions called openLock.");

    let object = check("a.js", "function openLock(deadends, target) { return new Array(-1).length; }");
    assert_eq!([&object["verdict"], &object["got"]], ["crashed", "RangeError"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_explained(
        solution!("char_array.java"),
        &[("current.equals(target)", "current == target", "both held 1000, but the test was false")],
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp_with_numbers_for_codes() {
    let counts_down = "int left = bfs.size(); left > 0; left--";
    assert_explained(
        solution!("integer_size_loop.cpp"),
        &[(counts_down, "int i = 0; i < bfs.size(); i++", "looks at bfs again each time")],
    );
}

const NEGATIVE_REMAINDER: &str = "\
int openLock(vector<string>& deadends, string target) {
    set<string> seen(deadends.begin(), deadends.end());
    if (!seen.insert(\"0000\").second) return -1;
    queue<pair<string, int>> waiting;
    waiting.push({\"0000\", 0});
    while (!waiting.empty()) {
        auto [code, turns] = waiting.front();
        waiting.pop();
        if (code == target) return turns;
        for (int i = 0; i < 4; i++) for (int step : {1, -1}) {
            string near = code;
            int digit = (code[i] - '0' + step) % 10;
            near[i] = '0' + digit;
            if (seen.insert(near).second) waiting.push({near, turns + 1});
        }
    }
    return -1;
}
";

#[test]
#[ignore = "needs g++"]
fn cpp_with_a_character_that_is_not_a_digit_is_followed_back_to_its_number() {
    assert_listed("a.cpp", NEGATIVE_REMAINDER, 12, "it added \"/000\", which is not a code.");
}

const NEVER_PUTS_BACK: &str = "\
def openLock(deadends, target):
    seen = set(deadends)
    if '0000' in seen: return -1
    queue = deque([('0000', 0)])
    while queue:
        code, turns = queue.popleft()
        if code == target: return turns
        wheels = list(code)
        for i in range(4):
            for step in (1, -1):
                wheels[i] = str((int(code[i]) + step) % 10)
                if ''.join(wheels) not in seen:
                    seen.add(''.join(wheels))
                    queue.append((''.join(wheels), turns + 1))
    return -1
";

#[test]
#[ignore = "needs Python"]
fn a_wheel_that_is_never_put_back_is_blamed_on_the_line_that_turned_it() {
    assert_listed("a.py", NEVER_PUTS_BACK, 11, "it added 9100, which is not one turn away.");
}

const RECURSIVE: &str = "\
def openLock(deadends, target):
    closed = set(deadends)
    def go(code, turns):
        if code == target: return turns
        if code in closed or turns > 50: return -1
        closed.add(code)
        for i in range(4):
            found = go(code[:i] + str((int(code[i]) + 1) % 10) + code[i + 1:], turns + 1)
            if found >= 0: return found
        return -1
    return go('0000', 0)
";

#[test]
#[ignore = "needs Python"]
fn a_program_of_another_shape_is_not_told_about_queues() {
    let object = check("a.py", RECURSIVE);
    assert_eq!((summary(&object).as_str(), &object["suspects"][0]), ("wrong recursion", &8.into()), "{object}");

    let object = check("a.py", "def openLock(deadends, target):\n    return 1 if target == '1000' else 6\n");
    assert_eq!((summary(&object).as_str(), &object["suspects"]), ("wrong no-search", &serde_json::json!([2])));
}

#[test]
#[ignore = "needs Python"]
fn the_report_shows_what_was_printed_on_the_failing_puzzle_alone() {
    let source = python_with("print('to', target)").replace("(1, 9)", "(1,)");
    let text = report("a.py", &source);
    let target = text.split_once("target = \"").unwrap().1.split_once('"').unwrap().0;
    assert!(text.contains(&format!("It printed: to {target} Cause:")), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn python_2s_queue_module_is_named() {
    let text = report("a.py", &format!("import Queue\n{}", python_with("Queue.Queue()")));
    assert!(text.contains("calls that module queue") && !text.contains("Copy into it"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_on_the_first_line_can_be_watched() {
    let desk = Desk::new();
    desk.write("a.py", "def openLock(deadends, target):\n    mine = deadends[99]\n");
    assert!(desk.run("check a.py").1.contains("Watch it: lockstep --solution a.py"));
    let (_, frame) = desk.run("frame --solution a.py");
    assert!(frame.contains("▸2   mine = deadends[99]") && frame.contains("deadends = ['8888']"), "{frame}");
}

#[test]
#[ignore = "needs Python"]
fn a_run_that_changes_when_it_is_recorded_is_only_watched() {
    let notices = "if '_lockstep_call_' in locals(): return 77\n        dead = ";
    let source = solution!("pairs.py").1.replacen("dead = ", notices, 1).replace("range(4)", "range(3)");
    let object = check("a.py", &source);
    assert!(object["verdict"] == "wrong" && object["got"] == -1, "{object}");
    assert_eq!((&object["cause"], &object["suspects"]), (&"missing-turn".into(), &serde_json::json!([])), "{object}");
}

#[test]
#[ignore = "needs Python"]
fn a_code_that_is_marked_too_late_is_shown_both_times_that_it_was_added() {
    let text = report("a.py", &listing("--form solution --against mark-late"));
    let rows = "after taking 1000 added 1100, which was not in visited \
                after taking 0100 added 1100, which was in the queue, but not in visited";
    assert!(text.contains(rows) && text.contains("Hint: BFS marks a code as visited when it adds"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn an_oddity_of_another_bug_waits_for_the_next_check() {
    let source = NEVER_PUTS_BACK
        .replace("    queue = ", "    def near(code):\n        for i in range(4):\n            return [str((int(code[i]) + s) % 10) + code[1:] for s in (1, 9)]\n    queue = ")
        .replace("        wheels = list(code)\n", "        for new in near(code):\n            turns += 1\n            queue.append((new, turns))\n        continue\n");
    let text = report("a.py", &source);
    assert!(text.contains("your turns held") && !text.contains("Look at line") && !text.contains("Hint"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn recursion_is_blamed_only_if_it_followed_too_long_a_path() {
    let never_fires = RECURSIVE.replace("code == target", "list(code) == target");
    let limited = RECURSIVE.replace("turns > 50", "turns > 0");
    for source in [never_fires, limited] {
        let object = check("a.py", &source);
        assert!(object["verdict"] == "wrong" && object["cause"] != "recursion", "{object}");
    }
    let table = "    table = {}\n    for n in range(30000):\n        table[n] = n\n    def go";
    let endless = RECURSIVE.replace("    def go", table).replace("> 50", "> 5000").replace("range(4)", "(3, 2, 1, 0)");
    let text = report("a.py", &endless);
    assert!(text.contains("yours followed 0000 0001 0002") && text.contains("found = go("), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_code_that_a_full_queue_threw_away_is_not_said_to_be_waiting() {
    let object = check("a.py", &solution!("pairs.py").1.replace("0)])", "0)], maxlen=20)"));
    assert_eq!(summary(&object), "wrong skips-code", "{object}");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_shows_what_its_line_had_in_hand() {
    assert_explained(
        solution!("pairs.py"),
        &[
            ("deque([(\"0000\", 0)])", "deque((\"0000\", 0))", "it took 0000 from queue, and then crashed"),
            ("range(4)", "range(5)", "it crashed here, with code = '0000'"),
        ],
    );
}

#[test]
#[ignore = "needs Python, g++, a JDK and Node.js"]
fn a_note_gives_the_part_of_a_condition_that_decided_it_in_cpp_and_the_others() {
    for (name, source, part) in [
        (
            "a.py",
            "def openLock(deadends, target):\n todo = deque(['0000'])\n while todo:\n  code = todo.popleft()\n  for near in ['9000', '0100', '1000']:\n   if code == '0000' and (near < '1' or near > '2') and near:\n    todo.append(near)\n return -1",
            "`(near < '1' or near > '2')` was False, with near = '1000'",
        ),
        (
            "a.js",
            "function openLock(deadends, target) { const todo = ['0000']\n while (todo.length) {\n const code = todo.shift()\n for (const near of ['9000', '1000']) {\n if (code != '0000' || near == '1000') continue\n todo.push(near) } }\n return -1 }",
            "`near == '1000'` was true, with near = '1000'",
        ),
        (
            "a.cpp",
            "int openLock(vector<string>& deadends, string target) { queue<string> todo({\"0000\"});\n while (!todo.empty()) {\n string code = todo.front();\n todo.pop();\n for (string near : {\"9000\", \"1000\"})\n if (code == \"0000\" and near[0] != '1')\n todo.push(near); }\n return -1; }",
            "`near[0] != '1'` was false, with near = \"1000\"",
        ),
        (
            "a.java",
            "class Solution { int openLock(String[] deadends, String target) {\n Queue<String> todo = new ArrayDeque<>(List.of(\"0000\"));\n while (!todo.isEmpty()) {\n String code = todo.poll();\n for (String near : List.of(\"9000\", \"1000\"))\n if (code.equals(\"0000\") && !near.startsWith(\"1\"))\n todo.add(near); }\n return -1; } }",
            "`!near.startsWith(\"1\")` was false, with near = \"1000\"",
        ),
    ] {
        let text = report(name, source);
        assert!(text.contains(part), "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn what_is_printed_while_loading_is_not_the_puzzles() {
    let text = report("a.py", &format!("print(21 // 3)\n{}", FROM_BOTH_ENDS.replace("(1, 9)", "(1,)")));
    assert!(text.contains("is wrong") && !text.contains("It printed"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_leans_on_leetcodes_imports_is_told_which() {
    let source = python_with("deque(); heapq.heapify([]); gcd = 1");
    let needed = "add \"from collections import deque; import heapq\" at the top";
    assert!(message(&check("a.py", &source)).contains(needed));
    assert!(check("a.py", &format!("import heapq\nfrom collections import deque{source}"))["message"].is_null());
}
