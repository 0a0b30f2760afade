//! The reader's vocabulary.

use crate::puzzle::Lock;

/// What a label says about the value after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Deadends,
    Target,
    Start,
    Slots,
    Title,
    /// What a solution returned.
    Output,
    /// Not part of a puzzle: an expected answer, a solution's queue.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Label(Label),
    /// Begins another puzzle.
    Example,
    Input,
    /// Begins prose in which codes are not deadends.
    Explanation,
    /// May stand between a label and its value, or between the codes of a list.
    Filler,
    /// A list of no codes.
    Nothing,
    /// `in`, as in `code in deadends`.
    In,
    Unknown,
}

impl Label {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// `word` is a word, a key or a heading. Only its letters count, and not the usual trimmings of a
/// variable's name: `myDeadEndList2` is a label.
pub fn classify(word: &str) -> Word {
    if !word.is_ascii() {
        let is_in = |parts: &str| parts.split(' ').any(|part| word.contains(part));
        return CJK.iter().find(|(_, parts)| is_in(parts)).map_or(Word::Unknown, |&(meaning, _)| meaning);
    }
    let name: String = word.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    let prefixes = ["my", "the", "test", "input", "sample", "example", "num", "expected"];
    let suffixes = [
        "codes",
        "code",
        "list",
        "set",
        "array",
        "arr",
        "vec",
        "string",
        "str",
        "value",
        "state",
        "combination",
        "position",
        "perwheel",
    ];
    let core = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    match english(&name) {
        Word::Unknown => match english(suffixes.iter().find_map(|suffix| core.strip_suffix(suffix)).unwrap_or(core)) {
            label @ Word::Label(_) => label,
            _ => Word::Unknown,
        },
        whole => whole,
    }
}

fn english(name: &str) -> Word {
    match name {
        "deadends" | "deadend" | "dead" | "deads" | "deadlocks" | "forbidden" | "blocked" | "banned" | "avoid"
        | "avoiding" => Word::Label(Label::Deadends),
        "target" | "goal" | "destination" | "dest" | "tgt" => Word::Label(Label::Target),
        "start" | "starts" | "starting" | "initial" | "init" | "begin" => Word::Label(Label::Start),
        "slots" => Word::Label(Label::Slots),
        "title" => Word::Label(Label::Title),
        "output" => Word::Label(Label::Output),
        "expected" | "want" | "answer" | "ans" | "result" | "turns" | "return" | "returns" | "path" | "layers"
        | "queue" | "q" | "seen" | "visited" | "id" | "stdout" => Word::Label(Label::Other),
        "example" | "testcase" => Word::Example,
        "input" => Word::Input,
        "explanation" | "explain" => Word::Explanation,
        "is" | "are" | "at" | "of" | "and" | "or" | "the" | "from" | "end" | "ends" | "code" | "codes" | "list"
        | "state" | "states" | "value" | "combination" | "combinations" | "position" | "new" | "string" => Word::Filler,
        "none" | "nil" | "null" | "nullptr" | "na" => Word::Nothing,
        "in" | "not" => Word::In,
        _ => Word::Unknown,
    }
}

/// Chinese has no spaces, and Korean joins particles on, so these match anywhere in a word.
const CJK: [(Word, &str); 9] = [
    (Word::Explanation, "解释 解釋 说明 설명 해설"),
    (Word::Example, "示例 样例 範例 예제 예시"),
    (Word::Label(Label::Other), "预期 返回 예상 기대"),
    (Word::Label(Label::Deadends), "死亡 死锁 死胡同 死路 禁止 데드 막다른 금지 교착"),
    (Word::Label(Label::Target), "目标 目標 목표 타겟 타깃 대상"),
    (Word::Label(Label::Start), "初始 起始 起点 시작 초기"),
    (Word::Label(Label::Output), "输出 輸出 출력"),
    (Word::Input, "输入 輸入 입력"),
    (Word::Filler, "和 为 是 는"),
];

/// Whether one of the words of `text` is that label.
pub fn mentions(text: &str, label: Label) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| classify(word) == Word::Label(label))
}

/// A number, a pattern, or a code with a typing mistake in it. Not a name such as `t1` or `i32`.
pub fn looks_like_a_code(word: &str) -> bool {
    let length = || word.chars().count();
    let digits = || word.chars().filter(|c| c.is_numeric()).count();
    word.starts_with(|c: char| c.is_numeric() || "?-".contains(c))
        || word.chars().all(|c| c.is_numeric() || "OolI".contains(c)) && (digits() > 0 || word.len() > 2)
        || (4..=7).contains(&length()) && 2 * digits() >= length()
}

pub fn is_solution(text: &str) -> bool {
    text.contains("return") && ["openLock", "open_lock", "openlock"].iter().any(|name| text.contains(name))
}

pub fn is_zeros(code: &str) -> bool {
    code.bytes().all(|digit| digit == b'0')
}

/// A spreadsheet turns `0202` into `202`, which is also a code of a smaller lock.
pub fn may_have_lost_zeros(code: &str) -> bool {
    code.len() < Lock::default().wheels() && !code.starts_with('0')
}
