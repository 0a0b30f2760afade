//! How far a learner has got in a lesson.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::step::{Lesson, LessonPage};
use crate::teach::quiz::{Grade, RoundScore, Score};

#[derive(Clone)]
pub struct Bookmark {
    pub lesson: Rc<Lesson>,
    pub index: usize,
    /// For each page, counted from 1, whose question or task has been answered or skipped.
    pub(super) results: BTreeMap<usize, PageResult>,
    /// The indices of the pages that have had their last try since the lesson was opened. They are not asked again.
    pub(super) answered: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PageResult {
    pub score: Score,
    /// The learner gave an answer of their own, whether it was right or not.
    pub is_done: bool,
}

impl Bookmark {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson: Rc::new(lesson), index: 0, results: BTreeMap::new(), answered: BTreeSet::new() }
    }

    pub fn page(&self) -> &LessonPage {
        &self.lesson.steps[self.index]
    }

    pub fn is_answered(&self) -> bool {
        self.answered.contains(&self.index)
    }

    pub fn score(&self) -> Score {
        self.results.values().map(|result| result.score).fold(Score::default(), Score::plus)
    }

    /// The pages, counted from 1, whose question or task was skipped or never seen.
    pub fn undone_pages(&self) -> Vec<usize> {
        let is_done = |page: usize| self.results.get(&page).is_some_and(|result| result.is_done);
        let pages = (1..).zip(&self.lesson.steps);
        pages.filter(|&(page, step)| step.asks_for_work() && !is_done(page)).map(|(page, _)| page).collect()
    }

    /// `None` past either end of the lesson.
    pub fn moved(&self, by: isize) -> Option<Self> {
        let index = self.index.checked_add_signed(by).filter(|&index| index < self.lesson.steps.len())?;
        Some(Self { index, ..self.clone() })
    }

    /// Only the first grade of a page scores, so going back to a page that was skipped makes it done but earns nothing.
    pub fn record(&mut self, grade: Grade) {
        let first = PageResult { score: Score::of(grade), is_done: false };
        self.results.entry(self.index + 1).or_insert(first).is_done |= grade != Grade::Skipped;
    }

    /// A page that was skipped stays open.
    pub fn close_page(&mut self, grade: Grade) {
        self.answered.extend((grade != Grade::Skipped).then_some(self.index));
    }

    /// Every move scores. The first round that is played to its end is the one that counts.
    pub fn record_round(&mut self, round: RoundScore) {
        let page = self.index + 1;
        if self.results.get(&page).is_none_or(|earlier| !earlier.is_done) {
            self.results.insert(page, PageResult { score: round.moves, is_done: round.is_own_work() });
        }
    }
}
