//! Which keys the footer offers, and in what order.

use super::action::Action;
use super::key::Key;
use super::keymap::{Binding, Context, Rank};
use crate::teach::View;

/// Keys that share a word in the footer.
pub struct Hint {
    pub keys: Vec<Key>,
    pub word: &'static str,
    /// Kept when the footer is too short for all.
    pub is_pinned: bool,
}

/// The keys of `bindings` that work now, the most useful first.
pub fn hints(
    bindings: &[(Context, &'static Binding)],
    view: View,
    is_offered: impl Fn(Context, Action) -> bool,
) -> Vec<Hint> {
    let mut offered: Vec<(Key, &Binding)> = Vec::new();
    for (index, &(context, binding)) in bindings.iter().enumerate() {
        let is_free = |key: &&Key| !bindings[..index].iter().any(|(_, earlier)| earlier.keys.contains(key));
        if !binding.word.is_empty()
            && let Some(&key) = binding.keys.iter().find(is_free)
            && is_offered(context, binding.action)
        {
            offered.push((key, binding));
        }
    }
    offered.sort_by_key(|(_, binding)| match binding.rank {
        Rank::In(views, place) if views.contains(&view) => place,
        Rank::In(..) => u8::MAX - 1,
        Rank::Pinned => u8::MAX,
    });
    let hint = |alike: &[(Key, &Binding)]| Hint {
        keys: alike.iter().map(|&(key, _)| key).collect(),
        word: alike[0].1.word,
        is_pinned: matches!(alike[0].1.rank, Rank::Pinned),
    };
    offered.chunk_by(|a, b| a.1.word == b.1.word).map(hint).collect()
}
