//! What a learner has done of the course, and the text in which that is kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::course;
use super::record::{Record, RecordVersion1};
use super::step::{Lesson, LessonPage};
use crate::format::Problem;
use crate::teach::quiz::Score;

/// Version 3 has the fields of version 2, but its page numbers are those of today's lessons.
const VERSION: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Progress<R = Record> {
    version: u64,
    /// The name of the lesson that was open last.
    last: Option<String>,
    #[serde(default = "BTreeMap::new")]
    lessons: BTreeMap<String, R>,
}

pub enum Unreadable {
    Damaged(String),
    Newer,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, last: None, lessons: BTreeMap::new() }
    }
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        let damaged =
            |error: toml::de::Error| Unreadable::Damaged(Problem::of_toml(&error, text).locate(text).to_string());
        match toml::from_str::<Head>(text).map_err(damaged)?.version {
            0 => Err(Unreadable::Damaged("the file's version cannot be 0; write version = 3".into())),
            1 => toml::from_str(text).map(Self::from_version_1).map(Self::from_version_2).map_err(damaged),
            2 => toml::from_str(text).map(Self::from_version_2).map_err(damaged),
            VERSION => toml::from_str(text).map_err(damaged),
            _ => Err(Unreadable::Newer),
        }
    }

    fn from_version_1(old: Progress<RecordVersion1>) -> Self {
        let lessons = old.lessons.into_iter().map(|(name, record)| (name, record.into())).collect();
        Self { version: 2, last: old.last, lessons }
    }

    fn from_version_2(mut old: Self) -> Self {
        // A page was added to this lesson as its fifth, and its last question is a new one.
        if let Some(record) = old.lessons.get_mut("write-it") {
            let moved = |page: usize| if page < 5 { page } else { page.saturating_add(1) };
            record.pages = record
                .pages
                .iter()
                .filter(|&(&page, _)| page != 7)
                .map(|(&page, &result)| (moved(page), result))
                .collect();
            record.step = record.step.map(moved);
        }
        Self { version: VERSION, ..old }
    }

    pub fn write(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }

    /// A teacher's own lesson is no part of the course, and is not noted.
    pub fn note_place(&mut self, bookmark: &Bookmark) {
        if let Some(record) = self.record_of(bookmark) {
            *record = Record { step: Some(bookmark.index + 1), pages: bookmark.results.clone(), best: record.best };
        }
    }

    /// The learner has gone past the last page. That earns a tick only if no page was left undone.
    pub fn note_end(&mut self, bookmark: &Bookmark) {
        if let Some(&undone) = bookmark.undone_pages().first() {
            return self.note_place(&Bookmark { index: undone - 1, ..bookmark.clone() });
        }
        if let Some(record) = self.record_of(bookmark) {
            *record = Record { best: better(record.best, Some(bookmark.score())), ..Record::default() };
        }
    }

    fn record_of(&mut self, bookmark: &Bookmark) -> Option<&mut Record> {
        let name = course::name(bookmark.lesson.number?);
        self.last = Some(name.into());
        Some(self.lessons.entry(name.into()).or_default())
    }

    /// Takes what has changed from `old` to `new`, and keeps what another window has done meanwhile.
    pub fn merge(&mut self, old: &Self, new: &Self) {
        self.last.clone_from(&new.last);
        for (name, record) in new.lessons.iter().filter(|&(name, record)| old.lessons.get(name) != Some(record)) {
            let kept = self.lessons.entry(name.clone()).or_default();
            *kept = Record { best: better(kept.best, record.best), ..record.clone() };
        }
    }

    /// `None` until the lesson has been finished.
    pub fn best(&self, number: usize) -> Option<Score> {
        self.record(number)?.best
    }

    /// The lesson and the step to go on from. `None` before the course is begun, and after it is finished.
    pub fn place(&self) -> Option<(usize, usize)> {
        let last = course::find(self.last.as_ref()?).ok()?;
        let step = |number: usize| self.record(number).and_then(|record| record.step);
        let main = || 1..=course::MAIN_LESSONS;
        let mut onward = main().filter(|&number| number >= last).chain(main());
        let unfinished = step(last).map(|_| last);
        let next = unfinished.or_else(|| onward.find(|&number| self.best(number).is_none()))?;
        Some((next, self.page_of(next)))
    }

    /// The page at which a lesson was left unfinished, or else its first.
    pub fn page_of(&self, number: usize) -> usize {
        self.record(number).and_then(|record| record.step).unwrap_or(1)
    }

    /// `lesson` at `step`, or at its last if it has fewer. Unless that is the first, the work so far still counts.
    pub fn bookmark(&self, lesson: Lesson, step: usize) -> Bookmark {
        let record = lesson.number.and_then(|number| self.record(number)).filter(|_| step > 1);
        let mut results = record.map(|record| record.pages.clone()).unwrap_or_default();
        // A lesson's pages may have changed since an earlier release saved these.
        results.retain(|&page, _| {
            page.checked_sub(1).and_then(|index| lesson.steps.get(index)).is_some_and(LessonPage::asks_for_work)
        });
        Bookmark { index: step.clamp(1, lesson.steps.len()) - 1, results, ..Bookmark::new(lesson) }
    }

    /// A tick and the best score, or how far it has got.
    pub fn result(&self, number: usize) -> String {
        match self.record(number).map(|record| (record.best, record.step)) {
            Some((Some(Score { right, asked }), _)) => format!("✓ {right}/{asked}"),
            Some((None, Some(step))) => format!("page {step}"),
            _ => String::new(),
        }
    }

    fn record(&self, number: usize) -> Option<&Record> {
        self.lessons.get(course::name(number))
    }
}

fn better(one: Option<Score>, other: Option<Score>) -> Option<Score> {
    one.into_iter().chain(other).max_by_key(|score| score.right)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::quiz::Grade;

    const VERSION_1: &str = "version = 1\nlast = \"queue\"\n[lessons.graph]\nbest = { right = 2, asked = 3 }\n\
                             [lessons.queue]\nstep = 4\nright = [3]\nmissed = [4]\n[lessons.unknown]\nstep = 9\n";

    #[test]
    fn a_version_1_file_opens_whole() {
        let progress = Progress::read(VERSION_1).ok().unwrap();
        assert_eq!([1, 2, 3].map(|number| progress.result(number)), ["✓ 2/3", "page 4", ""]);
        assert_eq!(progress.place(), Some((2, 4)));
        assert_eq!(progress.bookmark(course::open(2).unwrap(), 4).score(), Score { right: 1, asked: 2 });
        assert_eq!(Progress::read(&progress.write().unwrap()).ok(), Some(progress));
    }

    #[test]
    fn a_version_2_file_keeps_its_ticks_and_no_score_goes_to_another_page() {
        let page =
            |number| format!("[lessons.write-it.pages.{number}]\nscore = {{ right = 1, asked = 1 }}\nis_done = true\n");
        let head = "version = 2\nlast = 'write-it'\n[lessons.write-it]\nstep = 7\nbest = { right = 2, asked = 3 }\n";
        let progress = Progress::read(&format!("{head}{}{}{}", page(1), page(6), page(7))).ok().unwrap();
        assert_eq!((progress.result(7), progress.place()), ("✓ 2/3".into(), Some((7, 8))));
        let bookmark = progress.bookmark(course::open(7).unwrap(), 8);
        assert_eq!((bookmark.score(), bookmark.undone_pages()), (Score { right: 2, asked: 2 }, vec![8]));
        assert_eq!(Progress::read(&progress.write().unwrap()).ok(), Some(progress));
    }

    #[test]
    fn ticks_stay_with_their_lessons_when_the_order_changes() {
        let old = "graph queue layers parents walls real-lock mistakes faster be-the-queue write-it elsewhere";
        let record = |(right, name)| format!("[lessons.{name}]\nbest = {{ right = {right}, asked = 20 }}\n");
        let records: String = (1..).zip(old.split(' ')).map(record).collect();
        let progress = Progress::read(&format!("version = 1\nlast = 'elsewhere'\n{records}")).ok().unwrap();
        for (right, name) in (1..).zip(old.split(' ')) {
            assert_eq!(progress.result(course::find(name).unwrap()), format!("✓ {right}/20"));
        }
        assert_eq!(progress.place(), Some((course::find("program").unwrap(), 1)));
    }

    #[test]
    fn two_windows_keep_each_others_lessons_and_the_better_score() {
        let mut kept = Progress::read(VERSION_1).ok().unwrap();
        let mut other = Progress::default();
        let mut bookmark = other.bookmark(course::open(1).unwrap(), 2);
        for page in bookmark.undone_pages() {
            bookmark.index = page - 1;
            bookmark.record(Grade::Wrong);
        }
        other.note_end(&bookmark);
        kept.merge(&Progress::default(), &other);
        assert_eq!((kept.result(1), kept.place()), ("✓ 2/3".into(), Some((2, 4))));
    }
}
