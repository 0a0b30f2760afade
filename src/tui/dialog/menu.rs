//! Lists to choose from: puzzles, lessons, and strategies and mistakes. A field filters the list.

use super::interface::{Dialog, Response};
use super::opening;
use crate::format::{Found, presets};
use crate::search::{Algorithm, Mistake};
use crate::teach::explain::catalogue;
use crate::teach::lesson::{Bookmark, course};
use crate::text::excerpt;
use crate::tui::activity::explore;
use crate::tui::cards::{Card, MenuCard, MenuRow};
use crate::tui::event::Effect;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, Direction, unless};
use crate::tui::input::field::{Edit, Field};
use crate::tui::input::keymap::Context;
use crate::tui::theme::Tone;
use crate::tui::widgets::text;
use crate::tui::workspace::{Against, OwnProgram, Workspace};

/// It is the same search as `dfs`, so the two share an entry. It keeps the name that was typed.
const STACK: Algorithm = Algorithm::Mistaken(Mistake::Stack);

pub struct Menu {
    title: &'static str,
    /// What the empty filter says.
    placeholder: &'static str,
    filter: Field,
    items: Vec<MenuItem>,
    /// An index into the entries that match.
    selected: usize,
}

#[derive(Clone)]
struct MenuItem {
    name: String,
    detail: String,
    destination: Destination,
}

#[derive(Clone)]
enum Destination {
    FromBatch(usize),
    Preset(&'static str),
    /// Its number, and the step to begin at.
    Lesson(usize, usize),
    Continue(Bookmark),
    Search(Against),
    /// The text of the filter itself.
    Typed,
}

impl Menu {
    pub fn of_puzzles(workspace: &Workspace) -> Self {
        let from_batch = workspace.batch.iter().map(Found::handout).enumerate().map(|(index, handout)| MenuItem {
            name: format!("puzzle {}", index + 1),
            detail: match &handout.title[..] {
                "" => handout.summary(),
                title => format!("{}: {}", excerpt(title, 40), handout.summary()),
            },
            destination: Destination::FromBatch(index),
        });
        let presets = presets::names().map(|name| MenuItem {
            name: name.into(),
            detail: presets::open(name).map_or_else(|error| error, |handout| handout.question),
            destination: Destination::Preset(name),
        });
        let items = from_batch.chain(presets).collect();
        Self::new("Open", "a name, a file, or a puzzle: target 123456", items)
    }

    pub fn of_lessons(workspace: &Workspace) -> Self {
        let Workspace { progress, bookmark, .. } = workspace;
        let onward =
            |detail: String, destination: Destination| MenuItem { name: "continue".into(), detail, destination };
        let own = bookmark.iter().map(|bookmark| {
            onward(
                format!("Page {} of {}", bookmark.index + 1, bookmark.lesson.title),
                Destination::Continue(bookmark.clone()),
            )
        });
        let place = progress.place().map(|(number, step)| {
            onward(
                format!("Lesson {number}, page {step}: {}", course::title(number)),
                Destination::Lesson(number, step),
            )
        });
        let results: Vec<String> = (1..=course::LESSONS).map(|number| progress.result(number)).collect();
        let width =
            results.iter().map(|result| result.chars().count() + usize::from(!result.is_empty())).max().unwrap_or(0);
        let lessons = (1..).zip(results).map(|(number, result)| MenuItem {
            name: format!("{number:>2} {}", course::name(number)),
            detail: format!(
                "{result:width$}{}{}",
                if number > course::MAIN_LESSONS { "Optional: " } else { "" },
                course::title(number)
            ),
            destination: Destination::Lesson(number, workspace.progress.page_of(number)),
        });
        Self::new("Lessons", "a number, a name, or a lesson's file", own.chain(place).chain(lessons).collect())
    }

    pub fn of_searches(workspace: &Workspace) -> Self {
        let item = |algorithm: Algorithm| {
            let kind = if let Algorithm::Mistaken(_) = algorithm { "mistake: " } else { "" };
            let detail = format!("{kind}{}", catalogue::describe(algorithm).summary);
            let name =
                if algorithm == Algorithm::Dfs { format!("{algorithm} or {STACK}") } else { algorithm.name().into() };
            MenuItem { name, detail, destination: Destination::Search(Against::Algorithm(algorithm)) }
        };
        let own = (!matches!(workspace.program, OwnProgram::None)).then(|| MenuItem {
            name: catalogue::OWN_NAME.into(),
            detail: catalogue::OWN_SOLUTION.summary.into(),
            destination: Destination::Search(Against::Program),
        });
        let items: Vec<MenuItem> =
            own.into_iter().chain(Algorithm::all().filter(|&search| search != STACK).map(item)).collect();
        let chosen = workspace.against().filter(|&chosen| chosen != Against::Algorithm(STACK));
        let chosen = chosen.unwrap_or(Against::Algorithm(Algorithm::DEFAULT_OTHER));
        let selected =
            items.iter().position(|item| matches!(item.destination, Destination::Search(search) if search == chosen));
        Self { selected: selected.unwrap_or(0), ..Self::new("Compare with", "a name", items) }
    }

    fn new(title: &'static str, placeholder: &'static str, items: Vec<MenuItem>) -> Self {
        Self { title, placeholder, filter: Field::default(), items, selected: 0 }
    }

    /// The entries whose names hold the typed text, a whole word first. A file may have such a name too.
    fn matches(&self) -> Vec<MenuItem> {
        let typed = self.filter.text().to_lowercase();
        let mut matches: Vec<MenuItem> = self.items.iter().filter(|item| item.name.contains(&typed)).cloned().collect();
        matches.sort_by_key(|item| item.name != typed && item.name.split_whitespace().all(|word| word != typed));
        if !typed.is_empty() && !matches!(self.items[0].destination, Destination::Search(_)) {
            let name = text::cut(&excerpt(self.filter.text(), 40), 24);
            matches.push(MenuItem {
                name,
                detail: "your own file, or a puzzle".into(),
                destination: Destination::Typed,
            });
        }
        matches
    }

    fn choose(&self, workspace: &mut Workspace) -> Result<Response, String> {
        let typed = self.filter.text();
        match self.matches().get(self.selected).map(|item| item.destination.clone()) {
            Some(Destination::FromBatch(index)) => {
                workspace.open_as_written(&workspace.batch[index].clone());
                workspace.tell(Tone::Info, format!("Opened {}.", workspace.handout().summary()));
            }
            Some(Destination::Preset(name)) => workspace.open(presets::open(name)?),
            Some(Destination::Lesson(number, step)) => {
                return Ok(Response::BeginLesson(workspace.progress.bookmark(course::open(number)?, step)));
            }
            Some(Destination::Continue(bookmark)) => return Ok(Response::BeginLesson(bookmark)),
            Some(Destination::Search(Against::Algorithm(Algorithm::Dfs)))
                if !typed.is_empty() && STACK.name().starts_with(&typed.to_lowercase()) =>
            {
                explore::compare_with(STACK, workspace);
            }
            Some(Destination::Search(Against::Algorithm(algorithm))) => explore::compare_with(algorithm, workspace),
            Some(Destination::Search(Against::Program)) => return Ok(Response::ShowSolution),
            Some(Destination::Typed) | None => {
                return Ok(opening::if_puzzle(typed, workspace).unwrap_or(Response::Effect(Effect::Load(typed.into()))));
            }
        }
        Ok(Response::Close)
    }
}

impl Dialog for Menu {
    fn contexts(&self) -> Vec<Context> {
        vec![Context::Menu]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        match action {
            Action::Move(_) => unless(self.matches().len() > 1, "There is no other entry to select."),
            Action::Accept => unless(!self.matches().is_empty(), "No strategy or mistake has that name."),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Response {
        match action {
            Action::Move(direction) => {
                let count = self.matches().len();
                self.selected = (self.selected + if direction == Direction::Up { count - 1 } else { 1 }) % count;
                Response::Done
            }
            Action::Accept => self.choose(workspace).unwrap_or_else(Response::Reject),
            _ => Response::Close,
        }
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        let before = self.filter.text().to_string();
        let is_taken = self.filter.edit(edit);
        // Other entries match now.
        if self.filter.text() != before {
            self.selected = 0;
        }
        is_taken
    }

    fn card(&self) -> Option<Card<'_>> {
        let card = MenuCard {
            title: self.title,
            filter: &self.filter,
            placeholder: self.placeholder,
            rows: self.matches().into_iter().map(|item| MenuRow { name: item.name, detail: item.detail }).collect(),
            selected: self.selected,
            most_rows: self.items.len(),
        };
        Some(Card::Menu(card))
    }
}
