//! The screen while the learner's file is chosen: the search, under the file's verdict.

use super::card;
use super::state::Solution;
use crate::check::{FileVerdict, Report};
use crate::teach::View;
use crate::text::excerpt;
use crate::tui::activity::explore::Explore;
use crate::tui::chrome::Chrome;
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::theme::Tone;
use crate::tui::views::{self, Detail};
use crate::tui::workspace::{Notice, Workspace};

pub fn draw(solution: &Solution, workspace: &Workspace, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
    let card = if workspace.follows_other { card::card(solution, workspace, screen.offers_keys) } else { None };
    let is_at_start = workspace.is_following_other() && workspace.moment() == workspace.first_stop();
    let card_says_all = is_at_start || workspace.is_at_bug() || screen.size == SizeClass::Projector;
    let sentence = if card.is_some() && card_says_all { None } else { Some(Explore::sentence(workspace)) };

    let mut state = Explore::state(workspace, screen);
    state.source_top = solution.scroll.source_top;
    if workspace.follows_other && workspace.view == View::Compare {
        state.detail = Detail::BesideCard;
    }
    views::draw(&state, Chrome { status: status(solution, workspace), sentence, card, ..chrome }, screen);
}

fn status(solution: &Solution, workspace: &Workspace) -> Notice {
    let verdict = if solution.why_not_checked.is_none() { solution.report.as_ref().map(Report::verdict) } else { None };
    let (tone, word) = match verdict {
        _ if solution.is_checking => (Tone::Info, "checking"),
        Some(FileVerdict::Right) => (Tone::Good, "right"),
        verdict => (Tone::Bad, verdict.map_or("not checked", FileVerdict::name)),
    };
    let whose = if workspace.is_following_other() || workspace.view == View::Compare { "" } else { "bfs · " };
    Notice::new(tone, format!("{whose}{}: {word}", excerpt(&solution.name, 16)))
}
