//! The header and the footer.

use ratatui::layout::Margin;
use ratatui::style::Modifier;

use super::canvas::{Canvas, width};
use super::theme::{BOLD, DIM, LIT, PLAIN};
use crate::app::layout::cut_right;
use crate::app::{App, Hint, Mode, Tone};
use crate::format::text::{counted, grouped, joined};
use crate::search::Outcome;
use crate::teach::{View, contrast};

pub fn header(canvas: &mut Canvas<'_>) {
    let app = canvas.app;
    let mut room = canvas.layout.header.inner(Margin::new(1, 0));
    let (status, tone) = status(app);
    canvas.text(cut_right(&mut room, width(&status)), &status, canvas.theme.tone(tone));
    if room.width >= 42 {
        canvas.write(&mut room, "lockstep  ", BOLD);
    }
    let has_room_for_all = room.width >= 30;
    for view in View::ALL {
        let name = view.name()[..1].to_uppercase() + &view.name()[1..];
        if view == app.view {
            canvas.write(&mut room, &format!("[{name}]"), BOLD.add_modifier(Modifier::UNDERLINED));
        } else if has_room_for_all {
            canvas.write(&mut room, &format!(" {name} "), DIM);
        }
    }
    let title = &app.version().handout.title;
    if room.width >= 30 && !title.is_empty() {
        room.width -= 2;
        canvas.write(&mut room, &format!("  {title}{}", if app.version().is_edited { ", edited" } else { "" }), PLAIN);
    }
}

fn status(app: &App) -> (String, Tone) {
    if let Mode::Hand(attempt) = &app.mode {
        return (format!("By hand · {}", counted(attempt.turns(), "turn")), Tone::Info);
    }
    let now = app.followed();
    if let Some(mistake) = app.followed_mistake() {
        let progress = if now.is_finished() {
            contrast::outcome(now.trace.outcome())
        } else {
            format!("dequeue {}", grouped(now.dequeues))
        };
        return (format!("{} · {progress}", mistake.name()), Tone::Bad);
    }
    let layer = format!("Layer {}", now.layer());
    match now.outcome() {
        None => (layer, Tone::Info),
        Some(Outcome::Opened(turns)) => (format!("{layer} · Open in {}", counted(turns, "turn")), Tone::Good),
        Some(_) => (format!("{layer} · No path"), Tone::Bad),
    }
}

/// The mode, then as many of the keys that work now as fit.
pub fn footer(canvas: &mut Canvas<'_>) {
    let app = canvas.app;
    let mut room = canvas.layout.footer;
    canvas.write(&mut room, &format!(" {} ", app.mode_name()), LIT);

    let keys = |hint: &Hint| {
        let labels: Vec<String> = hint.keys.iter().map(|key| key.label(app.look.ascii)).collect();
        match (app.look.ascii, labels.len()) {
            (true, 4) => "arrows".into(),
            (true, _) => joined(labels, "/"),
            (false, _) => labels.concat(),
        }
    };
    let hints: Vec<(String, Hint)> = app.hints().into_iter().map(|hint| (keys(&hint), hint)).collect();
    let cost = |(keys, hint): &(String, Hint)| width(keys) + width(hint.word) + 3;
    let mut spare = (room.width + 1).checked_sub(hints.iter().filter(|(_, hint)| hint.is_essential).map(cost).sum());
    let mut gap = " ";
    for entry @ (keys, hint) in &hints {
        if !hint.is_essential {
            spare = spare.and_then(|spare| spare.checked_sub(cost(entry)));
        }
        if hint.is_essential || spare.is_some() {
            canvas.write(&mut room, std::mem::replace(&mut gap, "  "), PLAIN);
            canvas.write(&mut room, keys, canvas.theme.accent());
            canvas.write(&mut room, &format!(" {}", hint.word), PLAIN);
        }
    }
}
