//! What is run of a file, in each language. A line that must be left out has `GONE` in it.

use proptest::prelude::*;

use super::support;
use crate::check::source::Prepared;
use crate::search::Mistakes;
use crate::teach::Language::{self, Cpp, Java, JavaScript, Python, Rust};
use crate::teach::listing;
use crate::testing::seeded;

fn prepare(language: Language, text: &str) -> Prepared {
    Prepared::new(text, language, &support(language).grammar)
}

/// Checks that every other line stays where it was, and returns the function's path.
fn assert_only_gone_is_left_out(language: Language, text: &str) -> String {
    let prepared = prepare(language, text);
    assert_eq!(prepared.text.lines().count(), text.lines().count());
    for (before, after) in text.lines().zip(prepared.text.lines()) {
        if before.contains("GONE") {
            assert!(!after.contains("GONE"), "stayed: {before}")
        } else {
            assert!(after.ends_with(before), "changed: {before}")
        }
    }
    prepared.function.unwrap().path()
}

#[test]
fn python_loses_its_tests_and_keeps_its_tables_and_its_errors() {
    let text = r#"
import pytest as GONE_pytest
from GONE_helpers import (
    GONE_equal,
    GONE_less)
class Solution:
    def openLock(self, deadends, target): return Solution.TABLE[STEPS[0]]
Solution.TABLE = {}
for digit in range(10): Solution.TABLE[digit] = 1
STEPS = tuple(1, 9)
GONE_solver = Solution()
GONE_answer = GONE_solver.openLock([], input())
GONE_equal(GONE_answer, 1)
@GONE_pytest.mark.slow
def test_GONE(): assert Solution().openLock([], "0000") == 0
if __name__ == "__main__": GONE()
"#;
    assert_eq!(assert_only_gone_is_left_out(Python, text), "Solution::openLock");
}

#[test]
fn what_is_outside_a_plugins_markers_stays_only_if_the_function_needs_it() {
    let text = "
from GONE.local import Tree
print(GONE)
STEPS = (1, 9)
# @lc code=start
def open_lock(deadends, target): return STEPS
# @lc code=end
GONE()
";
    assert_eq!(assert_only_gone_is_left_out(Python, text), "open_lock");
    assert!(prepare(Python, text).notes[0].contains("uses STEPS from line 4"));
}

#[test]
fn cpp_loses_its_test_library_and_its_main() {
    let text = r#"
#include <queue>
#include <GONE/gtest.h>
#include "../GONE.h"
using namespace std;
namespace mine {
struct Node { bool operator<(const Node&) const; };
class Solution { public: int openLock(vector<string>& d, string t) { Node n; return 0; } };
}
TEST(GONE, opens) { EXPECT_EQ(mine::Solution().openLock({}, ""), 0); }
TEST_CASE("GONE") { GONE(); }
int main() { GONE(); }
"#;
    assert_eq!(assert_only_gone_is_left_out(Cpp, text), "mine::Solution::openLock");
}

#[test]
fn java_loses_its_package_and_its_tests_but_not_words_in_strings() {
    let text = r#"
package GONE
    .GONE;
import static org.GONE.Assert.*;
import org.GONE.Test;
class Solution {
  String text = "public class A {} package b;";
  int openLock(String[] deadends, String target) { return text.length(); }
  @Test void GONE() { assertEquals(0, openLock(null, "")); }
  public static void main(String[] GONE) {}
}
"#;
    assert_eq!(assert_only_gone_is_left_out(Java, text), "Solution::openLock");
    assert!(prepare(Java, text.trim_start()).text.starts_with("import java.util.*;"));
}

#[test]
fn javascript_loses_its_tests_and_its_local_imports() {
    let text = r#"
import { // GONE
  GONE_equal,
} from "./GONE.js";
const { Queue } = require("@datastructures-js/queue");
const STEPS = [1, 9];
var openLock = function (deadends, target) { return new Queue(STEPS); };
describe("GONE", () => it("opens", () => GONE_equal(openLock([], ""), 0)));
console.log(openLock(GONE));
"#;
    assert_eq!(assert_only_gone_is_left_out(JavaScript, text), "openLock");
}

#[test]
fn rust_loses_its_other_modules_and_its_tests() {
    let text = "
use crate::GONE::Solution;
use std::collections::VecDeque;
impl Solution { pub fn open_lock(deadends: Vec<String>, target: String) -> i32 { 0 } }
#[cfg(test)] mod GONE { use pretty_assertions::assert_eq; }
fn main() { GONE() }
";
    assert_eq!(assert_only_gone_is_left_out(Rust, text), "Solution::open_lock");
}

#[test]
fn a_tests_variable_is_left_out_even_if_a_parameter_has_its_name() {
    let python = "
target = GONE()
def openLock(deadends, target): return len(target)
print(openLock(GONE, target))
";
    let cpp = "
string target = GONE();
class Solution { public: int openLock(vector<string>& deadends, string target) { return target.size(); } };
int main() { Solution().openLock(GONE, target); }
";
    let java = "
class Solution {
  static String target = GONE();
  int openLock(String[] deadends, String target) { return target.length(); }
  public static void main(String[] GONE) { new Solution().openLock(null, target); }
}
";
    let javascript = "
const target = GONE();
function openLock(deadends, target) { return target.length; }
console.log(openLock(GONE, target));
";
    for (language, text) in [(Python, python), (Cpp, cpp), (Java, java), (JavaScript, javascript)] {
        assert_only_gone_is_left_out(language, text);
    }
}

#[test]
fn python_2_is_named_only_on_evidence() {
    let note = |line: &str| prepare(Python, &format!("def openLock(a, b):\n    {line}\n")).notes.concat();
    for line in ["print a", "return xrange(4)", "import Queue", "return a.has_key(b)", "return a <> b"] {
        assert!(note(line).contains("Python 2: line 2"), "{line}");
    }
    for line in ["print(a)", "return 'print a'  # xrange(4)", "from queue import Queue", "return a / 2"] {
        assert_eq!(note(line), "", "{line}");
    }
}

#[test]
fn a_program_has_no_function_and_a_comment_is_not_one() {
    for (language, text) in [(Python, "# def openLock\nprint(input())"), (Cpp, "// openLock()\nint main() {}")] {
        let prepared = prepare(language, text);
        assert!(prepared.function.is_none() && !prepared.has_syntax_error);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_damaged_file_keeps_its_line_numbers(
        language in prop::sample::select(Language::ALL.to_vec()),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "[(){};:\"é\n ]{0,3}"), 0..4),
    ) {
        let mut characters: Vec<char> = listing::solution(language, Mistakes::NONE).chars().collect();
        for (place, length, insertion) in cuts {
            let start = place.index(characters.len());
            characters.splice(start..characters.len().min(start + length), insertion.chars());
        }
        let text = String::from_iter(characters);
        prop_assert_eq!(prepare(language, &text).text.matches('\n').count(), text.matches('\n').count());
    }
}
