//! The padlock.

use super::*;
use crate::testing::puzzle;

impl User {
    /// The lock alone, without the words under it.
    fn lock(&mut self) -> Vec<ratatui::buffer::Cell> {
        let picture = self.picture();
        let area = self.area_of("Padlock");
        ratatui::layout::Rect { height: area.height - 2, ..area }.positions().map(|at| picture[at].clone()).collect()
    }
}

#[test]
fn the_wheels_move_by_hand_along_the_path_and_through_a_layer() {
    for (keys, rolls) in [
        ("w Up", true),
        ("w Down", true),
        ("End Right*2", true),
        ("Right", false),
        ("Right*3", true),
        ("End", false),
        ("w Right", false),
    ] {
        for theme in [COLOUR, MONO, ASCII] {
            let mut user = User::at("classic");
            let mut frames = vec![user.theme(theme).keys(keys).lock()];
            while user.app.frame_time().is_some() {
                frames.push(user.send(Event::AnimationFrame).lock());
            }
            frames.dedup();
            assert_eq!(frames.len() >= 4, rolls, "{keys}");
        }
    }
}

#[test]
fn a_key_does_not_wait_for_the_roll() {
    let mut user = User::at("classic");
    assert!(user.keys("w Up Up").app.frame_time().is_some());
    assert!(export::text(&user.picture()).contains("shows 2000 after 2 turns"));
    assert!(user.keys("Right").app.frame_time().is_none());
}

#[test]
fn shut_open_and_jammed_differ_for_every_lock_size_and_theme() {
    for (wheels, theme) in (1..=6).flat_map(|wheels| [COLOUR, MONO, ASCII].map(|theme| (wheels, theme))) {
        let one = format!("{:0<wheels$}", 1);
        let two = format!("{:0<wheels$}", 2);
        for (width, height) in [(60, 16), (80, 24), (120, 36), (200, 56)] {
            let [shut, open, jammed] = [puzzle(&two, &two), puzzle(&one, &two), puzzle(&two, &one)].map(|puzzle| {
                let lock =
                    User::with(puzzle).theme(theme).resize(width, height).keys("w Up").wait_for_the_wheels().lock();
                // Without colour, the shapes alone must tell them apart.
                lock.into_iter().map(|cell| (cell.symbol().to_string(), cell.fg, cell.bg)).collect::<Vec<_>>()
            });
            assert!(shut != open && shut != jammed && open != jammed, "{wheels} wheels at {width}x{height}, {theme:?}");
        }
    }
}
