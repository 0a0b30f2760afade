//! The line that `check` blames, and the hint that it gives, for one changed line in solutions of several styles.

use super::*;

macro_rules! solution {
    ($name:literal) => {
        ($name, include_str!(concat!("../../benches/solutions/tuned/", $name)))
    };
}

/// Each change has the text that is replaced, its replacement, and a part of the hint that fits.
fn assert_blamed((name, source): (&str, &str), changes: &[(&str, &str, &str)]) {
    for (right, wrong, hint) in changes {
        let line = source.lines().position(|line| line.contains(right)).unwrap() + 1;
        assert_first_suspect(name, &source.replacen(right, wrong, 1), line, hint);
    }
}

fn assert_first_suspect(name: &str, source: &str, line: usize, hint: &str) {
    let object = check(name, source);
    assert_eq!(object["suspects"][0], line, "{source}\n{object}");
    assert!(object["advice"].as_str().unwrap().contains(hint), "{source}\n{object}");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_blamed(
        solution!("pairs.py"),
        &[
            ("steps + 1", "steps + 2", "parent's distance plus 1"),
            ("range(4)", "range(3)", "Wheel 4 was never turned"),
            ("(1, -1)", "(1, 1)", "It made 1000 twice"),
            ("set(deadends)", "set()", "is not in there"),
            ("popleft()", "pop()", "front of the queue"),
            ("deque([(\"0000\", 0)])", "deque(\"0000\", 0)", "must hold one item"),
        ],
    );
    assert_blamed(
        solution!("distance_lookup.py"),
        &[("dist[cur] + 1", "dist[start] + 1", "parent's distance plus 1"), ("set(deadends)", "set()", "not in there")],
    );
    assert_blamed(
        solution!("layer_generator.py"),
        &[("continue", "break", "break ends"), ("turns = 0", "turns = 1", "The start has distance 0")],
    );
    assert_blamed(solution!("up_down_lists.py"), &[("== '9'", "!= '9'", "Turning up from 9 must give 0")]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_with_an_index_for_its_queue() {
    assert_blamed(
        solution!("head_index.js"),
        &[("steps + 1", "steps", "parent's distance plus 1"), ("Number(code[i])", "code[i]", "so + joins")],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_blamed(
        solution!("char_array.java"),
        &[
            ("current.equals(target)", "current == target", "Use equals"),
            ("chars[i] = original;", "original = chars[i];", "only one wheel"),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp_with_a_vector_for_each_layer() {
    assert_blamed(solution!("layer_vector.cpp"), &[("i < 4", "i < 3", "Wheel 4 was never turned")]);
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
    assert_first_suspect("a.cpp", NEGATIVE_REMAINDER, 12, "-1 % 10 is -1");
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
    assert_first_suspect("a.py", NEVER_PUTS_BACK, 11, "Put each wheel back");
}

#[test]
#[ignore = "needs Python"]
fn a_loop_that_skips_the_first_deadend_is_blamed() {
    let copying = "set()\n        for i in range(len(deadends)):\n            dead.add(deadends[i])";
    let source = solution!("pairs.py").1.replacen("set(deadends)", copying, 1);
    assert_blamed(("a.py", &source), &[("range(len(deadends))", "range(1, len(deadends))", "never ran")]);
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
    assert_eq!(summary(&object), "wrong no-search");
    assert_eq!((&object["suspects"], &object["tried"]), (&serde_json::json!([]), &2.into()));
}

#[test]
#[ignore = "needs Python"]
fn the_report_shows_the_learners_own_line_and_values() {
    let source = solution!("pairs.py")
        .1
        .replace("queue.append((new_code, steps + 1))", "steps += 1; queue.append((new_code, steps))");
    let (_, text) = Desk::new().write("a.py", source).run("check a.py");
    assert!(text.contains("^^^^^^^^^^ steps changed from 1 to 2"), "{text}");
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
