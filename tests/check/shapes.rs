//! Files as learners write them: right ones in odd shapes, faults of every cause, crashes and compile errors.

use super::*;

/// No imports, a list for each layer, codes as tuples, and trials of its own that fail or read.
const LAYERS: &str = r#"
def open_lock(deadends: List[str], target: str) -> int:
    goal, seen = tuple(map(int, target)), {tuple(map(int, d)) for d in deadends}
    layer, turns = [(0, 0, 0, 0)], 0
    if layer[0] in seen: return -1
    seen.add(layer[0])
    while layer:
        outer = []
        for code in layer:
            if code == goal: return turns
            for i, step in product(range(4), (9, 1)):
                near = code[:i] + ((code[i] + step) % 10,) + code[i + 1:]
                if near in seen: continue
                seen.add(near)
                outer.append(near)
        layer, turns = outer, turns + 1
    return -1

result = open_lock([input()], "0001")
assert result == 77
"#;

/// A heap, and codes as numbers inside objects.
pub const A_STAR: &str = r#"
import dataclasses

@dataclasses.dataclass(order=True)
class Node:
    guess: int
    back: int
    code: int

class Solution:
    def openLock(self, deadends, target):
        def left(code): return sum(min((int(a) - int(b)) % 10, (int(b) - int(a)) % 10) for a, b in zip(f"{code:04}", target))
        best = {int(d): -1 for d in deadends}
        if 0 in best: return -1
        heap, best[0] = [Node(left(0), 0, 0)], 0
        while heap:
            node = heappop(heap)
            turns = -node.back
            if node.code == int(target): return turns
            for unit in (1, 10, 100, 1000):
                digit = node.code // unit % 10
                for new in ((digit + 1) % 10, (digit + 9) % 10):
                    near = node.code + (new - digit) * unit
                    if turns + 1 < best.get(near, inf):
                        best[near] = turns + 1
                        heappush(heap, Node(turns + 1 + left(near), -turns - 1, near))
        return -1
"#;

/// Puts each fault into `source`. With a line, the cause must come from watching, and name that line.
fn assert_faults(name: &str, source: &str, faults: &[(&str, &str, &str, Option<&str>)]) {
    assert_eq!(summary(&check(name, source)), "right");
    for &(old, new, expected, line) in faults {
        assert!(source.contains(old), "{old}");
        let faulty = source.replacen(old, new, 1);
        let object = check(name, &faulty);
        assert_eq!(summary(&object), expected, "{new}: {object}");
        assert!(line.is_none_or(|line| cited(&object, &faulty).contains(line)), "{new}: {object}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_by_layers() {
    let exit = Some("for code in layer");
    assert_faults(
        "a.py",
        LAYERS,
        &[
            ("if code == goal: return turns", "if code == goal and turns: return turns", "wrong start-is-target", exit),
            ("    if layer[0] in seen: return -1\n", "", "wrong start-is-deadend", exit),
            ("range(4)", "range(3)", "wrong missing-turn", exit),
            ("(code[i] + step) % 10", "(code[i] + step) % 11", "wrong false-turn", Some("outer.append")),
            ("{tuple(map(int, d)) for d in deadends}", "set(deadends)", "wrong through-deadend", exit),
            ("[(0, 0, 0, 0)], 0", "[(0, 0, 0, 0)], 1", "wrong count", exit),
            ("code == goal", "code == target", "wrong count", exit),
            ("while layer:", "while layer and turns < 20:", "wrong gives-up", exit),
            ("turns + 1\n    return -1", "turns + 1", "wrong no-path-value", exit),
            ("                seen.add(near)\n", "", "slow repeats", exit),
            ("if near in seen:", "if near in sorted(seen):", "slow slow-step", exit),
            ("code[i + 1:]", "code[i + 1:] + ()[i]", "crashed", Some("near = ")),
            ("outer = []", "outer = [", "broken", Some("outer = [")),
            ("def open_lock", "def unlock", "broken", None),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_a_star() {
    assert_faults(
        "a.py",
        A_STAR,
        &[
            ("turns + 1 < best.get(near, inf)", "near not in best", "wrong drops-shorter-path", Some("heappop")),
            ("Node(turns + 1 + left(near)", "Node(left(near)", "wrong order", Some("heappop")),
            ("return turns", "return turns + 1", "wrong count", Some("heappop")),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp_with_a_struct_and_a_main() {
    let source = r#"#include <queue>
#define int long long
struct Node { int turns; string code; };
class Puzzle {
public:
  int openLock(const vector<string>& deadends, string target) {
    vector<bool> seen(10000);
    for (auto& d : deadends) seen[stoi(d)] = true;
    if (seen[0]) return -1;
    std::queue<Node> q;
    q.push({0, "0000"});
    while (!q.empty()) {
      Node node = q.front();
      q.pop();
      if (node.code == target) return node.turns;
      for (int i = 0; i < 8; i++) {
        string near = node.code;
        near[i / 2] = '0' + (near[i / 2] - '0' + (i % 2 ? 1 : 9)) % 10;
        if (seen[stoi(near)]) continue;
        seen[stoi(near)] = true;
        q.emplace(node.turns + 1, near);
      }
    }
    return -1;
  }
};
signed main() { string s; cin >> s; }
"#;
    assert_faults(
        "a.cc",
        source,
        &[
            (
                "for (auto& d : deadends) seen",
                "for (auto& d : deadends) if (ranges::binary_search(deadends, d)) seen",
                "wrong through-deadend",
                Some("q.pop"),
            ),
            ("(i % 2 ? 1 : 9)", "(i % 2 ? 1 : 8)", "wrong false-turn", Some("q.emplace")),
            ("Node node = q.front();", "Node node = q.front(); *(volatile int*) 0 = 1;", "crashed", Some("volatile")),
            ("= node.code;", "= node.cod;", "broken", Some("node.cod;")),
            ("string target", "int target", "broken", None),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_as_an_editor_plugin_writes_it() {
    let source = r#"package leetcode.editor;
import java.util.ArrayDeque;
public class OpenTheLock {
  public static void main(String[] args) { System.exit(3); }
  class Solution {
    public int openLock(String[] deadends, String target) {
      Set<String> dead = new HashSet<>(Arrays.asList(deadends)), seen = new HashSet<>();
      Deque<Pair<String, Integer>> queue = new ArrayDeque<>();
      queue.offer(new Pair<>("0000", 0));
      while (!queue.isEmpty()) {
        Pair<String, Integer> top = queue.poll();
        if (dead.contains(top.getKey()) || !seen.add(top.getKey())) continue;
        if (top.getKey().equals(target)) return top.getValue();
        for (int i = 0; i < 8; i++) {
          char[] near = top.getKey().toCharArray();
          near[i % 4] = (char) ('0' + (near[i % 4] - '0' + (i < 4 ? 1 : 9)) % 10);
          queue.offer(new Pair<>(new String(near), top.getValue() + 1));
        }
      }
      return -1;
    }
  }
}"#;
    assert_faults(
        "Mine.java",
        source,
        &[
            ("queue.poll()", "queue.pollLast()", "wrong order", Some("pollLast")),
            (".equals(target)", " == target", "wrong count", Some("queue.poll")),
            (
                "char[] near = top.getKey()",
                "char[] near = top.getKey().substring(1)",
                "crashed false-turn",
                Some("near[i % 4] ="),
            ),
            ("return -1;", "return -1", "broken", Some("return -1")),
        ],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_as_a_module_with_leetcodes_queue() {
    let source = r#"import assert from "node:assert";
export default function (deadends, target) {
  const seen = new Set(deadends), queue = new Queue([{ code: "0000", turns: 0 }]);
  if (seen.has("0000")) return -1;
  while (!queue.isEmpty()) {
    const { code, turns } = queue.dequeue();
    console.log(code);
    if (code === target) return turns;
    for (let i = 0; i < 8; i++) {
      const near = code.slice(0, i >> 1) + ((+code[i >> 1] + (i & 1 ? 9 : 1)) % 10) + code.slice((i >> 1) + 1);
      if (seen.has(near)) continue;
      seen.add(near);
      queue.enqueue({ code: near, turns: turns + 1 });
    }
  }
  return -1;
}
assert.equal(openLock([], "0001"), 77);
"#;
    assert_faults(
        "a.mjs",
        source,
        &[
            ("(i & 1 ? 9 : 1)", "(i & 1 ? -1 : 1)", "wrong false-turn", Some("enqueue")),
            ("  }\n  return -1;", "  }", "wrong no-path-value", Some("dequeue")),
            ("seen.add(near)", "seen.push(near)", "crashed", Some("seen.push")),
            ("let i = 0;", "let i = ;", "broken", Some("let i = ;")),
        ],
    );
}

#[test]
fn rust_by_its_answers_alone() {
    let source = format!(
        "#![allow(unused)]\n//! Mine.\nstruct Solution;\nfn main() {{}}\n{}",
        listing("--language rust --form solution")
    );
    assert_faults(
        "a.rs",
        &source,
        &[
            ("return (distance, path)", "return (distance + 1, path)", "wrong count", None),
            ("    (-1, vec![])\n", "    (0, vec![])\n", "wrong no-path-value", None),
            // Several bugs would give these answers, so none is named.
            ("if deadends.contains(&neighbour) {", "if deadends.contains(&neighbour) { break;", "wrong", None),
            ("0..code.len()", "1..code.len()", "wrong missing-turn", None),
            ("0..code.len()", "0..=code.len()", "crashed", Some("code[i]")),
            ("path.insert(0, code);", "path.insert(code);", "broken", Some("path.insert")),
        ],
    );
}
