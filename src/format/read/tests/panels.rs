//! Judges' result panels.

use super::*;
use crate::format::Claim;

const INPUT: &str = "deadends =\n[\"0001\"]\ntarget =\n\"0002\"";

#[test]
fn a_panel_gives_the_learners_answer() {
    let wrong = Some(PanelVerdict::Answered);
    let limit = (Some(PanelVerdict::OverALimit), Some(Claim::TimedOut));
    let returned = |number| Some(Claim::Returned(number));
    for (panel, expected) in [
        ("Wrong Answer\n3 / 48 testcases passed\nInput\n@\nOutput\n-1\nExpected\n4", (wrong, returned(-1))),
        (
            "Wrong Answer\n@\nStdout\n[1000, 9000]\ntarget = 7777\nOutput: 9\nOutput\n2\nExpected\n4",
            (wrong, returned(2)),
        ),
        (
            "Wrong Answer\n3/48 cases passed (N/A)\nTestcase\n[\"0001\"]\n\"0002\"\nAnswer\n2\nExpected Answer\n4",
            (wrong, returned(2)),
        ),
        ("解答错误\n通过测试用例：\n3 / 48\n输入：\n@\n输出：\n2\n预期结果：\n4", (wrong, returned(2))),
        ("Before, I had Time Limit Exceeded.\nWrong Answer\n@\nOutput\n2", (wrong, returned(2))),
        ("3 / 48 test cases passed.\nStatus: Time Limit Exceeded\nLast Executed Input\n@", limit),
        ("Memory Limit Exceeded\n3 / 48 testcases passed\nsubmitted at Jan 02, 2031 10:11\n@", limit),
        ("Output Limit Exceeded\n3 / 48 testcases passed\n@", limit),
        (
            "Runtime Error\nKeyError: '9000'\n  near = turn(\"1234\")\nLine 9 in openLock\nLast Executed Input\n@",
            (Some(PanelVerdict::Crashed), None),
        ),
        ("Your input\n@\nYour answer\n2\nExpected answer\n4", (None, returned(2))),
        ("@\nOutput: 4", (None, returned(4))),
        ("# Time Limit Exceeded without the set\n@", (None, None)),
        ("// A list gives Time Limit Exceeded.\n// deadends = [\"0001\"], target = \"0002\"", (None, None)),
    ] {
        let panel = panel.replace('@', INPUT);
        assert_eq!(puzzles(&panel, None), Ok(vec![puzzle("0002", "0001")]), "{panel}");
        let reading = read(panel.as_bytes(), &Overrides::default()).unwrap();
        assert_eq!((reading.verdict, reading.puzzles[0].claim), expected, "{panel}");
    }
}
