//! The text of the help: the keys, the mouse, the graph's marks, and a glossary.

use ratatui::text::{Line, Span};

use crate::search::StepSize;
use crate::teach::View;
use crate::teach::explain::glossary::WORDS;
use crate::tui::input::action::{Action, ActivityKind, DialogKind};
use crate::tui::input::key_names;
use crate::tui::input::keymap::{self, Binding, Context, Rank};
use crate::tui::theme::{BOLD, PLAIN, Theme};
use crate::tui::widgets::text;

/// One column of the help, and the part of it that names the keys.
const COLUMN: usize = 38;
const KEYS: usize = 14;

/// On an 80x24 screen, the keys that work there have the first page to themselves.
const FIRST_PAGE_ROWS: usize = 20;

const GLOSSARY: &str = "Glossary";

/// These are enough for a newcomer.
const MAIN_KEYS: [(Action, &str); 14] = [
    (Action::Forward(StepSize::Layer), "Take one step: a layer, or a code of the path."),
    (Action::Back(StepSize::Layer), "Go back one step."),
    (Action::Forward(StepSize::Code), "Explore one more code."),
    (Action::Home, "Start the search again."),
    (Action::End, "Go to the answer, and see the reasons."),
    (Action::Select, "Select a code, and move with the arrows."),
    (Action::ToggleDeadend, "Block that code, and see what changes."),
    (Action::NextView, "Show the next view."),
    (Action::OpenDialog(DialogKind::Target), "Change the target."),
    (Action::OpenDialog(DialogKind::Deadends), "Change the deadends."),
    (Action::Begin(ActivityKind::ByHand), "Turn the wheels yourself."),
    (Action::OpenDialog(DialogKind::Lessons), "Take a lesson."),
    (Action::Close, "Close or leave whatever is open."),
    (Action::Quit, "Quit lockstep."),
];

const MARKS: [(&str, &str); 10] = [
    ("T ● ×", "target, queue, deadend"),
    ("◆ ◇", "the path, the old path"),
    ("○", "explored"),
    ("──", "from a parent"),
    ("╌╌", "any other turn"),
    ("?", "this turn is being tried"),
    ("→", "it gave a new code"),
    ("=", "it gave a visited code"),
    ("(05)", "the code of the other search"),
    ("(9)", "9 codes are hidden here"),
];

const MOUSE: [(&str, &str); 4] = [
    ("click", "select a code"),
    ("click again", "block or unblock it"),
    ("drag", "draw or erase walls"),
    ("right-click", "set the target"),
];

/// The screen over which the help was opened.
pub struct Help {
    pub contexts: Vec<Context>,
    pub view: View,
}

impl Help {
    pub fn lines(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
        [self.first_page(theme), keys(theme, width), glossary(theme, width)].concat()
    }

    fn first_page(&self, theme: Theme) -> Vec<Line<'static>> {
        let row = |key: String, words: &'static str| {
            Line::from(vec![Span::styled(format!("{key:KEYS$}"), theme.accent()), Span::raw(words)])
        };
        let own = self.own_keys().map(|binding| row(binding.keys[0].label(theme.is_ascii()), binding.help)).collect();
        let main = if self.contexts.contains(&Context::Search) { &MAIN_KEYS[..] } else { &[] };
        let main =
            main.iter().map(|&(action, sentence)| row(key_names::label(action, theme.is_ascii()), sentence)).collect();
        let mut lines = Vec::new();
        let groups: [(&str, Vec<Line<'static>>); 2] = [("On this screen", own), ("The main keys", main)];
        for (title, rows) in groups {
            if !rows.is_empty() {
                lines.extend([Line::styled(title, BOLD)].into_iter().chain(rows).chain([Line::default()]));
            }
        }
        lines.push(Line::raw("Scroll down for all the other keys, and for a glossary."));
        lines.resize(FIRST_PAGE_ROWS.max(lines.len() + 1), Line::default());
        lines
    }

    /// The keys that this activity adds, and those that the footer favours in this view but not in the Search view.
    fn own_keys(&self) -> impl Iterator<Item = &'static Binding> {
        let is_own = |(context, binding): &(Context, &Binding)| match (context, binding.rank) {
            (Context::Search, Rank::In(views, _)) => views.contains(&self.view) && !views.contains(&View::Search),
            (Context::Search | Context::Command | Context::Anywhere, _) => false,
            _ => !binding.help.is_empty(),
        };
        keymap::bindings(self.contexts.clone()).into_iter().filter(is_own).map(|(_, binding)| binding)
    }
}

pub fn begins_glossary(line: &Line<'_>) -> bool {
    line.spans.first().is_some_and(|span| span.content == GLOSSARY)
}

/// Each group of keys goes whole into the column that is shortest so far.
fn keys(theme: Theme, width: u16) -> Vec<Line<'static>> {
    let rows =
        |rows: &[(&str, &'static str)]| rows.iter().map(|&(sign, help)| (vec![sign.to_string()], help)).collect();
    let others = [("The mouse, on a map or a graph", rows(&MOUSE)), ("Marks on the graph", rows(&MARKS))];
    let mut columns: Vec<Vec<Line<'static>>> = vec![Vec::new(); (usize::from(width) / COLUMN).max(1)];
    for (title, bindings) in keymap::reference(theme.is_ascii()).chain(others) {
        let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { continue };
        column.push(Line::from(Span::styled(title, BOLD)));
        column.extend(bindings.into_iter().map(|(keys, help)| {
            Line::from(vec![Span::styled(format!("{:1$} ", keys.join(" "), KEYS - 1), theme.accent()), Span::raw(help)])
        }));
        column.push(Line::default());
    }
    let cell = |column: &Vec<Line<'static>>, row: usize| {
        let line = column.get(row).cloned().unwrap_or_default();
        let padding = Span::raw(" ".repeat(COLUMN.saturating_sub(line.width())));
        line.into_iter().chain([padding])
    };
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(1);
    (0..rows).map(|row| columns.iter().flat_map(|column| cell(column, row)).collect()).collect()
}

fn glossary(theme: Theme, width: u16) -> Vec<Line<'static>> {
    const WORD: usize = 12;
    let entry = |(word, meaning): (&'static str, &str)| {
        let labels = [word].into_iter().chain(std::iter::repeat(""));
        let lines = labels.zip(text::wrap(meaning, PLAIN, width.saturating_sub(WORD as u16)));
        lines.map(move |(label, line)| {
            [Span::styled(format!("{label:WORD$}"), theme.accent())].into_iter().chain(line).collect()
        })
    };
    [Line::default(), Line::styled(GLOSSARY, BOLD)].into_iter().chain(WORDS.into_iter().flat_map(entry)).collect()
}
