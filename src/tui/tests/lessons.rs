//! Taking a lesson: its keys, its tasks, its progress, and a teacher's own file.

use super::*;

fn opening(steps: &str) -> User {
    let text = format!("version = 1\ntitle = \"Mine\"\npuzzle = \"two-wheels\"\n[[step]]\n{steps}");
    let mut user = User::at("classic");
    user.send(Event::Loaded { path: "mine.toml".into(), bytes: Ok(text.into()) });
    user
}

#[test]
fn a_lesson_is_chosen_by_its_number() {
    for number in [1, 5, 10, 11] {
        User::at("classic").keys(&format!("l {number} Enter")).sees(&format!("Lesson {number} "));
    }
}

#[test]
fn the_wheels_turn_by_hand_at_any_step() {
    let mut user = User::at("classic");
    user.keys("l graph Enter w Up").sees("By hand · 1 turn").keys("Enter").sees("page 2 of 6").does_not_see("By hand");
    opening("say = \"a\"").keys("w Enter Enter").sees("Now explore by yourself").does_not_see("By hand");
}

#[test]
fn a_task_is_not_met_by_moving_or_blocking_the_target() {
    User::at("classic").keys("l walls Enter t 23 Enter").sees("Keep the lesson's start, target and deadends");
    for end in ["22", "00"] {
        User::at("classic")
            .keys(&format!("l walls Enter > Enter > Enter / {end} Enter x"))
            .sees("Do not block the start or the target.");
    }
    opening("say = \"a\"\ntask = \"force -1\"\nsolution = \"02\"").keys("d 02 Enter").sees("Right.");
}

#[test]
fn a_long_way_round_is_not_plainly_right() {
    const EIGHT: &str = "w Up*3 Right Up*2 Left Down*3";
    let open = || opening("say = \"a\"\ntask = \"open\"");
    open()
        .keys(EIGHT)
        .sees("in 8 turns, but there is a shorter path")
        .keys("Enter")
        .sees("Almost.")
        .sees("score 0 of 1");
    open().keys(EIGHT).keys("Backspace*7 Right Up*2 Left Down").sees("Right this time.");
}

#[test]
fn other_views_can_be_seen_while_a_question_is_open() {
    let mut user = opening("say = \"a\"\nat = \"code 1\"\nask = \"next\"");
    user.keys("Right")
        .sees("[Graph]")
        .does_not_see("front")
        .keys("Left*2")
        .sees("[Compare]")
        .sees("Which code is taken");
    user.keys("?").sees("glossary").keys("g").sees("queue A waiting line").keys("Esc 0 Left 1 Enter").sees("Right.");
}

#[test]
fn the_menu_shows_progress_and_goes_on_from_it() {
    let mut user = User::at("classic");
    user.keys("l layers Enter Enter 6 Enter Enter Esc").sees("You left the lesson").keys("l").sees("page 3 Layers");
    user.keys("Enter")
        .sees("page 3 of 7 · score 1 of 1")
        .keys("Enter 3 Enter Enter Enter b Enter Enter 1 Enter 2 Enter Enter Esc l");
    user.sees("✓ 3/4").keys("Enter").sees("Lesson 4 of");
    assert!(user.effects.is_empty());
    opening("say = \"a\"\n[[step]]\nsay = \"b\"")
        .keys("Enter Esc l")
        .sees("Page 2 of Mine")
        .keys("Enter")
        .sees("page 2 of 2");
}

#[test]
fn a_version_1_lesson_plays_as_its_words_say() {
    let mut user = User::at("classic");
    let bytes = Ok(include_bytes!("../../../tests/fixtures/lesson-version-1.toml").into());
    user.send(Event::Loaded { path: "walls.toml".into(), bytes }).sees("Press Enter, move with the arrows");
    user.keys("Enter Left Down x Up*2 x")
        .sees("Right.")
        .keys("Enter n Enter d 03,12,92 Enter Enter")
        .sees("score 3 of 3");
}

#[test]
fn lines_code_and_choices_keep_their_own_rows() {
    let choices = "choice = [{ text = \"x\", why = \"\" }, { text = \"y\", why = \"\", right = true }]";
    let screen =
        opening(&format!("say = \"\"\"\none\n\n```c\nif (a) {{{{\n    b;\n}}}}\n```\"\"\"\n{choices}")).screen();
    let rows: Vec<&str> =
        screen.lines().map(|row| row.trim_matches('│').trim_end()).skip_while(|row| *row != " one").collect();
    assert_eq!(rows[..7], [" one", "", " if (a) {", "     b;", " }", " a) x", " b) y"]);
}

#[test]
fn whatever_is_within_the_limits_can_be_read_and_answered_on_a_projector() {
    let text = |word: &str, gap: &str| (0..66).map(|nth| format!("{word}{nth:02}")).collect::<Vec<_>>().join(gap);
    for gap in [" ", "\\n"] {
        let [say, why, then] = ["say", "why", "end"].map(|word| text(word, gap));
        let choice = |nth| {
            format!("[[step.choice]]\ntext = \"{}{nth}\"\nwhy = \"{why}\"\nright = {}\n", "字".repeat(39), nth == 5)
        };
        let mut user =
            opening(&format!("say = \"{say}\"\nthen = \"{then}\"\n{}", (0..6).map(choice).collect::<String>()));
        user.resize(60, 16).reads(&(text("say", " ") + " a) f)")).keys("Right").sees("Search");
        user.keys("a Enter").reads(&text("why", " ")).keys("f Enter").sees("Right this time").reads(&text("end", " "));

        let mut user = opening(&format!("say = \"{say}\"\nview = \"graph\"\nat = \"code 1\"\nask = \"next\""));
        user.resize(60, 16)
            .sees("10 90 09")
            .sees("Which code is taken")
            .reads(&text("say", " "))
            .keys("10 Enter")
            .sees("Right.");
    }
}

#[test]
fn a_page_shows_its_other_search_unless_it_asks_about_the_correct_one() {
    let page = "say = 'a'\nview = 'graph'\nagainst = 'dfs'\nat = 'code 1'\n";
    opening(page).sees("dfs · Lesson").sees("Stack");
    opening(&format!("{page}ask = 'next'")).sees("bfs · Lesson").keys("10 Enter").sees("Right.");
}

#[test]
fn an_author_can_ask_for_a_number_of_their_own() {
    let mut user = opening("say = 'How many?'\nask = 'number {turns}'\nhint = 'Count again.'");
    user.keys("3 Enter").sees("try again. Count again.").keys("4 Enter").sees("Right this time.");
}
