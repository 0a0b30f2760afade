//! The text under the view while a question or a lesson is going on. The layout makes room for it.

use super::{App, Field, Mode, Notice, Purpose, Tone};
use crate::teach::View;

pub struct Card<'a> {
    pub title: String,
    pub progress: String,
    /// Wrapped to the screen.
    pub lines: Vec<(Tone, String)>,
    /// Where the answer is typed, under the lines.
    pub field: Option<&'a Field>,
    /// Whether the search's own sentence is shown too.
    pub has_sentence: bool,
}

impl App {
    pub fn card(&self) -> Option<Card<'_>> {
        let asked = match &self.mode {
            Mode::Field(field @ Field { purpose: Purpose::Answer(question), .. }) => Some((field, question)),
            _ => None,
        };
        let mut paragraphs: Vec<(Tone, String)> = Vec::new();
        let (title, progress) = match &self.course {
            Some(course) => {
                let step = course.step();
                match course.mark.as_ref().map(Notice::from) {
                    Some(Notice { tone, text }) => paragraphs.extend([(tone, text), (Tone::Plain, step.then.clone())]),
                    None => paragraphs.push((Tone::Plain, step.say.clone())),
                }
                let score = if course.score.asked > 0 { format!(" · {}", course.score) } else { String::new() };
                (
                    course.lesson.title.clone(),
                    format!("step {} of {}{score}", course.index + 1, course.lesson.steps.len()),
                )
            }
            None => ("Guess".into(), self.guessing.filter(|_| asked.is_some())?.to_string()),
        };
        let task = self.task_status();
        let has_task = task.is_some();
        paragraphs.extend(task.and_then(Result::err).map(|status| (Tone::Info, status)));
        if let Some((field, question)) = asked {
            paragraphs.push((Tone::Info, question.prompt(&self.trace)));
            paragraphs.extend(field.error.clone().map(|why| (Tone::Bad, why)));
        }
        let has_sentence = asked.is_none() && !has_task && (paragraphs.len() == 1 || self.view == View::Compare);
        let width = self.size.width.saturating_sub(4);
        let wrapped = |(tone, text): (Tone, String)| {
            super::layout::wrap(&self.look.spell(&text), width).into_iter().map(move |line| (tone, line))
        };
        let lines = paragraphs.into_iter().flat_map(wrapped).collect();
        Some(Card { title, progress, lines, field: asked.map(|(field, _)| field), has_sentence })
    }
}
