//! The scene while the learner's file is chosen: the search, under the file's verdict.

use super::card;
use super::state::Solution;
use crate::check::{FileVerdict, Report};
use crate::teach::View;
use crate::text::excerpt;
use crate::tui::cards::Card;
use crate::tui::look::SizeClass;
use crate::tui::scene::{Scene, Setting};
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

/// `exploring` is the scene that there would be with no solution.
pub fn over<'a>(exploring: Scene<'a>, solution: &'a Solution, workspace: &Workspace, setting: Setting) -> Scene<'a> {
    let card = if workspace.follows_other { card::card(solution, workspace, setting.offers_keys) } else { None };
    let is_at_start = workspace.is_following_other() && workspace.moment() == workspace.first_stop();
    let card_says_all = is_at_start || workspace.is_at_bug() || setting.look.size == SizeClass::Projector;
    Scene {
        status: status(solution, workspace),
        sentence: exploring.sentence.filter(|_| card.is_none() || !card_says_all),
        card: card.map(Card::Text),
        ..exploring
    }
}

fn status(solution: &Solution, workspace: &Workspace) -> Notice {
    let verdict = solution.report.as_ref().filter(|_| solution.why_not_checked.is_none()).map(Report::verdict);
    let (tone, word) = match verdict {
        _ if solution.is_checking => (Tone::Info, "checking"),
        Some(FileVerdict::Right) => (Tone::Good, "right"),
        verdict => (Tone::Bad, verdict.map_or("not checked", FileVerdict::name)),
    };
    let whose = if workspace.is_following_other() || workspace.view == View::Compare { "" } else { "bfs · " };
    Notice::new(tone, format!("{whose}{}: {word}", excerpt(&solution.name, 16)))
}
