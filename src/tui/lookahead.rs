//! The next step, taken ahead of time, as a slide viewer prepares its next slide.
//!
//! A user who has stepped usually steps again. So while they read, a copy of the app takes the same key and draws its
//! frame. If that key comes, the copy replaces the app, and its frame only has to be sent. Any other input drops it.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::app::App;
use super::event::{Effect, Event};

#[derive(Default)]
pub struct Lookahead {
    last_key: Option<KeyEvent>,
    /// The app as it would be if that key came again, and its frame.
    prepared: Option<(App, Buffer)>,
    /// The frame of the real app, if its last event had been prepared.
    pub drawn: Option<Buffer>,
}

impl Lookahead {
    pub fn prepare(&mut self, app: &App, size: Size) {
        self.prepared.take_if(|(_, frame)| frame.area.as_size() != size);
        if self.prepared.is_none()
            && let Some(mut next) = self.last_key.and_then(|key| app.after_step(key))
        {
            let frame = next.draw_offscreen(size);
            self.prepared = Some((next, frame));
        }
    }

    /// Has the same result as [`App::update`].
    pub fn update(&mut self, app: &mut App, event: Event) -> Vec<Effect> {
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        if key == self.last_key
            && let Some((next, frame)) = self.prepared.take()
        {
            *app = next;
            self.drawn = Some(frame);
            return Vec::new();
        }
        // A key finishes any animation first, so it leads to the same place from every frame of it.
        if !matches!(event, Event::AnimationFrame) {
            self.last_key = key;
            self.prepared = None;
        }
        self.drawn = None;
        app.update(event)
    }
}
