//! The app's state, and how events change it. It does no I/O: [`App::update`] returns an
//! [`Effect`] for the terminal to carry out.

mod action;
mod card;
mod course;
mod editing;
mod field;
mod guessing;
mod hints;
mod history;
mod key;
pub mod keymap;
pub mod layout;
mod look;
mod menu;
mod mode;
mod mouse;
mod opening;
mod page;
mod picking;
mod playback;
mod saving;
mod update;

use std::cell::OnceCell;

use ratatui::layout::Size;

pub use action::{Action, Direction};
pub use field::{Field, Purpose};
pub use hints::Hint;
pub use history::Version;
pub use look::{Look, Palette};
pub use menu::Menu;
pub use mode::{Mode, Notice, Page, Tone};
pub use page::{COLUMN, PageLine};
pub use picking::{Pick, Zone};
pub use update::{Effect, Event, Replace, SaveError};

use crate::format::{Found, Handout};
use crate::puzzle::{Code, Puzzle};
use crate::search::{Algorithm, Comparison, Mistake, Moment, Place, Snapshot, Timeline, Trace};
use crate::teach::{Question, Score, View};

pub struct App {
    pub view: View,
    pub mode: Mode,
    pub moment: Moment,
    /// A reply to the last event. The next one clears it.
    pub notice: Option<Notice>,
    pub look: Look,
    pub size: Size,
    /// The score, while the app asks before each step.
    pub guessing: Option<Score>,
    history: history::History,
    trace: Trace,
    /// Where to stand after the next search.
    place: Place,
    /// The strategy or mistake that the user chose, and its search once something needs it.
    against: Option<Algorithm>,
    rival: OnceCell<Trace>,
    follows_mistake: bool,
    player: playback::Player,
    course: Option<course::Course>,
    /// A lesson that was left, to be taken up again from the menu.
    shelved: Option<course::Course>,
    /// The puzzles of the last input that held several.
    batch: Vec<Found>,
    stroke: Option<mouse::Stroke>,
}

impl App {
    pub fn new(handout: Handout, look: Look, size: Size) -> Self {
        Self {
            view: View::default(),
            mode: Mode::Watch,
            moment: Moment::START,
            notice: None,
            look,
            size,
            guessing: None,
            trace: Trace::record(&handout.puzzle),
            history: history::History::new(handout),
            place: Place::START,
            against: None,
            rival: OnceCell::new(),
            follows_mistake: true,
            player: playback::Player::default(),
            course: None,
            shelved: None,
            batch: Vec::new(),
            stroke: None,
        }
    }

    pub fn version(&self) -> &Version {
        self.history.current()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.version().handout.puzzle
    }

    /// The puzzle's own question, while it is still the question that was asked.
    pub fn question(&self) -> Option<&str> {
        let question = self.version().handout.question.as_str();
        (!question.is_empty() && !self.version().is_edited && self.course.is_none()).then_some(question)
    }

    /// The correct search.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The correct search, now.
    pub fn now(&self) -> Snapshot<'_> {
        Snapshot::new(&self.trace, self.moment)
    }

    /// The correct search as the frontier and the map show it: while the wheels turn along the
    /// path, they hold still at the target's frontier.
    pub fn scene(&self) -> Snapshot<'_> {
        match (self.moment, self.view) {
            (Moment::Turning(_), View::Search | View::Map) => Snapshot::new(&self.trace, self.trace.end()),
            _ => self.now(),
        }
    }

    /// The search whose listing the Code view shows, now.
    pub fn followed(&self) -> Snapshot<'_> {
        Snapshot::new(self.lead(), self.moment)
    }

    pub fn comparison(&self) -> Comparison<'_> {
        let against = self.against.unwrap_or(Algorithm::DEFAULT_OTHER);
        Comparison { left: &self.trace, right: self.rival.get_or_init(|| Trace::of(self.trace.puzzle(), against)) }
    }

    pub fn compare_with(&mut self, algorithm: Option<Algorithm>) {
        if self.against != algorithm {
            (self.against, self.rival) = (algorithm, OnceCell::new());
        }
        self.follows_mistake = true;
    }

    pub fn picked(&self) -> Option<Code> {
        self.pick().map(|pick| pick.code)
    }

    pub fn pick(&self) -> Option<Pick> {
        if let Mode::Pick(pick) = self.mode { Some(pick) } else { None }
    }

    /// The open question, whose answer the screen must not hint at.
    pub fn asked(&self) -> Option<&Question> {
        match &self.mode {
            Mode::Field(Field { purpose: Purpose::Answer(question), .. }) => Some(question),
            _ => None,
        }
    }

    pub fn is_asking(&self) -> bool {
        self.asked().is_some()
    }

    pub fn is_in_lesson(&self) -> bool {
        self.course.is_some()
    }

    /// The mistake whose listing the Code view is showing.
    pub fn followed_mistake(&self) -> Option<Mistake> {
        self.against?.mistake().filter(|_| self.view == View::Code && self.follows_mistake)
    }

    fn lead(&self) -> &Trace {
        if self.followed_mistake().is_some() { self.comparison().right } else { &self.trace }
    }

    /// Asks the timeline that the stepping keys follow in this view.
    fn on_timeline<T>(&self, ask: impl FnOnce(&dyn Timeline) -> T) -> T {
        if self.view == View::Compare { ask(&self.comparison()) } else { ask(self.lead()) }
    }

    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice { tone, text: text.into() });
    }
}
