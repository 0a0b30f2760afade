//! Any size, any look, any input.

use crossterm::event::MouseButton;
use proptest::prelude::*;

use super::*;
use crate::testing::{any_puzzle, puzzle, seeded};
use crate::tui::{Lookahead, SaveError, Tone};

/// Keys that reach every view and dialog from the preset `classic`, each with words that only that screen has.
const SCENES: [(&str, &str); 37] = [
    ("", "The puzzle"),
    ("Right*2", "Layer 2"),
    ("Down*3", "Layer 1"),
    ("End Enter Down", "not the one that BFS found"),
    ("End Right*2", "Turn 1 of 6"),
    ("Tab Down*3 .*4", "neighbour of 0100 is 1100"),
    ("Tab End", "The parents lead from 0202"),
    ("Tab End Enter Left x", "is a deadend now"),
    ("Tab*2", "The 100 codes 0?0?"),
    ("Tab*2 End Enter", "0202 · the target"),
    ("Tab*3 .*9", "Breadth-first search, in Python"),
    ("Tab*3 End Enter", "0202 · the target, explored"),
    ("m carry Enter End", "carry"),
    ("m stack Enter BackTab End", "The mistake stack"),
    ("BackTab Enter", "0000 · the start"),
    ("t 1 Enter", "has 1 digit"),
    ("d", "type a code"),
    ("d x Enter", "is not a code"),
    ("C-s", "Save as"),
    ("o", "a name, a file"),
    ("?", "Help"),
    ("w Up", "By hand · 1 turn"),
    ("w Right*3 Up*2 Left*2 Up", "By hand · 3 turns"),
    ("End d 1000,11 Enter", "has 2 digits"),
    ("Tab*2 End Enter x", "0202 is a deadend now"),
    ("m stack Enter", "stack"),
    ("l graph Enter Enter > Enter > Enter Enter a Enter", "Lesson 1 of"),
    ("b 00 Enter n", "Round 1"),
    ("l program Enter Enter", "What does this print"),
    ("l elsewhere Enter", "The maze"),
    ("l write Enter Enter b", "blank 2 of"),
    ("l write Enter Enter*6", "Lesson 7 of"),
    ("l 5 Enter > Enter > Enter > Enter l", "a number, a name"),
    ("? g", "Glossary"),
    ("g", "Guess"),
    ("l walls Enter", "Lesson 11"),
    ("l mistakes Enter", "Lesson 8 of"),
];

pub fn scenes() -> [&'static str; SCENES.len()] {
    SCENES.map(|(keys, _)| keys)
}

#[test]
fn the_keys_of_each_scene_reach_its_screen() {
    let missed = SCENES.into_iter().filter_map(|(keys, words)| {
        let screen = User::at("classic").keys(keys).words();
        (!screen.contains(words)).then(|| format!("{keys}: no {words:?} in {screen}"))
    });
    assert_eq!(missed.collect::<Vec<_>>(), [""; 0]);
}

/// Draws every scene at one size in `step`, on locks of several sizes and in every look.
fn draw_at_sizes(step: usize) {
    let sizes: Vec<(u16, u16)> = (0..=300).flat_map(|width| (0..=100).map(move |height| (width, height))).collect();
    let puzzles = [
        puzzle("3", "1"),
        puzzle("02", "01"),
        puzzle("102", "0?1"),
        puzzle("0202", "0101"),
        puzzle("000011", "0000?2"),
    ];
    for (nth, keys) in scenes().into_iter().enumerate() {
        let mut users = puzzles.clone().map(User::with);
        users.iter_mut().for_each(|user| _ = user.keys(keys));
        let edges = [(0, 0), (1, 1), (60, 16), (300, 16), (60, 100), (300, 100)];
        for (index, &(width, height)) in edges.iter().chain(sizes.iter().skip(nth % step).step_by(step)).enumerate() {
            let user = &mut users[index % puzzles.len()];
            user.theme([COLOUR, MONO, ASCII][index % 3]);
            let screen = user.resize(width, height).picture();
            assert!(width < 60 || height < 16 || screen[(1, height - 1)].symbol() != " ");
        }
    }
}

#[test]
fn every_view_and_dialog_draws_at_sizes_all_over_the_range() {
    draw_at_sizes(151);
}

#[test]
#[ignore = "takes minutes"]
fn every_view_and_dialog_draws_at_every_size() {
    draw_at_sizes(1);
}

#[test]
fn a_small_screen_says_what_it_needs_and_keeps_the_place() {
    User::at("classic").keys("Right*3").resize(59, 16).sees("needs 60x16").resize(60, 16).sees("Layer 3");
}

#[test]
fn no_text_is_cut_short_at_the_usual_sizes() {
    for (preset, keys) in presets::names().into_iter().flat_map(|preset| scenes().map(|keys| (preset, keys))) {
        let mut user = User::at(preset);
        user.keys(keys);
        for (width, height) in [(80, 24), (120, 36), (200, 56)] {
            let screen = user.resize(width, height).screen();
            // A gap in a list of codes stands alone, or between arrows.
            let is_cut = screen.match_indices('…').any(|(at, _)| !screen[..at].ends_with([' ', '→']));
            assert!(!is_cut && !screen.contains("<key:"), "{screen}");
        }
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_symbol_and_mono_sets_no_colour() {
    for (keys, (width, height)) in scenes().into_iter().flat_map(|keys| [(80, 24), (200, 56)].map(|size| (keys, size)))
    {
        let mut user = User::at("classic");
        let marks = user.resize(width, height).keys(keys).screen().matches('?').count();
        assert!(user.picture().content.iter().all(|cell| (cell.fg, cell.bg) == Default::default()));
        user.theme(ASCII);
        let screen = user.screen();
        assert!(screen.is_ascii() && screen.matches('?').count() <= marks, "{screen}");
    }
}

#[test]
fn no_key_does_nothing_in_silence() {
    let keys = "a b c e f g l m n o p r s t u w x y U / { } + - > 7 Left Right Up Down Home End Enter Esc Tab \
        Backspace Delete PageUp";
    for (scene, key) in ["", "End", "End Enter", "Tab", "Tab End Enter", "Tab*3", "BackTab", "w"]
        .into_iter()
        .flat_map(|scene| keys.split(' ').map(move |key| (scene, key)))
    {
        let mut user = User::at("classic");
        let before = user.keys(scene).picture();
        assert!(user.keys(key).picture() != before || !user.effects.is_empty(), "{key} after {scene}");
    }
}

#[test]
fn no_panel_is_drawn_over_another_or_over_its_own_border() {
    for (keys, (width, height)) in
        scenes().into_iter().flat_map(|keys| [(60, 16), (80, 24), (120, 36), (200, 56)].map(|size| (keys, size)))
    {
        let mut user = User::at("classic");
        let picture = user.theme(COLOUR).resize(width, height).keys(keys).picture();
        let areas: Vec<Rect> = user.app.hits.widgets.iter().map(|&(_, area)| area).collect();
        for (index, area) in areas.iter().enumerate() {
            let right = area.right() - 1;
            let bottom = area.bottom() - 1;
            let sides =
                (area.y..=bottom).flat_map(|y| [area.x, right].map(|x| picture[(x, y)].symbol())).collect::<String>();
            let is_whole = sides == format!("╭╮{}╰╯", "││".repeat(usize::from(area.height).saturating_sub(2)));
            // A border's only words are its titles, its figures, and the sign that a list goes on.
            let note: String = (area.x + 1..right).map(|x| picture[(x, bottom)].symbol()).collect();
            let is_sign = note.trim_matches('─').split_whitespace().all(|word| {
                word.starts_with(char::is_numeric)
                    || word.starts_with(['←', '↑', '↓', '→'])
                    || ["of", "more", "layers", "change", "changes", "codes", "are", "hidden"].contains(&word)
                    || word == "page"
            });
            let is_field = note.starts_with(" > ");
            let is_legend = ["█ wall", " queue ", " stack ", " deadends ", " explored ", " path "]
                .iter()
                .any(|entry| note.contains(entry));
            let is_alone = areas[..index].iter().all(|other| !other.intersects(*area));
            assert!(
                is_alone && (!sides.starts_with('╭') || is_whole && (is_sign || is_field || is_legend)),
                "{area} in\n{}",
                export::text(&picture)
            );
        }
    }
}

#[test]
fn keys_do_the_same_whether_or_not_their_frames_were_drawn() {
    let moves = [
        "Right*3 Enter Down } Right",
        "? Down*3 PageDown",
        "? g Up",
        "d Down Down",
        "Tab*2 Enter Down }",
        "l 9 Enter Enter*3",
    ];
    for keys in scenes().into_iter().chain(moves) {
        for (width, height) in [(60, 16), (200, 56)] {
            let rushed = User::at("long-detour").resize(width, height).rushes(keys).screen();
            assert_eq!(rushed, User::at("long-detour").resize(width, height).keys(keys).screen(), "{keys}");
        }
    }
}

#[test]
fn a_step_does_the_same_whether_or_not_it_was_prepared() {
    let steps = [KeyCode::Right, KeyCode::Left, KeyCode::Down, KeyCode::Char(',')];
    let edited = ["d 1000 Enter Esc", "End d 1000 Enter Esc", "Right p"];
    for scene in scenes().into_iter().chain(edited) {
        let [mut plain, mut eager] = ["classic"; 2].map(User::at);
        plain.keys(scene);
        eager.keys(scene);
        let mut lookahead = Lookahead::default();
        for (press, key) in steps.into_iter().flat_map(|key| [key; 12]).enumerate() {
            lookahead.prepare(&eager.app, eager.size);
            for _ in 0..press % 3 {
                lookahead.update(&mut eager.app, Event::AnimationFrame);
                assert_eq!(eager.picture(), plain.send(Event::AnimationFrame).picture(), "{scene}");
                lookahead.prepare(&eager.app, eager.size);
            }
            lookahead.update(&mut eager.app, Event::Key(key.into()));
            assert!(!scene.is_empty() || lookahead.drawn.is_some() == (press % 12 > 0), "press {press}");
            let frame = lookahead.drawn.take().unwrap_or_else(|| eager.picture());
            assert_eq!(frame, plain.send(Event::Key(key.into())).picture(), "press {press} after {scene}");
        }
        assert_eq!(eager.keys("u Enter Down").screen(), plain.keys("u Enter Down").screen(), "{scene}");
    }
}

impl User {
    fn holds_a_code(&mut self, which: prop::sample::Index) -> &mut Self {
        let hits = &self.app.hits;
        let has_code = |&at: &Position| hits.surface_at(at).is_some_and(|surface| !surface.codes_at(at).is_empty());
        let cells: Vec<Position> = self.positions().filter(has_code).collect();
        if cells.is_empty() { self } else { self.mouse(MouseEventKind::Down(MouseButton::Left), *which.get(&cells)) }
    }

    fn tries_an_offered_key(&mut self, which: prop::sample::Index) -> &mut Self {
        let mut offered: Vec<String> =
            self.app.hints(&self.app.hits).into_iter().flat_map(|hint| hint.keys).map(|key| key.label(true)).collect();
        offered.retain(|key| key != "q");
        // Words that tell the user what to do are an offer too.
        let before = self.words();
        let told = [
            ("Turn the wheels from", "Up"),
            ("Press Backspace to undo", "Backspace"),
            ("Press w to turn", "w"),
            ("Press e for", "e"),
        ];
        let has_dialog =
            self.app.hits.widgets.iter().any(|(name, _)| name.contains("Block")) && !before.contains("page ");
        offered.extend(
            told.into_iter().filter(|(words, _)| before.contains(words) && !has_dialog).map(|(_, key)| key.into()),
        );
        if self.size.width < 60 || self.size.height < 16 {
            return self;
        }
        let key = which.get(&offered).replace("PgUp", "PageUp").replace("PgDn", "PageDown");
        let picture = self.picture();
        let moment = self.app.workspace.moment();
        let effects = self.effects.len();
        self.keys(&key);
        let notice = &self.app.workspace.notice;
        assert!(
            notice.as_ref().is_none_or(|notice| notice.tone != Tone::Refusal),
            "{key} is refused in\n{}",
            export::text(&picture)
        );
        let has_replied = notice.is_some() || self.effects.len() > effects || self.app.workspace.moment() != moment;
        assert!(has_replied || self.picture() != picture, "{key} does nothing in\n{}", export::text(&picture));
        self
    }
}

#[derive(Clone, Debug)]
enum Input {
    Keys(&'static str),
    /// One of the keys that the footer or the sentence offers.
    Offered(prop::sample::Index),
    /// Keys that come before their frames.
    Rush(Vec<&'static str>),
    Paste(String),
    /// The left button goes down on a code, and stays down.
    Hold(prop::sample::Index),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Tick,
    Response(u8),
}

fn any_input() -> impl Strategy<Value = Input> {
    let keys = "Left Right Up Down Home End PageUp PageDown Enter Enter Enter Esc Tab BackTab Backspace Delete Space \
        . , p + - t s d \
                / { } x u U o l r w g b j m f e c n y ] > ? 0 1 00 0000 ?? -? a 输 C-s C-r C-u C-w Right*9 Down*30 .*50";
    let pastes = [
        "[\"01\"]\r\"02\"",
        "target 1, slots 2",
        "Wrong Answer\rtarget=\"12\" Output\r9",
        "1? 2?",
        "[]\r\"1\"\r[\"000\"]\r\"111\"",
    ];
    let buttons = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::Up(MouseButton::Left),
        MouseEventKind::Down(MouseButton::Right),
        MouseEventKind::ScrollDown,
    ];
    prop_oneof![
        30 => prop::sample::select(keys.split(' ').collect::<Vec<_>>()).prop_map(Input::Keys),
        3 => prop::collection::vec(prop::sample::select(keys.split(' ').collect::<Vec<_>>()), 2..6).prop_map(Input::Rush),
        4 => any::<prop::sample::Index>().prop_map(Input::Hold),
        15 => any::<prop::sample::Index>().prop_map(Input::Offered),
        2 => prop::sample::select(scenes().to_vec()).prop_map(Input::Keys),
        3 => prop::sample::select(pastes.to_vec()).prop_map(|text| Input::Paste(text.into())),
        1 => prop::collection::vec(any::<char>(), 0..40).prop_map(|chars| Input::Paste(chars.into_iter().collect())),
        8 => (prop::sample::select(buttons.to_vec()), 0..100_u16, 0..30_u16).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y)),
        2 => (40..210_u16, 10..60_u16).prop_map(|(width, height)| Input::Resize(width, height)),
        2 => Just(Input::Tick),
        1 => any::<u8>().prop_map(Input::Response),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_input_never_panics_and_esc_always_leads_out(puzzle in any_puzzle(3200), inputs in prop::collection::vec(any_input(), 0..120), look in 0..3_usize) {
        let mut user = User::with(puzzle);
        user.theme([COLOUR, MONO, ASCII][look]);
        for input in inputs {
            match input {
                Input::Keys(keys) => user.keys(keys),
                Input::Offered(which) => user.tries_an_offered_key(which),
                Input::Rush(keys) => user.rushes(&keys.join(" ")),
                Input::Hold(which) => user.holds_a_code(which),
                Input::Paste(text) => user.paste(&text),
                Input::Mouse(kind, x, y) => user.mouse(kind, Position::new(x, y)),
                Input::Resize(width, height) => user.resize(width, height),
                Input::Tick => user.send(Event::PlayStep),
                Input::Response(seed) => match user.effects.pop() {
                    Some(Effect::Load(path)) => user.send(Event::Loaded { path, bytes: Ok(vec![seed]) }),
                    Some(Effect::Save { path, .. }) => user.send(Event::Saved { path, result: Err(SaveError::Exists(b"version = 1\ntarget = '02'".into())) }),
                    _ => &mut user,
                },
            };
            prop_assert!(!user.screen().contains(|c: char| c.is_control() && c != '\n'));
        }
        user.keys("Esc*5");
        user.resize(80, 24).keys("Esc").sees("Nothing is open");
        prop_assert!(!user.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
    }
}
