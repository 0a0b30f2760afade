//! A judge's result panel: its verdict, and the parts of it that are not data.

use super::talk::{blank, into_text};
use crate::format::read::plain::lines;
use crate::format::read::reading::PanelVerdict;
use crate::format::regex::regex;

/// The last row only counts the tests, so any other verdict outranks it.
const PHRASES: [(PanelVerdict, &str); 5] = [
    (PanelVerdict::OverALimit, "time limit exceeded|memory limit exceeded|output limit exceeded"),
    (PanelVerdict::OverALimit, "超出时间限制|超过时间限制|超出内存限制|超出输出限制|시간 초과|메모리 초과|출력 초과"),
    (PanelVerdict::Crashed, "runtime error|执行出错|런타임 에러"),
    (PanelVerdict::Answered, "wrong answer|解答错误|틀렸습니다"),
    (PanelVerdict::Answered, "cases passed"),
];

const AFTER_STDOUT: [&str; 7] = ["output", "expected", "answer", "input", "输出", "预期", "输入"];
const AFTER_A_CRASH: [&str; 8] =
    ["last executed", "input", "testcase", "deadends", "target", "最后执行", "输入", "[\""];

/// In a program's source, a verdict counts only as a line of its own.
pub fn take_out(text: String, is_source: bool) -> (String, Option<PanelVerdict>) {
    let mut kept = text.clone().into_bytes();
    let mut best: Option<((bool, bool), PanelVerdict)> = None;
    // The headings that end what is being blanked out, and whether one may have its value beside it.
    let mut until: Option<(&[&str], bool)> = None;
    for (at, line) in lines(&text).filter(|(_, line)| line.len() > 1) {
        let lower = line[..line.floor_char_boundary(4096)].to_ascii_lowercase();
        let words = lower.trim_start_matches(|c: char| !c.is_alphabetic() && c != '[').trim_end();
        let (line, words_at) = (&mut kept[at..at + line.len()], lower.trim_end().len() - words.len());
        let is_alone = !words.contains(|c: char| c.is_numeric());
        until.take_if(|(ends, has_value)| (is_alone || *has_value) && ends.iter().any(|end| words.starts_with(end)));
        // Outside a panel, what was printed ends where the next puzzle begins.
        until.take_if(|_| best.is_none() && regex!(r#"^(deadends|target|example|\[")"#).is_match(words));
        if let Some(rest) = ["stdout", "标准输出"].iter().find_map(|it| words.strip_prefix(it))
            && (rest.is_empty() || rest.starts_with(':'))
        {
            blank(line);
            until = (best.is_some() || rest.len() < 2).then_some((&AFTER_STDOUT, !rest.is_empty()));
        }
        // The count of tests may stand alone, as `11 / 48`.
        if until.is_some() || best.is_some() && words.is_empty() && lower.contains(" / ") {
            blank(line);
        } else if best.is_some() && words.starts_with("answer") || words.starts_with("your answer") {
            let at = words_at + words.find("answer").unwrap_or(0);
            line[at..at + "answer".len()].copy_from_slice(b"output");
        } else if at < 1 << 16
            && let Some((row, found, phrase)) = phrase_in(&lower)
        {
            let is_whole =
                words.trim_start_matches("status: ").trim_end_matches(|c: char| !c.is_alphabetic()) == phrase;
            let rank = (is_whole, row + 1 < PHRASES.len());
            if (is_whole || !is_source) && best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, PHRASES[row].0));
            }
            until = (is_whole && PHRASES[row].0 == PanelVerdict::Crashed).then_some((&AFTER_A_CRASH, true));
            let count = regex!(r"[0-9]+ ?/ ?[0-9]+ ?(test ?)?$").find(&lower[..found]);
            blank(&mut line[count.map_or(found, |count| count.start())..found + phrase.len()]);
        }
    }
    (into_text(kept), best.map(|(_, verdict)| verdict))
}

/// Its row of the table, and its place in the line.
fn phrase_in(line: &str) -> Option<(usize, usize, &'static str)> {
    let mut phrases = (0..).zip(PHRASES).flat_map(|(row, (_, all))| all.split('|').map(move |phrase| (row, phrase)));
    phrases.find_map(|(row, phrase)| Some((row, line.find(phrase)?, phrase)))
}
