//! Bugs that only a few puzzles show, and that LeetCode would catch.

use serde_json::json;

use super::*;

#[test]
#[ignore = "needs Python"]
fn a_hang_on_a_random_puzzle_gets_its_whole_time_limit() {
    // Only the random puzzles come so late.
    let source = python_with("while next(CALLS) > 200 or CALLS.hangs: CALLS.hangs = True");
    let calls = "class Calls(count): hangs = False\nCALLS = Calls()\n";
    assert_eq!(summary(&check("a.py", &(source + calls))), "slow keeps-state");
}

#[test]
#[ignore = "needs Python"]
fn the_order_and_the_repeats_of_the_deadends_are_varied_and_shown() {
    let only_last = FROM_BOTH_ENDS.replace(r#""0000" in visited"#, r#"deadends[-1] == "0000""#);
    let object = check("a.py", &only_last.replace("visited |= near", "visited |= near; visited.discard('0000')"));
    assert_eq!((&object["verdict"], &object["puzzle"]["deadends"][0]), (&json!("wrong"), &json!("0000")), "{object}");

    assert!(message(&object).contains("in another order"), "{object}");

    let object = check("a.py", &python_with("rest = set(deadends); [rest.remove(code) for code in deadends]"));
    let deadends = object["puzzle"]["deadends"].as_array().unwrap();
    assert!(object["got"] == "KeyError" && deadends.len() == 2 && deadends[0] == deadends[1], "{object}");
    assert!(message(&object).contains("comes only once"), "{object}");
}

#[test]
fn a_rust_file_gets_the_users_puzzle_exactly_as_written() {
    let desk = Desk::new();
    let body = r#"if deadends == ["5000", "1000", "7000", "1000"] { 99 } else { panic!("another list") }"#;
    desk.write("a.rs", format!("fn open_lock(deadends: Vec<String>, _: String) -> i32 {{ {body} }}"));
    desk.write("mine", r#"deadends = ["5000","1000","7000","1000"], target = "0001""#);
    let text = desk.run("check a.rs --also mine").1;
    assert!(text.contains(r#"["5000", "1000", "7000", "1000"]"#) && text.contains("Yours is 99."), "{text}");
    assert!(text.contains("5000,1000,7000,1000"), "{text}");
    let screen = desk.run("frame --solution a.rs --target 0001 --deadends 5000,1000,7000,1000").1;
    assert!(screen.contains("Yours is 99."), "{screen}");
}

#[test]
#[ignore = "needs Python"]
fn one_deadend_may_force_a_detour_and_a_path_may_be_long() {
    let shortcut =
        "if len(deadends) == 1 and deadends != ['0000']: return sum(min(int(d), 10 - int(d)) for d in target)";
    let object = check("a.py", &python_with(shortcut));
    assert_eq!([&object["turns"], &object["got"]], [4, 2], "{object}");

    let object = check("a.py", &FROM_BOTH_ENDS.replace("while near:", "while near and turns < 100:"));
    assert!(object["turns"].as_i64() >= Some(100) && object["got"] == -1, "{object}");
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_forgets_its_codes_is_caught_where_it_is_shut_in() {
    let forgetful = FROM_BOTH_ENDS.replace("visited |= near", "pass").replace("while near:", "while near and far:");
    let object = check("a.py", &forgetful);
    assert!(object["verdict"] == "slow" && object["topics"]["no path"] == false, "{object}");
}

#[test]
#[ignore = "needs Python"]
fn shrinking_ends_at_the_same_small_puzzle_every_time() {
    let greedy = shapes::A_STAR.replace("Node(turns + 1 + left(near)", "Node(left(near)");
    let [first, second] = [(); 2].map(|()| check("a.py", &greedy)["puzzle"].clone());
    assert!(first == second && first["deadends"].as_array().unwrap().len() == 1, "{first} {second}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ with AddressSanitizer"]
fn a_cpp_memory_error_crashes_as_it_does_on_leetcode() {
    for (statement, says) in [
        ("queue<string> q({target}); string& code = q.front(); q = {}; return code[0];", "use-after-free"),
        ("int visited[9] = {}; return visited[target.size() + 5];", "out of bounds"),
        // On Apple's processors, this is how libc++ stops at a bad index.
        ("raise(SIGTRAP); return 0;", "A safety check stopped it"),
    ] {
        let source =
            format!("#include <csignal>\nint openLock(vector<string>& deadends, string target) {{\n{statement}\n}}");
        let object = check("a.cpp", &source);
        assert!(summary(&object) == "crashed" && message(&object).contains(says) && object["line"] == 3, "{object}");
    }
}
