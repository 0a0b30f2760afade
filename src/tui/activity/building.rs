//! Building the program: one blank at a time, with the selected line shown in its place.

use super::interface::{Activity, Next};
use crate::teach::listing::{BLANKS, Program};
use crate::teach::{Language, View};
use crate::tui::cards::{self, Card, Height, TextCard};
use crate::tui::input::action::{Action, unless};
use crate::tui::input::keymap::Context;
use crate::tui::scene::{Scene, Setting};
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views::{BlanksPicture, Picture};
use crate::tui::workspace::{Notice, Workspace};

const CARD_ROWS: usize = 4;

pub struct Building {
    program: Program,
    /// Those of an earlier try that were wrong.
    wrong: Vec<usize>,
    /// The blanks that are asked, and how many of them have been filled.
    asked: Vec<usize>,
    filled: usize,
}

impl Building {
    /// `program` has the choices of an earlier try, if there was one. Only its wrong blanks are then asked again.
    pub fn begin(program: Program) -> Self {
        let wrong = program.wrong_blanks();
        let asked = if wrong.is_empty() { (0..BLANKS.len()).collect() } else { wrong.clone() };
        Self { program, wrong, asked, filled: 0 }
    }

    /// The program, once its last blank has been filled.
    pub fn result(&self) -> Option<Program> {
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

    fn refusal(&self, action: Action, _workspace: &Workspace, _screen: &Screen) -> Option<&'static str> {
        match action {
            Action::TakeBack => unless(self.filled > 0, "There is no blank to go back to."),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _screen: &Screen) -> Next {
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

    fn scene<'a>(&'a self, workspace: &'a Workspace, setting: Setting) -> Scene<'a> {
        let mut program = self.program;
        program.0[self.blank()] = Some(self.selected());
        let language = workspace.language;
        let picture = BlanksPicture {
            look: setting.look,
            program,
            blank: self.blank(),
            wrong: &self.wrong[self.filled.min(self.wrong.len())..],
            language,
            now: workspace.bfs_now(),
        };
        Scene {
            tab: View::Code,
            title: String::new(),
            status: Notice::new(Tone::Info, "Building"),
            picture: Picture::Blanks(picture),
            sentence: None,
            card: Some(Card::Text(self.card(language))),
        }
    }
}
