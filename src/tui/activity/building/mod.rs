//! Building the program: one blank at a time, with the selected line shown in its place.

mod view;

use super::interface::{Activity, Next};
use crate::teach::listing::{BLANKS, BuiltProgram};
use crate::teach::{Language, View};
use crate::tui::cards::{self, Height, TextCard};
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, unless};
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::widgets::blanks::Choices;
use crate::tui::workspace::{Notice, Workspace};

const CARD_ROWS: usize = 4;

pub struct Building {
    program: BuiltProgram,
    /// Those of an earlier try that were wrong.
    wrong: Vec<usize>,
    /// The blanks that are asked, and how many of them have been filled.
    asked: Vec<usize>,
    filled: usize,
}

impl Building {
    /// `program` has the choices of an earlier try, if there was one. Only its wrong blanks are then asked again.
    pub fn begin(program: BuiltProgram) -> Self {
        let wrong = program.wrong_blanks();
        let asked = if wrong.is_empty() { (0..BLANKS.len()).collect() } else { wrong.clone() };
        Self { program, wrong, asked, filled: 0 }
    }

    /// The program, once its last blank has been filled.
    pub fn result(&self) -> Option<BuiltProgram> {
        (self.filled == self.asked.len()).then_some(self.program)
    }

    fn blank(&self) -> usize {
        self.asked[self.filled]
    }

    fn selected(&self) -> usize {
        self.program.0[self.blank()].unwrap_or(0)
    }

    fn select(&mut self, option: usize) {
        self.program.0[self.blank()] = Some(option);
    }

    fn choose(&mut self, option: usize) {
        self.select(option);
        self.filled += 1;
    }

    fn card(&self, language: Language) -> TextCard<'_> {
        let blank = &BLANKS[self.blank()];
        let mark = if self.wrong.is_empty() { "" } else { "Your choice here was wrong. " };
        let option = |(index, (letter, line)): (usize, (char, String))| {
            let (mark, tone) = if index == self.selected() { ('▸', Tone::Code) } else { (' ', Tone::Plain) };
            Notice::new(tone, format!("{mark}{letter}) {line}"))
        };
        TextCard {
            title: "Build the program",
            progress: format!("blank {} of {}", self.blank() + 1, BLANKS.len()),
            paragraphs: cards::paragraphs(&format!("{mark}{}", blank.question), Tone::Info),
            pinned: ('a'..).zip(blank.lines(language)).enumerate().map(option).collect(),
            height: Height::AtLeast(CARD_ROWS),
            ..TextCard::default()
        }
    }
}

impl Activity for Building {
    fn contexts(&self, _workspace: &Workspace) -> Vec<Context> {
        vec![Context::Blank, Context::Activity, Context::Command]
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        match action {
            Action::TakeBack => unless(self.filled > 0, "There is no blank to go back to."),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Next {
        match action {
            Action::Move(_) => self.select(1 - self.selected()),
            Action::Accept => self.choose(self.selected()),
            Action::Choose(option) => self.choose(option),
            Action::TakeBack => self.filled -= 1,
            Action::NextLanguage => workspace.language = workspace.language.next(),
            Action::Close => return Next::End,
            _ => return Next::NotHandled,
        }
        Next::Continue
    }

    fn draw(&self, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        let status = Notice::new(Tone::Info, "Building");
        let card = Some(self.card(workspace.language));
        let area = Chrome { tab: View::Code, title: String::new(), status, card, ..chrome }.draw(screen);

        let mut program = self.program;
        program.0[self.blank()] = Some(self.selected());
        let wrong = &self.wrong[self.filled.min(self.wrong.len())..];
        view::draw(Choices { program, blank: self.blank(), wrong, theme: screen.theme }, workspace, area, screen);
    }
}
