//! Lists to choose from: puzzles, lessons, and strategies and mistakes.

use super::{App, Direction, Effect, Field, Mode, Purpose, Tone};
use crate::format::presets;
use crate::format::text::grouped;
use crate::search::{Algorithm, Moment};
use crate::teach::{View, catalogue, lesson};

/// How many puzzles of one input are listed.
pub const MAX_LISTED: usize = 1000;

pub struct Menu {
    pub title: &'static str,
    /// What the empty filter says.
    pub invitation: &'static str,
    pub filter: Field,
    pub selected: usize,
    items: Vec<Item>,
}

pub struct Item {
    pub name: String,
    pub detail: String,
    choice: Choice,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    FromBatch(usize),
    Preset(&'static str),
    Lesson(&'static str),
    ShelvedLesson,
    Rival(Algorithm),
}

impl Menu {
    fn new(title: &'static str, invitation: &'static str, items: Vec<Item>) -> Self {
        Self { title, invitation, filter: Field::new(Purpose::Find, String::new()), selected: 0, items }
    }

    /// The entries whose names hold the typed text, an exact match first.
    pub fn matches(&self) -> Vec<&Item> {
        let typed = self.filter.text().trim().to_lowercase();
        let mut matches: Vec<&Item> = self.items.iter().filter(|item| item.name.contains(&typed)).collect();
        matches.sort_by_key(|item| item.name != typed);
        matches
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether text that names no entry is a file's path, or a puzzle.
    pub fn opens_files(&self) -> bool {
        !matches!(self.items[0].choice, Choice::Rival(_))
    }

    pub(super) fn filter_mut(&mut self) -> &mut Field {
        self.selected = 0;
        &mut self.filter
    }

    pub(super) fn select(&mut self, direction: Direction) {
        let count = self.matches().len().max(1);
        self.selected = (self.selected + count).saturating_add_signed(direction.sign()) % count;
    }
}

impl App {
    pub(super) fn menu_of_puzzles(&mut self) {
        let from_batch = self.batch.iter().enumerate().map(|(index, found)| Item {
            name: format!("puzzle {}", index + 1),
            detail: super::opening::describe(&found.puzzle()),
            choice: Choice::FromBatch(index),
        });
        let presets = presets::names().map(|name| Item {
            name: name.into(),
            detail: presets::open(name).map_or_else(|error| error, |handout| handout.question),
            choice: Choice::Preset(name),
        });
        let items = from_batch.chain(presets).chain(self.lesson_items()).collect();
        self.mode = Mode::Menu(Menu::new("Open", "a name, a file, or a puzzle: target 123, slots 6", items));
    }

    pub(super) fn menu_of_lessons(&mut self) {
        self.mode = Mode::Menu(Menu::new("Lessons", "a name, or a lesson's file", self.lesson_items()));
    }

    pub(super) fn menu_of_rivals(&mut self) {
        let item = |algorithm: Algorithm| Item {
            name: algorithm.name().into(),
            detail: format!(
                "{}{}",
                if let Algorithm::Mistaken(_) = algorithm { "mistake: " } else { "" },
                catalogue::describe(algorithm).summary
            ),
            choice: Choice::Rival(algorithm),
        };
        let selected =
            Algorithm::all().position(|it| it == self.against.unwrap_or(Algorithm::DEFAULT_OTHER)).unwrap_or(0);
        self.mode =
            Mode::Menu(Menu { selected, ..Menu::new("Compare with", "a name", Algorithm::all().map(item).collect()) });
    }

    fn lesson_items(&self) -> Vec<Item> {
        let shelved = self.shelved.iter().map(|course| Item {
            name: "continue".into(),
            detail: format!("{}, step {}", course.lesson.title, grouped(course.index + 1)),
            choice: Choice::ShelvedLesson,
        });
        let lessons = (1..).zip(lesson::course()).map(|(number, (name, title))| Item {
            name: name.into(),
            detail: format!("Lesson {number}: {title}"),
            choice: Choice::Lesson(name),
        });
        shelved.chain(lessons).collect()
    }

    pub(super) fn choose(&mut self) -> Option<Effect> {
        let Mode::Menu(menu) = &self.mode else { return None };
        let typed = menu.filter.text().trim().to_string();
        match menu.matches().get(menu.selected).map(|item| item.choice) {
            Some(Choice::FromBatch(index)) => self.open_and_tell(self.batch[index].handout()),
            Some(Choice::Preset(name)) => match presets::open(name) {
                Ok(handout) => self.open(handout),
                Err(why) => self.refuse(why),
            },
            Some(Choice::Lesson(name)) => match lesson::open(name) {
                Ok(lesson) => self.begin_lesson(lesson),
                Err(why) => self.refuse(why),
            },
            Some(Choice::ShelvedLesson) => self.resume_lesson(),
            Some(Choice::Rival(algorithm)) => self.choose_rival(algorithm),
            None if !menu.opens_files() => self.refuse("no strategy or mistake has that name".into()),
            None => return (!self.open_if_puzzle(&typed)).then_some(Effect::Load(typed)),
        }
        None
    }

    pub(super) fn choose_rival(&mut self, algorithm: Algorithm) {
        self.compare_with(Some(algorithm));
        self.mode = Mode::Watch;
        if self.followed_mistake().is_none() {
            self.view = View::Compare;
        }
        self.return_to_place();
        if self.moment != Moment::START || self.view == View::Code {
            self.tell(Tone::Info, catalogue::describe(algorithm).explanation);
        }
    }
}
