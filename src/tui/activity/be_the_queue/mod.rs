//! Being the queue: the learner runs the search, on a small puzzle. The open puzzle stays as it is.

mod view;

use std::ops::RangeInclusive;

use super::interface::{Activity, Next};
use super::quiz::{self, Quiz};
use crate::puzzle::{Puzzle, Turn};
use crate::search::small_puzzle;
use crate::teach::View;
use crate::teach::quiz::{Feedback, Move, Round, RoundScore};
use crate::tui::cards::{self, Height, TextCard};
use crate::tui::chrome::Chrome;
use crate::tui::hits::Hits;
use crate::tui::input::action::{Action, Direction, unless};
use crate::tui::input::field::Edit;
use crate::tui::input::keymap::Context;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

/// A fresh puzzle has this many dequeues, which is about thirty moves.
const DEQUEUES: RangeInclusive<usize> = 5..=6;

/// An open puzzle that is no longer than a worksheet's is the first round.
const OWN_DEQUEUES: RangeInclusive<usize> = 2..=15;

const CARD_ROWS: usize = 4;

pub struct BeTheQueue {
    round: Round,
    /// Which round this is. A lesson's task is a single round, which has no number.
    number: Option<u32>,
    /// `None` once the round is over.
    quiz: Option<Quiz<Move>>,
    score: RoundScore,
    /// On the last move that was made.
    feedback: Option<Feedback>,
}

impl BeTheQueue {
    /// One round follows another, on fresh puzzles.
    pub fn begin(workspace: &mut Workspace) -> Self {
        workspace.player.is_playing = false;
        let is_small = workspace.puzzle().lock().wheels() <= 2 && OWN_DEQUEUES.contains(&workspace.trace().dequeues());
        if is_small { Self::on(workspace.puzzle(), Some(1)) } else { Self::fresh(1, workspace) }
    }

    pub fn as_task(puzzle: &Puzzle) -> Self {
        Self::on(puzzle, None)
    }

    /// The score, once the round is over.
    pub fn result(&self) -> Option<RoundScore> {
        self.quiz.is_none().then_some(self.score)
    }

    fn fresh(number: u32, workspace: &mut Workspace) -> Self {
        Self::on(&small_puzzle(DEQUEUES, &mut workspace.rng), Some(number))
    }

    fn on(puzzle: &Puzzle, number: Option<u32>) -> Self {
        let round = Round::new(puzzle);
        Self { quiz: quiz_of(&round), round, number, score: RoundScore::default(), feedback: None }
    }

    fn answer(&mut self, action: Action, workspace: &mut Workspace) {
        let Some(quiz) = &mut self.quiz else { return };
        match quiz.mark(action, &self.round.now()) {
            Ok(marked) if marked.is_final() => {
                self.score.add(marked.feedback.grade);
                self.feedback = Some(marked.feedback);
                self.round.advance(marked.right_answer);
                self.quiz = quiz_of(&self.round);
            }
            Ok(_) => self.feedback = None,
            Err(why) => workspace.tell(Tone::Bad, why),
        }
    }

    /// The turn that leads that way on the graph.
    fn turn(&self, direction: Direction) -> Option<Turn> {
        let wheels = self.round.now().puzzle().lock().wheels();
        let wheel = wheels.checked_sub(if direction.is_vertical() { 2 } else { 1 })?;
        Some(Turn { wheel, up: matches!(direction, Direction::Right | Direction::Down) })
    }

    /// A wrong try at the last neighbour still counts, so that moving away and back earns nothing.
    fn turn_to(&mut self, direction: Direction) {
        if let Some(turn) = self.turn(direction) {
            self.round.turn_to(turn);
        }
        if let (Some(quiz), Some(question)) = (&mut self.quiz, self.round.question()) {
            quiz.question = question.clone();
        }
    }

    fn is_judging(&self) -> bool {
        matches!(self.round.question(), Some(Move::Judge(..)))
    }

    fn card(&self) -> TextCard<'_> {
        let now = self.round.now();
        let puzzle = now.puzzle();
        let text = if self.score.moves.asked == 0 && !self.quiz.as_ref().is_some_and(Quiz::has_hint) {
            let start = puzzle.start();
            let target = puzzle.target();
            let top = puzzle.lock().slots() - 1;
            let rules = format!(
                "You do the search from {start} to {target}, and lockstep checks each move. On this lock, {top} is \
                 next to 0."
            );
            cards::paragraphs(&rules, Tone::Plain)
        } else {
            quiz::paragraphs(self.feedback.as_ref())
        };
        let card = match &self.quiz {
            Some(quiz) => quiz.card(&now, text),
            None => {
                let pinned =
                    cards::paragraphs(&format!("That was the whole search: {}.", self.score.moves), Tone::Info);
                TextCard { paragraphs: text, pinned, ..TextCard::default() }
            }
        };
        let keys = match (self.round.question(), self.number) {
            (Some(Move::Judge(..)), _) => {
                "Press <key:add> if it is new, <key:visited> if it is visited, or <key:deadend> for a deadend."
            }
            (None, Some(_)) => "Press <key:accept> for another round.",
            _ => "",
        };
        TextCard {
            title: "Be the queue",
            progress: self.score.moves.to_string(),
            pinned: [card.pinned, cards::paragraphs(keys, Tone::Plain)].concat(),
            height: Height::AtLeast(CARD_ROWS),
            ..card
        }
    }
}

fn quiz_of(round: &Round) -> Option<Quiz<Move>> {
    Some(match round.question()?.clone() {
        question @ Move::Judge(..) => Quiz::by_one_key(question),
        question => Quiz::typed(question),
    })
}

impl Activity for BeTheQueue {
    fn contexts(&self, _workspace: &Workspace) -> Vec<Context> {
        match self.round.question() {
            Some(Move::Judge(..)) => vec![Context::Neighbour, Context::Activity, Context::Command],
            Some(_) => vec![Context::Question],
            None => vec![Context::Onward, Context::Activity, Context::Command],
        }
    }

    fn refusal(&self, action: Action, _workspace: &Workspace, _hits: &Hits) -> Option<&'static str> {
        match action {
            Action::Move(direction) => unless(
                self.turn(direction).is_some_and(|turn| self.round.can_turn_to(turn)),
                "There are no more neighbours in that direction.",
            ),
            Action::Accept if self.is_judging() => Some("Press <key:add>, <key:visited> or <key:deadend> first."),
            _ => self.quiz.as_ref()?.refusal(action),
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace, _hits: &Hits) -> Next {
        match (action, self.number) {
            (Action::Accept, Some(number)) if self.quiz.is_none() => *self = Self::fresh(number + 1, workspace),
            (Action::Accept | Action::Judge(_) | Action::Skip, _) => self.answer(action, workspace),
            (Action::Move(direction), _) => self.turn_to(direction),
            (Action::Close, _) => return Next::End,
            _ => return Next::NotHandled,
        }
        Next::Continue
    }

    fn edit(&mut self, edit: Edit<'_>) -> bool {
        self.quiz.as_mut().is_some_and(|quiz| quiz.edit(edit))
    }

    fn draw(&self, _workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
        let status = self.number.map_or("Be the queue".into(), |number| format!("Round {number}"));
        let status = Notice::new(Tone::Info, status);
        let chrome = Chrome { tab: View::Graph, title: String::new(), status, card: Some(self.card()), ..chrome };
        view::draw(&self.round, chrome.draw(screen), screen);
    }
}
