//! Answers as people type them: `4 turns`, `10, 90 and 09`, `b)`. An `Err` is no answer, and costs no try.

use super::question::Choice;
use crate::format::{fold_char, read_code_for};
use crate::puzzle::{Code, Lock};
use crate::text::excerpt;

/// For an answer of the wrong kind, such as a number where a code is wanted.
pub(super) const ANOTHER_KIND: &str = "That does not answer this question.";

const NUMBERS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// In small letters, without punctuation. A sign stays with its number.
fn words(reply: &str) -> Vec<String> {
    let plain = reply.chars().filter_map(fold_char).collect::<String>().to_lowercase();
    plain.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty()).map(String::from).collect()
}

fn has_digit(word: &&String) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

pub fn codes(lock: Lock, reply: &str) -> Result<Vec<Code>, String> {
    let words = words(reply);
    let codes: Vec<Code> =
        words.iter().filter(has_digit).map(|word| read_code_for(lock, word)).collect::<Result<_, _>>()?;
    let says_none = words.iter().any(|word| ["none", "no", "nothing"].contains(&word.as_str()));
    if codes.is_empty() && !says_none { Err(format!("\"{}\" names no code", excerpt(reply, 24))) } else { Ok(codes) }
}

pub fn code(lock: Lock, reply: &str) -> Result<Code, String> {
    match codes(lock, reply)?[..] {
        [only] => Ok(only),
        _ => Err("type just one code".into()),
    }
}

pub fn number(reply: &str) -> Result<i64, String> {
    let words = words(&reply.replace(',', ""));
    let spelt = || words.iter().find_map(|word| NUMBERS.iter().position(|number| number == word));
    let number = match words.iter().filter(has_digit).collect::<Vec<_>>()[..] {
        [only] => only.trim_end_matches(char::is_alphabetic).parse().ok(),
        [] if words.join(" ").contains("no path") => Some(-1),
        [] => spelt().map(|number| number as i64),
        _ => return Err("type just one number".into()),
    };
    number.ok_or_else(|| format!("\"{}\" is not a number", excerpt(reply, 24)))
}

/// Which of `choices` is meant, by its letter or by its whole text.
pub fn choice(choices: &[Choice], reply: &str) -> Result<usize, String> {
    let lettered = || ('a'..).zip(choices);
    let is_letter = |letter: char, choice: &Choice| {
        [letter.to_string(), format!("{letter} {}", choice.text)].iter().any(|name| words(name) == words(reply))
    };
    let by_letter = lettered().position(|(letter, choice)| is_letter(letter, choice));
    let by_text = || choices.iter().position(|choice| choice.text.to_lowercase() == reply.trim().to_lowercase());
    let last = lettered().last().map_or('a', |(letter, _)| letter);
    by_letter.or_else(by_text).ok_or(format!("type a letter from a to {last}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    #[test]
    fn words_round_an_answer_do_no_harm() {
        let numbers = ["4 turns", "It takes 4.", "four", "４", "4turns", "1,506 codes", "-1", "no path"];
        assert_eq!(numbers.map(|reply| number(reply).unwrap()), [4, 4, 4, 4, 4, 1506, -1, -1]);
        let lock = Lock::new(2, 10).unwrap();
        for reply in ["10, 90 and 09", "10 & 90; 09.", "[\"10\",\"90\",\"09\"]"] {
            assert_eq!(codes(lock, reply).unwrap(), ["10", "90", "09"].map(testing::code));
        }
        assert_eq!((codes(lock, "None of them"), code(lock, "it's 10")), (Ok(vec![]), Ok(testing::code("10"))));
    }

    #[test]
    fn doubt_is_no_answer() {
        let lock = Lock::new(2, 10).unwrap();
        assert!(["4 or 5", "many", "4.5"].iter().all(|reply| number(reply).is_err()));
        assert!(["10 or 90", "1O", "100", "it"].iter().all(|reply| code(lock, reply).is_err()));
    }
}
