//! A moment in words, as a lesson's `at` and `frame --at` give it.

use crate::search::{Moment, StepSize, Timeline, Trace};
use crate::text::excerpt;

/// `end` is where the view's timeline ends.
pub fn parse(text: &str, trace: &Trace, end: Moment) -> Result<Moment, String> {
    let quoted = format!("\"{}\"", excerpt(text, 40));
    let count = |number: &str, most: usize| {
        number
            .parse()
            .ok()
            .filter(|&count| count <= most)
            .ok_or(format!("{quoted}: expected a number from 0 to {most}"))
    };
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["layer", layer] => Ok(trace.frontier(count(layer, trace.layer_sizes().len().saturating_sub(1))?)),
        ["code", codes] => Ok(Moment::after(count(codes, trace.dequeues())?)),
        ["code", codes, "line", lines] => {
            let from = Moment::after(count(codes, trace.dequeues())?);
            let moment = (0..count(lines, 1000)?).try_fold(from, |at, _| trace.next_stop(at, StepSize::Line));
            moment.ok_or(format!("{quoted}: the search has already ended at that moment"))
        }
        ["turn", turns] => {
            let most = trace
                .path()
                .len()
                .checked_sub(1)
                .ok_or(format!("{quoted}: this puzzle has no path, so there are no turns to show"))?;
            Ok(Moment::Turning(count(turns, most)?))
        }
        ["end"] => Ok(end),
        _ => Err(format!("{quoted}; expected \"layer N\", \"code N\", \"code N line M\", \"end\" or \"turn N\"")),
    }
}
