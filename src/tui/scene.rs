//! What one frame shows. The current activity builds it, and nothing changes it afterwards.

use super::cards::Card;
use super::look::Look;
use super::views::Picture;
use super::widgets::deadends::Focus;
use super::workspace::Notice;
use crate::teach::View;

pub struct Scene<'a> {
    /// The tab that is highlighted, and the two texts beside the tabs.
    pub tab: View,
    pub title: String,
    pub status: Notice,
    pub picture: Picture<'a>,
    /// What has just happened, and why.
    pub sentence: Option<String>,
    pub card: Option<Card<'a>>,
}

/// What an open dialog shows under the scene.
pub struct Overlay<'a> {
    pub card: Card<'a>,
    /// It takes the place of the scene's sentence.
    pub advice: Option<String>,
}

/// What an activity must know about the rest of the screen, to build its scene.
#[derive(Clone, Copy)]
pub struct Setting {
    pub look: Look,
    /// Whether the activity's keys work, so that its words may name them. They do not under a dialog, or on a slide.
    pub offers_keys: bool,
    /// Set while the deadends are being edited.
    pub deadend_focus: Option<Focus>,
    /// The first line of a program of the user's own, if they have scrolled it.
    pub source_top: Option<usize>,
}
