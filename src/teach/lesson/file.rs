//! A lesson's TOML file, as `docs/lessons.md` describes it.

use std::rc::Rc;

use toml::de::DeTable;

use super::errors::Errors;
use super::fields::{self, LessonFields, StepFields};
use super::maze::{self, MazeSize};
use super::searches::Searches;
use super::step::Lesson;
use super::step_maker::StepMaker;
use crate::format::{Handout, fold_char, saved};
use crate::puzzle::Puzzle;
use crate::teach::View;
use crate::text::excerpt;

/// Steps that follow one another on one puzzle, which is `None` if it is wrong.
struct Stretch {
    handout: Option<Rc<Handout>>,
    maze: Option<MazeSize>,
    steps: Vec<(usize, View, StepFields)>,
}

impl Stretch {
    fn on(handout: Option<Handout>) -> Self {
        Self { handout: handout.map(Rc::new), maze: None, steps: Vec::new() }
    }

    fn in_maze(maze: Option<(Puzzle, MazeSize)>) -> Self {
        let (puzzle, maze) = maze.unzip();
        Self { maze, ..Self::on(puzzle.map(Handout::from)) }
    }
}

pub fn is_lesson(text: &str) -> bool {
    text.contains("[[step]]")
}

/// An `Err` has every error, each with its line.
pub fn parse(text: &str) -> Result<Lesson, Vec<String>> {
    // A lesson's text uses backticks, which a puzzle would read as quotes.
    let fold = |c: char| if c.is_ascii() { Some(c) } else { fold_char(c) };
    let is_toml = || saved::check_head(text).is_err() || DeTable::parse(text).is_ok();
    if text.is_ascii() || is_toml() { parse_toml(text) } else { parse_toml(&saved::straightened(text, fold)) }
}

fn parse_toml(text: &str) -> Result<Lesson, Vec<String>> {
    let mut errors = Errors::new(text);
    if errors.keep(saved::check_head(text)).is_none() {
        return Err(errors.into_messages());
    }
    let document = errors.parse();
    let (head, tables) = LessonFields::read(&document, &mut errors);
    let mut stretches = vec![Stretch::on(fields::puzzle(&document, &mut errors).flatten())];
    let mut view = View::default();
    for (index, table) in tables.iter().enumerate() {
        stretches.extend(fields::puzzle(table, &mut errors).map(Stretch::on));
        let fields = StepFields::read(table, &mut errors);
        if fields.maze.is_some() {
            stretches.push(Stretch::in_maze(errors.check(fields.maze.as_ref(), maze::parse)));
        }
        view = fields.view.unwrap_or(view);
        if let Some(last) = stretches.last_mut() {
            last.steps.push((index, view, fields));
        }
    }

    // A lesson may come back to a puzzle, so they are taken by puzzle, and only one trace is held at a time.
    let mut steps = Vec::new();
    let mut recap = String::new();
    stretches.retain(|stretch| !stretch.steps.is_empty());
    while let Some(first) = stretches.iter().find_map(|stretch| stretch.handout.clone()) {
        let searches = Searches::new(&first.puzzle);
        let is_alike =
            |stretch: &mut Stretch| stretch.handout.as_ref().is_some_and(|handout| handout.puzzle == first.puzzle);
        for Stretch { handout, maze, steps: fields } in stretches.extract_if(.., is_alike) {
            let mut maker = StepMaker::new(handout.as_ref().unwrap_or(&first), maze, &searches);
            for (index, view, fields) in fields {
                steps.push((index, maker.step(&fields, view, &mut errors)));
                if index + 1 == tables.len() {
                    recap = maker.text(&head.recap, &mut errors);
                }
            }
        }
    }
    steps.sort_by_key(|&(index, _)| index);
    let steps = steps.into_iter().map(|(_, step)| step).collect();
    match errors.into_messages() {
        none if none.is_empty() => Ok(Lesson { title: excerpt(&head.title, 60), steps, recap, number: None }),
        messages => Err(messages),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "version = 1\ntitle = \"t\"\npuzzle = \"two-wheels\"\n";

    /// Each has its mistake on its last line.
    const WRONG: [(&str, &str); 24] = [
        ("view = \"mop\"", "unknown variant `mop`"),
        ("sya = \"b\"", "unknown field `sya`"),
        ("ask = \"next\"\nthen = \"a", "invalid basic string"),
        ("ask = \"next\"\nthen = \"{layer 9}\"", "{layer 9}"),
        ("at = \"layer 5\"", "expected a number from 0 to 4"),
        ("ask = \"layer-size\"\nat = \"noon\"", "expected \"layer N\""),
        ("pick = \"123\"", "123 has 3 digits"),
        ("pick = 19", "19 needs quotes: write \"19\""),
        ("pick = 09", "09 needs quotes: write \"09\""),
        ("light = \"10 9\"", "9 has 1 digit"),
        ("against = \"astra\"", "Did you mean \"astar\"?"),
        ("ask = \"parent 01\"", "the search never reaches 01"),
        ("ask = \"next\"\ntask = \"open\"", "at most one of"),
        ("task = \"force 6\"\nsolution = \"11\"", "the solution gives 4, not 6"),
        ("task = \"force 6\"", "needs either `solution`"),
        ("choice = [{ text = \"a\", why = \"b\" }]", "exactly one with right"),
        ("ask = \"number many\"", "\"many\" is not a number"),
        ("ask = \"next\"\nhint = \"a\"", "`hint` can be used only"),
        ("maze = \"S..\"", "exactly one T"),
        ("puzzle = { target = \"12\", deadends = [\"1x\"] }", "\"1x\" is not a code"),
        ("puzzle = { target = 0202 }", "0202 needs quotes"),
        ("[step.puzzle]\ntarget = \"12\"\ndeadends = [11]", "11 needs quotes"),
        ("puzzle = \"farthest\"\nask = \"returns no-marks\"", "gives up on this puzzle"),
        ("puzzle = \"classic\"\ntask = \"queue\"", "one or two wheels"),
    ];

    #[test]
    fn every_error_is_reported_at_its_own_line() {
        let mut text = HEAD.to_string();
        let mut expected = Vec::new();
        for (step, (keys, message)) in (1..).zip(WRONG) {
            text += &format!("[[step]]\nsay = \"fine\"\n{keys}\n");
            expected.push((format!("step {step}, line {}: ", text.lines().count()), message));
        }
        let errors = parse(&text).unwrap_err();
        assert_eq!(errors.len(), expected.len(), "{errors:#?}");
        for (error, (place, message)) in errors.iter().zip(expected) {
            assert!(error.starts_with(&place) && error.contains(message), "{error}");
        }
    }

    #[test]
    fn what_is_no_lesson_says_what_it_lacks() {
        assert_eq!(parse("").unwrap_err(), ["line 1: missing: version, title, puzzle, step"]);
        assert!(parse(&format!("{HEAD}[step]\nsay = \"a\"")).unwrap_err()[0].contains("double brackets"));
        assert!(parse("version = 2\n[[step]]").unwrap_err()[0].contains("a newer lockstep"));
    }

    #[test]
    fn codes_may_be_a_string_or_a_list() {
        for codes in [r#""10, 90""#, r#"["10", "90"]"#] {
            let step =
                format!("say = '{{start}} to {{target}}'\nlight = {codes}\ntask = 'force 8'\nsolution = {codes}");
            let lesson = parse(&format!("version = 1\ntitle = 't'\npuzzle = 'two-wheels'\n[[step]]\n{step}")).unwrap();
            assert_eq!(format!("{} {:?}", lesson.steps[0].say, lesson.steps[0].highlighted), "00 to 02 [10, 90]");
        }
    }

    #[test]
    fn a_word_processor_does_no_harm() {
        let steps = "[[step]]\nsay\u{a0}=\u{a0}“Use `pop`.”\n[[step]]\nsay = \"It is “shut”.\"\n[[step]]\nsay = “““Two\nlines”””";
        let lesson = parse(&format!("version\u{a0}= 1\ntitle = ‘t’\npuzzle = “maze”\n{steps}")).unwrap();
        assert!(lesson.steps.iter().map(|step| &step.say).eq(["Use `pop`.", "It is “shut”.", "Two\nlines"]));
    }

    #[test]
    fn doubled_braces_are_braces() {
        let lesson = parse(&format!("{HEAD}[[step]]\nsay = \"{{{{a}}}} {{{{{{turns}}}}}} }}\"")).unwrap();
        assert_eq!(lesson.steps[0].say, "{a} {4} }");
    }

    #[test]
    fn steps_keep_their_order_when_a_puzzle_comes_again() {
        let step = |puzzle| format!("[[step]]\npuzzle = \"{puzzle}\"\nsay = \"{{turns}}\"\n");
        let lesson = parse(&(HEAD.to_string() + &["maze", "classic", "maze"].map(step).concat())).unwrap();
        assert!(lesson.steps.iter().map(|step| &step.say).eq(["30", "6", "30"]));
    }
}
