//! The Python listing of the Code view, and how each mistake changes it.

use crate::format::text::joined;
use crate::puzzle::{Lock, Puzzle};
use crate::search::{Mistake, Statement};

#[derive(Clone, Debug)]
pub struct Row {
    pub text: String,
    /// The step that lights this row.
    pub line: Option<Statement>,
    /// Whether it is part of `neighbours`.
    is_helper: bool,
    pub is_changed: bool,
}

const SEARCH: [(Option<Statement>, &str); 17] = [
    (None, "def open_lock(start, target, dead):"),
    (Some(Statement::CheckStart), "  if start in dead - {target}: return -1, []"),
    (Some(Statement::MakeQueue), "  queue = deque([(start, 0)])"),
    (Some(Statement::MarkStart), "  parent = {start: None}  # the marks"),
    (Some(Statement::WhileQueue), "  while queue:"),
    (Some(Statement::Dequeue), "    code, turns = queue.popleft()"),
    (Some(Statement::CheckTarget), "    if code == target:"),
    (Some(Statement::BeginPath), "      path = [code]"),
    (Some(Statement::FollowParent), "      while code := parent[code]:"),
    (Some(Statement::ExtendPath), "        path.insert(0, code)"),
    (Some(Statement::ReturnPath), "      return turns, path"),
    (Some(Statement::NextNeighbour), "    for near in neighbours(code):"),
    (Some(Statement::CheckDeadend), "      if near in dead: continue"),
    (Some(Statement::CheckMarked), "      if near in parent: continue"),
    (Some(Statement::Mark), "      parent[near] = code"),
    (Some(Statement::Enqueue), "      queue.append((near, turns + 1))"),
    (Some(Statement::ReturnNoPath), "  return -1, []"),
];

const HELPER: [&str; 6] = [
    "",
    "def neighbours(code):",
    "  for i in range(len(code)):",
    "    for step in (1, -1):",
    "      n = (int(code[i]) + step) % SLOTS",
    "      yield code[:i] + str(n) + code[i+1:]",
];

/// Each is how a row begins, and the row that takes its place.
fn changes(mistake: Mistake) -> &'static [(&'static str, &'static str)] {
    match mistake {
        Mistake::MarkLate => &[
            ("code, turns", "code, turns = queue.popleft()\ndone.add(code)"),
            ("if near in parent", "if near in done: continue"),
            ("parent = ", "parent, done = {start: None}, set()"),
            ("parent[near]", "parent.setdefault(near, code)"),
        ],
        Mistake::NoMarks => &[
            ("if near in parent", "# never asks if near is marked"),
            ("parent = ", "parent = {start: None}"),
            ("parent[near]", "parent.setdefault(near, code)"),
        ],
        Mistake::Stack => &[("code, turns", "code, turns = queue.pop()")],
        Mistake::NoWrap => &[("n = ", "n = min(max(int(code[i])+step, 0), TOP)")],
        Mistake::Carry => &[("n = ", "n = int(code, SLOTS) + step*PLACE[i]"), ("yield", "yield as_code(n % CODES)")],
        Mistake::CountDequeues => &[("return turns", "return len(parent)-len(queue)-1, path")],
        Mistake::SkipStartCheck => &[("if start in", "# never asks if start is in dead")],
        Mistake::IgnoreDeadends => &[
            ("if near in dead", "# never asks if near is in dead"),
            ("if start in", "# never asks if start is in dead"),
        ],
    }
}

pub fn rows(lock: Lock, mistake: Option<Mistake>) -> Vec<Row> {
    let helper = HELPER.map(|text| (None, text));
    let changes = mistake.map_or(&[][..], changes);
    let mut rows = Vec::new();
    for (index, (line, text)) in SEARCH.into_iter().chain(helper).enumerate() {
        let statement = text.trim_start();
        let change = changes.iter().find(|(begins, _)| statement.starts_with(begins));
        for new in change.map_or(statement, |(_, new)| new).split('\n') {
            let text = with_numbers(&format!("{}{new}", &text[..text.len() - statement.len()]), lock);
            rows.push(Row { text, line, is_helper: index >= SEARCH.len(), is_changed: new != statement });
        }
    }
    rows
}

/// `rows`, folded until they fit `height` or can fold no more. The running line and a mistake's changes stay.
pub fn folded(mut rows: Vec<Row>, running: Statement, height: usize) -> Vec<Row> {
    use Statement::*;
    fn among(row: &Row, statements: &[Statement]) -> bool {
        row.line.is_some_and(|line| statements.contains(&line))
    }
    /// Some rows, and whether the row above them shows that they are folded into it.
    type Part = (fn(&Row) -> bool, bool);
    const WALK_BACK: [Statement; 4] = [BeginPath, FollowParent, ExtendPath, ReturnPath];
    let is_walking_back = WALK_BACK.contains(&running);
    let parts: [Part; 6] = [
        (|row| row.text.is_empty(), false),
        match is_walking_back {
            true => (|row| among(row, &[CheckDeadend, CheckMarked, Mark, Enqueue]), true),
            false => (|row| among(row, &WALK_BACK), true),
        },
        (|row| among(row, &[CheckStart, MakeQueue, MarkStart]), true),
        (|row| row.is_helper, false),
        (|row| among(row, &[ReturnNoPath]), false),
        (|row| row.text.starts_with("def open_lock"), false),
    ];
    for (is_in_part, is_marked) in parts {
        let must_stay = rows.iter().any(|row| is_in_part(row) && (row.is_changed || row.line == Some(running)));
        if let Some(first) = rows.iter().position(is_in_part).filter(|_| rows.len() > height && !must_stay) {
            rows.retain(|row| !is_in_part(row));
            if is_marked {
                rows[first - 1].text += " …";
            }
        }
    }
    rows
}

/// The statements that a mistake takes out and those that it puts in, the most telling first.
pub fn diff(lock: Lock, mistake: Mistake) -> Vec<(Option<String>, String)> {
    let all = || SEARCH.iter().map(|(_, text)| text).chain(&HELPER).map(|text| text.trim_start());
    let change = |&(begins, new): &(&str, &str)| {
        let old = all().find(|text| text.starts_with(begins)).unwrap_or_default();
        let added = new.strip_prefix(old).map(str::trim_start);
        (added.is_none().then(|| with_numbers(old, lock)), with_numbers(added.unwrap_or(new), lock))
    };
    changes(mistake).iter().map(change).collect()
}

fn with_numbers(text: &str, lock: Lock) -> String {
    let (slots, wheels) = (lock.slots(), lock.wheels());
    text.replace("int(code, SLOTS)", if slots == 10 { "int(code)" } else { "int(code, SLOTS)" })
        .replace("PLACE[i]", &format!("SLOTS**({}-i)", wheels - 1))
        .replace("SLOTS", &slots.to_string())
        .replace("TOP", &(slots - 1).to_string())
        .replace("CODES", &lock.size().to_string())
}

/// A whole program that prints what `solve --path` does.
pub fn program(puzzle: &Puzzle, mistake: Option<Mistake>) -> String {
    let lock = puzzle.lock();
    let listing = joined(rows(lock, mistake).into_iter().map(|row| row.text), "\n");
    let (slots, last) = (lock.slots(), lock.wheels() - 1);
    let as_code = match mistake {
        Some(Mistake::Carry) => format!(
            "\ndef as_code(n):\n  return \"\".join(str(n // {slots}**i % {slots}) for i in range({last}, -1, -1))\n"
        ),
        _ => String::new(),
    };
    let dead = textwrap::fill(&joined(puzzle.deadends(), " "), 75);
    let (start, target) = (puzzle.start(), puzzle.target());
    format!(
        "from collections import deque\n\n{listing}\n{as_code}\ndeadends = \"\"\"\n{dead}\n\"\"\".split()\n\
         turns, path = open_lock(\"{start}\", \"{target}\", set(deadends))\nprint(turns, *path)\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_change_finds_its_row() {
        for mistake in Mistake::ALL {
            let changed = rows(Lock::default(), Some(mistake)).into_iter().filter(|row| row.is_changed).count();
            assert_eq!(changed, changes(mistake).len(), "{mistake:?}");
        }
    }

    #[test]
    fn every_row_fits_the_listing_of_an_80_column_screen() {
        for row in Mistake::ALL.into_iter().flat_map(|mistake| rows(Lock::default(), Some(mistake))) {
            assert!(row.text.len() <= 44, "{}", row.text);
        }
    }
}
