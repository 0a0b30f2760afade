//! What a lesson's card says at each stage of a page.

use super::stage::{Doing, Stage};
use crate::search::{Snapshot, Trace};
use crate::teach::lesson::{Bookmark, Lesson, Progress, TaskState, course};
use crate::teach::listing::BuiltProgram;
use crate::teach::quiz::Score;
use crate::text::listed;
use crate::tui::activity::quiz;
use crate::tui::cards::{TextCard, paragraphs};
use crate::tui::size_class::SizeClass;
use crate::tui::theme::Tone;
use crate::tui::workspace::Notice;

pub fn card<'a>(bookmark: &'a Bookmark, stage: &'a Stage, trace: &Trace, size: SizeClass) -> TextCard<'a> {
    let lesson = &bookmark.lesson;
    let page = bookmark.page();
    let score = bookmark.score();
    let say = paragraphs(&page.say, Tone::Plain);
    let text_card = |paragraphs: Vec<Notice>, pinned: &str| TextCard {
        paragraphs,
        pinned: self::paragraphs(pinned, Tone::Info),
        ..TextCard::default()
    };
    let card = match stage {
        Stage::Reading => text_card(say, ""),
        Stage::Asking(quiz) => quiz.card(&Snapshot::new(trace, page.moment), say),
        Stage::Doing(Doing { state, tries, program, .. }) if *program == BuiltProgram::default() => {
            let state = if let TaskState::Open(how) | TaskState::Almost(how, _) = state { how } else { "" };
            text_card([quiz::paragraphs(tries.hint()), say].concat(), state)
        }
        Stage::Doing(doing) => text_card(quiz::paragraphs(doing.tries.hint()), "Press <key:accept> to fix it."),
        Stage::Marked(feedback) => {
            text_card([quiz::paragraphs(Some(feedback)), paragraphs(&page.then, Tone::Plain)].concat(), "")
        }
        Stage::Rereading(answer) => {
            text_card([say, paragraphs(answer, Tone::Good), paragraphs(&page.then, Tone::Plain)].concat(), "")
        }
        Stage::Recap => {
            let next = lesson.number.and_then(course::next);
            let onward = next.map(|next| format!("Next is lesson {next}: {}", course::title(next)));
            text_card([ending(bookmark), paragraphs(&lesson.recap, Tone::Plain)].concat(), &onward.unwrap_or_default())
        }
        Stage::CourseRecap(summary) => {
            text_card([vec![summary.clone()], paragraphs(course::RECAP, Tone::Plain)].concat(), "")
        }
    };
    let title = if matches!(stage, Stage::CourseRecap(_)) { "The course" } else { &lesson.title };
    let place = format!("{} of {}", bookmark.index + 1, lesson.steps.len());
    let progress = match stage {
        Stage::Recap | Stage::CourseRecap(_) => "recap".into(),
        _ if size == SizeClass::Projector => place,
        _ if score.asked == 0 => format!("page {place}"),
        _ => format!("page {place} · {score}"),
    };
    TextCard { title, progress, ..card }
}

fn ending(bookmark: &Bookmark) -> Vec<Notice> {
    let score = bookmark.score();
    let pages = match &bookmark.undone_pages()[..] {
        [] if score.asked == 0 => return paragraphs("Lesson complete.", Tone::Good),
        [] => return paragraphs(&format!("Lesson complete: {score}."), Tone::Good),
        [only] => format!("page {only}"),
        several => format!("pages {}", listed(several, 8)),
    };
    let text =
        format!("You skipped {pages}, so this lesson is not complete. Press <key:previous-page> to go back there.");
    paragraphs(&text, Tone::Info)
}

pub fn place_in_course(lesson: &Lesson) -> String {
    match lesson.number {
        None => "Lesson".into(),
        Some(number @ ..=course::MAIN_LESSONS) => format!("Lesson {number} of {}", course::MAIN_LESSONS),
        Some(number) => format!("Lesson {number} (optional)"),
    }
}

pub fn course_summary(progress: &Progress) -> Notice {
    let (done, left): (Vec<usize>, _) = (1..=course::MAIN_LESSONS).partition(|&number| progress.best(number).is_some());
    if left.is_empty() {
        let score = done.iter().filter_map(|&number| progress.best(number)).fold(Score::default(), Score::plus);
        return Notice::new(Tone::Good, format!("Course complete: {score}."));
    }
    let text = format!(
        "You have completed {} of the {} lessons. These are not complete yet: {}.",
        done.len(),
        course::MAIN_LESSONS,
        listed(&left, course::MAIN_LESSONS)
    );
    Notice::new(Tone::Info, text)
}
