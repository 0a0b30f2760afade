//! LeetCode's result panel: its verdict, and the parts of it that are not data.

use std::ops::Range;

use super::bytes::{blank, into_text};
use crate::format::read::plain::lines;
use crate::format::read::reading::PanelVerdict;
use crate::text::regex;

/// It only counts the tests, so any other phrase outranks it.
const COUNT_OF_TESTS: &str = "cases passed";

const PHRASES: [(PanelVerdict, &[&str]); 5] = [
    (PanelVerdict::OverALimit, &["time limit exceeded", "memory limit exceeded", "output limit exceeded"]),
    (PanelVerdict::OverALimit, &["超出时间限制", "超过时间限制", "超出内存限制", "超出输出限制"]),
    (PanelVerdict::OverALimit, &["시간 초과", "메모리 초과", "출력 초과"]),
    (PanelVerdict::Crashed, &["runtime error", "执行出错", "런타임 에러"]),
    (PanelVerdict::Answered, &["wrong answer", "解答错误", "틀렸습니다", COUNT_OF_TESTS]),
];

/// A verdict is looked for only this far into the text, and only this far into a line.
const FIRST_BYTES: usize = 1 << 16;
const LONGEST_LINE: usize = 4096;

/// A part of the panel that may hold any text at all, and so is blanked out whole.
#[derive(Clone, Copy)]
enum Section {
    /// What the solution printed, under `Stdout`, or under `Stdout:` in a panel whose headings have values beside them.
    Printed { has_values_beside: bool },
    /// The report under `Runtime Error`.
    Crash,
}

impl Section {
    /// `words` is a line in lower case, from its first letter on.
    fn ends_at(self, words: &str) -> bool {
        let begins_with = |headings: &[&str]| headings.iter().any(|heading| words.starts_with(heading));
        match self {
            Self::Printed { has_values_beside } => {
                (has_values_beside || !words.contains(char::is_numeric))
                    && begins_with(&["output", "expected", "answer", "input", "输出", "预期", "输入"])
            }
            Self::Crash => {
                begins_with(&["last executed", "input", "testcase", "deadends", "target", "最后执行", "输入", "[\""])
            }
        }
    }
}

/// A verdict, as one line gives it.
struct Phrase {
    verdict: PanelVerdict,
    text: &'static str,
    /// The line says nothing else.
    is_alone: bool,
    /// Its place in the line, with any count such as `11 / 48` before it.
    range: Range<usize>,
}

impl Phrase {
    fn find(line: &str, words: &str) -> Option<Self> {
        let mut all = PHRASES.iter().flat_map(|&(verdict, texts)| texts.iter().map(move |&text| (verdict, text)));
        let (verdict, text, at) = all.find_map(|(verdict, text)| Some((verdict, text, line.find(text)?)))?;
        let is_alone = words.trim_start_matches("status: ").trim_end_matches(|c: char| !c.is_alphabetic()) == text;
        let count = regex!(r"[0-9]+ ?/ ?[0-9]+ ?(test ?)?$").find(&line[..at]);
        Some(Self { verdict, text, is_alone, range: count.map_or(at, |count| count.start())..at + text.len() })
    }

    fn outranks(&self, other: &Self) -> bool {
        let rank = |phrase: &Self| (phrase.is_alone, phrase.text != COUNT_OF_TESTS);
        rank(self) > rank(other)
    }
}

struct Panel {
    /// In a program's source, a verdict counts only as a line of its own.
    is_source: bool,
    best: Option<Phrase>,
    section: Option<Section>,
}

/// What is left of a text, and the verdict of its result panel if it has one.
pub struct Blanked {
    pub text: String,
    pub verdict: Option<PanelVerdict>,
}

pub fn blanked(text: String, is_source: bool) -> Blanked {
    let mut kept = text.as_bytes().to_vec();
    let mut panel = Panel { is_source, best: None, section: None };
    for (at, line) in lines(&text).filter(|(_, line)| line.len() > 1) {
        let lower = line[..line.floor_char_boundary(LONGEST_LINE)].to_ascii_lowercase();
        panel.take_line(&lower, &mut kept[at..at + line.len()], at < FIRST_BYTES);
    }
    Blanked { text: into_text(kept), verdict: panel.best.map(|phrase| phrase.verdict) }
}

impl Panel {
    /// `lower` is the line in lower case, and `line` is what will be kept of it.
    fn take_line(&mut self, lower: &str, line: &mut [u8], may_have_verdict: bool) {
        let words = lower.trim_start_matches(|c: char| !c.is_alphabetic() && c != '[').trim_end();
        let is_in_panel = self.best.is_some();
        // Outside a panel, what was printed also ends where the next puzzle begins.
        self.section.take_if(|section| section.ends_at(words) || !is_in_panel && begins_a_puzzle(words));
        if let Some(beside) = after_stdout(words).filter(|beside| is_in_panel || matches!(*beside, "" | ":")) {
            self.section = Some(Section::Printed { has_values_beside: !beside.is_empty() });
        }
        let is_a_count = is_in_panel && regex!(r"^\s*[0-9]{1,3} / [0-9]{1,3}\s*$").is_match(lower);
        if self.section.is_some() || is_a_count {
            blank(line);
        } else if is_in_panel && words.starts_with("answer") || words.starts_with("your answer") {
            // Anywhere else, "answer" is the right one. Here it is what the learner's solution returned.
            let at = lower.find("answer").unwrap_or(0);
            line[at..at + "answer".len()].copy_from_slice(b"output");
        } else if may_have_verdict && let Some(phrase) = Phrase::find(lower, words) {
            blank(&mut line[phrase.range.clone()]);
            self.take_phrase(phrase);
        }
    }

    fn take_phrase(&mut self, phrase: Phrase) {
        self.section = (phrase.is_alone && phrase.verdict == PanelVerdict::Crashed).then_some(Section::Crash);
        let counts = phrase.is_alone || !self.is_source;
        if counts && self.best.as_ref().is_none_or(|best| phrase.outranks(best)) {
            self.best = Some(phrase);
        }
    }
}

fn begins_a_puzzle(words: &str) -> bool {
    ["deadends", "target", "example", "[\""].iter().any(|beginning| words.starts_with(beginning))
}

/// The rest of a line that is the heading `Stdout` or `Stdout:`.
fn after_stdout(words: &str) -> Option<&str> {
    let rest = words.strip_prefix("stdout").or_else(|| words.strip_prefix("标准输出"))?;
    (rest.is_empty() || rest.starts_with(':')).then_some(rest)
}
