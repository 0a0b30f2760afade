//! The workspace itself. It alone decides which search is shown and at which moment: see [`Workspace::now`].
//!
//! An edit only forgets the searches and the moment. They are worked out again when next asked for,
//! so nothing is ever stale, and a burst of edits costs one search.

use std::cell::OnceCell;
use std::rc::Rc;

use super::answer::OldAnswer;
use super::history::History;
use super::listings::Listings;
use super::notice::Notice;
use super::place::Place;
use super::player::Player;
use super::run::{ProgramRun, ShownSearch};
use super::selection::{Selection, Zone};
use crate::format::{Found, Handout};
use crate::puzzle::{Change, Code, DeadendList, Pattern, Puzzle};
use crate::search::{Algorithm, Comparison, Moment, Snapshot, SplitMix64, StepSize, Timeline, Trace};
use crate::teach::lesson::{Bookmark, Progress};
use crate::teach::{Language, View};
use crate::tui::theme::Tone;

/// A clone shares all that is large: the puzzles, their searches and the listings.
#[derive(Clone)]
pub struct Workspace {
    pub history: History,
    pub view: View,
    pub language: Language,
    pub listings: Rc<Listings>,
    pub selection: Option<Selection>,
    /// The shortest path that the user has bent through the selected code, while they select among all of them.
    pub chosen_path: Vec<Code>,
    pub player: Player,
    /// For random puzzles. The terminal seeds it.
    pub rng: SplitMix64,
    /// A reply to the last key. The next one clears it.
    pub notice: Option<Notice>,
    /// The puzzles of the last input that held several.
    pub batch: Rc<[Found]>,
    /// The examples that are still to come, if the app was started with no puzzle. Any other puzzle ends them.
    pub examples: &'static [&'static str],
    pub progress: Progress,
    /// A teacher's own lesson that was left, to be taken up again from the menu.
    pub bookmark: Option<Bookmark>,
    pub program: OwnProgram,
    /// Whether the views follow the other search, rather than the correct one.
    pub follows_other: bool,
    against: Option<Against>,
    correct: OnceCell<Rc<Trace>>,
    other: OnceCell<Rc<Trace>>,
    moment: OnceCell<Moment>,
    /// Where the user stood at the last edit.
    place: Place,
    old_answer: Option<OldAnswer>,
}

/// The other search that the user chose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Against {
    /// A strategy or a mistake.
    Algorithm(Algorithm),
    Program,
}

/// A program of the user's own, which is run outside the app.
#[derive(Clone)]
pub enum OwnProgram {
    None,
    NotRunYet,
    /// Its last run, which may have been on another puzzle.
    Ran(Rc<dyn ProgramRun>),
}

/// The puzzle and its searches.
impl Workspace {
    pub fn new(handout: Handout) -> Self {
        Self {
            history: History::new(handout),
            view: View::default(),
            language: Language::default(),
            listings: Rc::default(),
            selection: None,
            chosen_path: Vec::new(),
            player: Player::default(),
            rng: SplitMix64(0),
            notice: None,
            batch: Rc::default(),
            examples: &[],
            progress: Progress::default(),
            bookmark: None,
            program: OwnProgram::None,
            follows_other: true,
            against: None,
            correct: OnceCell::new(),
            other: OnceCell::new(),
            moment: OnceCell::new(),
            place: Place::Start,
            old_answer: None,
        }
    }

    pub fn handout(&self) -> &Handout {
        &self.history.current().handout
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.handout().puzzle
    }

    pub fn deadends(&self) -> &DeadendList {
        &self.handout().deadends
    }

    /// The correct search.
    pub fn trace(&self) -> &Trace {
        self.correct.get_or_init(|| Rc::new(Trace::record(self.puzzle())))
    }

    pub fn against(&self) -> Option<Against> {
        self.against
    }

    pub fn is_against_program(&self) -> bool {
        self.against == Some(Against::Program)
    }

    pub fn compare_with(&mut self, against: Option<Against>) {
        self.forget_moment();
        if self.against != against {
            self.against = against;
            self.other = OnceCell::new();
        }
        self.follows_other = true;
    }

    /// The search that the correct one is compared with. It is `None` while a program has no run on this puzzle.
    pub fn other_run(&self) -> Option<ShownSearch<'_>> {
        match (self.against.unwrap_or(Against::Algorithm(Algorithm::DEFAULT_OTHER)), &self.program) {
            (Against::Algorithm(other), _) => {
                Some(ShownSearch::of_listing(self.other.get_or_init(|| Rc::new(Trace::of(self.puzzle(), other)))))
            }
            (Against::Program, OwnProgram::Ran(run)) if run.trace().puzzle() == self.puzzle() => {
                Some(ShownSearch { trace: run.trace(), program: Some(run.as_ref()) })
            }
            (Against::Program, _) => None,
        }
    }

    pub fn comparison(&self) -> Comparison<'_> {
        Comparison {
            left: self.trace(),
            right: self.other_run().filter(ShownSearch::has_search).map_or(self.trace(), |run| run.trace),
        }
    }

    /// Whether the view shows the other search in place of the correct one.
    pub fn is_following_other(&self) -> bool {
        self.follows_other
            && match (self.against, self.view) {
                (Some(Against::Program), View::Code) => self.other_run().is_some(),
                (Some(Against::Program), View::Graph | View::Map) => {
                    self.other_run().is_some_and(|run| run.has_search())
                }
                (Some(Against::Algorithm(against)), View::Code) => against.is_mistaken(),
                (Some(Against::Algorithm(against)), View::Graph | View::Map) => against != Algorithm::Bfs,
                _ => false,
            }
    }

    /// Whether the graph or the map shows a strategy or a mistake of lockstep's own.
    pub fn is_drawing_other(&self) -> bool {
        self.is_following_other() && self.view != View::Code && !self.is_against_program()
    }

    /// The search that the view shows and the stepping keys follow. The Compare view has the other one beside it.
    pub fn shown(&self) -> ShownSearch<'_> {
        let other = if self.is_following_other() { self.other_run() } else { None };
        other.unwrap_or_else(|| ShownSearch::of_listing(self.trace()))
    }

    /// Where the program goes wrong on this puzzle.
    pub fn bug(&self) -> Option<Moment> {
        self.other_run()?.program?.bug()
    }
}

/// The playhead.
impl Workspace {
    pub fn moment(&self) -> Moment {
        *self.moment.get_or_init(|| self.moment_at(self.place))
    }

    /// What every panel shows, so that none can disagree with another.
    pub fn now(&self) -> Snapshot<'_> {
        Snapshot::new(self.shown().trace, self.moment())
    }

    /// The correct search, whichever is shown. Questions are about this one.
    pub fn bfs_now(&self) -> Snapshot<'_> {
        Snapshot::new(self.trace(), self.moment())
    }

    /// Whether the step at which the other search goes wrong is on screen.
    pub fn is_at_bug(&self) -> bool {
        let is_on_screen = self.view == View::Compare || self.is_following_other();
        is_on_screen && self.other_run().is_some_and(|run| run.is_at_bug(self.moment()))
    }

    pub fn next_stop(&self, size: StepSize) -> Option<Moment> {
        self.on_timeline(|timeline| timeline.next_stop(self.moment(), size))
    }

    pub fn previous_stop(&self, size: StepSize) -> Option<Moment> {
        self.on_timeline(|timeline| timeline.previous_stop(self.moment(), size))
    }

    /// Where the Home key goes. A recorded program begins at its first line, and any other search at layer 0.
    pub fn first_stop(&self) -> Moment {
        let run = self.shown();
        if self.view == View::Code && run.is_recorded() { run.trace.clamp(Moment::FIRST_LINE) } else { Moment::START }
    }

    pub fn last_stop(&self) -> Moment {
        self.on_timeline(|timeline| timeline.last_stop())
    }

    /// Play repeats the size of the last step.
    pub fn step(&mut self, size: StepSize) {
        self.player.size = size;
        self.jump(self.next_stop(size).unwrap_or(self.moment()));
    }

    pub fn step_back(&mut self, size: StepSize) {
        self.player.size = size;
        self.jump(self.previous_stop(size).unwrap_or(self.moment()));
    }

    pub fn jump(&mut self, moment: Moment) {
        self.pass_through(moment);
        self.player.is_playing = false;
    }

    /// Goes to `moment`, and does not stop playing.
    pub fn pass_through(&mut self, moment: Moment) {
        self.moment = moment.into();
    }

    pub fn is_selecting_paths(&self) -> bool {
        self.selection.is_some_and(|selection| matches!(selection.zone, Zone::Paths { .. }))
    }

    /// Stops playing, and selects nothing.
    pub fn stand_still(&mut self) {
        self.selection = None;
        self.player.is_playing = false;
    }

    fn on_timeline<T>(&self, ask: impl FnOnce(&dyn Timeline) -> T) -> T {
        if self.view == View::Compare { ask(&self.comparison()) } else { ask(self.shown().trace) }
    }

    fn moment_at(&self, place: Place) -> Moment {
        place.moment(self.trace(), self.first_stop(), self.last_stop())
    }

    /// Until the user steps, it stays as it was. So an edit that ends the search early can be undone in full.
    fn place(&self) -> Place {
        let Some(&moment) = self.moment.get() else { return self.place };
        if moment == self.moment_at(self.place) {
            return self.place;
        }
        if moment == self.first_stop() {
            return Place::Start;
        }
        let has_outrun_bfs = self.view == View::Compare && moment >= self.trace().end();
        let counts_steps = (self.is_following_other() || has_outrun_bfs) && moment < self.last_stop();
        match moment {
            Moment::Searching { dequeue, .. } if counts_steps => Place::Step(dequeue),
            _ if moment >= self.last_stop() => Place::End,
            _ => Place::in_layers(self.trace(), moment),
        }
    }

    /// Keeps only the place, from which the moment is found again when it is next asked for.
    fn forget_moment(&mut self) -> Option<Moment> {
        self.place = self.place();
        self.moment.take()
    }
}

/// Changes to the puzzle.
impl Workspace {
    /// Another puzzle begins at layer 0, so that its answer is not given away.
    pub fn open(&mut self, handout: Handout) {
        self.history.open(handout, self.place());
        self.start_afresh(Place::Start);
    }

    pub fn open_as_written(&mut self, found: &Found) {
        self.open(found.handout());
        self.history.set_as_read(found);
    }

    pub fn set_start(&mut self, start: Code) {
        self.edit(Handout { puzzle: self.puzzle().with_start(start), ..self.handout().clone() }, false);
    }

    pub fn set_target(&mut self, target: Code) {
        self.edit(Handout { puzzle: self.puzzle().with_target(target), ..self.handout().clone() }, false);
    }

    pub fn set_deadends(&mut self, patterns: &[Pattern], blocks: bool, amends: bool) {
        let changes: Vec<Change> = patterns.iter().map(|&pattern| Change { pattern, blocks }).collect();
        self.list_deadends(self.deadends().after(&changes).0, amends);
    }

    pub fn list_deadends(&mut self, list: DeadendList, amends: bool) {
        self.edit(self.handout().with_deadends(list), amends);
    }

    /// With `amends`, the edit is merged with the last one, so that one undo reverses both.
    pub fn edit(&mut self, edited: Handout, amends: bool) {
        if edited != *self.handout() {
            self.forget_searches();
            self.history.edit(edited, amends);
        }
    }

    pub fn undo(&mut self) {
        self.forget_searches();
        let place = self.history.undo(self.place);
        self.after_undo_or_redo(place, "Undone.");
    }

    pub fn redo(&mut self) {
        self.forget_searches();
        let place = self.history.redo(self.place);
        self.after_undo_or_redo(place, "Redone.");
    }

    fn after_undo_or_redo(&mut self, in_other_puzzle: Option<Place>, report: &str) {
        match in_other_puzzle {
            Some(place) => {
                self.start_afresh(place);
                self.tell(Tone::Info, format!("{report} This is the puzzle with {}.", self.handout().summary()));
            }
            None => self.tell(Tone::Info, report),
        }
    }

    fn start_afresh(&mut self, place: Place) {
        self.moment = OnceCell::new();
        self.correct = OnceCell::new();
        self.forget_searches();
        self.place = place;
        self.old_answer = None;
        self.stand_still();
    }

    fn forget_searches(&mut self) {
        self.examples = &[];
        self.chosen_path.clear();
        let moment = self.forget_moment();
        let old = self.correct.take().map(|trace| OldAnswer::of(&trace, moment));
        self.old_answer = self.old_answer.take().or(old);
        self.other = OnceCell::new();
    }
}

/// What the user is told.
impl Workspace {
    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice::new(tone, text));
    }

    /// The answer before the last edits, once the new one is on screen.
    pub fn old_answer(&self) -> Option<&OldAnswer> {
        if self.bfs_now().outcome().is_none() || self.is_drawing_other() {
            return None;
        }
        self.old_answer.as_ref()
    }

    /// The notice, together with what the last edit did to the answer.
    pub fn notice_with_change(&self) -> Option<Notice> {
        let Some(old) = self.old_answer() else { return self.notice.clone() };
        let change = old.change_to(self.trace());
        Some(match &self.notice {
            Some(notice) => Notice::new(notice.tone, format!("{} {change}", notice.text)),
            None => Notice::new(Tone::Info, format!("After the edit: {change}")),
        })
    }

    pub fn clear_notices(&mut self) {
        self.notice = None;
        if self.correct.get().is_some() && self.old_answer().is_some() {
            self.old_answer = None;
        }
    }
}
