//! What the header and the sentence say about the search on screen.

use crate::search::Outcome;
use crate::teach::View;
use crate::teach::explain::{catalogue, contrast, narration, why};
use crate::text::{counted, grouped};
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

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
        View::Search if let Some(sentence) = of_selected_path(workspace) => sentence,
        View::Search => narration::sentence_for_search(&now),
        View::Graph => narration::sentence_for_graph(&now),
        View::Map => narration::sentence_for_map(&now),
        View::Code => narration::sentence_for_listing(&now),
        View::Compare => contrast::sentence(workspace.comparison(), workspace.moment()),
    }
}

fn of_selected_path(workspace: &Workspace) -> Option<String> {
    if workspace.is_selecting_paths() {
        why::of_code_on_paths(workspace.trace(), workspace.selection?.code)
    } else {
        None
    }
}
