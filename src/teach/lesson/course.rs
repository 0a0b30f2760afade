//! The lessons that come with the app. Their names are promised, and progress is kept by name. Their order is not.

use super::file::parse;
use super::step::Lesson;
use crate::text::unknown_name;

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../assets/lessons/", $name, ".toml")))),*]
    };
}

const COURSE: [(&str, &str); 12] = lessons![
    "graph",
    "queue",
    "layers",
    "parents",
    "be-the-queue",
    "program",
    "write-it",
    "mistakes",
    "real-lock",
    "elsewhere",
    "walls",
    "faster",
];

pub const LESSONS: usize = COURSE.len();

/// The course is complete after this many. The rest are optional extras.
pub const MAIN_LESSONS: usize = 10;

pub const RECAP: &str = "\
Breadth-first search keeps a queue, and always takes the node at its front. \
It marks a node as visited when it adds it. \
So it finishes each layer before the next, and the first path that it finds is a shortest path. \
It takes O(V + E) time and O(V) memory.
Two more lessons are optional: walls and faster. Press <key:lessons> to choose one.";

/// Lessons are numbered from 1.
pub fn name(number: usize) -> &'static str {
    COURSE[number - 1].0
}

pub fn title(number: usize) -> String {
    #[derive(serde::Deserialize)]
    struct Heading {
        title: String,
    }
    toml::from_str::<Heading>(COURSE[number - 1].1).map(|heading| heading.title).unwrap_or_default()
}

/// The lesson that this one leads on to. The main lessons do not lead on to the extras.
pub fn next(number: usize) -> Option<usize> {
    (number != MAIN_LESSONS && number != LESSONS).then_some(number + 1)
}

/// By its name or its number.
pub fn find(wanted: &str) -> Result<usize, String> {
    let is_named = |&number: &usize| name(number).eq_ignore_ascii_case(wanted) || wanted.parse() == Ok(number);
    (1..=LESSONS).find(is_named).ok_or_else(|| unknown_name("lesson", wanted, &COURSE.map(|(name, _)| name)))
}

pub fn open(number: usize) -> Result<Lesson, String> {
    let lesson = parse(COURSE[number - 1].1).map_err(|errors| errors.join("\n"))?;
    Ok(Lesson { number: Some(number), ..lesson })
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::search::Mistakes;
    use crate::teach::lesson::{Exercise, FENCE, LessonPage};
    use crate::teach::quiz::Topic;
    use crate::teach::{Language, listing};

    fn pages() -> impl Iterator<Item = LessonPage> {
        (1..=LESSONS).flat_map(|number| open(number).unwrap().steps)
    }

    fn choices(page: &LessonPage) -> &[crate::teach::quiz::Choice] {
        match &page.exercise {
            Exercise::Ask(question) if let Topic::Choice(choices) = &question.topic => choices,
            _ => &[],
        }
    }

    /// The language and the text of each block on a page.
    fn blocks(page: &LessonPage) -> Vec<(&str, &str)> {
        let texts = [&page.say, &page.then].into_iter().chain(choices(page).iter().map(|choice| &choice.why));
        texts.flat_map(|text| text.split(FENCE).skip(1).step_by(2)).filter_map(|block| block.split_once('\n')).collect()
    }

    fn printed_by(program: &str) -> String {
        let output = Command::new("python3").args(["-c", program]).output().unwrap();
        assert!(output.status.success(), "{program}{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    #[test]
    fn always_giving_the_same_letter_does_not_pass() {
        let letters: Vec<usize> =
            pages().filter_map(|page| choices(&page).iter().position(|choice| choice.right)).collect();
        for letter in 0..3 {
            let count = letters.iter().filter(|&&right| right == letter).count();
            assert!((letters.len() / 5..=letters.len() * 2 / 5).contains(&count), "{letters:?}");
        }
        assert!(letters.windows(3).all(|run| run[0] != run[1] || run[1] != run[2]), "{letters:?}");
    }

    #[test]
    fn the_course_stays_short_and_says_why_each_number_is_right() {
        assert!(pages().count() <= 78);
        for page in pages() {
            let asks_a_number =
                matches!(&page.exercise, Exercise::Ask(asked) if matches!(asked.topic, Topic::Number { .. }));
            assert!(!asks_a_number || !page.then.is_empty(), "{}", page.say);
        }
    }

    /// `tests/check/course.rs` runs the commands, and `tests/check/catalogue.rs` runs the programs that a diff is from.
    #[test]
    fn every_block_is_of_a_kind_that_a_test_runs() {
        for page in pages() {
            assert!(blocks(&page).iter().all(|(kind, _)| ["python", "sh", "diff"].contains(kind)), "{}", page.say);
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn every_program_prints_in_python_what_its_page_says() {
        let mut compared = 0;
        for page in pages() {
            let mut printed = page.source.as_deref().map(printed_by);
            // These are lines for the learner to add to their own solution.
            for (_, lines) in blocks(&page).into_iter().filter(|(kind, _)| *kind == "python") {
                printed = Some(printed_by(&(listing::solution(Language::Python, Mistakes::NONE) + lines)));
            }
            if let Some((_, promised)) = page.say.split_once("It should print ") {
                assert!(promised.starts_with(&format!("{}.", printed.clone().unwrap())), "{printed:?}");
                compared += 1;
            }
            let Exercise::Ask(question) = &page.exercise else { continue };
            let right = match &question.topic {
                _ if !page.say.contains("print?") => continue,
                Topic::Number { answer, .. } => answer.to_string(),
                _ => choices(&page).iter().find(|choice| choice.right).unwrap().text.clone(),
            };
            assert_eq!(printed, Some(right), "{}", page.say);
            compared += 1;
        }
        assert_eq!(compared, 13);
    }
}
