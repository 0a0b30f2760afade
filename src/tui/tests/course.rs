//! The course, played to its end, and its words held against its searches.

use std::collections::BTreeSet;

use ratatui::style::Modifier;

use super::*;
use crate::puzzle::{Code, Lock};
use crate::search::{Algorithm, Trace};
use crate::teach::View;
use crate::teach::lesson::{Exercise, Lesson, course};
use crate::testing::{all_codes, classic, code, puzzle};
use crate::tui::input::key_names;

/// For each step that asks, the keys of a right reply and of a wrong one.
const REPLIES: [&[(&str, &str)]; course::LESSONS] = [
    &[("w Right Up", "n"), ("w Up Right Up*2 Left Down", "n"), C],
    &[
        ("10,Space90SpaceandSpace09 Enter", "01 Enter"),
        ("10 Enter", "09 Enter"),
        ("80,91,99 Enter", "00 Enter"),
        A,
        ("08 Enter", "19 Enter"),
    ],
    &[("6 Enter", "12 Enter"), ("3Spaceturns Enter", "2 Enter"), B, ("5 Enter", "3 Enter")],
    &[("90 Enter", "01 Enter"), ("21 Enter", "12 Enter"), ("no Enter", "yes Enter")],
    &[(ROUND, "11 Enter"), (ROUND, "11 Enter")],
    &[
        A,
        ("2 Enter", "3 Enter"),
        ("5,000 Enter", "1 Enter"),
        C,
        ("0 Enter", "10 Enter"),
        A,
        ("3 Enter", "4 Enter"),
        ("4 Enter", "2 Enter"),
        ("-1 Enter", "0 Enter"),
        ("-1 Enter", "2 Enter"),
    ],
    // A second try asks only the blanks that were wrong, which here are all of them.
    &[("Enter b a b a b", "Enter a b a b a"), C, ("12 Enter", "4 Enter")],
    &[("8 Enter", "2 Enter"), ("3 Enter", "1 Enter"), ("9 Enter", "1 Enter"), ("2 Enter", "-1 Enter"), A],
    &[("12 Enter", "3 Enter"), ("1 Enter", "4 Enter"), ("10000 Enter", "40 Enter"), B, ("2 Enter", "1 Enter"), A, C],
    &[C, ("10 Enter", "4 Enter"), B, A, ("3 Enter", "4 Enter"), ("10 Enter", "2 Enter"), ("8 Enter", "2 Enter")],
    &[("x Up Right x", "n"), ("n", "n"), ("d 10,90,01,09 Enter", "n")],
    &[B, ("6 Enter", "2 Enter"), B],
];
const A: (&str, &str) = ("a Enter", "b Enter");
const B: (&str, &str) = ("b Enter", "a Enter");
const C: (&str, &str) = ("c Enter", "a Enter");
const ROUND: &str = "a round";

#[derive(Clone, Copy, PartialEq)]
enum Tries {
    Right,
    WrongThenRight,
    WrongTwice,
}

fn lesson(name: &str) -> Lesson {
    course::open(course::find(name).unwrap()).unwrap()
}

impl User {
    /// A text that is too long for its card is scrolled through.
    #[track_caller]
    pub(super) fn reads(&mut self, text: &str) -> &mut Self {
        let text = key_names::spelled_out(text, false);
        let mut seen = self.words();
        let mut scrolls = 0;
        while let Some(hint) = self.app.hints(&self.app.hits).into_iter().find(|hint| hint.word == "more text")
            && let Some(key) = hint.keys.iter().map(|key| key.label(true)).find(|key| key == "]" || key == "Down")
        {
            seen += &self.keys(&key).words();
            scrolls += 1;
        }
        let seen: BTreeSet<&str> = seen.split(' ').collect();
        let missing: Vec<_> =
            text.split_whitespace().filter(|word| !word.starts_with("```") && !seen.contains(word)).collect();
        assert!(missing.is_empty(), "no {missing:?} after {scrolls} scrolls in\n{}", self.screen());
        self
    }

    fn replies(&mut self, (right, wrong): (&str, &str), tries: Tries) -> &mut Self {
        match tries {
            Tries::Right if right == ROUND => self.keys("Enter").plays_the_round().keys("Enter").sees("Right."),
            _ if right == ROUND => self.keys("Enter").keys(wrong).plays_the_round().keys("Enter").sees("Done."),
            Tries::Right => self.keys(right).sees("Right."),
            // No answer to an impossible task is wrong.
            _ if wrong == right => self.keys(right).sees("Right."),
            Tries::WrongThenRight => self.keys(wrong).sees("try again").reads("").keys(right).sees("Right this time."),
            Tries::WrongTwice => self.keys(wrong).sees("try again").reads("").keys(wrong).sees("Not quite."),
        }
    }

    fn at_step(name: &str, step: usize, (width, height): (u16, u16)) -> Self {
        let mut user = Self::at("classic");
        user.app.begin_lesson(user.app.workspace.progress.bookmark(lesson(name), step));
        user.resize(width, height);
        user
    }
}

#[test]
fn every_lesson_plays_to_its_end_with_right_and_with_wrong_replies() {
    for (tries, (width, height)) in [Tries::Right, Tries::WrongThenRight, Tries::WrongTwice]
        .into_iter()
        .flat_map(|tries| [(80, 24), (60, 16)].map(|size| (tries, size)))
    {
        let mut user = User::at("classic");
        user.resize(width, height).keys("l Enter");
        for (number, replies) in (1..).zip(REPLIES) {
            let lesson = course::open(number).unwrap();
            let mut left = replies.iter();
            for step in &lesson.steps {
                user.sees(&format!("Lesson {number} ")).reads(&step.say);
                if !matches!(step.exercise, Exercise::Read) {
                    user.replies(*left.next().unwrap(), tries).reads(&step.then);
                }
                user.keys("Enter");
            }
            assert!(left.next().is_none() && !lesson.recap.is_empty());
            let (right, asked) = match (replies[0].0, tries) {
                (ROUND, Tries::Right) => (30, 30),
                (ROUND, _) => (28, 30),
                (_, Tries::Right) => (replies.len(), replies.len()),
                _ => (replies.iter().filter(|(right, wrong)| right == wrong).count(), replies.len()),
            };
            user.sees(&format!("Lesson complete: score {right} of {asked}")).reads(&lesson.recap).keys("Enter");
            if number == course::MAIN_LESSONS {
                user.sees("Course complete").reads("walls faster.").keys("Enter l walls Enter");
            }
        }
        user.sees("Now explore by yourself").does_not_see("Enter continue");
    }
}

#[test]
fn the_opening_screen_names_the_lesson_to_go_on_from() {
    User::at("classic").sees("for lessons").keys("l 3 Enter Esc o classic Enter BackTab").sees("lesson 3.");
}

#[test]
fn a_pages_footer_starts_with_enter_and_has_only_the_keys_that_the_page_uses() {
    let footer = |lesson, page| User::at_step(lesson, page, (80, 24)).screen().lines().last().unwrap().to_string();
    assert_eq!(footer("graph", 1), " Enter continue  Esc leave  ? help  q quit");
    assert!(footer("layers", 5).starts_with(" Enter continue  → step  Backspace previous  Esc"));
}

#[test]
fn enter_alone_leads_through_the_whole_course_and_earns_no_tick() {
    let mut user = User::at("classic");
    user.keys("l");
    let is_at_the_end = |screen: String| {
        assert!(!screen.contains("Lesson complete") && !screen.contains("Course complete"), "{screen}");
        screen.contains("You have completed 0 of the 10 lessons")
    };
    assert!((0..600).any(|_| is_at_the_end(user.keys("Enter").words())), "{}", user.screen());
    user.keys("Enter l").does_not_see("✓");
}

#[test]
fn a_page_that_was_skipped_or_never_seen_can_be_done_later() {
    let mut user = User::at_step("parents", 3, (80, 24));
    user.keys("21 Enter Enter Enter no Enter Enter Enter").sees("You skipped page 2, so this lesson is not complete");
    user.keys("Backspace").sees("page 2 of").keys("90 Enter Enter*5");
    user.sees("Lesson complete: score 3 of 3").keys("Esc l").sees("✓ 3/3");
}

#[test]
fn the_page_before_can_be_reread_and_an_answered_question_is_not_asked_again() {
    let mut user = User::at_step("parents", 2, (80, 24));
    user.keys("9 Backspace*3").sees("page 2 of").keys("01 Enter Backspace").sees("page 1 of");
    user.keys("Enter").does_not_see("first neighbour of 91").keys("90 Enter Enter").sees("page 3 of");
    user.keys("Backspace").sees("Both 90 and 01 are waiting").sees("90 is the first neighbour of 91");
    user.does_not_see("Which code will be").keys("Enter").sees("page 3 of 6 · score 0 of 1");
}

#[test]
fn a_lesson_opens_where_it_was_left_even_after_another() {
    let mut user = User::at_step("write-it", 5, (80, 24));
    user.keys("Esc l program Enter").sees("page 1 of").keys("Esc l write Enter").sees("page 5 of");
}

#[test]
fn a_round_whose_moves_were_skipped_is_not_praised() {
    let mut user = User::at_step("be-the-queue", 1, (80, 24));
    user.keys("Enter Enter*38").sees("That was the whole search: score 0 of 19").keys("Enter");
    user.sees("Skipped. lockstep made 19 of the 19 moves for you.");
}

fn all_steps() -> impl Iterator<Item = (&'static str, usize)> {
    let names = (1..=course::LESSONS).map(course::name);
    names.flat_map(|name| (1..=lesson(name).steps.len()).map(move |step| (name, step)))
}

#[test]
fn every_wheel_has_ten_digits() {
    for (name, step) in all_steps() {
        let page = lesson(name).steps.swap_remove(step - 1);
        assert!(page.maze.is_some() || page.handout.puzzle.lock().slots() == 10, "{name} {step}");
    }
}

#[test]
fn a_source_that_does_not_fit_can_be_scrolled_to() {
    let mut user = User::at_step("program", 9, (60, 16));
    user.sees("print(bfs").sees("more text").keys("Up*9").sees("import deque").keys("Down*9").sees("print(bfs");
    for (step, first_new_line) in [(8, "start, deadends ="), (9, "def bfs"), (11, "if start in deadends")] {
        User::at_step("program", step, (80, 24)).sees(first_new_line).sees("print(");
    }
}

#[test]
fn a_maze_has_no_lock_and_the_starter_has_no_codes() {
    let mut user = User::at_step("elsewhere", 3, (80, 24));
    user.sees("The maze").keys("Right*7").sees("T10").does_not_see("wheel").does_not_see("00");
    User::at_step("write-it", 4, (80, 24)).sees("def openLock").does_not_see("Frontier");
}

#[test]
fn no_word_is_on_screen_before_the_step_that_explains_it() {
    for (word, meaning) in [
        ("node", "has nodes"),
        ("edge", "edges that link"),
        ("neighbour", "are neighbours"),
        ("queue", "wait in a queue"),
        ("visited", "mark it as visited"),
        ("distance", "distance is the smallest"),
        ("layer", "a layer (also called"),
        ("frontier", "called the frontier"),
        ("parent", "called its parent"),
        ("tuple", "a tuple keeps values"),
        ("stack", "is called a stack"),
    ] {
        let screens = all_steps().map(|(name, step)| {
            let title = lesson(name).title.to_lowercase();
            User::at_step(name, step, (80, 24)).words().to_lowercase().replace(&title, "")
        });
        let first = screens.into_iter().find(|screen| screen.contains(word)).unwrap();
        assert!(first.contains(meaning), "{word}: {first}");
    }
}

#[test]
fn the_codes_that_a_step_names_on_the_graph_are_highlighted() {
    for ((name, index), size) in all_steps().flat_map(|step| [(80, 24), (60, 16)].map(|size| (step, size))) {
        let step = lesson(name).steps.swap_remove(index - 1);
        // A code that is spelt out as a whole path is highlighted as one.
        let has_graph = step.view == View::Graph && step.source.is_none();
        let named = step.say.split(|c: char| !c.is_ascii_digit()).filter(|word| word.len() == 2 && has_graph);
        let mut user = User::at_step(name, index, size);
        let picture = user.picture();
        let highlighted = picture
            .content
            .iter()
            .map(|cell| if cell.modifier.contains(Modifier::REVERSED) { cell.symbol() } else { " " });
        let highlighted: String = highlighted.collect();
        for code in named {
            assert!(highlighted.contains(code), "{code} in\n{}", user.screen());
        }
    }
}

#[test]
fn a_question_on_a_mistake_shows_its_line_and_not_its_answer() {
    for size in [(80, 24), (60, 16)] {
        User::at_step("mistakes", 1, size).sees("+ code, distance = queue.pop()").does_not_see("returns");
        User::at_step("mistakes", 2, size).sees("+ return count");
        User::at_step("mistakes", 5, size).sees("What goes wrong?").sees("+ visited.add(code)");
        let mut user = User::at_step("mistakes", 3, size);
        user.sees("+ digit = min(max(").keys("1 Enter 2 Enter").sees("returns 9. A wheel cannot turn");
    }
}

#[test]
fn the_two_searches_are_played_after_the_answer() {
    let mut user = User::at_step("mistakes", 1, (80, 24));
    user.keys("8 Enter");
    assert!(user.app.workspace.player.is_playing);
    (0..15).for_each(|_| _ = user.send(Event::PlayStep));
    assert!(!user.app.workspace.player.is_playing && user.app.workspace.moment() == user.app.workspace.last_stop());
    user.keys("Enter").sees("page 2 of");
    assert!(!user.app.workspace.player.is_playing);
}

/// What the lessons say in their own words, and no search fills in.
#[test]
fn written_claims_are_true() {
    let puzzle_of = |name: &str, step: usize| lesson(name).steps[step - 1].handout.puzzle.clone();
    let [trace, work] = [Algorithm::Bfs, Algorithm::AStar]
        .map(|algorithm| move |name, step| Trace::of(&puzzle_of(name, step), algorithm));
    let is_path = |puzzle: &Puzzle, codes: [Code; 5]| {
        codes.windows(2).all(|pair| puzzle.lock().distance(pair[0], pair[1]) == 1 && !puzzle.is_deadend(pair[1]))
    };
    assert_eq!(puzzle_of("graph", 1), puzzle("02", "01"));
    assert!(trace("layers", 1).layer(1).eq(["10", "90", "09"].map(code)) && trace("layers", 1).turns() > Some(4));
    assert!(is_path(&puzzle_of("parents", 6), ["00", "01", "02", "12", "22"].map(code)));
    assert_eq!(trace("parents", 6).path()[1], code("10"));
    User::at_step("parents", 4, (80, 24)).sees("[22] ← ?").keys("Down*4").sees("10 ← 00");
    let parity = |code: Code| code.digits().sum::<u8>() % 2;
    let odd = puzzle_of("walls", 2);
    assert!(
        all_codes(odd.lock()).into_iter().all(|from| odd.lock().neighbours(from).all(|to| parity(to) != parity(from)))
    );
    assert_eq!((parity(odd.start()), parity(odd.target())), (0, 1));

    assert_eq!((1..=3).flat_map(|step| trace("real-lock", 1).neighbours(step).collect::<Vec<_>>()).count(), 12);
    assert_eq!((puzzle_of("real-lock", 4), trace("real-lock", 4).turns()), (classic(), Some(2 + 4)));
    let lock = classic().lock();
    let walled_in = trace("real-lock", 5);
    assert_eq!((lock.size(), lock.size() * lock.turns().len() / 2), (10_000, 40_000));
    assert_eq!([walled_in.enqueues(), walled_in.layer_sizes().sum()], [walled_in.dequeues(); 2]);

    let stiff = puzzle_of("elsewhere", 8);
    let seconds = |&from: &Code| {
        stiff.lock().turns().map(move |turn| (Lock::new(2, 10).unwrap().turn(from, turn), if turn.up { 1 } else { 5 }))
    };
    let (cheapest, cost) = pathfinding::prelude::dijkstra(&stiff.start(), seconds, |&at| at == stiff.target()).unwrap();
    assert_eq!((cheapest.len() - 1, cost, trace("elsewhere", 8).path()), (8, 8, &["00", "09", "08"].map(code)[..]));

    let astar = work("faster", 1);
    assert!(astar.dequeues() == astar.path().len() && astar.dequeues() < trace("faster", 1).dequeues());
    let both_ends = |step: usize| Trace::of(&puzzle_of("faster", step), Algorithm::Bidirectional);
    assert!(both_ends(3).dequeues() < trace("faster", 3).dequeues());
    assert_eq!(work("faster", 4).turns(), both_ends(4).turns());
    assert_eq!(Trace::of(&puzzle("0009", ""), Algorithm::named("no-wrap").unwrap()).turns(), Some(9));
}

#[test]
fn a_selected_code_shows_on_the_graph_beside_a_source() {
    User::at_step("program", 1, (80, 24)).keys("/ 33 Enter").sees("[33]").keys("Left").sees("[32]");
}
