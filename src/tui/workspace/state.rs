//! The workspace itself.
//!
//! An edit only forgets the searches and the moment. They are worked out again when next asked for,
//! so nothing is ever stale, and a burst of edits costs one search.

use std::cell::OnceCell;

use super::answer::OldAnswer;
use super::history::History;
use super::listings::Listings;
use super::notice::Notice;
use super::player::Player;
use super::run::Run;
use super::selection::Selection;
use super::solution::Solution;
use crate::format::{Found, Handout};
use crate::judge::{self, Case};
use crate::puzzle::{Change, Code, DeadendList, Pattern, Puzzle};
use crate::search::{
    Algorithm, Comparison, Moment, Place, Snapshot, SplitMix64, StepSize, Timeline, Trace, UntilReached,
};
use crate::teach::explain::rules::Bug;
use crate::teach::lesson::{Bookmark, Progress};
use crate::teach::{Language, View};
use crate::tui::theme::Tone;

pub struct Workspace {
    pub history: History,
    pub view: View,
    pub language: Language,
    pub listings: Listings,
    pub selection: Option<Selection>,
    pub player: Player,
    /// For random puzzles. The terminal seeds it.
    pub rng: SplitMix64,
    /// A reply to the last key. The next one clears it.
    pub notice: Option<Notice>,
    /// The puzzles of the last input that held several.
    pub batch: Vec<Found>,
    /// The examples that are still to come, if the app was started with no puzzle. Any other puzzle ends them.
    pub examples: &'static [&'static str],
    pub progress: Progress,
    /// A teacher's own lesson that was left, to be taken up again from the menu.
    pub bookmark: Option<Bookmark>,
    pub solution: Option<Solution>,
    /// The last puzzle that came with a list of deadends, in that list's order and with its repeats.
    pub as_given: Option<Case>,
    /// The first line of its source on screen, if the user has scrolled since the last step.
    pub source_top: Option<usize>,
    /// How many rows of the solution's card the user has scrolled past since then.
    pub card_top: usize,
    /// Whether the views follow the chosen mistake or the solution, rather than the correct search.
    pub follows_other: bool,
    /// The strategy or mistake that the user chose.
    against: Option<Algorithm>,
    correct: OnceCell<Trace>,
    other: OnceCell<Trace>,
    moment: OnceCell<Moment>,
    /// The moment in terms that outlast an edit.
    place: Place,
    old_answer: Option<OldAnswer>,
}

/// The puzzle and its searches.
impl Workspace {
    pub fn new(handout: Handout) -> Self {
        Self {
            history: History::new(handout),
            view: View::default(),
            language: Language::default(),
            listings: Listings::default(),
            selection: None,
            player: Player::default(),
            rng: SplitMix64(0),
            notice: None,
            batch: Vec::new(),
            examples: &[],
            progress: Progress::default(),
            bookmark: None,
            solution: None,
            as_given: None,
            source_top: None,
            card_top: 0,
            follows_other: true,
            against: None,
            correct: OnceCell::new(),
            other: OnceCell::new(),
            moment: OnceCell::new(),
            place: Place::START,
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
        self.correct.get_or_init(|| Trace::record(self.puzzle()))
    }

    pub fn against(&self) -> Option<Algorithm> {
        self.against
    }

    pub fn compare_with(&mut self, algorithm: Option<Algorithm>) {
        if self.against != algorithm {
            self.against = algorithm;
            self.other = OnceCell::new();
        }
        self.follows_other = true;
        self.moment = OnceCell::new();
    }

    /// The search that the correct one is compared with. It is `None` while a solution has no run on this puzzle.
    pub fn other_run(&self) -> Option<Run<'_>> {
        match self.against.unwrap_or(Algorithm::DEFAULT_OTHER) {
            Algorithm::Watched => Some(self.solution.as_ref()?.shown_on(self.puzzle())?.as_run()),
            against => Some(Run::of_listing(self.other.get_or_init(|| Trace::of(self.puzzle(), against)))),
        }
    }

    pub fn comparison(&self) -> Comparison<'_> {
        Comparison {
            left: self.trace(),
            right: self.other_run().filter(Run::has_search).map_or(self.trace(), |run| run.trace),
        }
    }

    /// Whether the view shows the other search in place of the correct one.
    pub fn is_following_other(&self) -> bool {
        self.follows_other
            && match (self.against, self.view) {
                (Some(Algorithm::Watched), View::Code) => self.other_run().is_some(),
                (Some(Algorithm::Watched), View::Graph | View::Map) => {
                    self.other_run().is_some_and(|run| run.has_search())
                }
                (Some(against), View::Code) => against.is_mistaken(),
                (Some(against), View::Graph | View::Map) => against != Algorithm::Bfs,
                _ => false,
            }
    }

    /// Whether the graph or the map shows a strategy or a mistake of lockstep's own.
    pub fn is_drawing_other(&self) -> bool {
        self.is_following_other() && self.view != View::Code && self.against != Some(Algorithm::Watched)
    }

    /// The search whose lines the stepping keys follow.
    pub fn followed(&self) -> Run<'_> {
        let other = if self.is_following_other() { self.other_run() } else { None };
        other.unwrap_or_else(|| Run::of_listing(self.trace()))
    }

    /// The learner's solution, unless another search has been chosen since.
    pub fn chosen_solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| self.against == Some(Algorithm::Watched))
    }

    /// Where the learner's solution goes wrong on this puzzle.
    pub fn bug(&self) -> Option<Bug> {
        self.chosen_solution().and_then(|_| self.other_run())?.bug
    }

    /// The open puzzle as a solution receives it, if a solution can.
    pub fn case(&self) -> Option<Case> {
        let puzzle = self.puzzle();
        let as_given = self.as_given.as_ref().filter(|case| case.puzzle() == puzzle);
        judge::why_unfit(puzzle).is_none().then(|| as_given.cloned().unwrap_or_else(|| puzzle.clone().into()))
    }

    pub fn take_run_request(&mut self) -> Option<Case> {
        let case = self.chosen_solution().and_then(|_| self.case())?;
        self.solution.as_mut()?.take_request(case)
    }
}

/// The playhead.
impl Workspace {
    pub fn moment(&self) -> Moment {
        *self.moment.get_or_init(|| match self.place {
            Place::START => self.first_stop(),
            Place::End => self.last_stop(),
            place => place.in_trace(self.trace()),
        })
    }

    /// The correct search, now.
    pub fn now(&self) -> Snapshot<'_> {
        Snapshot::new(self.trace(), self.moment())
    }

    /// The search that the lists, the map and the graph show.
    pub fn pictured(&self) -> Snapshot<'_> {
        if self.followed().source.is_some() || self.is_drawing_other() {
            Snapshot::new(self.followed().trace, self.moment())
        } else if self.stops_when_reached() {
            self.now().held_at_last_frontier()
        } else {
            self.now()
        }
    }

    /// Whether the view ends the search at the layer that holds the target. The others show the queue, and run on.
    fn stops_when_reached(&self) -> bool {
        matches!(self.view, View::Search | View::Map) && !self.is_following_other()
    }

    /// Whether the step at which the other search goes wrong is on screen.
    pub fn is_at_bug(&self) -> bool {
        let is_on_screen = self.view == View::Compare || self.is_following_other();
        is_on_screen && self.other_run().is_some_and(|run| run.is_at_bug(self.moment()))
    }

    /// Another search has come on screen, in which the same place may be another moment.
    pub fn find_place_again(&mut self) {
        self.moment = OnceCell::new();
    }

    pub fn next_stop(&self, size: StepSize) -> Option<Moment> {
        self.on_timeline(|timeline| timeline.next_stop(self.moment(), size))
    }

    pub fn previous_stop(&self, size: StepSize) -> Option<Moment> {
        self.on_timeline(|timeline| timeline.previous_stop(self.moment(), size))
    }

    /// Where the Home key goes. A recorded program begins at its first line, and any other search at layer 0.
    pub fn first_stop(&self) -> Moment {
        let run = self.followed();
        if self.view == View::Code && run.recording.is_some() {
            run.trace.clamp(Moment::FIRST_LINE)
        } else {
            Moment::START
        }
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
        self.moment = moment.into();
        self.source_top = None;
        self.card_top = 0;
        self.player.is_playing = false;
        // A search that ends where it begins says nothing about where the user wants to be.
        if self.trace().end() != Moment::START {
            self.place = Place::of(self.pictured().trace, moment);
        }
    }

    /// Stops playing, and selects nothing.
    pub fn stand_still(&mut self) {
        self.selection = None;
        self.player.is_playing = false;
    }

    fn on_timeline<T>(&self, ask: impl FnOnce(&dyn Timeline) -> T) -> T {
        match self.view {
            View::Compare => ask(&self.comparison()),
            _ if self.stops_when_reached() => ask(&UntilReached(self.trace())),
            _ => ask(self.followed().trace),
        }
    }
}

/// Changes to the puzzle.
impl Workspace {
    /// Another puzzle begins at layer 0, so that its answer is not given away.
    pub fn open(&mut self, handout: Handout) {
        self.history.open(handout, self.place);
        self.start_afresh(Place::START);
    }

    pub fn open_as_written(&mut self, found: &Found) {
        self.open(found.handout());
        self.as_given = Some(Case::as_written(found));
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
    fn edit(&mut self, edited: Handout, amends: bool) {
        if edited != *self.handout() {
            self.history.edit(edited, amends);
            self.forget_searches();
        }
    }

    pub fn undo(&mut self) {
        let place = self.history.undo(self.place);
        self.after_undo_or_redo(place, "Undone.");
    }

    pub fn redo(&mut self) {
        let place = self.history.redo(self.place);
        self.after_undo_or_redo(place, "Redone.");
    }

    fn after_undo_or_redo(&mut self, in_other_puzzle: Option<Place>, report: &str) {
        match in_other_puzzle {
            Some(place) => {
                self.start_afresh(place);
                self.tell(Tone::Info, format!("{report} This is the puzzle with {}.", self.handout().summary()));
            }
            None => {
                self.forget_searches();
                self.tell(Tone::Info, report);
            }
        }
    }

    fn start_afresh(&mut self, place: Place) {
        self.correct = OnceCell::new();
        self.forget_searches();
        self.place = place;
        self.old_answer = None;
        self.stand_still();
    }

    fn forget_searches(&mut self) {
        self.examples = &[];
        let moment = self.moment.take();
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
        self.old_answer.as_ref().filter(|_| self.now().outcome().is_some() && !self.is_drawing_other())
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

    /// A new key clears what the last one had to say.
    pub fn clear_notices(&mut self) {
        self.notice = None;
        if let Some(solution) = &mut self.solution {
            solution.has_unread_update = false;
        }
        if self.correct.get().is_some() && self.old_answer().is_some() {
            self.old_answer = None;
        }
    }
}
