//! The reader's vocabulary.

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
    /// Known to be no part of a puzzle: an expected answer, a solution's queue.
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
    /// `in`, as in `code in deadends`.
    Comparison,
    Unknown,
}

/// Phrases of a judge's result panel, in lower case.
pub const TIMED_OUT: [&str; 4] = ["time limit exceeded", "超出时间限制", "超过时间限制", "시간 초과"];
pub const JUDGED: [&str; 5] = ["wrong answer", "testcases passed", "test cases passed", "解答错误", "틀렸습니다"];

/// `word` is one run of letters and digits. Case, underscores and a final number do not count, nor
/// do the usual trimmings of a variable's name: `myDeadEndList2` is a label.
pub fn classify(word: &str) -> Word {
    if !word.is_ascii() {
        return CJK.iter().find(|(part, _)| word.contains(part)).map_or(Word::Unknown, |&(_, meaning)| meaning);
    }
    let lower: String = word.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase()).collect();
    let name = lower.trim_end_matches(|c: char| c.is_ascii_digit());
    let whole = english(name);
    if whole != Word::Unknown {
        return whole;
    }
    let prefixes = ["my", "the", "test", "input", "sample", "example", "num"];
    let suffixes =
        ["codes", "code", "list", "set", "array", "arr", "vec", "string", "str", "value", "state", "combination"];
    let core = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
    let core = suffixes.iter().find_map(|suffix| core.strip_suffix(suffix)).unwrap_or(core);
    match english(core) {
        label @ Word::Label(_) => label,
        _ => Word::Unknown,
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
        | "queue" | "q" | "seen" | "visited" | "wheels" | "version" => Word::Label(Label::Other),
        "example" | "testcase" => Word::Example,
        "input" => Word::Input,
        "explanation" | "explain" | "constraints" | "stdout" => Word::Explanation,
        "is" | "are" | "at" | "of" | "and" | "or" | "the" | "from" | "end" | "ends" | "code" | "codes" | "list"
        | "state" | "states" | "value" | "combination" | "combinations" | "new" | "none" => Word::Filler,
        "in" | "not" => Word::Comparison,
        _ => Word::Unknown,
    }
}

/// Chinese has no spaces, and Korean joins particles on, so these match anywhere in a word.
const CJK: [(&str, Word); 47] = {
    const DEADENDS: Word = Word::Label(Label::Deadends);
    const TARGET: Word = Word::Label(Label::Target);
    const START: Word = Word::Label(Label::Start);
    const OUTPUT: Word = Word::Label(Label::Output);
    const OTHER: Word = Word::Label(Label::Other);
    [
        ("解释", Word::Explanation),
        ("解釋", Word::Explanation),
        ("说明", Word::Explanation),
        ("提示", Word::Explanation),
        ("标准输出", Word::Explanation),
        ("설명", Word::Explanation),
        ("해설", Word::Explanation),
        ("제약", Word::Explanation),
        ("示例", Word::Example),
        ("样例", Word::Example),
        ("範例", Word::Example),
        ("예제", Word::Example),
        ("예시", Word::Example),
        ("预期", OTHER),
        ("返回", OTHER),
        ("예상", OTHER),
        ("기대", OTHER),
        ("死亡", DEADENDS),
        ("死锁", DEADENDS),
        ("死胡同", DEADENDS),
        ("死路", DEADENDS),
        ("禁止", DEADENDS),
        ("데드", DEADENDS),
        ("막다른", DEADENDS),
        ("금지", DEADENDS),
        ("교착", DEADENDS),
        ("目标", TARGET),
        ("目標", TARGET),
        ("목표", TARGET),
        ("타겟", TARGET),
        ("타깃", TARGET),
        ("대상", TARGET),
        ("初始", START),
        ("起始", START),
        ("起点", START),
        ("시작", START),
        ("초기", START),
        ("输出", OUTPUT),
        ("輸出", OUTPUT),
        ("출력", OUTPUT),
        ("输入", Word::Input),
        ("輸入", Word::Input),
        ("입력", Word::Input),
        ("和", Word::Filler),
        ("为", Word::Filler),
        ("是", Word::Filler),
        ("는", Word::Filler),
    ]
};
