//! The lessons that come with the app.

use super::file::parse;
use super::step::Lesson;
use crate::format::saved;
use crate::format::text::unknown_name;

/// The course, in order.
const COURSE: [(&str, &str); 8] = [
    ("graph", include_str!("../../../assets/lessons/1-graph.toml")),
    ("queue", include_str!("../../../assets/lessons/2-queue.toml")),
    ("layers", include_str!("../../../assets/lessons/3-layers.toml")),
    ("parents", include_str!("../../../assets/lessons/4-parents.toml")),
    ("walls", include_str!("../../../assets/lessons/5-walls.toml")),
    ("real-lock", include_str!("../../../assets/lessons/6-real-lock.toml")),
    ("mistakes", include_str!("../../../assets/lessons/7-mistakes.toml")),
    ("faster", include_str!("../../../assets/lessons/8-faster.toml")),
];

/// The name and the title of each lesson of the course.
pub fn course() -> impl Iterator<Item = (&'static str, String)> {
    #[derive(serde::Deserialize)]
    struct Heading {
        title: String,
    }
    COURSE.into_iter().map(|(name, text)| (name, saved::parse::<Heading>(text).map(|it| it.title).unwrap_or_default()))
}

/// A lesson of the course, by its name or its number.
pub fn open(name: &str) -> Result<Lesson, String> {
    let is_named = |&index: &usize| COURSE[index].0.eq_ignore_ascii_case(name) || name.parse() == Ok(index + 1);
    let index =
        (0..COURSE.len()).find(is_named).ok_or_else(|| unknown_name("lesson", name, &COURSE.map(|(name, _)| name)))?;
    Ok(Lesson { next: COURSE.get(index + 1).map(|&(name, _)| name), ..parse(COURSE[index].1)? })
}
