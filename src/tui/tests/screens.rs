//! Whole screens, and stepping between them.

use proptest::prelude::*;

use super::*;
use crate::search::Algorithm;
use crate::testing::{any_puzzle, classic, puzzle, seeded, walled};

#[test]
fn screens_are_as_they_were_last_read() {
    for (name, preset, (width, height), keys) in [
        ("opening", "classic", (80, 24), ""),
        ("layer_2", "classic", (80, 24), "Right*2"),
        ("mid_layer", "classic", (80, 24), "Right*2 Down*9"),
        ("layer_4", "classic", (80, 24), "Right*4"),
        ("parents", "classic", (80, 24), "Right*9"),
        ("opened", "classic", (80, 24), "End"),
        ("long_path", "long-detour", (80, 24), "End Right*4"),
        ("no_path", "walled-in", (80, 24), "End"),
        ("inspector", "classic", (80, 24), "Right*4 Enter"),
        ("every_path", "classic", (80, 24), "End Enter Down"),
        ("deadend_editor", "long-detour", (80, 24), "d Down*20"),
        ("mistyped_target", "classic", (80, 24), "t 020 Enter"),
        ("help", "classic", (80, 24), "?"),
        ("graph", "two-wheels", (80, 24), "Tab Right*2 .*5"),
        ("tree", "classic", (80, 24), "Tab End"),
        ("map", "classic", (80, 24), "Tab*2 Right*4"),
        ("map_of_two_wheels", "two-wheels", (80, 24), "Tab*2 End"),
        ("code", "classic", (80, 24), "Tab*3 Down*2 .*24"),
        ("compare", "classic", (80, 24), "m no-wrap Enter End"),
        ("compare_waves", "classic", (80, 24), "m bidirectional Enter End"),
        ("guess", "two-wheels", (80, 24), "Down g"),
        ("projector", "classic", (60, 16), "End"),
        ("wide", "classic", (120, 30), "Right*3"),
        ("maze", "maze", (80, 24), "End"),
    ] {
        let screen = User::at(preset).resize(width, height).keys(keys).screen();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, screen);
        });
    }
}

#[test]
fn a_running_statement_of_two_rows_shows_whole_in_a_short_panel() {
    User::at("classic")
        .resize(60, 16)
        .keys("Tab*3 L Down")
        .sees("queue.push_back(")
        .sees("{neighbour, distance + 1});");
}

#[test]
fn nothing_is_given_away_early() {
    User::at("classic").keys("Right*5").does_not_see("Open in").does_not_see("576").does_not_see("1202 →");
    User::at("walled-in").keys("Right*20").does_not_see("No path").keys("Right").sees("No path");
}

#[test]
fn the_wheels_turn_along_the_path_one_turn_a_press() {
    let mut user = User::at("classic");
    user.keys("End").sees("the target: open");
    for code in ["0000", "1000", "1100", "1200", "1201", "1202", "0202"] {
        user.keys("Right").sees(&format!("[{code}]"));
    }
    user.sees("The lock is open").keys("Right").sees("This is the end");
}

#[test]
fn one_turn_is_singular_and_a_start_that_is_the_target_is_open() {
    User::at("one-turn").keys("Right").sees("Layer 1 · Open in 1 turn ");
    User::with(puzzle("00", "00")).sees("Open in 0 turns");
    User::at("stuck-start").sees("No path").sees("The start 0000 is a deadend");
}

#[test]
fn the_opening_explains_its_words_and_says_what_to_press() {
    for (width, height) in [(60, 16), (80, 24), (120, 36), (200, 56)] {
        let mut user = User::at("classic");
        user.resize(width, height)
            .sees("Press →")
            .sees("A layer is")
            .sees("jams")
            .does_not_see("rontier")
            .does_not_see("BFS");
    }
    User::at("classic").does_not_see("queue").keys("d").does_not_see("Press");
    User::at("stuck-start").does_not_see("Press");
}

#[test]
fn each_code_of_the_path_stands_under_its_layer() {
    for (puzzle, turns) in [(classic(), 6), (puzzle("0333", ""), 9)] {
        let mut user = User::with(puzzle);
        let screen = user.keys("End").sees(&format!("Open in {turns} turns")).screen();
        let rows: Vec<Vec<char>> = screen.lines().map(|row| row.chars().collect()).collect();
        let numbers = |row: &[char]| {
            let starts = (8..row.len()).filter(|&x| row[x].is_ascii_digit() && !row[x - 1].is_ascii_digit());
            starts
                .map(|x| (x, row[x..].iter().take_while(|c| c.is_ascii_digit()).collect::<String>()))
                .collect::<Vec<_>>()
        };
        let bands = rows.windows(2).filter(|pair| String::from_iter(&pair[1]).starts_with("│ path"));
        let columns = bands.flat_map(|pair| numbers(&pair[0]).into_iter().zip(numbers(&pair[1])));
        let shown = columns.map(|((above, size), (below, code))| (above.abs_diff(below) <= 2, size, code));
        let trace = user.app.workspace.trace();
        let expected =
            trace.layer_sizes().zip(trace.path()).map(|(size, code)| (true, size.to_string(), code.to_string()));
        assert!(shown.eq(expected), "{screen}");
    }
}

#[test]
fn a_path_too_long_for_its_panel_says_so_and_follows_the_wheels() {
    let mut user = User::with(walled("0006", "???9 ???1 ???3 ???5", &["5551", "0003", "5555"]));
    user.keys("End")
        .sees("Open in 66 turns")
        .sees("1-26 of 67")
        .keys("Right")
        .sees("[0000]")
        .keys("Right*66")
        .sees("42-67 of 67")
        .sees("[0006]");
    user.resize(60, 16).sees("…");
}

#[test]
fn play_repeats_the_last_step_and_stops_at_the_end() {
    let mut user = User::at("two-wheels");
    assert_eq!(user.app.workspace.player.interval(), None);
    user.keys("Down p").send(Event::PlayStep).sees("10 was taken").sees("p pause");
    let before = user.app.workspace.player.interval();
    assert!(user.keys("+").app.workspace.player.interval() < before);
    (0..100).for_each(|_| _ = user.send(Event::PlayStep));
    assert_eq!(user.sees("The lock is open").app.workspace.player.interval(), None);
}

#[test]
fn line_steps_rebuild_the_path_from_parents() {
    let mut user = User::with(puzzle("110", ""));
    user.keys("Tab*3 Right*3").sees("110 is the target");
    user.keys(".*2").sees("The parent of 110 is 100").sees("code = 110").sees("path = [110]");
    user.keys("Down*2").sees("path = [000 100 110]").sees("110 has the parent 100");
}

#[test]
fn the_code_view_shows_what_it_talks_about() {
    User::at("classic").keys("Tab*3").sees("queue = deque").keys("End").sees("0202 has the parent 1202");
    User::at("classic").resize(60, 16).keys("Tab*3 End").sees("0202←1202");
    User::at("two-wheels").keys("Tab*3 Down").sees("×01").sees("popleft");
    User::at("two-wheels").resize(60, 16).keys("Tab*3 Down*2 g").sees("popleft").sees("From 10");
}

#[test]
fn the_listing_comes_in_five_languages_and_keeps_its_place() {
    for (width, height) in [(60, 16), (80, 24)] {
        let mut user = User::at("classic");
        user.resize(width, height).keys(".*2");
        for line in [
            "auto [code, distance]",
            "Entry entry",
            "let [code, distance]",
            "let (mut code, distance)",
            "code, distance =",
        ] {
            user.keys("L").sees(&format!("▸ {line}"));
        }
        user.keys("L m stack Enter").sees("queue.pop_back();");
    }
}

fn svg(screen: &Buffer, title: &str) -> String {
    let mut svg = export::Svg::new(export::Paper::Dark);
    svg.add(screen, std::time::Duration::from_secs(1));
    svg.finish(title)
}

#[test]
fn a_title_stays_text_in_every_export() {
    let text = "version = 1\ntitle = \"<b>&\\u001b[2J 输\"\ntarget = \"02\"";
    let screen = User::with(crate::format::saved::handout(text).unwrap()).picture();
    assert!(svg(&screen, "a<b").contains("&lt;b&gt;&amp;") && !svg(&screen, "").contains(['\u{1b}']));
    assert!(!export::ansi(&screen).contains("\u{1b}[2J"));
    assert!(export::text(&screen).lines().all(|line| textwrap::core::display_width(line) <= 80));
}

#[test]
fn a_title_with_a_joined_emoji_keeps_its_letters() {
    for (emoji, sent) in [("👩‍👩‍👧", "👩"), ("👍🏽", "👍"), ("❤️", "❤ "), ("🇧🇷", "🇧🇷"), ("e\u{301}", "e\u{301}")]
    {
        let picture = User::with(Handout { title: format!("a{emoji}bcdef"), ..classic().into() }).picture();
        assert!(export::text(&picture).contains(&format!("a{emoji}bcdef")) && svg(&picture, "").contains(">bcdef<"));
        assert!(export::ansi(&picture).contains(&format!("a{sent}bcdef")));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn steps_forward_then_back_return_to_the_same_screen(
        puzzle in any_puzzle(1300), view in 0..5_usize, rival in 0..12_usize, size in 0..3_usize, lead in 0..4_usize, steps in 0..60_usize,
    ) {
        let (forward, back) = [("Right", "Left"), ("Down", "Up"), (".", ",")][size];
        let mut user = User::with(puzzle);
        user.theme(COLOUR);
        user.app.workspace.compare_with(Algorithm::all().nth(rival).map(crate::tui::Against::Algorithm));
        user.keys(&format!("Tab*{view} {forward}*{lead} C-l"));
        let before = user.picture();
        let taken = (0..steps).take_while(|_| user.keys(forward).app.workspace.notice.is_none()).count();
        prop_assert_eq!(user.keys(&format!("{back}*{taken} C-l")).picture(), before);
    }
}
