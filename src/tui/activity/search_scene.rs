//! The parts of a scene that shows the workspace's search. Exploring, guessing and lessons each put them together.

use crate::puzzle::{Code, DeadendList};
use crate::search::{Moment, Outcome, Snapshot};
use crate::teach::View;
use crate::teach::explain::{catalogue, contrast, narration};
use crate::teach::quiz::{Prediction, Topic};
use crate::text::{counted, grouped};
use crate::tui::scene::Setting;
use crate::tui::theme::Tone;
use crate::tui::views::{Detail, Marks, Picture, SearchPicture, ShownProgram};
use crate::tui::widgets::deadends;
use crate::tui::widgets::lock::{Face, Latch};
use crate::tui::widgets::source::Focus;
use crate::tui::workspace::{Notice, Workspace};

/// What an activity wants from the picture.
pub struct Guidance<'a> {
    pub detail: Detail,
    pub puzzle_question: &'a str,
    /// The codes that its text names.
    pub highlighted: &'a [Code],
    /// An open question. The picture leaves out whatever would give its answer away.
    pub question: Option<&'a Prediction>,
}

pub fn picture<'a>(workspace: &'a Workspace, setting: Setting, guidance: Guidance<'a>) -> Picture<'a> {
    let moment = workspace.moment();
    let followed = Snapshot::new(workspace.shown().trace, moment);
    let deadend = setting.deadend_focus.and_then(|focus| face_of_deadend(focus, workspace.deadends()));
    let is_selecting = workspace.selection.is_some() || deadend.is_some();
    let face = deadend.unwrap_or_else(|| face(workspace));
    let has_cursor = is_selecting || face.turns && moment != followed.trace.finish();
    let asked_about = guidance.question.and_then(|question| question.subject(workspace.trace()));
    let old_path = workspace.old_answer().map(|old| &old.path[..]);
    let old_path = old_path.filter(|&old| workspace.bfs_now().is_finished() && old != workspace.trace().path());
    let marks = Marks {
        cursor: face.code.filter(|_| has_cursor),
        shown: face.code.filter(|_| workspace.view == View::Search),
        highlighted: asked_about.into_iter().chain(guidance.highlighted.iter().copied()).collect(),
        old_path: old_path.unwrap_or_default(),
    };
    let has_card_on_other =
        workspace.is_against_program() && workspace.follows_other && workspace.view == View::Compare;
    Picture::Search(Box::new(SearchPicture {
        look: setting.look,
        view: workspace.view,
        moment,
        now: workspace.now(),
        followed,
        program: program(workspace, &followed, setting.source_top),
        comparison: (workspace.view == View::Compare).then(|| workspace.comparison()),
        face: guidance.question.and_then(|question| face_at_question(question, &followed)).unwrap_or(face),
        listings: &workspace.listings,
        selection: workspace.selection,
        marks,
        puzzle_question: guidance.puzzle_question,
        detail: if has_card_on_other { Detail::BesideCard } else { guidance.detail },
        hides_answers: guidance.question.is_some(),
        deadends: workspace.deadends(),
        deadend_focus: setting.deadend_focus,
    }))
}

fn program<'a>(workspace: &'a Workspace, now: &Snapshot<'_>, source_top: Option<usize>) -> ShownProgram<'a> {
    let run = workspace.shown();
    let Some(program) = run.program else { return ShownProgram::Listing(workspace.language) };
    let is_about_a_missing_code = run.is_at_bug(now.moment) && now.jumps().len() == 0;
    let focus = match source_top {
        Some(top) => Focus::Top(top),
        None if run.is_recorded() => Focus::Around,
        None if now.neighbour().is_some() && !is_about_a_missing_code => Focus::Before,
        None => Focus::After,
    };
    ShownProgram::File(program, focus)
}

/// What the lock shows, and why.
pub fn face(workspace: &Workspace) -> Face {
    let now = workspace.now();
    let puzzle = now.puzzle();
    let path = now.path();
    let is_walking_back = !now.walked_back().is_empty() && !now.is_finished();
    let (code, caption) = match (workspace.selection, now.moment, now.current()) {
        (Some(selection), ..) => (selection.code, "the selected code".into()),
        (_, Moment::Turning(turned), _) => (path[turned], format!("turn {turned} of {}", path.len() - 1)),
        _ if is_walking_back => match *now.walked_back() {
            [parent, child, ..] => (parent, format!("the parent of {child}")),
            _ => (puzzle.target(), "the target".into()),
        },
        _ if !path.is_empty() => (puzzle.target(), "the target".into()),
        (.., None) => (puzzle.start(), "the start".into()),
        _ if now.is_finished() => (puzzle.target(), "the target, not reached".into()),
        (.., Some(current)) => match now.is_at_frontier().then(|| now.closest()).flatten() {
            Some(closest) if closest == puzzle.target() => (closest, "the target is in this layer".into()),
            Some(closest) => (closest, "this layer's closest code".into()),
            None => (current.code, "being explored".into()),
        },
    };
    let latch = match code {
        _ if path.last() == Some(&code) => Latch::Open,
        _ if puzzle.is_deadend(code) => Latch::Jammed,
        _ => Latch::Shut,
    };
    let came_from = match now.moment {
        Moment::Turning(turned) => turned.checked_sub(1).map(|before| path[before]),
        Moment::Searching { .. } => now.walked_back().get(1).copied().filter(|_| is_walking_back),
    };
    let is_on_path = is_walking_back || !path.is_empty() || now.is_at_frontier() && code == puzzle.target();
    let turns = is_on_path && workspace.selection.is_none();
    let last_turn = came_from.filter(|_| turns).and_then(|from| puzzle.lock().turn_between(from, code));
    Face { code: Some(code), caption, latch, wheel: last_turn.map(|turn| turn.wheel), turns, wildcards: Vec::new() }
}

/// `None` unless an entry of the list is selected.
fn face_of_deadend(focus: deadends::Focus, list: &DeadendList) -> Option<Face> {
    let (_, entry) = focus.selected(list)?;
    Some(Face {
        code: entry.codes(list.lock()).next(),
        caption: "the selected deadend".into(),
        latch: Latch::Jammed,
        wheel: focus.wheel(),
        turns: focus.wheel().is_some(),
        wildcards: (0..entry.wheels()).filter(|&wheel| entry.is_any(wheel)).collect(),
    })
}

/// `None` if the usual face gives nothing away.
fn face_at_question(question: &Prediction, now: &Snapshot<'_>) -> Option<Face> {
    let is_between_codes = now.moment == Moment::after(now.dequeues) && now.outcome().is_none();
    match (&question.topic, now.front()) {
        (Topic::Next | Topic::Parent(_), _) => Some(Face::shut(None, "hidden for your guess")),
        (_, Some(front)) if is_between_codes => Some(Face::shut(Some(front.code), "next code to explore")),
        _ => None,
    }
}

pub fn title(workspace: &Workspace) -> String {
    let version = workspace.history.current();
    let title = &version.handout.title;
    if version.is_edited && !title.is_empty() { format!("{title}, edited") } else { title.clone() }
}

/// How far the search has got.
pub fn status(workspace: &Workspace) -> Notice {
    let now = workspace.now();
    let could_be_another = workspace.against().is_some() && View::SWITCHABLE.contains(&workspace.view);
    let layer = format!("{}Layer {}", if could_be_another { "bfs · " } else { "" }, now.layer());
    let other = workspace.is_following_other().then(|| catalogue::name_of(now.trace));
    let tone = if now.trace.is_mistaken() { Tone::Bad } else { Tone::Info };
    match (other, now.outcome()) {
        (Some(other), _) if now.is_finished() => {
            Notice::new(tone, format!("{other} · {}", contrast::outcome(now.trace.outcome())))
        }
        (Some(other), _) => Notice::new(tone, format!("{other} · step {}", grouped(now.dequeues))),
        (None, None) => Notice::new(Tone::Info, layer),
        (None, Some(Outcome::Opened(turns))) => {
            Notice::new(Tone::Good, format!("{layer} · Open in {}", counted(turns, "turn")))
        }
        (None, Some(_)) => Notice::new(Tone::Bad, format!("{layer} · No path")),
    }
}

/// What has just happened, in the terms of the view.
pub fn sentence(workspace: &Workspace) -> String {
    let now = workspace.now();
    match workspace.view {
        view if let Some(program) = workspace.shown().program => program.sentence(now.moment, view),
        _ if workspace.is_drawing_other() => contrast::sentence_for_one(workspace.comparison(), &now),
        View::Code if workspace.is_following_other() && now.is_finished() => {
            contrast::sentence_for_one(workspace.comparison(), &now)
        }
        View::Search => narration::sentence_for_search(&now),
        View::Graph => narration::sentence_for_graph(&now),
        View::Map => narration::sentence_for_map(&now),
        View::Code => narration::sentence_for_listing(&now),
        View::Compare => contrast::sentence(workspace.comparison(), workspace.moment()),
    }
}
