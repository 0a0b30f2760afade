//! The picked code, and how the arrows move it through the frontier, the path and the map.

use super::layout::{Frontier, Panel, Plane, inside, path_grid};
use super::{App, Direction, Mode, Tone};
use crate::puzzle::Code;
use crate::search::Moment;
use crate::teach::{Topic, View};

#[derive(Clone, Copy, Debug)]
pub struct Pick {
    pub code: Code,
    pub zone: Zone,
    /// The code that a partial map is centred on. The mouse leaves it be, so the map holds still.
    pub anchor: Code,
}

/// Where the arrows move. An index outlasts its code, which `x` takes out of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// An index into the trace's entries.
    Frontier(usize),
    Path(usize),
    Map,
}

impl App {
    /// The code that the wheels show, and the caption that says why. `None` hides it from a guesser.
    pub fn on_the_wheels(&self) -> (Option<Code>, String) {
        let (now, topic) = (self.followed(), self.asked().map(|question| &question.topic));
        let (code, caption) = match (&self.mode, now.moment, now.current(), now.head()) {
            (Mode::Hand(attempt), ..) if attempt.is_open() => (attempt.code(), "open"),
            (Mode::Hand(attempt), ..) if attempt.is_jammed(now.puzzle()) => (attempt.code(), "jammed"),
            (Mode::Hand(attempt), ..) => (attempt.code(), "in your hands"),
            (Mode::Pick(pick), ..) => (pick.code, "the picked code"),
            (_, Moment::Turning(turned), ..) => {
                return (Some(now.path()[turned]), format!("turn {turned} of {}", now.path().len() - 1));
            }
            _ if !now.path().is_empty() && (now.is_at_frontier() || now.is_finished()) => {
                (now.puzzle().target(), "the target")
            }
            _ if matches!(topic, Some(Topic::Next | Topic::Parent(_))) => {
                return (None, "your guess".into());
            }
            (_, _, _, Some(head)) if topic.is_some() && now.moment == Moment::after(now.dequeues) => {
                (head.code, "head of the queue")
            }
            (_, _, Some(current), _) if now.is_finished() => (current.code, "the last code tried"),
            (_, _, Some(current), _) if !now.is_at_frontier() => (current.code, "being expanded"),
            (_, _, _, Some(head)) => (head.code, "head of the queue"),
            _ if now.is_finished() => (now.puzzle().start(), "the start, jammed"),
            _ => (now.puzzle().start(), "the start"),
        };
        (Some(code), caption.into())
    }

    pub(super) fn begin_pick(&mut self) {
        self.pick_code(self.on_the_wheels().0.unwrap_or(self.puzzle().start()));
    }

    pub(super) fn pick_code(&mut self, code: Code) {
        let scene = self.scene();
        let listed = Frontier::entries(&scene);
        let zone = match (self.view, scene.path().iter().position(|&it| it == code)) {
            (View::Map | View::Compare, _) => Zone::Map,
            (View::Search, Some(index)) => Zone::Path(index),
            _ => {
                Zone::Frontier(self.trace.index_of(code).filter(|index| listed.contains(index)).unwrap_or(listed.start))
            }
        };
        self.mode = Mode::Pick(Pick { code, zone, anchor: code });
    }

    pub(super) fn move_pick(&mut self, pick: Pick, direction: Direction, is_leap: bool) {
        let scene = self.scene();
        let moved = match pick.zone {
            Zone::Map => {
                let by = if is_leap { usize::from(self.puzzle().lock().slots()) } else { 1 };
                Some((Plane::new(self.puzzle(), pick.code).moved(pick.code, direction, by), Zone::Map))
            }
            Zone::Path(_) if is_leap => self.through_frontier(self.puzzle().target(), 0, direction, true),
            Zone::Path(index) if !scene.path().is_empty() => self.along_path(pick.code, index, direction),
            Zone::Frontier(index) | Zone::Path(index) => self.through_frontier(pick.code, index, direction, is_leap),
        };
        match moved.filter(|&(code, _)| code != pick.code) {
            Some((code, zone)) => self.mode = Mode::Pick(Pick { code, zone, anchor: code }),
            None => self.tell(Tone::Info, "There is no code further that way."),
        }
    }

    fn along_path(&self, code: Code, index: usize, direction: Direction) -> Option<(Code, Zone)> {
        let scene = self.scene();
        let path = scene.path();
        let index = path.iter().position(|&it| it == code).unwrap_or(index).min(path.len() - 1);
        let area = self.layout().area_of(|panel| matches!(panel, Panel::Path)).unwrap_or_default();
        let offset = path_grid(inside(area), self.puzzle().lock(), path.len()).offset(direction, false);
        match index.checked_add_signed(offset) {
            None if direction == Direction::Up => self.through_frontier(self.puzzle().target(), 0, direction, false),
            moved => moved.map(|index| index.min(path.len() - 1)).map(|index| (path[index], Zone::Path(index))),
        }
    }

    fn through_frontier(&self, code: Code, index: usize, direction: Direction, is_leap: bool) -> Option<(Code, Zone)> {
        let scene = self.scene();
        let listed = Frontier::entries(&scene);
        let last = listed.clone().last()?;
        let at = |index: usize| Some((self.trace.entries()[index].code, Zone::Frontier(index)));
        let Some(index) = self.trace.index_of(code).filter(|index| listed.contains(index)) else {
            return at(index.clamp(listed.start, last));
        };
        if index == last && direction == Direction::Down && self.view == View::Search {
            return scene.path().first().map(|&start| (start, Zone::Path(0)));
        }
        let area = self.layout().area_of(|panel| matches!(panel, Panel::Frontier)).unwrap_or_default();
        let frontier = Frontier::new(&scene, inside(area));
        at(frontier.moved(&scene, index, direction, is_leap).clamp(listed.start, last))
    }
}
