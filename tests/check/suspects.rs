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
            ("steps + 1", "steps + 2", "It reached 1000 in 1 turn, but it returned 2."),
            ("range(4)", "range(3)", "it did not add 0001, in which wheel 4 turns from 0 to 1"),
            ("(1, -1)", "(1, 1)", "this line made 1000 more than once"),
            ("set(deadends)", "set()", "is a deadend, but it was taken from the queue and explored"),
            ("popleft()", "pop()", "this always took the code that was added last"),
            ("deque([(\"0000\", 0)])", "deque(\"0000\", 0)", "The loop on line 12 did not run even once."),
            ("return steps", "print(steps); return", "It printed 1, and returned None."),
            ("return steps", "print(steps); return str(steps)", "Hint: The answer is the number of turns"),
            ("digit = (", "digit = int(code[i]); digt = (", "digt became 1, and nothing used it"),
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
            ("q.popleft()", "q.pop()", "as a stack does"),
        ],
    );
    assert_explained(
        solution!("tuple_size_loop.py"),
        &[
            ("tuple(int(c) for c in d)", "tuple(d)", "held ('0', '9', '0', '0')"),
            ("return -1", "return 0", "Hint: The start can be a deadend"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_count_that_never_grows_is_not_blamed_on_its_loop() {
    let source = solution!("layer_generator.py").1.replace("turns += 1", "pass");
    assert_listed("a.py", &source, 22, "turns was 0 from line 15 until it was returned");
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
    assert_listed("a.cpp", NEGATIVE_REMAINDER, 12, "it added \"/000\". That is not a code.");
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
    assert_listed("a.py", NEVER_PUTS_BACK, 11, "it added 9100. That is not one turn away.");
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
