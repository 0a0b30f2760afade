//! AddressSanitizer, which stops a program at its first use of memory that is not its own.

use crate::check::message::{FAILED_CHECK, Message};
use crate::text::{groups, regex};

/// Beside memory errors, these catch an index outside an array and a function that ends without a `return`.
pub const OPTIONS: &str = "-fsanitize=address,bounds,return -fno-sanitize-recover=all";

/// Those last two need no library if they only stop the program, with no message.
pub const WITHOUT: &str = "-fsanitize=bounds,return -fsanitize-undefined-trap-on-error";

pub const UNAVAILABLE: &str = "AddressSanitizer is not available with this compiler, but LeetCode uses it. So a \
    memory error, such as using q.front() after q.pop(), may pass here and fail there.";

/// What the most common reports mean, by a part of their names.
const MEANINGS: [(&str, &str); 8] = [
    ("use-after-free", "It used memory that had been freed, such as an item that was no longer in its container."),
    ("container-overflow", "It used an element that its container does not hold, or no longer holds."),
    ("buffer-", "It used memory just outside an array or a container."),
    ("stack-use-after", "It used a local variable that no longer exists."),
    ("stack-overflow", "Its recursion went too deep, or a local array is too large."),
    ("SEGV", "It used an address that is not valid."),
    // libc++ stops in this way, and with no message, on Intel's processors and on Apple's.
    ("ILL", FAILED_CHECK),
    ("TRAP", FAILED_CHECK),
];

/// The sanitizer's long report as a few lines. Returns `None` if `errors` holds no such report.
pub fn crash_report(errors: &str) -> Option<Message> {
    let first = |pattern: &regex::Regex| groups(pattern, errors).first().copied();
    let line = first(regex!(r"(?m)^(?:\s*#\d+ .*|\./)?solution\.cpp:(\d+)")).and_then(|line| line.parse().ok());
    if let Some(error) = first(regex!(r"(?m)^\S+: (runtime error: .*)")) {
        return Some(Message { line, ..Message::of_lines([error]) });
    }
    let kind = first(regex!(r"ERROR: AddressSanitizer: ([\w-]+)"))?;
    // For an exception or a failed assertion, the standard library has said what happened just before.
    let before = groups(
        regex!(r"(?m)(?:^|\s)(terminat.* (?:throwing|exception).*|what\(\):.*|[Aa]ssertion .* failed.*)"),
        errors,
    );
    let own = format!("AddressSanitizer: {kind}");
    let meaning = MEANINGS.iter().find(|(name, _)| kind.contains(name)).map(|(_, meaning)| *meaning);
    let lines = if before.is_empty() { [own.as_str()].into_iter().chain(meaning).collect() } else { before };
    Some(Message { line, ..Message::of_lines(lines) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_gives_its_kind_and_the_learners_line() {
        let report = "mine\n==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x61\n\
                      \x20   #0 0x55 in std::string::size() /usr/include/string.h:92\n\
                      \x20   #1 0x56 in Solution::openLock() /tmp/é/solution.cpp:12\n\
                      \x20   #2 0x57 in main /tmp/é/solution.cpp:30\n";
        let message = crash_report(report).unwrap();
        assert_eq!((message.lines[0].as_str(), message.line), ("AddressSanitizer: heap-use-after-free", Some(12)));

        let message =
            crash_report("solution.cpp:4:9: runtime error: index 10 out of bounds for type 'int [10]'").unwrap();
        assert!(message.lines[0].starts_with("runtime error: index 10") && message.line == Some(4));
        assert_eq!(crash_report("Segmentation fault"), None);
    }
}
