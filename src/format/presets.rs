//! The puzzles that come with the app.

use super::{Handout, saved};
use crate::text::unknown_name;

pub const DEFAULT: &str = "classic";

/// The three examples of LeetCode's statement, in its order.
pub const EXAMPLES: [&str; 3] = [DEFAULT, "one-turn", "walled-in"];

const PRESETS: [(&str, &str); 8] = [
    (DEFAULT, include_str!("../../assets/presets/classic.toml")),
    ("two-wheels", include_str!("../../assets/presets/two-wheels.toml")),
    ("one-turn", include_str!("../../assets/presets/one-turn.toml")),
    ("walled-in", include_str!("../../assets/presets/walled-in.toml")),
    ("stuck-start", include_str!("../../assets/presets/stuck-start.toml")),
    ("farthest", include_str!("../../assets/presets/farthest.toml")),
    ("long-detour", include_str!("../../assets/presets/long-detour.toml")),
    ("maze", include_str!("../../assets/presets/maze.toml")),
];

pub fn names() -> [&'static str; 8] {
    PRESETS.map(|(name, _)| name)
}

pub fn open(name: &str) -> Result<Handout, String> {
    let found = PRESETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let (_, text) = found.ok_or_else(|| unknown_name("preset", name, &names()))?;
    saved::handout(text).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Trace;
    use crate::text::joined;

    fn trace(name: &str) -> Trace {
        Trace::record(&open(name).unwrap().puzzle)
    }

    #[test]
    fn each_has_a_title_a_question_and_its_answer() {
        let answers = [Some(6), Some(4), Some(1), None, None, Some(20), Some(32), Some(30)];
        for (name, answer) in names().into_iter().zip(answers) {
            let handout = open(name).unwrap();
            assert!(!handout.title.is_empty() && handout.question.ends_with('?'), "{name}");
            assert_eq!(trace(name).turns(), answer, "{name}");
        }
    }

    #[test]
    fn paths_and_layers_are_as_promised() {
        let promise = |name| (joined(trace(name).path(), " "), joined(trace(name).layer_sizes(), " "));
        assert_eq!(promise("classic"), ("0000 1000 1100 1200 1201 1202 0202".into(), "1 8 31 86 190 356 576".into()));
        assert_eq!(promise("two-wheels"), ("00 10 11 12 02".into(), "1 3 7 11 16".into()));
        assert_eq!(promise("one-turn"), ("0000 0009".into(), "1 8".into()));
        let walled_in = trace("walled-in");
        assert_eq!((walled_in.layer_sizes().len(), walled_in.layer_sizes().sum()), (21, 9991));
    }
}
